"""Plague Carriers, Zombie Apocalypse and Burn It to the Ground!, with the rulebook's notes."""

import pytest
from msgspec.structs import replace

from lnoe_gui.board.section import Pit
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.position import position
from tests.last_night.example import CHURCH, JOSEPH, OTHER_TOWN, TAKEN, TOWN, Example, setup_for
from tests.last_night.expansions import CARRIER, NEW_TOWN, Played

plague = Played(scenario="plague-carriers")
apocalypse = Played(scenario="zombie-apocalypse")
arson = Played(scenario="burn-it-to-the-ground")
CAST = (JOSEPH, "becky", "billy", "sally")
HANGAR = ["K10", "L10", "K11", "L11"]
MIDDLE = ["F6", "F7", "G6", "G7"]


def pits(game):
    return sorted(game.game.board.zones[zone].name for zone in pit_zones(game.game.table))


def test_plague_carriers_are_seven_beyond_the_pool_in_buildings_with_no_hero():
    table = plague.opening(*CAST).skip_to("horde").game.table
    homes = [table.building_at(z.zone) for z in table.zombies if z.kind == CARRIER]
    assert (len(homes), all(homes)) == (7, True)
    assert not any(hero.zone in home.zones for hero in table.heroes for home in homes)
    game = plague.example("spawn", dice=[6], zombies=["A1"] * 13, champions=[(CARRIER, "B4")] * 7)
    assert game.asked.amount == 1


def scenting(where, heroes=None, **rest):
    return plague.example("zombie-move", heroes, champions=[(CARRIER, where)], **rest)


@pytest.mark.parametrize(("where", "steps"), [("H6", {"F6"}), ("J6", {"H4", "H6"}), ("K6", set())])
def test_a_plague_carrier_moves_only_by_a_hunger_of_two_zones_and_must(where, steps):
    game = scenting(where)
    assert (game.zones(), bool(game.asked.passing)) == (steps, not steps)


def test_a_plague_carrier_goes_towards_the_nearest_hero():
    assert scenting("J6", {"becky": "F6", "sam": "K6"}).zones() == {"K6"}


def test_no_zombie_card_moves_a_plague_carrier():
    game = scenting("K6", zombie_hand=["relentless-advance"])
    assert not game.offers("shamble")
    assert (game.play("relentless-advance", roll=[6]).asked.kind, game.zones()) == ("horde", set())


@pytest.mark.parametrize(("turn", "colour"), [(1, "green"), (2, "brown")])
def test_two_seats_share_the_plague_carriers_brown_on_odd_turns(turn, colour):
    turns = shipped_scenarios()["plague-carriers"].turns
    game = scenting("H6", players=4, turn=turn + turns % 2)
    while not game.options("move"):
        game.do("pass")
    assert game.world.seats[game.asked.seat].colour == colour
    assert game.world.sun % 2 == (colour == "brown")


def test_the_spawn_check_overlooks_plague_carriers():
    game = plague.example("spawn-check", dice=[1, 1], champions=[(CARRIER, "B4")] * 7)
    assert game.game.table.progress.spawning == [0]


def test_a_plague_carrier_keeps_its_wounds_and_turns_a_hero_on_five():
    assert plague.fight([6, 6], [1], champions=[(CARRIER, "F6")]).wounds(CARRIER) == 1
    game = plague.fight([1, 2], [6, 5], champions=[(CARRIER, "F6")], turn=8)
    assert game.carry_on().risen == ["becky", CARRIER]


@pytest.mark.parametrize(("killed", "winner"), [(6, None), (7, HEROES)])
def test_kill_carriers_is_won_with_the_seventh(killed, winner):
    rest = {"champions": [(CARRIER, "F6")] * killed, "zombies": ["F6"]}
    game = plague.example("hero-fight", carrying=["meat-cleaver"], dice=[6, 2, 1] * 8, **rest)
    while game.asked and game.world.side == HEROES:
        game.do((game.asked.passing or game.asked.options[0]).kind)
    assert (game.world.red_killed, game.world.winner) == (killed, winner)


def test_the_plague_carriers_outlasting_the_night_is_a_zombie_win():
    turns = shipped_scenarios()["plague-carriers"].turns
    assert plague.example("ranged", turn=turns).do("pass").world.winner == ZOMBIES


def swarming(zombies, heroes=None, **rest):
    """The Zombie Turn ends."""
    return apocalypse.example("spawn", heroes, zombies=zombies, **rest).skip_to("hero-choice")


def test_zombie_apocalypse_has_heroes_replenish_and_is_won_by_lasting():
    scenario = shipped_scenarios()["zombie-apocalypse"]
    assert "heroes-replenish" in scenario.rules
    assert apocalypse.example("ranged", turn=scenario.turns).do("pass").world.winner == HEROES


def test_outlast_is_not_won_before_dawn():
    turns = shipped_scenarios()["zombie-apocalypse"].turns
    assert apocalypse.example("ranged", turn=turns - 1).do("pass").world.winner is None


def test_a_building_is_fallen_when_the_zombie_turn_ends_with_a_zombie_in_each_zone():
    game = swarming(HANGAR)
    assert game.tokens("fallen") == ["Airplane Hangar"]
    assert game.game.table.building_at(game.game.board.zone_named("K10")) is None
    assert swarming(HANGAR[1:] * 2).tokens("fallen") == []
    assert swarming(HANGAR, {"becky": "K10"}).tokens("fallen") == []


