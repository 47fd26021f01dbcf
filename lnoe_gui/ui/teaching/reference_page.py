"""One page of the reference as a picture: its words at the left, its illustrations at the right."""

from dataclasses import dataclass

from pygame import Rect, Surface

from lnoe_gui.teaching.reference.pages import Book, Page
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.teaching.companions import Companion, Illustration
from lnoe_gui.ui.teaching.reference_type import Galley, Ink

_TEXT, _CAPTION = 25, 20
_DIAGRAM, _CARD, _PICTURE, _GUTTER = 570, 400, 320, 40
_HOUSE = (196, 170, 240)


@dataclass
class Sheet:
    picture: Surface
    links: list[tuple[Rect, str]]
    is_final: bool
    """False while a diagram is still being painted."""


def set_page(canvas: Canvas, book: Book, page_id: str, companion: Companion, width: int) -> Sheet:
    page, galley = book.linked(page_id), Galley(canvas, book)
    illustrations = _illustrations(canvas, page, companion)
    column = max((each.picture.width for each in illustrations), default=0)
    measure = width - max(column, canvas.px(_PICTURE)) - canvas.px(_GUTTER)
    bottom = galley.write(page.text, 0, 0, measure, Ink(canvas.type_px(_TEXT)))
    if page.house:
        bottom = _house_note(canvas, galley, page.house, bottom + canvas.px(26), measure)
    gap, ink = canvas.px(24), Ink(canvas.type_px(_CAPTION), theme.GREY)
    # Where each column ends, by its left edge. Under a short text there is room for a diagram.
    ends = {width - column: -gap, 0: bottom}
    for picture, caption, _ in illustrations:
        left = min(ends, key=ends.__getitem__)
        top = galley.place(picture, left, ends[left] + gap) + canvas.px(8)
        ends[left] = galley.write(caption, left, top, column if left else measure, ink)
    picture = galley.printed((width, max(ends.values()) + canvas.px(6)))
    return Sheet(picture, galley.links, all(each.is_final for each in illustrations))


def _house_note(canvas: Canvas, galley: Galley, parts: str, top: int, width: int) -> int:
    words = f"House design, not from the printed game:\n{parts}"
    indent = canvas.px(18)
    bottom = galley.write(words, indent, top, width - indent, Ink(canvas.type_px(_CAPTION), _HOUSE))
    return galley.place(shapes.rounded((canvas.px(4), bottom - top), 0, _HOUSE), 0, top)


def _illustrations(canvas: Canvas, page: Page, companion: Companion) -> list[Illustration]:
    found = [Illustration(companion.card(page.card, canvas.px(_CARD)))] if page.card else []
    if companion.diagram:
        found += [companion.diagram(canvas, name, canvas.px(_DIAGRAM)) for name in page.diagrams]
    if found or not page.picture:
        return found
    original = pictures.original(page.picture).get_rect()
    side = canvas.px(min(_PICTURE, 1.25 * max(original.size)))
    size = original.fit(Rect(0, 0, side, side)).size
    picture = shapes.blank((canvas.px(_PICTURE), size[1]))
    shown = pictures.covering(page.picture, size, canvas.px(10))
    picture.blit(shown, shown.get_rect(center=picture.get_rect().center))
    return [Illustration(picture)]
