"""The foot of a puzzle's panel: the rolls to come, and the other side's cards."""

from pygame import Rect

from lnoe_gui.teaching.lessons.subject import Foresight
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_left, cut_top

FORESIGHT_HEIGHT = 52
_DIE = 36
_MOST_DICE = 12
"""The rest come into view as these are rolled."""
_TEXT = 19


def draw_foresight(canvas: Canvas, row: Rect, foresight: Foresight | None) -> None:
    if foresight is None or not any(foresight):
        return
    cut_top(row, canvas.px(8))
    canvas.rule(row.left, row.right, cut_top(row, canvas.px(4)).top)
    if foresight.rolls:
        _caption(canvas, row, "NEXT ROLLS")
        for face in foresight.rolls[:_MOST_DICE]:
            canvas.picture(f"dice/hero-{face}", cut_left(row, canvas.px(_DIE), canvas.px(3)))
        cut_left(row, canvas.px(20))
    if foresight.cards:
        _caption(canvas, row, "THEY HOLD")
    for left, (title, key) in zip(range(len(foresight.cards), 0, -1), foresight.cards, strict=True):
        margin = canvas.px(18)
        width = min(canvas.width(title, _TEXT) + margin, row.width // left)
        place = cut_left(row, width, canvas.px(6))
        canvas.box(place, theme.SKY if canvas.spot(key, place, Reach.LOOK) else theme.EDGE, 6, 1.4)
        title = text.shortened(title, "body", theme.SMALLEST_PX, width - margin // 2)
        canvas.label(title, place.inflate(-margin // 2, 0), _TEXT, align="centre")


def _caption(canvas: Canvas, row: Rect, words: str) -> None:
    cut_left(row, canvas.label(words, row, _TEXT, theme.GREY, "heading").width, canvas.px(10))
