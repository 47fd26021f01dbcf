"""Rain over the board."""

from pygame import Rect, Surface

from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas

_RAINDROPS = 110


@remembered
def _raindrop(length: int, opacity: int) -> Surface:
    streak = ((0.78, 0), (0.86, 0), (0.26, 1), (0, 1))
    return shapes.polygon((max(3, length // 5), length), streak, (190, 208, 240, opacity))


def draw_rain(canvas: Canvas, area: Rect, seconds: float) -> None:
    drops = [_raindrop(canvas.px(30 + 4 * depth), 110 + 30 * depth) for depth in range(4)]
    room = area.width - drops[-1].width, area.height - drops[-1].height
    falls = (
        (drop, (drop * 0.7548777 + seconds * (0.9 + drop % 5 * 0.12)) % 1)
        for drop in range(_RAINDROPS)
    )
    (left, top), (across, down) = area.topleft, room
    canvas.surface.fblits(
        [
            (
                drops[drop % 4],
                (left + (drop * 0.618034 - fall * 0.2) % 1 * across, top + fall * down),
            )
            for drop, fall in falls
        ]
    )
