from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from lnoe_gui.board.board import board_for
from lnoe_gui.board.grid import outline
from lnoe_gui.board.layouts import dense_layout, standard_layout
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.painter.lighting import Look
from lnoe_gui.ui.last_night.board.painter.linework import CLIFF, WALL, Linework
from lnoe_gui.ui.last_night.board.painter.markings import FOREST_GREEN, pit_picture
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture
from lnoe_gui.ui.last_night.board.painter.scenery import scenery_of
from lnoe_gui.ui.last_night.board.painter.walls import doorways, zone_borders

PX = 60
NIGHT, DUSK, DAWN = Look(), Look(dusk=1), Look(dawn=1)
RED, YELLOW = (230, 30, 30), (240, 210, 40)
CORNERS = [section for section in shipped_sections().values() if section.shape == "corner"]
EACH_CORNER_AT_EACH_TURN = [(CORNERS * 2)[first : first + 4] for first in range(len(CORNERS))]


def drawn(lit):
    surface = pygame.Surface((18 * PX, 18 * PX))
    lit.ground.draw_finely(surface, surface.get_rect(), Grid(0, 0, PX))
    return surface


def render(picture, look=NIGHT):
    return drawn(picture.lit(look))


def barriers(board, cell, ruined=frozenset(), cut=frozenset()):
    """Says what colour is drawn at a point of the board, on black."""
    surface, grid = pygame.Surface((20 * cell, 20 * cell)), Grid(cell, cell, cell)
    Linework(board, scenery_of(board, {}).looks, ruined, cut).draw(surface, grid)
    return lambda point: surface.get_at(grid.at(point))[:3]


def is_doorlight(colour):
    red, green, blue = colour
    return red > 180 > 2 * blue and green > 120


def town(corners):
    return board_for(standard_layout(shipped_sections()["town-center"], corners))


def alone(section, turns=0):
    return board_for((Placement(section, (0, 0), turns),))


def middle_of(edge):
    return [(start + end) / 2 for start, end in zip(*edge, strict=True)]


def brightness(surface, cells):
    colours = [pygame.transform.average_color(surface, (x * PX, y * PX, PX, PX)) for x, y in cells]
    return sum(sum(colour[:3]) for colour in colours) / 3 / len(colours)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture(scope="module")
def board():
    return town([corner for corner in CORNERS if corner.terrain == "town"][:4])


@pytest.fixture(scope="module")
def forest():
    wild = [section for section in shipped_sections().values() if section.terrain == "forest"]
    centres, corners, sides = (
        [section for section in wild if section.shape == shape]
        for shape in ("centre", "corner", "side")
    )
    return board_for(dense_layout(centres[0], corners, sides))


@pytest.fixture(scope="module")
def forest_picture(forest):
    return BoardPicture(forest, cell_px=120)


@pytest.fixture(scope="module")
def picture(board):
    return BoardPicture(board, cell_px=64)


def test_night_is_darkest_but_no_cell_is_lost(board, picture):
    night, dusk = render(picture), render(picture, DUSK)
    assert brightness(night, board.zone_at) < brightness(dusk, board.zone_at)
    assert min(brightness(night, [cell]) for cell in board.zone_at) > 35


