"""The night: a small map of the light that falls on each spot, to multiply the board by."""

import math
import random
from collections.abc import Callable, Iterator
from functools import cache

import pygame
from pygame import Color, Rect, Surface

from lnoe_gui.board.board import Board, Site
from lnoe_gui.board.section import Edge
from lnoe_gui.tiled.art import Colour, Light
from lnoe_gui.ui.last_night.painter.images import opaque, tinted
from lnoe_gui.ui.last_night.painter.scenery import Scenery
from lnoe_gui.ui.last_night.painter.walls import buildings_beside, is_level

LIGHT_PX = 20
RISE = 0.577
"""How far up the picture a prop's height reaches."""

# In the light map 128 leaves a colour as it is, so that lamps can brighten as well as dim.
MIDNIGHT = Color(58, 76, 116)
TWILIGHT = Color(84, 86, 122)
DUSK = Color(122, 100, 108)
LIGHTS_OUT = Color(34, 42, 72)
ROOM_SHADOWS = Color(52, 48, 54)
ROOM_GLOW: Colour = (255, 204, 128)
PIT_GLOW: Colour = (150, 14, 0)

WALLS_AT_MIDNIGHT = Color(200, 200, 220)
WALLS_AT_DUSK = Color(240, 222, 212)
UNLIT_WALLS = Color(130, 146, 190)


def _grey_field(size: int, brightness: Callable[[float, float], float]) -> Surface:
    """A square from a function of -1 to 1 along each axis."""
    steps = [(index + 0.5) / size * 2 - 1 for index in range(size)]
    levels = (round(255 * min(max(brightness(x, y), 0), 1)) for y in steps for x in steps)
    field = opaque((size, size))
    pixels = bytes(level for level in levels for _ in range(3))
    field.blit(pygame.image.frombytes(pixels, (size, size), "RGB"))
    return field


@cache
def _pool() -> Surface:
    return _grey_field(40, lambda x, y: max(0, 1 - x * x - y * y) ** 2.4)


@cache
def _doorway_beam() -> Surface:
    """Light that fans out downwards from the middle of a square three cells wide."""

    def brightness(x: float, y: float) -> float:
        within = min(max((0.22 + y * 0.4 - abs(x)) * 9, 0), 1)
        return within * (1 - y) ** 2.2 if y > 0 else 0

    return _grey_field(3 * LIGHT_PX, brightness)


def _add(target: Surface, field: Surface, colour: Color, centre: tuple[float, float]) -> None:
    patch = tinted(field, colour)
    corner = round(centre[0] - patch.width / 2), round(centre[1] - patch.height / 2)
    target.blit(patch, corner, special_flags=pygame.BLEND_RGB_ADD)


def _dimmed(colour: Colour, share: float) -> Color:
    return Color(0, 0, 0).lerp(colour, share)


def _shine(target: Surface, light: Light, cell_px: int, share: float) -> None:
    width = min(max(2, round(light.radius * 2 * cell_px)), 2 * max(target.size))
    centre = (light.centre[0] * cell_px, light.centre[1] * cell_px)
    pool = pygame.transform.smoothscale(_pool(), (width, width))
    _add(target, pool, _dimmed(light.colour, share), centre)


