"""Forest zones, yellow pits, one-zone buildings, the cliff, and the three layouts."""

import pytest

from tests.last_night.example import JAKE, SHERIFF, TAKEN, setup_for
from tests.last_night.expansions import CARTER, RED_MAPLES, dense, ring, woods

RED, YELLOW = {"A6", "G1", "G12", "A7"}, {"C1", "F1", "L6", "L7", "F10"}
ONE_ZONE_BUILDINGS = {
    "Ranger's House": "J10",
    "Old Shack": "K8",
    "Stone Crusher": "A4",
    "Mine Shaft": "K4",
    "Radio Tower": "A11",
}


def shooting(start, target):
    return woods.example("ranged", {CARTER: start}, carrying=["revolver"], zombies=[target])


def taken_over(game):
    return game.game.board.sites[game.world.effects[0].site].name


def test_in_a_forest_zone_both_sides_roll_one_more_die():
    assert woods.fight([1, 2, 3], [4, 5], where="D6").dice == ([1, 2, 3], [4, 5])
    assert woods.fight([1, 2], [4], where="F6").dice == ([1, 2], [4])


def test_under_the_trees_a_tie_is_still_the_zombies_and_any_two_of_three_dice_are_doubles():
    assert woods.fight([5, 2, 1], [5, 1], where="D6").outcome == "hero-wounded"
    assert woods.fight([5, 2, 2], [4, 1], where="D6").outcome == "zombie-wounded"


def test_large_and_small_zones_are_each_one_step():
    assert woods.moving(4, {"becky": "C6"}).options("move", zone="J6")
    assert not woods.moving(3, {"becky": "C6"}).options("move", zone="J6")


def test_diagram_agent_carter_sees_what_is_outside_his_forest_zone():
    assert shooting("F4", "F2").offers("revolver")


def test_diagram_agent_carter_sees_a_zombie_in_a_forest_zone():
    assert shooting("F2", "F4").offers("revolver")


def test_diagram_agent_carter_cannot_see_a_zombie_through_a_forest_zone():
    game = shooting("F3", "F6")
    assert not game.offers("revolver")
    assert game.why_not(zone="F6") == "The line of sight is cut by the forest."


def test_trees_never_hide_an_adjacent_zone():
    assert shooting("D4", "F6").offers("revolver")


def test_a_numbered_forest_zone_can_be_rolled_and_taken_over():
    game = woods.drawing(TAKEN, {"becky": "E3"}, RED_MAPLES)
    assert (taken_over(game), game.zombies) == ("Red Maples", ["D1"])


def test_lights_out_may_be_played_on_a_numbered_forest_zone():
    game = woods.starting_with("lights-out", {"becky": "F2"}).play("lights-out", site="Red Maples")
    moves = game.begin_turn_of("becky", 2).zones()
    assert ("D1" in moves, "C1" in moves) == (True, False)


def test_a_numbered_forest_zone_is_no_building_and_cannot_be_searched():
    game = woods.moving(1, {"becky": "D1"}, carrying=["keys"])
    assert not game.options("search") + game.options("use")


def placing(*zones):
    game = woods.example("spawn", dice=[6])
    for zone in zones:
        game.do("spawn", zone=zone)
    return game


def test_red_pits_may_double_up_while_yellow_pits_stay_empty():
    assert placing(*RED).zones("spawn") == RED | YELLOW


def test_red_pits_fill_evenly_among_themselves():
    assert placing("A6").zones("spawn") == RED - {"A6"} | YELLOW


def test_a_yellow_pit_takes_no_second_zombie_while_any_pit_has_none():
    game = placing(*RED, "C1")
    assert "C1" not in game.zones("spawn")
    assert game.why_not(zone="C1").startswith("A yellow pit")


def test_a_yellow_pit_takes_a_second_zombie_once_every_pit_has_one():
    games = (woods.opening(seed=seed).skip_to("spawn") for seed in range(99))
    game = next(game for game in games if game.asked.amount >= 10)
    for zone in RED | YELLOW:
        game.do("spawn", zone=zone)
    assert game.zones("spawn") == RED | YELLOW


@pytest.mark.parametrize(("name", "zone"), ONE_ZONE_BUILDINGS.items())
def test_each_one_zone_building_can_be_searched_and_taken_over(name, zone):
    assert woods.moving(1, {"becky": zone}).options("search", site=name)
    assert woods.drawing(TAKEN, dice=[6]).do("building", site=name).zombies == [zone]


@pytest.mark.parametrize("start", ["J3", "K3", "L3", "J6", "K6", "L6"])
def test_faq_a_one_zone_building_is_entered_and_seen_into_from_every_side_and_corner(start):
    assert "K4" in woods.moving(1, {"becky": start}).zones()
    assert shooting(start, "K4").offers("revolver")
    assert shooting("K4", start).offers("revolver")


