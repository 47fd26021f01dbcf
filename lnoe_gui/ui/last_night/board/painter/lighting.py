"""The night: small maps of the light on each spot, and of the haze that quiets the scenery."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from lnoe_gui.board.board import Board, Site, Zone
from lnoe_gui.board.section import Cell, Edge
from lnoe_gui.tiled.art import Colour, Light, Pair
from lnoe_gui.ui.last_night.board.painter.images import opaque, tinted
from lnoe_gui.ui.last_night.board.painter.scenery import Scenery
from lnoe_gui.ui.last_night.board.painter.walls import (
    buildings_beside,
    doorways,
    fallen_walls,
    is_level,
)

LIGHT_PX = 20
RISE = 0.577
"""How far up the picture a prop's height reaches."""


@dataclass(frozen=True)
class Look:
    """All that the board's picture depends on."""

    dusk: float = 0
    dawn: float = 0
    """From 0, the dead of night, to 1."""
    dark_sites: frozenset[int] = frozenset()
    ruined: frozenset[int] = frozenset()
    cut: frozenset[Edge] = frozenset()
    """The doors that have been made in play."""


class _Hours(NamedTuple):
    """A colour through the night."""

    dusk: Colour
    midnight: Colour
    dawn: Colour

    def at(self, look: Look) -> Color:
        return Color(self.midnight).lerp(self.dusk, look.dusk).lerp(self.dawn, look.dawn)


class _Haze(NamedTuple):
    """The one tone with which every zone of a kind is mixed."""

    tone: _Hours
    share: float


# In the light map 128 leaves a colour as it is, so that lamps can brighten as well as dim.
BRIGHTEST = 176
SKY = _Hours((104, 100, 124), (80, 96, 124), (140, 128, 116))
LIGHTS_OUT = Color(44, 58, 98)
ROOM_SHADOWS = Color(76, 72, 76)
ROOM_GLOW: Colour = (255, 216, 156)
PIT_GLOW: Colour = (190, 50, 36)
EXTRA_PIT_GLOW: Colour = (140, 116, 30)
_WALL_SHADE = (150, 150, 164)
_PALEST = (186, 144, 132)
"""No scenery may shine as a wall does."""
_SUNRISE = (104, 50, 12)

_INDOORS = _Haze(_Hours((92, 62, 34), (92, 62, 34), (92, 56, 28)), 0.54)
_OPEN = _Haze(_Hours((44, 46, 78), (32, 46, 76), (58, 76, 116)), 0.5)
_FOREST = _Haze(_Hours((6, 30, 26), (4, 30, 26), (8, 54, 44)), 0.38)
_UNLIT = _Haze(_Hours((12, 12, 30), (12, 12, 30), (22, 22, 42)), 0.5)
_OUTSKIRTS_LIGHT = _Hours((44, 44, 54), (36, 44, 54), (136, 72, 26))
_OUTSKIRTS_MIST = _Hours((15, 12, 25), (8, 11, 20), (40, 44, 56))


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


def _squares(cells: Iterable[Cell]) -> list[Rect]:
    return [Rect(x * LIGHT_PX, y * LIGHT_PX, LIGHT_PX, LIGHT_PX) for x, y in cells]


def light_outskirts(picture: Surface, look: Look) -> Surface:
    """So faint that nobody takes them for part of the board."""
    picture.fill(_OUTSKIRTS_LIGHT.at(look), None, pygame.BLEND_RGB_MULT)
    picture.fill(_OUTSKIRTS_MIST.at(look), None, pygame.BLEND_RGB_ADD)
    return picture


class LightMaps(NamedTuple):
    light: Surface
    haze: Surface

    def fall_on(self, picture: Surface, cells: Rect) -> None:
        """On the picture of these cells."""
        # Enlarging blends each pixel into the next, so with one more the pieces meet unseen.
        area = Rect([length * LIGHT_PX for length in cells]).inflate(1, 1)
        piece = opaque(area.size)
        for whole, blend in zip(self, (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD), strict=True):
            for nudge in (1, 0):
                piece.blit(whole, (nudge - area.x, nudge - area.y))
            picture.blit(pygame.transform.smoothscale(piece, picture.size), special_flags=blend)
        picture.fill(_PALEST, None, pygame.BLEND_RGB_MIN)