class Lighting:
    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board = board
        self._size = (board.width * LIGHT_PX, board.height * LIGHT_PX)
        self._glows = {site: look.glow or ROOM_GLOW for site, look in scenery.looks.items()}
        pits = (Light(board.zones[zone].centre, 1, PIT_GLOW) for zone in board.pits)
        self._lights = [(self._building_at(x), x) for x in (*scenery.lights, *pits)]
        self._moonlight = self._clouds()

    def light_map(self, daylight: float, dark_sites: frozenset[int]) -> Surface:
        sky = MIDNIGHT.lerp(TWILIGHT, daylight * 2) if daylight < 0.5 else TWILIGHT
        sky = sky.lerp(DUSK, max(0, daylight * 2 - 1))
        lamp_share = 0.62 - 0.24 * daylight
        light_map = tinted(self._moonlight, sky)
        for light in self._lights_in(None):
            _shine(light_map, light, LIGHT_PX, lamp_share)
        for door in sorted(self._board.doors):
            self._spill(light_map, door, dark_sites, lamp_share)
        for site_id in self._glows:
            site = self._board.sites[site_id]
            room = self._room(site, site_id in dark_sites)
            for x, y in site.cells:
                area = Rect(x * LIGHT_PX, y * LIGHT_PX, LIGHT_PX, LIGHT_PX)
                light_map.blit(room, area, area)
        return light_map

    def add_halos(self, picture: Surface, cell_px: int, dark_sites: frozenset[int]) -> None:
        for site, light in self._lights:
            if light.height and site not in dark_sites:
                x, y = light.centre
                halo = Light((x, y - light.height * RISE), light.radius * 0.24, light.colour)
                _shine(picture, halo, cell_px, 0.6)

    def lit_walls(
        self, walls: Surface, cell_px: int, daylight: float, dark_sites: frozenset[int]
    ) -> Surface:
        """Walls are lit evenly, so that they read the same everywhere."""
        lit = Surface(walls.size, pygame.SRCALPHA, 32)
        lit.fill(WALLS_AT_MIDNIGHT.lerp(WALLS_AT_DUSK, daylight))
        for site in dark_sites & self._glows.keys():
            for x, y in self._board.sites[site].cells:
                area = Rect(x * cell_px, y * cell_px, cell_px, cell_px)
                area = area.inflate(cell_px * 0.22, cell_px * 0.4).clip(lit.get_rect())
                lit.fill(UNLIT_WALLS, area)
        lit.blit(walls, special_flags=pygame.BLEND_RGBA_MULT)
        return lit

    def _building_at(self, light: Light) -> int | None:
        zone = self._board.zone_at.get((math.floor(light.centre[0]), math.floor(light.centre[1])))
        return None if zone is None else self._board.zones[zone].building

    def _lights_in(self, building: int | None) -> Iterator[Light]:
        return (light for site, light in self._lights if site == building)

    def _clouds(self) -> Surface:
        """Uneven moonlight, fading towards the board's rim."""
        dice = random.Random(0)
        field = _grey_field(9, lambda x, y: dice.uniform(0.9, 1.08) - 0.08 * (x * x + y * y))
        return pygame.transform.smoothscale(field, self._size)

    def _spill(self, target: Surface, door: Edge, dark_sites: frozenset[int], share: float) -> None:
        (left, top), (right, bottom) = door
        centre = ((left + right) / 2 * LIGHT_PX, (top + bottom) / 2 * LIGHT_PX)
        for side, site in enumerate(buildings_beside(self._board, door)):
            if site is not None and site not in dark_sites:
                angle = 180 * side + (0 if is_level(door) else 90)
                beam = pygame.transform.rotate(_doorway_beam(), angle)
                red, green, blue = self._glows[site]
                _add(target, beam, _dimmed((red, green * 5 // 6, blue // 2), share), centre)

    def _room(self, site: Site, is_dark: bool) -> Surface:
        room = opaque(self._size)
        room.fill(LIGHTS_OUT if is_dark else ROOM_SHADOWS)
        if not is_dark:
            columns, rows = zip(*site.cells, strict=True)
            width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
            size = (round(width * LIGHT_PX * 2.1), round(height * LIGHT_PX * 2.1))
            x, y = (sum(axis) / len(axis) + 0.5 for axis in (columns, rows))
            pool = pygame.transform.smoothscale(_pool(), size)
            _add(room, pool, _dimmed(self._glows[site.id], 0.44), (x * LIGHT_PX, y * LIGHT_PX))
            for light in self._lights_in(site.id):
                _shine(room, light, LIGHT_PX, 0.25)
        return room
