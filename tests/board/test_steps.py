from lnoe_gui.board.board import UNREACHABLE
from tests.board.sketch import building, corner

CHURCH = building("C3:D4")


def test_large_and_small_zones_count_alike(sketch):
    board = sketch(zones=["B1:E2"])
    assert board.zone("B1") == board.zone("E2")
    assert board.look_up("distance", "A1", "F1") == 2
    assert board.look_up("walk_distance", "A1", "F1") == 2


def test_zones_are_adjacent_when_they_share_an_edge_or_a_corner(sketch):
    board = sketch(zones=["A1:B2"])
    assert board.adjacent("A1", "C1")
    assert board.adjacent("A1", "C3")
    assert not board.adjacent("A1", "D3")
    assert not board.adjacent("A1", "B2")


def test_walls_never_affect_adjacency_or_range(sketch):
    board = sketch(CHURCH)
    assert board.adjacent("B3", "C3")
    assert board.board.distance == sketch().board.distance


def test_range_is_the_fewest_steps_between_adjacent_zones(sketch):
    board = sketch()
    assert [board.look_up("distance", "A1", end) for end in ("A1", "B2", "C6", "F6")] == [
        0,
        1,
        5,
        5,
    ]


def test_range_goes_round_a_gap_in_the_board(sketch):
    assert sketch(shape="corner").look_up("distance", "F3", "C6") == 5


def test_a_zombie_steps_in_any_direction_through_walls_too(sketch):
    board = sketch(CHURCH)
    assert board.zombie_steps("B3", "C3")
    assert board.zombie_steps("B2", "C3")
    assert board.look_up("zombie_distance", "B3", "E3") == 3


def test_a_hero_crosses_a_wall_only_straight_through_a_door(sketch):
    board = sketch(CHURCH, doors="B3|C3")
    assert board.hero_steps("B3", "C3")
    assert board.passes_door("B3", "C3")
    assert board.passes_door("C3", "B3")
    assert board.stopped_by("B3", "C3") is None
    assert not board.hero_steps("B4", "C4")
    assert board.stopped_by("B4", "C4") == "the Church's wall"


def test_a_hero_never_crosses_a_door_diagonally(sketch):
    board = sketch(CHURCH, doors="B3|C3 B4|C4")
    for start, end in (("B2", "C3"), ("B4", "C3"), ("B3", "C4")):
        assert not board.hero_steps(start, end)
        assert "diagonally" in board.stopped_by(start, end)


def test_a_diagonal_step_is_open_when_one_way_round_crosses_no_wall_or_door(sketch):
    assert sketch(walls="A1|B1").hero_steps("A1", "B2")
    assert not sketch(walls="A1|B1 A1|A2").hero_steps("A1", "B2")
    assert not sketch(walls="A1|B1 A2|B2").hero_steps("A1", "B2")


def test_a_hero_may_cut_a_buildings_outside_corner(sketch):
    board = sketch(CHURCH)
    assert board.hero_steps("B3", "C2")
    assert not board.passes_door("B3", "C2")


def test_a_hero_may_cut_the_inside_corner_of_a_building(sketch):
    assert sketch(building("C3:D3 C4")).hero_steps("D3", "C4")


def test_a_hero_cannot_squeeze_between_buildings_that_meet_at_a_corner(sketch):
    assert not sketch(CHURCH, building("A1:B2", "Bank")).hero_steps("B3", "C2")


def test_a_corner_wall_closes_its_corner_to_heroes_only(sketch):
    board = sketch(corner_walls=(corner("B2", "C3"),))
    for start, end in (("B2", "C3"), ("C2", "B3")):
        assert board.stopped_by(start, end) == "a corner wall"
        assert not board.hero_steps(start, end)
        assert board.zombie_steps(start, end)
    assert board.hero_steps("B2", "C2")


def test_a_large_zone_enters_by_a_door_on_any_of_its_cells(sketch):
    board = sketch(CHURCH, zones=["A3:B4"], doors="B4|C4")
    assert board.hero_steps("A3", "C4")
    assert not board.hero_steps("A3", "C3")


def test_a_step_that_can_avoid_a_door_does_not_pass_it(sketch):
    board = sketch(zones=["A1:A2", "B1:B2"], walls="A1|B1", doors="A1|B1")
    assert board.hero_steps("A1", "B1")
    assert not board.passes_door("A1", "B1")


def test_a_walk_goes_round_by_the_door(sketch):
    assert sketch(CHURCH, doors="D3|E3").look_up("walk_distance", "B3", "C3") == 5


def test_no_walk_reaches_a_building_without_a_door(sketch):
    assert sketch(CHURCH).look_up("walk_distance", "B3", "C3") == UNREACHABLE


def test_a_step_reaches_only_adjacent_zones(sketch):
    assert sketch().stopped_by("A1", "C1") == "the zones between"


def test_nothing_crosses_a_cliff(sketch):
    board = sketch(cliffs="C2|C3 D2|D3")
    assert not board.hero_steps("C2", "C3")
    assert not board.zombie_steps("C2", "C3")
    assert board.stopped_by("C2", "C3") == "the cliff"


def test_nothing_steps_diagonally_through_a_cliff_its_ends_included(sketch):
    board = sketch(cliffs="C2|C3 D2|D3")
    for start, end in (("C2", "D3"), ("B2", "C3"), ("C2", "B3"), ("D2", "E3")):
        assert not board.hero_steps(start, end)
        assert not board.zombie_steps(start, end)
    assert board.look_up("zombie_distance", "C2", "C3") == 3


def test_range_ignores_a_cliff(sketch):
    assert sketch(cliffs="C2|C3").look_up("distance", "C2", "C3") == 1


def test_a_one_zone_building_is_entered_from_every_adjacent_zone_by_a_door(sketch):
    board = sketch(building("C3"))
    for name in ("B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"):
        assert board.hero_steps(name, "C3")
        assert board.passes_door(name, "C3")
        assert board.passes_door("C3", name)


def test_a_building_of_one_large_zone_is_a_one_zone_building(sketch):
    assert sketch(CHURCH, zones=["C3:D4"]).passes_door("B2", "D4")


def test_a_cliff_closes_that_side_of_a_one_zone_building(sketch):
    assert not sketch(building("C3"), cliffs="C2|C3").hero_steps("C2", "C3")
