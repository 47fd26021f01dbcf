from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from lnoe_gui.board.board import board_for
from lnoe_gui.board.grid import outline
from lnoe_gui.board.layouts import dense_layout, standard_layout
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.ui.last_night.board.painter import label_anchor, paint_board, pit_picture
from lnoe_gui.ui.last_night.board.painter.images import clear, tinted
from lnoe_gui.ui.last_night.board.painter.markings import FOREST_GREEN, zone_borders
from lnoe_gui.ui.last_night.board.painter.scenery import scenery_of

PX = 60
ALL_LIT = frozenset()
RED, YELLOW = (230, 30, 30), (240, 210, 40)
CORNERS = [section for section in shipped_sections().values() if section.shape == "corner"]
EACH_CORNER_AT_EACH_TURN = [(CORNERS * 2)[first : first + 4] for first in range(len(CORNERS))]


def wall_mask(picture, cell_px):
    """White, and transparent where walls stood when it was last rendered."""
    walls = tinted(picture._scaled(picture._layers.walls, cell_px), (0, 0, 0, 255))
    mask = clear(walls.size)
    mask.fill("white")
    mask.blit(walls, special_flags=pygame.BLEND_RGBA_SUB)
    return mask


def town(corners):
    return board_for(standard_layout(shipped_sections()["town-center"], corners))


def alone(section, turns=0):
    return board_for((Placement(section, (0, 0), turns),))


def middle_of(edge):
    return [(start + end) / 2 for start, end in zip(*edge, strict=True)]


def brightness(surface, cells):
    colours = [pygame.transform.average_color(surface, (x * PX, y * PX, PX, PX)) for x, y in cells]
    return sum(sum(colour[:3]) for colour in colours) / 3 / len(colours)


