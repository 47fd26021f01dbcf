import pytest

from tests.last_night.example import SHERIFF, TAKEN
from tests.last_night.expansions import forest, woods

HANGAR = ["K10", "L10", "K11", "L11"]


def fires(*zones):
    return [("fire", zone) for zone in zones]


def fire_step(played, zones, dice, heroes=None, **rest):
    """The Zombie Turn has ended, with these dice for the fires."""
    return played.example("zombie-fight", heroes, tokens=fires(*zones), dice=dice, **rest)


@pytest.mark.parametrize(("face", "burning"), [(1, 0), (2, 1), (4, 1), (5, 2), (6, 2)])
def test_fires_go_out_on_one_and_spread_on_five_or_six_as_the_zombie_turn_ends(face, burning):
    left = fire_step(forest, ["A1"], [face]).tokens("fire")
    assert len(left) == burning
    assert set(left) <= {"A1", "A2", "B1", "B2"}


def test_nothing_is_rolled_as_the_hero_turn_ends():
    game = forest.example("ranged", tokens=fires("F6")).skip_to("discard")
    assert (game.rolls("fire"), game.rolls("card")) == ([], [])


@pytest.mark.parametrize(("face", "wounds"), [(4, 1), (3, 0)])
def test_a_figure_in_a_fire_at_that_step_takes_a_wound_on_four(face, wounds):
    assert fire_step(forest, ["F6"], [face, 2]).wounds() == wounds
    assert len(fire_step(forest, ["A1"], [face, 2], zombies=["A1"]).zombies) == 1 - wounds


@pytest.mark.parametrize(("face", "wounds"), [(4, 1), (3, 0)])
def test_a_figure_that_enters_a_fire_takes_a_wound_on_four_and_goes_on(face, wounds):
    game = forest.moving(2, {"becky": "A6"}, tokens=fires("B6")).move("C6", roll=[face])
    assert (game.where(), game.wounds(), game.experience("zombies")) == ("C6", wounds, 0)
    game = forest.example("zombie-move", zombies=["A1"], tokens=fires("B1"))
    assert len(game.move("B1", roll=[face]).zombies) == 1 - wounds


def test_of_two_equal_ways_a_hero_takes_the_one_that_is_not_burning():
    game = forest.moving(2, {"becky": "A1"}, tokens=fires("B1")).move("C1")
    assert (game.where(), game.rolls("card")) == ("C1", [])


def test_a_hero_who_burns_to_death_in_mid_move_rises_there():
    heroes = {"becky": "A6", SHERIFF: "L12"}
    game = forest.moving(2, heroes, tokens=fires("B6"), wounds={"becky": 2}).move("C6", roll=[4])
    game.do("enter", label="middle").skip_to("hero-choice")
    assert (game.zombies, [o.label for o in game.options("act")]) == (["B6"], ["Sheriff's turn"])


def test_at_most_twelve_burn_at_once():
    dozen = [f"{column}{row}" for column in "ABCD" for row in (1, 2)] + ["J1", "K1", "L1", "L2"]
    assert len(fire_step(forest, dozen, [6] * 12).tokens("fire")) == 12


def hangar_burns(heroes=None, dice=(), **rest):
    game = forest.starting_with("spilled-lantern", heroes, tokens=fires(*HANGAR[1:]), **rest)
    return game.play("spilled-lantern", zone="K10", roll=dice)


def test_a_building_with_every_zone_burning_is_destroyed_and_kills_those_inside_on_four():
    game = hangar_burns({"becky": "L11"}, [3, 4], zombies=["K10"])
    assert (game.tokens("rubble"), game.wounds(), game.zombies) == (["Airplane Hangar"], 0, [])
    assert hangar_burns({"becky": "L11"}, [4], zombies=["J9"]).world.killed == {"heroes": 1}


def test_rubble_is_open_ground_with_no_walls_search_or_number():
    rubble = [("rubble", "Church")]
    game = forest.moving(1, {"becky": "C5"}, tokens=rubble)
    assert "C6" in game.zones()
    assert not game.options("search")
    shot = forest.example("ranged", carrying=["revolver"], zombies=["C5"], tokens=rubble)
    assert shot.offers("revolver")
    assert not forest.drawing(TAKEN, dice=[6], tokens=rubble).options("building", site="Church")


def test_the_walls_fall_at_once_and_a_neighbours_wall_stands():
    game = forest.moving(1, {"becky": "F1"}, tokens=[("rubble", "Police Station")])
    assert "G1" not in game.zones()
    game = hangar_burns({"becky": "J10"}, zombies=["L12"])
    assert "K11" in game.begin_turn_of("becky", 1).zones()


def test_a_destroyed_building_loses_its_pit():
    hand = ["spilled-lantern", "shamble", "shamble"]
    game = forest.example(
        "draw",
        zombie_hand=hand,
        next_cards=["new-spawning-pit"],
        zombies=["L12"],
        tokens=fires(*HANGAR[1:]),
    )
    game.do("pass", roll=[4, 1]).do("pit", zone="K10")
    assert game.in_play == ["new-spawning-pit"]
    assert game.play("spilled-lantern", zone="K10").in_play == []


def test_a_token_in_a_destroyed_building_can_still_be_turned_over():
    tokens = [("rubble", "Church"), ("salvage", "Church")]
    game = forest.moving(1, {"becky": "B4"}, tokens=tokens, bags={"salvage": ["supplies"]})
    assert game.use("salvage").experience() == 1


@pytest.mark.parametrize(("face", "rubble"), [(5, []), (6, ["Mine Shaft"])])
def test_a_burning_one_zone_building_is_destroyed_only_on_a_spread_roll_of_six(face, rubble):
    assert woods.drawing("wildfire", dice=[3, 1]).tokens("rubble") == []
    assert fire_step(woods, ["K4"], [face]).tokens("rubble") == rubble


def test_the_stone_crushers_trees_outlast_it():
    game = woods.fight([], [], where="A4", tokens=[("rubble", "Stone Crusher")])
    assert game.fights == [(3, 2)]


def test_a_fire_extinguisher_may_instead_clear_the_fires_in_and_next_to_its_zone():
    game = forest.moving(1, carrying=["fire-extinguisher"], tokens=fires("F6", "D6", "C6"))
    assert (game.use("fire-extinguisher").tokens("fire"), game.items()) == (["C6"], [])
