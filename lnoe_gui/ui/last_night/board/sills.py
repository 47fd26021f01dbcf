"""The doors by a Hero that figures would hide, drawn again over them as slim sills."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside
from lnoe_gui.board.section import Edge
from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.animation.figure_motion import Miniature
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.painter.linework import (
    DOORLIGHT,
    INK,
    JAMB,
    WALL,
    Linework,
    wall_width,
)
from lnoe_gui.ui.last_night.board.painter.walls import is_level
from lnoe_gui.ui.last_night.board.plate_places import door_rect

_OPACITY = 90
"""Of 255. Solid, it looks like a bar through the figure's neck."""
_ARMS = 0.24
"""How much wider than its body a figure may be, in its own sizes."""


def hidden_doors(board: Board, doors: Iterable[Edge], figures: list[Miniature]) -> list[Edge]:
    """Of the buildings that hold a Hero, and of the zones in which one stands."""
    zones = {figure.zone for figure in figures if figure.is_hero}
    buildings = (board.zones[zone].building for zone in zones)
    zones = zones.union(*(board.sites[site].zones for site in buildings if site is not None))
    bodies = [figure.body.inflate(_ARMS * figure.slot_size, 0) for figure in figures]
    return [
        door
        for door in doors
        if not zones.isdisjoint(map(board.zone_at.get, cells_beside(door)))
        and door_rect(door).collidelist(bodies) >= 0
    ]


@remembered
def _sill(cell: int, *, level: bool) -> Surface:
    """A line of the door's light between its two posts."""
    post, gap = wall_width(cell), round(cell * (1 - 2 * JAMB))
    sill = shapes.blank((gap + 2 * post, post + 2))
    line = Rect(0, 0, gap, max(2, round(post * 0.6))).move_to(center=sill.get_rect().center)
    posts = [(WALL, Rect(left, 1, post, post)) for left in (0, post + gap)]
    for colour, rect in ((DOORLIGHT, line), *posts):
        sill.fill(INK, rect.inflate(2, 2).clip(1, 0, sill.width - 2, sill.height))
        sill.fill(colour, rect)
    sill.fill((255, 255, 255, _OPACITY), None, pygame.BLEND_RGBA_MULT)
    return sill if level else pygame.transform.rotate(sill, 90)


class Sills:
    def __init__(self, stage: Stage, camera: Camera) -> None:
        self._stage, self._camera = stage, camera
        self._made_for: object = None
        self._places: list[tuple[tuple[float, float], bool]] = []

    def draw(self, canvas: Canvas, lines: Linework, cell: int) -> None:
        stage = self._stage
        if (stage.version, lines) != self._made_for:
            self._made_for = stage.version, lines
            figures = [m for m in stage.troupe.miniatures.values() if not m.is_leaving]
            doors = hidden_doors(stage.game.board, lines.doors, figures)
            self._places = [(door_rect(door).center, is_level(door)) for door in doors]
        for place, level in self._places:
            centre = self._camera.to_screen(place)
            canvas.put(_sill(cell, level=level), (centre.x, centre.y))
