"""Draws a note: docked at the side of the table, or beside what is pointed at in a dialog."""

from pygame import Rect

from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_left, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.notes.notes import Note
from lnoe_gui.ui.noches.panels.card_faces import rule_of
from lnoe_gui.ui.play.tooltips import beside

LINE_GAP = 8
_PAD, _TEXT, _PICTURE, _WIDTH = 16, 19, 76, 420


def draw_note(canvas: Canvas, note: Note, anchor: Rect) -> None:
    width = round(canvas.type_px(_TEXT) * _WIDTH / _TEXT)
    _draw(canvas, note, beside(canvas, anchor, (width, _height(canvas, note, width))))


def dock_note(canvas: Canvas, note: Note, column: Rect, *, at_the_top: bool) -> None:
    """It never leaves the column, so it covers no choice."""
    room = inset(canvas, column, 8)
    rect = Rect(room.topleft, (room.width, min(room.height, _height(canvas, note, room.width))))
    if not at_the_top:
        rect.bottom = room.bottom
    canvas.surface.set_clip(column)
    _draw(canvas, note, rect)
    canvas.surface.set_clip(None)


def _parts(note: Note) -> list[tuple[str, theme.Colour]]:
    rule = rule_of(note.card) if note.card else ""
    parts = [(rule, theme.GOLD), *((line, theme.IVORY) for line in note.lines)]
    return [part for part in parts if part[0]]


def _head_height(canvas: Canvas, note: Note) -> int:
    return canvas.px(_PICTURE) if note.card else canvas.line_px(24)


def _heights(canvas: Canvas, note: Note, width: int, size: float) -> list[int]:
    return [canvas.px(LINE_GAP) + canvas.height(words, width, size) for words, _ in _parts(note)]


def _height(canvas: Canvas, note: Note, width: int) -> int:
    pads = 2 * round(canvas.scale * _PAD)
    return pads + _head_height(canvas, note) + sum(_heights(canvas, note, width - pads, _TEXT))


def _draw(canvas: Canvas, note: Note, rect: Rect) -> None:
    canvas.shadow(rect)
    canvas.panel(rect, edge=theme.BRASS)
    room = inset(canvas, rect, _PAD)
    head = cut_top(room, _head_height(canvas, note))
    if note.card:
        canvas.tile(art.card_picture(note.card.id), cut_left(head, head.height, canvas.px(12)), 7)
    canvas.paragraph(note.title.upper(), head, 24, theme.GOLD, "heading", middle=True)
    sizes = range(_TEXT, 0, -1)
    size = next((s for s in sizes if sum(_heights(canvas, note, room.width, s)) <= room.height), 1)
    for words, colour in _parts(note):
        cut_top(room, canvas.px(LINE_GAP))
        end = canvas.paragraph(words, room, size, colour)
        cut_top(room, end - room.top)
