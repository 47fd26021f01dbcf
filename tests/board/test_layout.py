import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lnoe_gui.board.board import UNREACHABLE, Board, board_for
from lnoe_gui.board.grid import cell_name, turn_cell
from lnoe_gui.board.layouts import dense_layout, ring_layout, standard_layout
from lnoe_gui.board.section import Pit, Place, Placement
from lnoe_gui.board.steps import distances
from lnoe_gui.errors import InputError
from tests.board.sketch import building, cells, section

CENTRE = section(Place("area", "Middle", cells("C3:D4")), zones=["C3:D4"])
CORNER = section(
    building("E1:F2"), shape="corner", doors="F1|G1", pits=(Pit((0, 0)), Pit((1, 0), extra=True))
)
LAYOUT = standard_layout(CENTRE, [CORNER] * 4)
SIDE = section(Place("forest", "", cells("A1:F1")), shape="side")
RING = ring_layout(CENTRE, [CORNER] * 4, [CORNER] * 4, [SIDE] * 4)
DENSE = dense_layout(CENTRE, [CORNER] * 4, [SIDE] * 4)


def names(board, zones):
    return [board.zones[zone].name for zone in zones]


def test_the_standard_board_is_twelve_by_twelve_with_no_gap():
    board = board_for(LAYOUT)
    assert (board.width, board.height, len(board.zone_at)) == (12, 12, 144)


def test_corners_turn_clockwise_and_are_numbered_two_to_five():
    board = board_for(LAYOUT)
    assert [placement.number for placement in LAYOUT] == [0, 2, 3, 4, 5]
    assert names(board, board.pits) == ["A1", "L1", "L12", "A12"]
    assert names(board, board.extra_pits) == ["B1", "L2", "K12", "A11"]


def test_the_ring_of_forests_is_eighteen_by_eighteen_with_outer_corners_numbered_as_inner():
    board = board_for(RING)
    assert (board.width, board.height, len(board.zone_at)) == (18, 18, 324)
    assert [placement.number for placement in RING] == [0, 2, 3, 4, 5, 2, 3, 4, 5, 0, 0, 0, 0]
    assert names(board, board.pits) == ["D4", "O4", "O15", "D15", "A1", "R1", "R18", "A18"]


def test_the_dense_forest_turns_each_outer_corner_to_the_centre_and_leaves_gaps():
    board = board_for(DENSE)
    assert (board.width, board.height, len(board.zone_at)) == (18, 18, 216)
    assert [placement.number for placement in DENSE] == [0, 2, 3, 4, 5, 0, 0, 0, 0]
    assert names(board, board.pits) == ["F6", "M6", "M13", "F13"]
    assert board.zone_at.keys().isdisjoint({(0, 0), (8, 2), (15, 8)})
    assert board.distance[board.zone_named("F1")][board.zone_named("M1")] > 7


@pytest.mark.parametrize(("layout", "lines"), [(RING, {0, 17}), (DENSE, {3, 14})])
def test_the_trees_of_a_side_point_away_from_the_centre(layout, lines):
    wooded = [zone.cells[0] for zone in board_for(layout).zones if zone.forest]
    assert len(wooded) == 24
    assert all(lines & set(cell) for cell in wooded)


def test_a_door_on_a_sections_edge_opens_onto_the_next_section():
    board = board_for(LAYOUT)
    for inside, outside in (("F1", "G1"), ("L6", "L7"), ("G12", "F12"), ("A7", "A6")):
        assert (board.zone_named(inside), board.zone_named(outside)) in board.door_steps


def test_a_side_turns_within_its_own_box():
    assert [turn_cell((0, 0), n, "side") for n in range(4)] == [(0, 0), (2, 0), (5, 2), (0, 5)]


def test_zones_and_sites_are_found_by_name_in_any_case():
    board = board_for(LAYOUT)
    assert board.zone_named(" g7") == board.zone_named("F6") == board.middle
    assert board.site_named("MIDDLE").zones == (board.middle,)
    assert board.site_named("Manor") is None
    with pytest.raises(InputError, match="between A1 and L12"):
        board.zone_named("M1")


def test_cells_are_named_as_in_a_spreadsheet():
    assert [cell_name(cell) for cell in ((2, 3), (25, 0), (26, 11))] == ["C4", "Z1", "AA12"]


def test_a_stored_layout_gives_back_the_shared_board():
    stored = msgspec.json.decode(msgspec.json.encode(LAYOUT), type=tuple[Placement, ...])
    assert board_for(stored) is board_for(LAYOUT)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: standard_layout(CENTRE, [CORNER] * 3), "4 corner sections, not 3"),
        (lambda: standard_layout(CORNER, [CORNER] * 4), "is a corner, not a centre"),
        (lambda: dense_layout(CENTRE, [CORNER] * 4, [CORNER] * 4), "is a corner, not a side"),
        (lambda: ring_layout(CENTRE, [CORNER] * 4, [SIDE] * 4, [SIDE] * 4), "not a corner"),
        (lambda: Board(()), "at least one section"),
        (lambda: Board((Placement(CENTRE, (-1, 0)),)), "off the board"),
        (lambda: Board((Placement(CENTRE, (0, 0)), Placement(CENTRE, (5, 5)))), "overlaps .* F6"),
    ],
)
def test_a_bad_layout_is_refused(build, message):
    with pytest.raises(InputError, match=message):
        build()


@settings(deadline=None, database=None)
@given(st.sets(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=20))
def test_distances_agree_with_a_plain_search(links):
    links |= {(b, a) for a, b in links}
    steps = tuple(tuple(b for a, b in links if a == zone) for zone in range(12))
    for start, row in enumerate(distances(steps)):
        found, queue = {start: 0}, [start]
        for zone in queue:
            for following in set(steps[zone]) - found.keys():
                found[following] = found[zone] + 1
                queue.append(following)
        assert row == tuple(found.get(zone, UNREACHABLE) for zone in range(12))
