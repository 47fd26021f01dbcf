"""Dice, at rest and tumbling."""

from math import cos, pi

import pygame
from pygame import Rect

from lnoe_gui.last_night.model.state import Side
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.props import TUMBLE_SECONDS


def draw_die(
    canvas: Canvas,
    rect: Rect,
    side: Side,
    face: int,
    *,
    since_roll: float = TUMBLE_SECONDS,
    index: int = 0,
    deciding: bool | None = None,
) -> None:
    """A deciding die is ringed and underlined; one that does not count is dimmed."""
    left = 1 - since_roll / TUMBLE_SECONDS
    if left > 0:
        passing = (face + round(left * 7) * (index % 2 * 4 + 1) - 1) % 6 + 1
        picture = pictures.scaled(art.die(side, passing), rect.size)
        spin = left * left * (400 + 70 * index) * (1 if index % 2 else -1)
        bounce = abs(cos((1 - left) * (2.5 * pi))) * left * rect.height * 0.55
        canvas.put(
            pygame.transform.rotozoom(picture, spin, 1), (rect.centerx, rect.centery - bounce)
        )
        return
    if deciding:
        canvas.glow(rect.inflate(-canvas.px(4), -canvas.px(4)), theme.GOLD, 9)
        bar = Rect(0, 0, rect.width * 0.6, canvas.px(4))
        bar.midtop = rect.centerx, rect.bottom + canvas.px(3)
        canvas.box(bar, theme.GOLD, 2)
    picture = pictures.scaled(art.die(side, face), rect.size)
    canvas.surface.blit(shapes.faded(picture, 0.68 if deciding is False else 1), rect)


def dice_row(rect: Rect, count: int, largest: int, gap: int) -> list[Rect]:
    """Places for dice, centred in a rectangle, on two lines if they would be too small on one."""
    lines = 1 if count * (largest * 0.62 + gap) <= rect.width else 2
    across = -(-count // lines)
    side = max(
        4,
        min(
            largest,
            (rect.width + gap) // max(1, across) - gap,
            rect.height // lines - gap * (lines - 1),
        ),
    )
    places = []
    for index in range(count):
        line, column = divmod(index, across)
        in_line = min(across, count - line * across)
        place = Rect(0, 0, side, side)
        place.centerx = round(rect.centerx + (column - (in_line - 1) / 2) * (side + gap))
        place.centery = round(rect.centery + (line - (lines - 1) / 2) * (side + gap))
        places.append(place)
    return places
