"""Where a note goes beside what is pointed at, and how its paragraphs are written."""

from collections.abc import Iterable

from pygame import Rect

from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_top

Parts = Iterable[tuple[str, str]]
"""Headings, which may be empty, each with its text."""


def beside(canvas: Canvas, anchor: Rect, size: tuple[int, int], *, below: bool = False) -> Rect:
    """A place next to the anchor, towards the middle of the window, that does not cover it."""
    rect, gap = Rect((0, 0), size), canvas.px(14)
    if below or anchor.bottom < canvas.px(80):
        rect.midtop = anchor.centerx, anchor.bottom + gap * (2 if below else 1)
    elif anchor.centerx < canvas.rect.centerx:
        rect.midleft = anchor.right + gap, anchor.centery
    else:
        rect.midright = anchor.left - gap, anchor.centery
    return rect.clamp(canvas.rect.inflate(-gap, -gap))


def parts_height(canvas: Canvas, parts: Parts, width: int, size: int, gap: int = 7) -> int:
    return sum(
        canvas.px(gap) + canvas.line_px(size) * bool(heading) + canvas.height(words, width, size)
        for heading, words in parts
    )


def write_parts(canvas: Canvas, room: Rect, parts: Parts, size: int, gap: int = 7) -> None:
    for heading, words in parts:
        cut_top(room, canvas.px(gap))
        if heading:
            row = cut_top(room, canvas.line_px(size))
            canvas.label(heading, row, size, (224, 190, 120), "bold")
        canvas.paragraph(words, cut_top(room, canvas.height(words, room.width, size)), size)