def openness(mask, edge):
    size = (PX // 2, 8) if edge[0][1] == edge[1][1] else (8, PX // 3)
    area = pygame.Rect((0, 0), size).move_to(center=[round(n * PX) for n in middle_of(edge)])
    return pygame.transform.average_color(mask, area.clamp(mask.get_rect()))[3]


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
    return paint_board(forest)


@pytest.fixture(scope="module")
def picture(board):
    return paint_board(board)


@pytest.mark.parametrize("cell_px", [7, 53, 200])
def test_the_picture_is_opaque_and_the_size_asked_for(picture, cell_px):
    surface = picture.render(cell_px, 0.5, ALL_LIT)
    assert surface.size == wall_mask(picture, cell_px).size == (12 * cell_px, 12 * cell_px)
    assert not surface.get_flags() & pygame.SRCALPHA


def test_night_is_darker_than_dusk_but_no_cell_is_lost(board, picture):
    night, dusk = (picture.render(PX, daylight, ALL_LIT) for daylight in (0, 1))
    assert brightness(night, board.zone_at) < brightness(dusk, board.zone_at)
    assert min(brightness(night, [cell]) for cell in board.zone_at) > 35


def test_lights_out_darkens_only_that_building(board, picture):
    dark, *others = (site for site in board.sites if site.kind == "building")
    before, after = (picture.render(PX, 0, sites) for sites in (ALL_LIT, frozenset({dark.id})))
    assert brightness(after, dark.cells) < 0.6 * brightness(before, dark.cells)
    for site in others:
        assert brightness(after, site.cells) > 0.95 * brightness(before, site.cells)


@pytest.mark.parametrize("corners", EACH_CORNER_AT_EACH_TURN)
def test_every_wall_shows_and_every_door_is_a_gap(corners):
    board = town(corners)
    mask = wall_mask(paint_board(board), PX)
    huts = [outline(board.zones[zone].cells) for zone in board.one_zone_buildings]
    open_sides = set().union(*huts) - outline(board.zone_at)
    for edge in board.walls - open_sides:
        assert openness(mask, edge) > 225 if edge in board.doors else openness(mask, edge) < 170


def test_a_one_zone_building_is_open_on_every_side(forest, forest_picture):
    mask = wall_mask(forest_picture, PX)
    x, y = forest.zones[forest.site_named("Ranger's House").zones[0]].centre
    for across, down in product((-1, 0, 1), repeat=2):
        is_wall = mask.get_at(((x + across) * PX, (y + down) * PX)).a < 128
        assert is_wall == bool(across and down)


def test_zone_lines_do_not_cross_a_large_zone():
    assert len(zone_borders(alone(shipped_sections()["town-center"]))) == 4 * 6


def test_pits_are_red_crosses(board, picture):
    surface = picture.render(PX, 0, ALL_LIT)
    assert board.pits
    for zone in board.pits:
        for across, down in ((0, 0), (-1, -1), (1, -1), (1, 1), (-1, 1)):
            x, y = board.zones[zone].centre
            colour = surface.get_at((x * PX + across * 10, y * PX + down * 10))
            assert colour.r > 150 > 2 * colour.g


def coloured(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (70, 70, 70, 255))


def test_a_yellow_pit_differs_in_shape_as_well_as_colour(forest, forest_picture):
    surface, red = forest_picture.render(PX, 0, ALL_LIT), coloured(pit_picture(PX, False), RED)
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


def test_a_large_board_is_painted_smaller_and_its_gaps_are_bare(forest, forest_picture):
    surface = forest_picture.render(PX, 1, ALL_LIT)
    assert (forest_picture.cell_px, surface.size) == (120, (18 * PX, 18 * PX))
    assert brightness(surface, [(1, 1), (8, 2), (15, 8)]) < 12
    assert min(brightness(surface, [cell]) for cell in forest.zone_at) > 30


def test_forest_is_darker_than_open_ground_and_only_forest_has_the_badge(forest, forest_picture):
    surface = forest_picture.render(PX, 0, ALL_LIT)
    badges = pygame.mask.from_threshold(surface, FOREST_GREEN, (6, 6, 6, 255))
    whole_cell, cells = pygame.Mask((PX, PX), fill=True), {True: [], False: []}
    for zone in forest.zones:
        assert bool(badges.overlap(whole_cell, [n * PX for n in zone.cells[0]])) == zone.forest
        cells[zone.forest] += zone.cells if zone.building is None else ()
    assert brightness(surface, cells[True]) < 0.8 * brightness(surface, cells[False])


def test_lights_out_darkens_a_numbered_forest_zone(forest, forest_picture):
    site = forest.site_named("Owl Hollow")
    lit, dark = (forest_picture.render(PX, 0, sites) for sites in (ALL_LIT, frozenset({site.id})))
    assert brightness(dark, site.cells) < 0.7 * brightness(lit, site.cells)


def test_a_ruin_is_dark_and_has_lost_only_its_own_walls():
    board = town([shipped_sections()[f"{n}-corner"] for n in ("church", "farm", "mine", "tower")])
    picture = paint_board(board)
    ruin, neighbour = board.site_named("Police Station"), board.site_named("Farmhouse")
    before = picture.render(PX, 0, ALL_LIT)
    after, mask = picture.render(PX, 0, ALL_LIT, frozenset({ruin.id})), wall_mask(picture, PX)
    assert brightness(after, ruin.cells) < 0.7 * brightness(before, ruin.cells)
    shared = outline(ruin.cells) & outline(neighbour.cells)
    assert shared
    for edge in outline(ruin.cells):
        assert (openness(mask, edge) < 170) == (edge in shared), edge
    assert pixels(picture.render(PX, 0, ALL_LIT)) == pixels(before)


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
    mask = wall_mask(paint_board(alone(section)), PX)
    assert [mask.get_at((x * PX, y * PX)).a < 10 for x, y in ((1.5, 1), (4, 2), (3, 1))] == [
        True,
        True,
        False,
    ]


def test_threads_get_the_same_picture(board, picture):
    with ThreadPoolExecutor(3) as pool:
        jobs = [pool.submit(picture.render, 40, 0.3, ALL_LIT) for _ in range(4)]
        jobs.append(pool.submit(lambda: paint_board(board).render(40, 0.3, ALL_LIT)))
    assert {pixels(job.result()) for job in jobs} == {pixels(picture.render(40, 0.3, ALL_LIT))}


@pytest.mark.parametrize("corners", EACH_CORNER_AT_EACH_TURN)
def test_name_plates_avoid_doors_zone_centres_and_each_other(corners):
    board = town(corners)
    sites = [site for site in board.sites if site.name]
    plates = [FRect(0, 0, 1.7, 0.3).move_to(center=label_anchor(board, s)) for s in sites]
    spots = [*map(middle_of, board.doors), *(zone.centre for zone in board.zones)]
    for site, plate in zip(sites, plates, strict=True):
        assert FRect(0, 0, 12, 12).contains(plate), site.name
        assert not any(plate.collidepoint(spot) for spot in spots), site.name
        assert any(plate.colliderect(FRect(cell, (1, 1))) for cell in site.cells), site.name
    assert not any(one.colliderect(other) for one, other in combinations(plates, 2))
