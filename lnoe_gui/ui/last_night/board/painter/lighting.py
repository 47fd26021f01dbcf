"""The night: a small map of the light that falls on each spot, to multiply the board by."""

import math
import random
from collections.abc import Callable, Iterator
from functools import cache

import pygame
from pygame import Color, Rect, Surface

from lnoe_gui.board.board import Board, Site
from lnoe_gui.board.section import Edge
from lnoe_gui.tiled.art import Colour, Light, Pair
from lnoe_gui.ui.last_night.board.painter.images import bands, opaque, tinted, untouched
from lnoe_gui.ui.last_night.board.painter.scenery import Scenery
from lnoe_gui.ui.last_night.board.painter.walls import buildings_beside, is_level

LIGHT_PX = 20
RISE = 0.577
"""How far up the picture a prop's height reaches."""

# In the light map 128 leaves a colour as it is, so that lamps can brighten as well as dim.
BRIGHTEST = 196
MIDNIGHT = Color(68, 88, 122)
TWILIGHT = Color(86, 96, 124)
DUSK = Color(122, 102, 104)
LIGHTS_OUT = Color(44, 58, 98)
FOREST_LIGHTS_OUT = Color(34, 42, 76)
ROOM_SHADOWS = Color(58, 56, 64)
ROOM_GLOW: Colour = (255, 216, 156)
PIT_GLOW: Colour = (190, 50, 36)
EXTRA_PIT_GLOW: Colour = (140, 116, 30)

WALLS_AT_MIDNIGHT = Color(218, 216, 228)
WALLS_AT_DUSK = Color(250, 232, 220)
UNLIT_WALLS = Color(130, 146, 190)


def _white_field(size: int, opacity: Callable[[float, float], float]) -> Surface:
    """A white square, as opaque as a function of -1 to 1 along each axis."""
    steps = [(index + 0.5) / size * 2 - 1 for index in range(size)]
    pixels = bytearray([255] * 4 * size * size)
    pixels[3::4] = (round(255 * min(max(opacity(x, y), 0), 1)) for y in steps for x in steps)
    return pygame.image.frombytes(bytes(pixels), (size, size), "BGRA")


@cache
def _pool() -> Surface:
    return _white_field(40, lambda x, y: max(0, 1 - x * x - y * y) ** 2.6)


@cache
def _doorway_beam() -> Surface:
    """Light that fans out downwards from the middle of a square three cells wide."""

    def opacity(x: float, y: float) -> float:
        within = min(max((0.27 + y * 0.42 - abs(x)) * 11, 0), 1)
        return within * (1 - y) ** 2 if y > 0 else 0

    return _white_field(3 * LIGHT_PX, opacity)


