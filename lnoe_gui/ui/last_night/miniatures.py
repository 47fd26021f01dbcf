"""Draws one miniature in a pose."""

import pygame
from pygame import Surface, Vector2

from lnoe_gui.ui import pictures, shapes, theme
from lnoe_gui.ui.cache import remembered
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.last_night.troupe import Pose
from lnoe_gui.ui.theme import Colour

BASE_WIDTH = 0.72
"""Of a miniature's base, in cells."""
_PICTURE_CELLS = BASE_WIDTH * 384 / 190
_FOOT = 312 / 384
"""How far down its picture the centre of the base is."""
_SOLID = 200


_SMALL_SOURCE, _LARGE_SOURCE = 192, 384
_DARK_RIM = (10, 8, 14, 255)


@remembered
def _rimmed(name: str, side: int, colour: Colour) -> Surface:
    """A rim lifts a figure off a busy floor. A bright one says that it can be chosen."""
    picture = pictures.scaled(name, (side, side))
    # Only what is solid counts, or the shadow would get a rim too.
    shape = pygame.mask.from_surface(picture, _SOLID).to_surface(
        setcolor=colour, unsetcolor=theme.with_alpha(colour, 0)
    )
    result = shapes.blank((side, side), colour)
    reach = side / (64 if colour == _DARK_RIM else 42)
    for turn in range(0, 360, 45):
        offset = Vector2(reach, 0).rotate(turn)
        result.blit(shape, (round(offset.x), round(offset.y)))
    result.blit(picture)
    return result


@remembered
def _sized(name: str, side: int, colour: Colour) -> Surface:
    source = _rimmed(name, _SMALL_SOURCE if side <= _SMALL_SOURCE * 1.1 else _LARGE_SOURCE, colour)
    return pygame.transform.smoothscale(source, (side, side))


def draw_miniature(
    canvas: Canvas, name: str, foot: Vector2, cell: int, pose: Pose, outline: Colour | None = None
) -> None:
    """`foot` is where the centre of its base stands, and `cell` sets its size."""
    side = max(4, round(cell * _PICTURE_CELLS))
    picture = _sized(name, side, outline or _DARK_RIM)
    to_centre = Vector2(0, side * (0.5 - _FOOT))
    if pose.hurt > 0:
        picture = picture.copy()
        picture.fill((round(200 * pose.hurt), 0, 0), None, pygame.BLEND_RGB_ADD)
    if pose.buried > 0:
        risen = picture.subsurface(0, 0, side, max(1, round(side * (1 - pose.buried))))
        picture = shapes.blank((side, side))
        picture.blit(risen, (0, round(side * _FOOT * pose.buried)))
    if abs(pose.tilt) > 0.5:
        picture = pygame.transform.rotozoom(picture, pose.tilt, 1)
        to_centre.rotate_ip(-pose.tilt)
    centre = foot + to_centre - Vector2(0, pose.lift * cell)
    canvas.put(shapes.faded(picture, pose.opacity), (centre.x, centre.y))