@pytest.mark.parametrize(("start", "goal"), [("J6", "K4"), ("K4", "J6")])
def test_locked_door_stops_a_hero_entering_or_leaving_a_one_zone_building(start, goal):
    game = woods.moving(1, {"becky": start}, zombie_hand=["locked-door"])
    assert game.move(goal).play("locked-door").where() == start


def test_a_one_zone_building_blocks_sight_beyond_it():
    assert shooting("K7", "K9").why_not(zone="K9") == "The line of sight is cut by the Old Shack."


def test_faq_the_stone_crushers_zone_is_forest():
    assert woods.fight([1, 2, 3], [4, 5], where="A4").fights == [(3, 2)]
    assert woods.fight([1, 2], [4], where="K4").fights == [(2, 1)]


def test_no_hero_crosses_the_cliff():
    game = woods.moving(3, {"becky": "C10"})
    assert "D10" not in game.zones()
    assert game.why_not(zone="D10").startswith("The step is blocked by the cliff.")
    assert game.why_not(zone="F10").startswith("Nothing crosses the cliff.")


def test_no_zombie_crosses_the_cliff_and_hunger_does_not_pull_across_it():
    game = woods.example("zombie-move", {"becky": "C10"}, zombies=["D10"])
    assert game.options("pass")
    assert game.zones().isdisjoint({"C10", "C11"})
    assert game.why_not(figure="D10", zone="C10") == "Nothing crosses the cliff."


def test_a_hero_sees_and_shoots_across_the_cliff():
    assert shooting("B10", "D10").offers("revolver")


def test_a_climbing_rope_takes_its_hero_over_the_cliff():
    game = woods.moving(1, {"becky": "C10"}, carrying=["climbing-rope"])
    assert game.why_not(zone="F10") == "That is 2 steps away, and Becky has 1."
    assert game.move("D10").where() == "D10"


@pytest.mark.parametrize(("holder", "crosses"), [("C10", True), ("B10", False)])
def test_a_climbing_rope_lets_another_hero_in_its_zone_cross(holder, crosses):
    game = woods.moving(1, {"becky": "C10", SHERIFF: holder}, items={SHERIFF: ["climbing-rope"]})
    assert ("D10" in game.zones()) == crosses


@pytest.mark.parametrize(("start", "steps"), [("D6", 3), ("F6", 2)])
def test_a_climbing_rope_adds_one_to_a_move_that_starts_under_the_trees(start, steps):
    assert woods.moving(2, {"becky": start}, carrying=["climbing-rope"]).asked.amount == steps


def test_the_random_set_shuffles_town_and_forest_sections_into_the_standard_board():
    boards = [
        setup_for(corners=(), seed=seed, layout="random-set").placements for seed in range(20)
    ]
    assert {len(board) for board in boards} == {5}
    assert {board[0].section.id for board in boards} == {"town-center", "thicket", "airstrip"}
    assert {p.section.terrain for board in boards for p in board[1:]} == {"town", "forest"}


def test_the_ring_of_forests_is_a_town_inside_four_forest_corners_and_four_forest_sides():
    sections = [placement.section for placement in ring.moving(1).game.setup.placements[1:]]
    shapes = [(section.terrain, section.shape) for section in sections]
    assert (
        shapes == [("town", "corner")] * 4 + [("forest", "corner")] * 4 + [("forest", "side")] * 4
    )


@pytest.mark.parametrize(
    ("field", "name"), [(1, "Church"), (3, "Church"), (4, "Stone Crusher"), (6, "Stone Crusher")]
)
def test_in_the_ring_another_die_picks_the_inner_or_the_outer_field(field, name):
    assert taken_over(ring.drawing(TAKEN, {"becky": "I9"}, [2, field, 1])) == name


def test_the_dense_forest_is_the_thicket_with_four_forest_sides_and_corners():
    sections = [
        placement.section
        for placement in dense.example("ranged", {JAKE: "I9"}).game.setup.placements
    ]
    assert sections[0].id == "thicket"
    assert [(s.terrain, s.shape) for s in sections[1:]] == (
        [("forest", "corner")] * 4 + [("forest", "side")] * 4
    )


def test_in_the_dense_layout_a_random_building_takes_the_usual_two_dice():
    game = dense.drawing(TAKEN, {"becky": "I9"}, [3, 1])
    assert (taken_over(game), len(game.rolls("building"))) == ("Mine Shaft", 2)


@pytest.mark.parametrize("played", [ring, dense])
@pytest.mark.parametrize(("face", "seat"), [(1, 1), (6, 0)])
def test_the_numbers_on_a_side_section_are_reached_only_by_choice(played, face, seat):
    game = played.drawing(TAKEN, {"becky": "I9"}, [face])
    assert game.asked.seat == seat
    assert taken_over(game.do("building", site="Cold Creek")) == "Cold Creek"
    assert {p.number for p in game.game.setup.placements if p.section.shape == "side"} == {0}