class Lighting:
    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board = board
        self._size = (board.width * LIGHT_PX, board.height * LIGHT_PX)
        self._glows = {site: look.glow or ROOM_GLOW for site, look in scenery.looks.items()}
        pits = [Light(board.zones[zone].centre, 1, PIT_GLOW) for zone in board.pits]
        pits += [Light(board.zones[zone].centre, 0.8, EXTRA_PIT_GLOW) for zone in board.extra_pits]
        self._lights = [(self._building_at(x), x) for x in (*scenery.lights, *pits)]
        self._moonlight = self._clouds()

    def light_for(self, look: Look) -> LightMaps:
        light, haze = self._light_map(look), opaque(self._size)
        for zone in self._board.zones:
            tone, share = self._haze_in(zone, look)
            colour, kept = Color("black").lerp(tone.at(look), share), round(255 * (1 - share))
            for square in _squares(zone.cells):
                light.fill((kept, kept, kept), square, pygame.BLEND_RGB_MULT)
                haze.fill(colour, square)
        light.blit(light.copy(), special_flags=pygame.BLEND_RGB_ADD)
        if look.dawn:
            glow = opaque(self._size)
            glow.blit(tinted(self._sunbeams(), (*_SUNRISE, round(255 * look.dawn))))
            # Little of it gets indoors, where it would drown the light of the doors.
            for site in self._glows.keys() - look.ruined:
                for square in _squares(self._board.sites[site].cells):
                    glow.fill((60, 60, 60), square, pygame.BLEND_RGB_MULT)
            haze.blit(glow, special_flags=pygame.BLEND_RGB_ADD)
        self._add_halos(haze, look)
        shade = self._wall_shade(look)
        for each in (light, haze):
            each.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        return LightMaps(light, haze)

    def _haze_in(self, zone: Zone, look: Look) -> _Haze:
        """A ruin has no roof and no lamps, so it is open ground."""
        if zone.building in look.ruined:
            return _OPEN
        if not look.dark_sites.isdisjoint(zone.sites):
            return _UNLIT
        return _INDOORS if zone.building is not None else _FOREST if zone.forest else _OPEN

    def _light_map(self, look: Look) -> Surface:
        lamp_share = 0.5 * (1 - look.dawn)
        light_map = tinted(self._moonlight, SKY.at(look))
        for light in self._lights_in(None):
            _shine(light_map, light, lamp_share)
        for door in sorted(doorways(self._board)):
            self._spill(light_map, door, look.dark_sites | look.ruined, 1.6 * lamp_share)
        for site_id in self._glows.keys() - look.ruined:
            site = self._board.sites[site_id]
            room = self._room(site)
            light_map.blits([(room, square, square) for square in _squares(site.cells)])
        for site_id in look.dark_sites - look.ruined:
            for square in _squares(self._board.sites[site_id].cells):
                light_map.fill(LIGHTS_OUT, square)
        return light_map

    def _add_halos(self, haze: Surface, look: Look) -> None:
        """Faint, so that no lamp is taken for a door."""
        for site, light in self._lights:
            if light.height and site not in look.dark_sites | look.ruined:
                centre = light.centre[0], light.centre[1] - light.height * RISE
                _shine(haze, Light(centre, min(light.radius, 2) / 4, light.colour), 0.22)

    def _sunbeams(self) -> Surface:
        """Slanting in from the east."""

        def opacity(x: float, y: float) -> float:
            bearing = math.atan2(y + 0.7, 2 - x)
            beams = 0.78 + 0.14 * math.sin(bearing * 34) + 0.08 * math.sin(bearing * 61)
            return beams * (0.5 + 0.36 * x + 0.1 * x * x - 0.06 * y)

        return pygame.transform.smoothscale(_white_field(64, opacity), self._size)

    def _wall_shade(self, look: Look) -> Surface:
        board, shade = self._board, opaque(self._size)
        shade.fill("white")
        for edge in board.walls - fallen_walls(board, look.ruined) - doorways(board) - look.cut:
            x, y = (n * LIGHT_PX for n in edge[0])
            strip = (x, y - 1, LIGHT_PX, 6) if is_level(edge) else (x - 3, y, 7, LIGHT_PX)
            shade.fill(_WALL_SHADE, shade.get_rect().clip(strip))
        return pygame.transform.box_blur(shade, 2)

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

    def _room(self, site: Site) -> Surface:
        room = opaque(self._size)
        room.fill(ROOM_SHADOWS)
        columns, rows = zip(*site.cells, strict=True)
        width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
        size = (round(width * LIGHT_PX * 2.3), round(height * LIGHT_PX * 2.3))
        x, y = (sum(axis) / len(axis) + 0.5 for axis in (columns, rows))
        pool = pygame.transform.smoothscale(_pool(), size)
        _wash(room, pool, self._glows[site.id], 0.6, (x * LIGHT_PX, y * LIGHT_PX))
        for light in self._lights_in(site.id):
            _shine(room, light, 0.4)
        return room
