import json
from itertools import combinations

import pytest

from lnoe_gui.board.board import UNREACHABLE, board_for
from lnoe_gui.board.grid import outline
from lnoe_gui.board.layouts import dense_layout, ring_layout, standard_layout
from lnoe_gui.errors import InputError
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.draft import RULES_TYPES
from lnoe_gui.tiled.library import section_path, shipped_sections
from lnoe_gui.tiled.reader import ART_TYPES, read_section, read_section_with_warnings
from tests.tiled.samples import needs_tiled, run_tiled

SECTIONS = shipped_sections()
CORNERS = [section for section in SECTIONS.values() if section.shape == "corner"]
FOREST_CORNERS = [corner for corner in CORNERS if corner.terrain == "forest"]
TOWN_CORNERS = [corner for corner in CORNERS if corner.terrain == "town"]
HUNGER_CORNERS = [SECTIONS["supermarket-corner"], SECTIONS["library-corner"]]
FOREST_SIDES = [s for s in SECTIONS.values() if s.shape == "side" and s.terrain == "forest"]

each_section = pytest.mark.parametrize("section_id", SECTIONS)
each_corner = pytest.mark.parametrize("corner", CORNERS, ids=lambda corner: corner.id)


def town(*corners):
    return board_for(standard_layout(SECTIONS["town-center"], corners))


@each_section
def test_a_shipped_map_reads_without_warnings(section_id):
    assert read_section_with_warnings(section_path(section_id)) == (SECTIONS[section_id], [])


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


def test_growing_hunger_is_two_town_corners_of_three_buildings():
    assert {s.id for s in SECTIONS.values() if s.set == "growing-hunger"} == {
        corner.id for corner in HUNGER_CORNERS
    }
    assert all(corner in TOWN_CORNERS for corner in HUNGER_CORNERS)
    buildings = [site for site in town(*HUNGER_CORNERS * 2).sites if site.kind == "building"]
    assert {site.name: site.pick_up for site in buildings} == {
        "Drug Store": "First Aid",
        "Post Office": "",
        "Supermarket": "supermarket",
        "Library": "library",
        "Antique Shop": "antique-shop",
        "The Factory": "",
    }
    # A building must be small enough to fall when every zone holds a zombie.
    assert all(2 <= len(site.zones) <= 7 for site in buildings)


def test_the_freezer_is_a_room_of_the_supermarket_with_a_door_in_and_a_door_out():
    board = town(*HUNGER_CORNERS, *FOREST_CORNERS[:2])
    shop, freezer = board.site_named("Supermarket"), board.site_named("Freezer")
    assert (freezer.kind, freezer.numbers, len(freezer.zones)) == ("area", (), 2)
    assert {board.zones[zone].building for zone in freezer.zones} == {shop.id}
    exits = {end for start in freezer.zones for end in board.hero_steps[start]} - {*freezer.zones}
    assert sorted(end in shop.zones for end in exits) == [False, True]


@pytest.mark.parametrize("corner", HUNGER_CORNERS, ids=lambda corner: corner.id)
def test_a_growing_hunger_corner_needs_no_neighbour_to_be_walked(corner):
    centre, placed, *_ = standard_layout(SECTIONS["town-center"], [corner] * 4)
    board = board_for((centre, placed))
    assert UNREACHABLE not in board.walk_distance[board.middle]
    indoors = {"library-corner": (2, 0), "supermarket-corner": (0, 2)}
    assert [pit.cell for pit in corner.pits] == [indoors.get(corner.id, (0, 0))]


def test_sections_with_two_faces_name_each_other():
    two_faced = [section for section in SECTIONS.values() if section.back]
    assert len(two_faced) == 10
    for section in two_faced:
        back = SECTIONS[section.back]
        assert (back.back, back.shape) == (section.id, section.shape)
        assert {section.terrain, back.terrain} == {"forest", "town"}


def test_the_manor_is_a_cross_of_four_rooms_each_with_a_door_in_and_a_door_out():
    board = board_for(standard_layout(SECTIONS["manor"], TOWN_CORNERS[:4]))
    manor, middle = board.site_named("Manor"), board.site_named("Middle").zones
    assert (len(manor.zones), len(middle), manor.searchable, manor.numbers) == (12, 4, False, ())
    for name in ("Study", "Parlor", "Dining Room", "Entryway"):
        room = board.site_named(name).zones
        exits = [end for start in room for end in board.hero_steps[start] if end not in room]
        assert len(room) == 2
        assert sorted((end in middle, end in manor.zones) for end in exits) == [
            (False, False),
            (True, True),
        ]
    assert board.step_blocker(middle[0], middle[3]) == "a corner wall"


@pytest.mark.parametrize("centre", ["thicket", "airstrip"])
def test_a_forest_centre_has_one_open_zone_for_its_middle(centre):
    board = board_for(standard_layout(SECTIONS[centre], FOREST_CORNERS))
    middle = board.zones[board.middle]
    assert board.site_named("Middle").zones == (middle.id,)
    assert (middle.centre, middle.forest) == ((6, 6), False)


def test_the_forest_has_five_buildings_of_one_zone_and_only_the_crusher_is_forest_too():
    board = town(*FOREST_CORNERS)
    buildings = [site for site in board.sites if site.kind == "building"]
    assert {site.name: site.pick_up for site in buildings} == {
        "Ranger's House": "Hunting Rifle",
        "Old Shack": "Gasoline",
        "Stone Crusher": "Dynamite",
        "Mine Shaft": "Pickaxe",
        "Radio Tower": "Climbing Rope",
    }
    assert all(site.is_one_zone_building for site in buildings)
    assert [s.name for s in buildings if board.zones[s.zones[0]].forest] == ["Stone Crusher"]
    assert [section.id for section in SECTIONS.values() if section.cliffs] == ["tower-corner"]


@pytest.mark.parametrize("section", FOREST_CORNERS + FOREST_SIDES, ids=lambda section: section.id)
def test_a_forest_section_has_its_named_numbered_zones_and_yellow_pits(section):
    numbered = [place for place in section.places if place.kind == "forest" and place.numbers]
    assert all(place.name for place in numbered)
    if section.shape == "side":
        assert (len(numbered), section.pits) == (1, ())
    else:
        assert len(numbered) >= 2
        assert sum(pit.extra for pit in section.pits) in (1, 2)


@pytest.mark.parametrize("first", range(4))
def test_every_zone_of_the_ring_and_the_dense_forest_is_reached_on_foot(first):
    forest = FOREST_CORNERS[first:] + FOREST_CORNERS[:first]
    for layout in (
        dense_layout(SECTIONS["thicket"], forest, FOREST_SIDES),
        ring_layout(SECTIONS["airstrip"], (TOWN_CORNERS * 2)[first:][:4], forest, FOREST_SIDES),
    ):
        board = board_for(layout)
        assert UNREACHABLE not in board.walk_distance[board.middle]
        assert min(board.distance[board.middle][pit] for pit in board.pits) >= 3


def test_the_tiled_project_offers_every_type():
    project = json.loads((MAPS / "lnoe.tiled-project").read_text(encoding="utf-8"))
    offered = {
        kind["name"] for kind in project["propertyTypes"] if "object" in kind.get("useAs", ())
    }
    assert offered == {*RULES_TYPES, *ART_TYPES}