def test_a_building_does_not_fall_on_the_turn_that_it_is_taken_over():
    game = apocalypse.drawing(TAKEN, dice=CHURCH).skip_to("hero-choice")
    assert (len(game.zombies), game.tokens("fallen")) == (7, [])
    game.skip_to("horde").skip_to("hero-choice")
    assert (game.tokens("fallen"), game.in_play) == (["Church"], [])


def last_stand(zombies, to_destroy, ruins=(), pits_indoors=False):
    """As the Zombie Turn ends. With `pits_indoors`, the only pit is in the Hangar."""
    setup = setup_for(("becky",), scenario="zombie-apocalypse")
    goal = replace(setup.scenario.zombie_goal, count=to_destroy)
    setup = replace(setup, scenario=replace(setup.scenario, zombie_goal=goal))
    if pits_indoors:
        setup = replace(setup, placements=tuple(map(with_a_pit_only_in_a_hangar, setup.placements)))
    tokens = [("fallen", name) for name in ruins]
    game = Example(
        position(setup, heroes={"becky": "F6"}, step="spawn", zombies=zombies, tokens=tokens)
    )
    while game.asked and game.world.side == ZOMBIES:
        game.do("pass")
    return game


def with_a_pit_only_in_a_hangar(placement):
    section = placement.section
    inside = [Pit(place.cells[0]) for place in section.places if "Hangar" in place.name]
    return replace(placement, section=replace(section, pits=tuple(inside)))


@pytest.mark.parametrize(("to_destroy", "winner"), [(3, ZOMBIES), (4, None)])
def test_destroy_buildings_is_won_when_enough_have_fallen(to_destroy, winner):
    assert last_stand(HANGAR, to_destroy, ["Barn", "Gym"]).world.winner == winner


def test_a_fallen_building_loses_its_pit():
    game = last_stand([*HANGAR, "A1"], 2, pits_indoors=True)
    assert (pits(game), game.world.winner) == ([], None), "five can still fill the Farmhouse"


@pytest.mark.parametrize("corners", [TOWN, OTHER_TOWN, NEW_TOWN])
def test_pits_indoors_lets_the_zombies_lose_every_pit_of_any_town_and_so_the_game(
    corners, monkeypatch
):
    shipped = shipped_scenarios()["zombie-apocalypse"]
    longer = replace(shipped, id="longer", zombie_goal=replace(shipped.zombie_goal, count=7))
    monkeypatch.setitem(shipped_scenarios(), longer.id, longer)
    town = Played(corners, scenario=longer.id)
    table = town.moving(1).game.table
    last, *others = (table.building_at(zone) for zone in table.board.pits)
    swarm = [table.board.zones[zone].name for zone in last.zones]
    ruins = [("fallen", site.name) for site in others]
    game = town.example("spawn", zombies=swarm, tokens=ruins)
    while game.asked and game.world.side == ZOMBIES:
        game.do("pass")
    assert pits(game) == []
    ruins.append(("fallen", last.name))
    assert town.example("ranged", zombies=["A1"], tokens=ruins).do("pass").world.winner == HEROES


def test_other_scenarios_keep_their_pits_in_the_open():
    assert pits(plague.moving(1)) == ["A1", "A12", "L1", "L12"]


def test_with_no_pit_and_too_few_zombies_to_go_on_the_zombies_lose_one_building_short():
    assert last_stand(HANGAR, 2, pits_indoors=True).world.winner == HEROES
    assert last_stand(HANGAR, 1, pits_indoors=True).world.winner == ZOMBIES


def test_burn_it_to_the_ground_has_free_search_and_a_nest_pit_in_each_middle_zone():
    game = arson.opening(*CAST).skip_to("horde")
    assert set(MIDDLE) < set(pits(game))
    assert {"Study", "Parlor", "Dining Room", "Entryway"} < set(game.tokens("free-search"))


def test_the_nest_sends_a_new_hero_to_a_random_building_and_never_to_the_manor():
    game = arson.fight([1, 2], [6, *CHURCH], wounds={"becky": 2}, others={"sam": "L12"}, turn=8)
    (hero,) = game.skip_to("hero-choice").newcomers
    assert game.game.table.building_at(hero.zone).name == "Church"


def test_gasoline_poured_in_the_manors_middle_is_soaked_in_and_cannot_be_ignited():
    game = arson.moving(1, carrying=["gasoline", "lighter", "revolver"]).use("gasoline", zone="G6")
    assert (game.tokens("soaked"), game.tokens("gas")) == (["G6"], [])
    assert not game.skip_to("ranged").options("use")


def lighting(soaked=MIDDLE, where="F6", carrying=("lighter",)):
    tokens = [("soaked", zone) for zone in soaked]
    return arson.moving(1, {"becky": where}, carrying=carrying, tokens=tokens)


def test_burn_the_manor_needs_all_four_soaked_and_a_hero_there_with_a_fire_item():
    game = lighting().use("burn-the-manor")
    assert (game.world.winner, len(game.told(ev.Exploded))) == (HEROES, 4)
    for short in ({"soaked": MIDDLE[1:]}, {"where": "F5"}, {"carrying": ()}):
        assert not lighting(**short).offers("burn-the-manor")


def test_burn_the_manor_is_done_instead_of_moving():
    assert not lighting().move("G6").offers("burn-the-manor")


def test_grave_dead_may_be_added_to_burn_it_to_the_ground_as_its_note_suggests():
    played = Played(scenario="burn-it-to-the-ground", rules=("grave-dead",))
    game = played.example("spawn", dice=[2], tokens=[("nest-pit", zone) for zone in MIDDLE])
    assert game.use("grave-dead").do("spawn", zone="G7").zombies == ["G7"]
