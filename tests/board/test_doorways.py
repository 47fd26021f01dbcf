"""Doors that are cut in play, and those that join a board of two sections."""

from itertools import permutations

import pytest

from lnoe_gui.board.board import UNREACHABLE, Board, board_for
from lnoe_gui.board.doorways import joined_up, walls_between, with_doors
from lnoe_gui.board.layouts import standard_layout, two_section_layout
from lnoe_gui.tiled.library import shipped_sections
from tests.board.sketch import building

CORNERS = [s for s in shipped_sections().values() if (s.shape, s.terrain) == ("corner", "town")]


def test_a_door_cut_in_a_wall_lets_heroes_through_there_alone(sketch):
    town = sketch(building("B2:C3"))
    wall = walls_between(town.board)[town.zone("B2"), town.zone("A2")]
    assert not town.hero_steps("B2", "A2")
    town.board = Board(with_doors((town.placement,), [wall]))
    assert town.hero_steps("B2", "A2") and town.passes_door("A2", "B2")
    assert not town.hero_steps("B3", "A3")


def test_no_door_can_be_cut_in_a_cliff_or_in_open_ground(sketch):
    assert walls_between(sketch(cliffs="B2|C2").board) == {}


@pytest.mark.parametrize("first", range(0, len(CORNERS), 4))
def test_every_wall_of_every_town_corner_can_take_a_door_just_where_it_is(first):
    placements = standard_layout(shipped_sections()["manor"], CORNERS[first : first + 4])
    board = board_for(placements)
    walls = walls_between(board)
    cut = Board(with_doors(placements, set(walls.values())))
    assert cut.doors == board.doors | set(walls.values())
    assert [(a, b) for a, b in walls if b not in cut.hero_steps[a]] == []


def test_a_hero_can_walk_all_over_any_two_sections_once_they_are_joined_up():
    for pair in permutations(CORNERS, 2):
        board = board_for(joined_up(two_section_layout(pair)))
        assert UNREACHABLE not in board.walk_distance[0], [section.id for section in pair]


def test_a_board_that_is_already_joined_up_gets_no_door():
    placements = standard_layout(shipped_sections()["town-center"], CORNERS[:4])
    assert joined_up(placements) == placements
