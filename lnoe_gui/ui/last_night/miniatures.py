"""Draws one miniature in a pose."""

import pygame
from pygame import Surface, Vector2

from lnoe_gui.ui import pictures, shapes, theme
from lnoe_gui.ui.cache import remembered
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.last_night.troupe import Pose
from lnoe_gui.ui.theme import Colour

BASE_WIDTH = 0.66
"""Of a miniature's base, in cells."""
_PICTURE_CELLS = BASE_WIDTH * 384 / 190
_FOOT = 312 / 384
"""How far down its picture the centre of the base is."""
_SOLID = 200


@remembered
def _outlined(name: str, side: int, colour: Colour) -> Surface:
    picture = pictures.scaled(name, (side, side))
    # Only what is solid counts, or the shadow would be outlined too.
    shape = pygame.mask.from_surface(picture, _SOLID).to_surface(
        setcolor=colour, unsetcolor=theme.with_alpha(colour, 0)
    )
    result = shapes.blank((side, side), colour)
    for turn in range(0, 360, 45):
        result.blit(shape, Vector2(max(2, side / 45), 0).rotate(turn) + Vector2(0.5))
    result = pygame.transform.box_blur(result, 1)
    result.blit(picture)
    return result


def draw_miniature(
    canvas: Canvas, name: str, foot: Vector2, cell: int, pose: Pose, outline: Colour | None = None
) -> None:
    """`foot` is where the centre of its base stands, and `cell` sets its size."""
    side = max(4, round(cell * _PICTURE_CELLS))
    picture = _outlined(name, side, outline) if outline else pictures.scaled(name, (side, side))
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
