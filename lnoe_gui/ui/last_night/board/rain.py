"""Rain over the board."""

from pygame import Rect, Surface

from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas

_RAINDROPS = [(n % 4, n * 0.618034, n * 0.7548777, 0.9 + n % 5 * 0.12) for n in range(110)]
"""Each one's depth, place across, start and speed."""


@remembered
def _raindrop(length: int, opacity: int) -> Surface:
    streak = ((0.78, 0), (0.86, 0), (0.26, 1), (0, 1))
    drop = shapes.polygon((max(3, length // 5), length), streak, (190, 208, 240, opacity))
    # pygame blends eight pixels at a time, and any that are left over take twice as long.
    padded = shapes.blank((-(-drop.width // 8) * 8, length))
    padded.blit(drop)
    return padded


def draw_rain(canvas: Canvas, area: Rect, seconds: float) -> None:
    drops = [_raindrop(canvas.px(30 + 4 * depth), 110 + 30 * depth) for depth in range(4)]
    room = area.width - drops[-1].width, area.height - drops[-1].height
    (left, top), (across, down) = area.topleft, room
    falls = [(drops[d], x, (start + seconds * speed) % 1) for d, x, start, speed in _RAINDROPS]
    canvas.surface.fblits(
        [(drop, (left + (x - y * 0.2) % 1 * across, top + y * down)) for drop, x, y in falls]
    )
