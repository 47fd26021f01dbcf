from fractions import Fraction
from itertools import product
from math import floor

from lnoe_gui.board.sight import line_steps
from tests.board.sketch import building, corner, forest

CHURCH = building("C3:D4")


def test_a_heros_own_zone_is_always_in_sight(sketch):
    assert sketch(CHURCH, forest("C3")).sees("C3", "C3")


def test_open_ground_hides_nothing(sketch):
    board = sketch().board
    assert all(board.sees(*pair) for pair in product(range(36), repeat=2))


def test_walls_block_sight(sketch):
    assert sketch(CHURCH).hidden_by("A3", "C3") == "the Church's wall"
    assert sketch(walls="B1|C1").hidden_by("A1", "D1") == "a wall"


def test_doors_block_sight(sketch):
    assert not sketch(CHURCH, doors="B3|C3").sees("A3", "C3")


def test_a_wall_that_the_heros_zone_touches_does_not_block(sketch):
    board = sketch(CHURCH)
    assert board.sees("B3", "D3")
    assert board.sees("C3", "A3")


def test_the_far_wall_still_blocks(sketch):
    assert not sketch(CHURCH).sees("B3", "E3")


def test_a_wall_that_only_the_target_touches_blocks(sketch):
    board = sketch(CHURCH)
    assert board.sees("B3", "D3")
    assert not board.sees("D3", "B3")


def test_standing_diagonally_off_a_corner_touches_neither_wall(sketch):
    board = sketch(CHURCH)
    assert not any(board.sees("B2", inside) for inside in ("C3", "D3", "C4", "D4"))


def test_a_wall_is_one_straight_run_with_its_doors(sketch):
    assert sketch(building("C2:D5"), doors="B3|C3").sees("B2", "C5")


def test_a_run_ends_where_the_wall_turns(sketch):
    assert not sketch(CHURCH).sees("C4", "C1")


def test_a_run_ends_at_a_gap(sketch):
    assert not sketch(walls="B1|C1 B3|C3").sees("B1", "C5")


def test_a_run_belongs_to_one_building(sketch):
    board = sketch(building("C1:D2", "Bank"), CHURCH)
    assert board.hidden_by("B2", "C5") == "the Church's wall"


def test_a_large_zone_touches_a_wall_by_an_edge_of_any_cell(sketch):
    assert sketch(CHURCH, zones=["A2:B3"]).sees("A2", "D4")


def test_a_line_may_run_from_any_cell_to_any_cell(sketch):
    assert not sketch(CHURCH).sees("A3", "F3")
    assert sketch(CHURCH, zones=["A1:A3"]).sees("A3", "F2")
    assert sketch(CHURCH, zones=["F1:F3"]).sees("A2", "F3")


def test_a_line_through_a_corner_is_blocked_only_if_both_ways_round_are(sketch):
    assert sketch(CHURCH).sees("A4", "D1")
    assert not sketch(CHURCH, building("A1:B2", "Bank")).sees("A4", "D1")


def test_a_line_may_pass_over_a_gap_in_the_board(sketch):
    assert sketch(shape="corner").sees("F3", "C6")


def test_a_corner_wall_does_not_affect_sight(sketch):
    assert sketch(corner_walls=(corner("B2", "C3"),)).sees("A1", "D4")


def test_sight_ignores_a_cliff(sketch):
    assert sketch(cliffs="C2|C3").sees("C1", "C5")


def test_a_forest_zone_between_blocks_sight(sketch):
    assert sketch(forest("C3")).hidden_by("B3", "D3") == "the forest"


def test_the_heros_and_the_targets_forest_do_not_block(sketch):
    assert sketch(forest("A1:B2 E1:F2"), zones=["A1:B2", "E1:F2"]).sees("A1", "F1")


def test_forest_never_hides_an_adjacent_zone(sketch):
    board = sketch(forest("A1:F6"))
    assert board.sees("B2", "C3")
    assert not board.sees("B2", "D4")


def test_a_one_zone_building_is_seen_into_from_every_adjacent_zone(sketch):
    board = sketch(building("C3"))
    assert all(board.sees(name, "C3") for name in ("B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"))
    assert not board.sees("A3", "C3")


def test_a_hero_sees_out_of_a_one_zone_building_every_way(sketch):
    board = sketch(building("C3"))
    assert all(board.board.sees(board.zone("C3"), zone) for zone in range(36))


def test_a_one_zone_building_blocks_sight_beyond(sketch):
    board = sketch(building("C3", "Old Shack"))
    assert board.hidden_by("B3", "D3") == "the Old Shack"
    assert not board.sees("B2", "D4")


def test_a_line_visits_exactly_the_cells_that_it_passes_through():
    samples = [Fraction(2 * n + 1, 400) for n in range(200)]
    for end in product(range(-5, 6), repeat=2):
        passed = (tuple(floor(Fraction(1, 2) + t * length) for length in end) for t in samples)
        visited = [(0, 0), *(cell for _, cell in line_steps((0, 0), end))]
        assert visited == list(dict.fromkeys(passed))
