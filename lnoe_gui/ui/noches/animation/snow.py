"""Falling snow. Where a flake is depends on the clock alone, so nothing is kept."""

from math import sin
from random import Random

from pygame import Rect

from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.canvas import Canvas

_FEWEST, _MOST = 70, 190
_WHITES = ((150, 170, 205), (185, 200, 228), (220, 230, 248), (255, 255, 255))
_chance = Random(30)
_FLAKES = [(_chance.random(), _chance.random(), _chance.randrange(4)) for _ in range(_MOST)]
"""Where each starts, as shares of the width and height, and how near it is."""


def draw_snow(canvas: Canvas, rect: Rect, clock: float, storm: float) -> None:
    """`storm` runs from 0 to 1, and thickens the fall."""
    flakes = [shapes.flash(canvas.px(6 + 3 * near), white) for near, white in enumerate(_WHITES)]
    falling = []
    for across, down, near in _FLAKES[: round(_FEWEST + (_MOST - _FEWEST) * storm)]:
        pace = 0.035 + 0.022 * near
        x = across + clock * pace * 0.25 + 0.008 * sin(clock * 0.9 + 40 * down)
        y = down + clock * pace
        place = rect.left + x % 1 * rect.width, rect.top + y % 1 * rect.height
        falling.append((flakes[near], place))
    canvas.surface.fblits(falling)