def test_dawn_is_far_brighter_than_dusk_and_comes_from_the_east(board, picture):
    outdoors = [cell for zone in board.zones if zone.building is None for cell in zone.cells]
    west, east = ([cell for cell in outdoors if cell[0] // 4 == third] for third in (0, 2))
    dusk, dawn = render(picture, DUSK), render(picture, DAWN)
    gains = [brightness(dawn, cells) / brightness(dusk, cells) for cells in (west, east)]
    assert 1.25 < gains[0] < gains[1]


def test_lights_out_darkens_only_that_building(board, picture):
    dark, *others = (site for site in board.sites if site.kind == "building")
    before, after = render(picture), render(picture, Look(dark_sites=frozenset({dark.id})))
    assert brightness(after, dark.cells) < 0.7 * brightness(before, dark.cells)
    for site in others:
        assert brightness(after, site.cells) > 0.95 * brightness(before, site.cells)


@pytest.mark.parametrize("cell", [24, 37, 132])
@pytest.mark.parametrize("corners", EACH_CORNER_AT_EACH_TURN)
def test_at_every_zoom_a_wall_is_unbroken_and_a_door_is_a_lit_gap(corners, cell):
    board = town(corners)
    colour_at, doors = barriers(board, cell), doorways(board)
    for edge in board.walls - board.cliffs:
        start = pygame.Vector2(edge[0])
        along = [colour_at(start.lerp(edge[1], step / 20)) for step in range(21)]
        if edge in doors:
            assert along[0] == along[-1] == WALL
            assert all(map(is_doorlight, along[7:14]))
        else:
            assert set(along) == {WALL}


@pytest.mark.parametrize("look", [NIGHT, DAWN])
def test_no_scenery_is_as_bright_as_a_wall(picture, look):
    surface = render(picture, look)
    bright = pygame.mask.from_threshold(surface, WALL, (40, 40, 40, 255))
    assert not bright.connected_components(minimum=12)


def test_a_one_zone_building_is_open_on_every_side(forest):
    colour_at = barriers(forest, PX)
    sides = outline(forest.site_named("Ranger's House").cells) - outline(forest.zone_at)
    assert sides
    assert all(is_doorlight(colour_at(middle_of(edge))) for edge in sides)


def test_a_door_that_is_cut_in_play_is_a_lit_gap(board):
    edge = min(board.walls - doorways(board) - outline(board.zone_at))
    assert is_doorlight(barriers(board, PX, cut=frozenset({edge}))(middle_of(edge)))


def test_zone_lines_do_not_cross_a_large_zone():
    assert len(zone_borders(alone(shipped_sections()["town-center"]))) == 4 * 6


def test_pits_are_red_crosses(board, picture):
    surface = render(picture)
    assert board.pits
    for zone in board.pits:
        for across, down in ((0, 0), (-1, -1), (1, -1), (1, 1), (-1, 1)):
            x, y = board.zones[zone].centre
            colour = surface.get_at((x * PX + across * 10, y * PX + down * 10))
            assert colour.r > 150 > 2 * colour.g


def coloured(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (70, 70, 70, 255))


def test_a_yellow_pit_differs_in_shape_as_well_as_colour(forest, forest_picture):
    surface, red = render(forest_picture), coloured(pit_picture(PX, False), RED)
    assert forest.extra_pits
    for zone in forest.extra_pits:
        x, y = forest.zones[zone].cells[0]
        yellow = coloured(surface.subsurface(x * PX, y * PX, PX, PX), YELLOW)
        assert yellow.count() > 100
        assert red.overlap_area(yellow, (0, 0)) < 0.7 * red.count()


def test_a_placed_pit_is_a_red_cross_on_a_pale_counter():
    printed, token = pit_picture(PX, False), pit_picture(PX, True)
    assert coloured(token, RED).count() > 100 > coloured(token, YELLOW).count()
    assert coloured(token, "ivory").count() > 100 > coloured(printed, "ivory").count()


def test_the_woods_beyond_the_board_are_darker_than_any_zone(forest, forest_picture):
    surface = render(forest_picture)
    beyond = set(product(range(18), repeat=2)) - forest.zone_at.keys()
    assert 8 < brightness(surface, beyond) < 24
    assert min(brightness(surface, [cell]) for cell in forest.zone_at) > 24


def test_forest_is_darker_than_open_ground_and_only_forest_has_the_badge(forest, forest_picture):
    surface = render(forest_picture, NIGHT)
    badges = pygame.mask.from_threshold(surface, FOREST_GREEN, (8, 8, 8, 255))
    whole_cell, cells = pygame.Mask((PX, PX), fill=True), {True: [], False: []}
    for zone in forest.zones:
        assert bool(badges.overlap(whole_cell, [n * PX for n in zone.cells[0]])) == zone.forest
        cells[zone.forest] += zone.cells if zone.building is None else ()
    assert brightness(surface, cells[True]) < 0.8 * brightness(surface, cells[False])


def test_lights_out_darkens_a_numbered_forest_zone(forest, forest_picture):
    site = forest.site_named("Owl Hollow")
    lit = render(forest_picture)
    dark = render(forest_picture, Look(dark_sites=frozenset({site.id})))
    assert brightness(dark, site.cells) < 0.7 * brightness(lit, site.cells)


def test_a_ruin_is_dark_and_has_lost_only_its_own_walls():
    board = town([shipped_sections()[f"{n}-corner"] for n in ("church", "farm", "mine", "tower")])
    picture = BoardPicture(board, cell_px=32)
    ruin, neighbour = board.site_named("Police Station"), board.site_named("Farmhouse")
    before, after = render(picture), render(picture, Look(ruined=frozenset({ruin.id})))
    assert brightness(after, ruin.cells) < 0.7 * brightness(before, ruin.cells)
    shared = outline(ruin.cells) & outline(neighbour.cells)
    assert shared
    colour_at = barriers(board, PX, frozenset({ruin.id}))
    for edge in outline(ruin.cells):
        assert (colour_at(middle_of(edge)) == WALL) == (edge in shared), edge
    assert pixels(render(picture)) == pixels(before)


@pytest.mark.parametrize(("turns", "centre"), [(0, (1, 2)), (1, (4, 1)), (2, (5, 4)), (3, (2, 5))])
def test_a_prop_changes_facing_while_a_decal_turns(tmp_path, turns, centre):
    path = tmp_path / "mine.tmx"
    path.write_text(
        f"""<map orientation="orthogonal" width="6" height="6" tilewidth="160" tileheight="160">
        <properties><property name="shape" value="centre"/>
        <property name="title" value="Mine"/></properties>
        <tileset firstgid="1" source="{MAPS}/tilesets/props/church.tsx"/>
        <tileset firstgid="1000" source="{MAPS}/tilesets/decals.tsx"/>
        <objectgroup draworder="index"><object gid="1" x="160" y="320"/>
        <object gid="1000" x="160" y="320"/></objectgroup></map>"""
    )
    pew, decal = scenery_of(alone(read_section(path), turns), {"mine": path}).stamps
    assert pew.centre == decal.centre == centre
    assert (Path(pew.picture.path).stem, pew.rotation) == (f"pew-{turns}", 0)
    assert decal.rotation == 90 * turns


def test_a_section_keeps_its_art_when_its_map_has_changed():
    shipped = CORNERS[0]
    first, *others = shipped.places
    art = scenery_of(alone(shipped), {})
    for older in (
        replace(shipped, title="Older", pits=()),
        replace(shipped, places=(replace(first, name="Older", pick_up="", numbers=()), *others)),
        replace(shipped, walls=(((0, 1), (1, 1)),), doors=shipped.doors[1:]),
    ):
        kept = scenery_of(alone(older), {})
        assert [stamp.picture for stamp in kept.stamps] == [stamp.picture for stamp in art.stamps]
        assert (len(kept.lights), kept.looks) == (len(art.lights), art.looks)
    assert scenery_of(alone(replace(shipped, id="gone")), {}).stamps == []


def test_a_building_that_a_save_lacks_leaves_no_floor_or_furniture():
    shipped = CORNERS[0]
    added = next(place for place in shipped.places if place.kind == "building")
    older = replace(shipped, places=tuple(p for p in shipped.places if p != added), doors=())
    now, then = (
        {(int(s.centre[0]), int(s.centre[1])) for s in scenery_of(alone(section), {}).stamps}
        for section in (shipped, older)
    )
    assert now & set(added.cells)
    assert then == now - set(added.cells)


def test_cliffs_and_corner_walls_are_drawn_without_a_map():
    section = Section("wild", "Wild", "side", cliffs=(((1, 1), (2, 1)),), corner_walls=((4, 2),))
    colour_at = barriers(alone(section), PX)
    assert list(map(colour_at, ((1.5, 1), (4, 2), (3, 1)))) == [CLIFF, WALL, (0, 0, 0)]


def test_threads_get_the_same_picture(picture):
    with ThreadPoolExecutor(2) as pool:
        lit = list(pool.map(picture.lit, [DUSK] * 2))
    assert {pixels(drawn(each)) for each in lit} == {pixels(render(picture, DUSK))}
