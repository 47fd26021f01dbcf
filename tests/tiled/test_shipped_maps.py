import json
from itertools import combinations

import pytest
from pytmx import TiledMap

from lnoe_gui.board.board import UNREACHABLE, board_for
from lnoe_gui.board.grid import outline
from lnoe_gui.board.layouts import standard_layout
from lnoe_gui.errors import InputError
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.draft import RULES_TYPES
from lnoe_gui.tiled.library import section_path, shipped_sections
from lnoe_gui.tiled.reader import ART_TYPES, read_section, read_section_with_warnings
from lnoe_gui.tiled.tidy import tidy_map
from tests.tiled.samples import needs_tiled, run_tiled

SECTIONS = shipped_sections()
CORNERS = [section for section in SECTIONS.values() if section.shape == "corner"]

each_section = pytest.mark.parametrize("section_id", SECTIONS)
each_corner = pytest.mark.parametrize("corner", CORNERS, ids=lambda corner: corner.id)


def town(*corners):
    return board_for(standard_layout(SECTIONS["town-center"], corners))


@each_section
def test_a_shipped_map_reads_without_warnings(section_id):
    assert read_section_with_warnings(section_path(section_id)) == (SECTIONS[section_id], [])


@each_section
def test_pytmx_reads_a_shipped_map(section_id):
    tiled = TiledMap().parse_xml(tidy_map(section_path(section_id)))
    assert tiled.properties["title"] == SECTIONS[section_id].title


@needs_tiled
@each_section
@pytest.mark.parametrize(("form", "suffix"), [("tmx", "tmx"), ("json", "tmj")])
def test_a_map_saved_again_by_tiled_reads_the_same(tmp_path, section_id, form, suffix):
    saved = tmp_path / f"{section_id}.{suffix}"
    run_tiled(tmp_path, "--export-map", form, section_path(section_id), saved)
    assert read_section(saved) == SECTIONS[section_id]


def test_an_unknown_section_is_refused_with_the_nearest_id():
    with pytest.raises(InputError, match="Did you mean 'town-center'"):
        section_path("town-centre")


def test_the_town_center_is_nine_zones_of_four_cells():
    assert [len(zone) for zone in SECTIONS["town-center"].large_zones] == [4] * 9


@each_corner
def test_a_corner_has_one_red_pit_and_a_place_for_every_roll(corner):
    assert sum(not pit.extra for pit in corner.pits) == 1
    assert sorted(n for place in corner.places for n in place.numbers) == [1, 2, 3, 4, 5, 6]


@each_corner
def test_heroes_and_zombies_reach_every_zone_beside_any_neighbour(corner):
    for neighbour in CORNERS:
        board = town(corner, neighbour, corner, neighbour)
        assert UNREACHABLE not in board.walk_distance[board.middle]
        assert UNREACHABLE not in board.zombie_distance[board.middle]


@each_corner
def test_sight_is_mutual_between_zones_that_touch_the_same_walls(corner):
    board = town(*[corner] * 4)
    touched = [
        {run for edge in outline(zone.cells) for run in board.runs_on.get(edge, ())}
        for zone in board.zones
    ]
    pairs = [(a, b) for a, b in combinations(range(len(touched)), 2) if touched[a] == touched[b]]
    assert pairs
    assert [pair for pair in pairs if board.sees(*pair) != board.sees(*pair[::-1])] == []


@each_corner
def test_a_corner_plays_the_same_in_all_four_places(corner):
    board = town(*[corner] * 4)
    turned = [board.zone_at[11 - y, x] for x, y in (zone.cells[0] for zone in board.zones)]
    for start, steps in enumerate(board.hero_steps):
        assert {turned[end] for end in steps} == set(board.hero_steps[turned[start]])
        for end in range(start % 5, len(turned), 5):
            assert board.sees(start, end) == board.sees(turned[start], turned[end])


def test_the_tiled_project_offers_every_type():
    project = json.loads((MAPS / "lnoe.tiled-project").read_text(encoding="utf-8"))
    offered = {
        kind["name"] for kind in project["propertyTypes"] if "object" in kind.get("useAs", ())
    }
    assert offered == {*RULES_TYPES, *ART_TYPES}