def _wash(target: Surface, field: Surface, colour: Colour, share: float, centre: Pair) -> None:
    """Lamplight replaces moonlight instead of adding to it, so pools never burn out to white."""
    peak = max(*colour, 1)
    red, green, blue = (channel * BRIGHTEST // peak for channel in colour)
    patch = tinted(field, (red, green, blue, round(peak * share)))
    target.blit(patch, (round(centre[0] - patch.width / 2), round(centre[1] - patch.height / 2)))


def _shine(target: Surface, light: Light, share: float) -> None:
    width = min(max(2, round(light.radius * 2 * LIGHT_PX)), 2 * max(target.size))
    pool = pygame.transform.smoothscale(_pool(), (width, width))
    _wash(
        target, pool, light.colour, share, (light.centre[0] * LIGHT_PX, light.centre[1] * LIGHT_PX)
    )


class Lighting:
    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board = board
        self._size = (board.width * LIGHT_PX, board.height * LIGHT_PX)
        self._glows = {site: look.glow or ROOM_GLOW for site, look in scenery.looks.items()}
        pits = [Light(board.zones[zone].centre, 1, PIT_GLOW) for zone in board.pits]
        pits += [Light(board.zones[zone].centre, 0.8, EXTRA_PIT_GLOW) for zone in board.extra_pits]
        self._lights = [(self._building_at(x), x) for x in (*scenery.lights, *pits)]
        self._moonlight = self._clouds()

    def light_map(
        self, daylight: float, dark_sites: frozenset[int], ruined: frozenset[int]
    ) -> Surface:
        """A ruin has no roof and no lamps, so it takes the light of the open air."""
        sky = MIDNIGHT.lerp(TWILIGHT, daylight * 2) if daylight < 0.5 else TWILIGHT
        sky = sky.lerp(DUSK, max(0, daylight * 2 - 1))
        lamp_share = 0.92 - 0.3 * daylight
        light_map = tinted(self._moonlight, sky)
        for light in self._lights_in(None):
            _shine(light_map, light, lamp_share)
        for door in sorted(self._board.doors):
            self._spill(light_map, door, dark_sites | ruined, lamp_share)
        for site in self._board.sites:
            if site.kind == "forest" and site.id in dark_sites:
                for x, y in site.cells:
                    area = Rect(x * LIGHT_PX, y * LIGHT_PX, LIGHT_PX, LIGHT_PX)
                    light_map.fill(FOREST_LIGHTS_OUT, area)
        for site_id in self._glows.keys() - ruined:
            site = self._board.sites[site_id]
            room = self._room(site, site_id in dark_sites)
            for x, y in site.cells:
                area = Rect(x * LIGHT_PX, y * LIGHT_PX, LIGHT_PX, LIGHT_PX)
                light_map.blit(room, area, area)
        return light_map

    def add_halos(self, picture: Surface, cell_px: int, dark_sites: frozenset[int]) -> None:
        for site, light in self._lights:
            if light.height and site not in dark_sites:
                width = max(2, round(min(light.radius, 2) * cell_px * 0.5))
                halo = tinted(
                    pygame.transform.smoothscale(_pool(), (width, width)), (*light.colour, 150)
                )
                x, y = light.centre[0] * cell_px, (light.centre[1] - light.height * RISE) * cell_px
                picture.blit(halo, (x - width / 2, y - width / 2))

    def lit_walls(
        self, walls: Surface, cell_px: int, daylight: float, dark_sites: frozenset[int]
    ) -> Surface:
        """Walls are lit evenly, so that they read the same everywhere."""
        lit = untouched(walls.size)
        for band in bands(lit):
            lit.fill(WALLS_AT_MIDNIGHT.lerp(WALLS_AT_DUSK, daylight), band)
        for site in dark_sites & self._glows.keys():
            for x, y in self._board.sites[site].cells:
                area = Rect(x * cell_px, y * cell_px, cell_px, cell_px)
                area = area.inflate(cell_px * 0.22, cell_px * 0.4).clip(lit.get_rect())
                lit.fill(UNLIT_WALLS, area)
        for band in bands(lit):
            lit.blit(walls, band, band, pygame.BLEND_RGBA_MULT)
        return lit

    def _building_at(self, light: Light) -> int | None:
        zone = self._board.zone_at.get((math.floor(light.centre[0]), math.floor(light.centre[1])))
        return None if zone is None else self._board.zones[zone].building

    def _lights_in(self, building: int | None) -> Iterator[Light]:
        return (light for site, light in self._lights if site == building)

    def _clouds(self) -> Surface:
        """Uneven moonlight, fading towards the board's rim."""
        dice = random.Random(0)
        field = opaque((9, 9))
        field.blit(_white_field(9, lambda x, y: dice.uniform(0.88, 1.08) - 0.07 * (x * x + y * y)))
        return pygame.transform.smoothscale(field, self._size)

    def _spill(self, target: Surface, door: Edge, dark_sites: frozenset[int], share: float) -> None:
        (left, top), (right, bottom) = door
        centre = ((left + right) / 2 * LIGHT_PX, (top + bottom) / 2 * LIGHT_PX)
        for side, site in enumerate(buildings_beside(self._board, door)):
            if site is not None and site not in dark_sites:
                angle = 180 * side + (0 if is_level(door) else 90)
                beam = pygame.transform.rotate(_doorway_beam(), angle)
                red, green, blue = self._glows[site]
                _wash(target, beam, (red, green * 19 // 20, blue * 3 // 4), share, centre)

    def _room(self, site: Site, is_dark: bool) -> Surface:
        room = opaque(self._size)
        room.fill(LIGHTS_OUT if is_dark else ROOM_SHADOWS)
        if not is_dark:
            columns, rows = zip(*site.cells, strict=True)
            width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
            size = (round(width * LIGHT_PX * 2.3), round(height * LIGHT_PX * 2.3))
            x, y = (sum(axis) / len(axis) + 0.5 for axis in (columns, rows))
            pool = pygame.transform.smoothscale(_pool(), size)
            _wash(room, pool, self._glows[site.id], 0.8, (x * LIGHT_PX, y * LIGHT_PX))
            for light in self._lights_in(site.id):
                _shine(room, light, 0.55)
        return room
