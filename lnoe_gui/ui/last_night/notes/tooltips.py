"""Draws notes beside what is pointed at."""

from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_left, cut_top
from lnoe_gui.ui.last_night.notes.notes import Note
from lnoe_gui.ui.last_night.panels.card_faces import card_face

_PAD = 18
_PORTRAIT = 64


def beside(canvas: Canvas, anchor: Rect, size: tuple[int, int]) -> Rect:
    """A place next to the anchor, towards the middle of the window, that does not cover it."""
    rect, gap = Rect((0, 0), size), canvas.px(14)
    if anchor.bottom < canvas.px(80):
        rect.midtop = anchor.centerx, anchor.bottom + gap
    elif anchor.centerx < canvas.rect.centerx:
        rect.midleft = anchor.right + gap, anchor.centery
    else:
        rect.midright = anchor.left - gap, anchor.centery
    return rect.clamp(canvas.rect.inflate(-gap, -gap))


def note_height(canvas: Canvas, note: Note, width: int, size: int) -> int:
    height = canvas.px(_PORTRAIT) if note.picture else canvas.line_px(theme.LARGE)
    for heading, words in note.parts:
        height += canvas.px(7) + canvas.height(words, width, size)
        height += canvas.line_px(size) if heading else 0
    return height


def write_note(canvas: Canvas, room: Rect, note: Note, size: int) -> None:
    top = cut_top(room, canvas.px(_PORTRAIT) if note.picture else canvas.line_px(theme.LARGE))
    if note.picture:
        place = cut_left(top, top.height, canvas.px(12))
        canvas.surface.blit(pictures.covering(note.picture, place.size, canvas.px(6)), place)
    canvas.label(note.title.upper(), top, theme.LARGE, theme.GOLD, "heading")
    write_parts(canvas, room, note.parts, size)


def write_parts(canvas: Canvas, room: Rect, parts: list[tuple[str, str]], size: int) -> None:
    for heading, words in parts:
        cut_top(room, canvas.px(7))
        if heading:
            canvas.label(
                heading, cut_top(room, canvas.line_px(size)), size, (224, 190, 120), "bold"
            )
        canvas.paragraph(words, cut_top(room, canvas.height(words, room.width, size)), size)


def draw_note(canvas: Canvas, note: Note, anchor: Rect) -> None:
    if note.is_card:
        face = card_face(note.rule, all_rules()[note.rule].side, canvas.px(310 * canvas.text_size))
        rect = beside(canvas, anchor, face.size)
        canvas.shadow(rect)
        canvas.surface.blit(face, rect)
        return
    pad, width = canvas.px(_PAD), canvas.type_px(theme.SMALL) * 21
    if not note.parts:
        width = canvas.width(note.title.upper(), theme.LARGE, "heading")
    height = note_height(canvas, note, width, theme.SMALL)
    rect = beside(canvas, anchor, (width + 2 * pad, height + 2 * pad))
    canvas.panel(rect, edge=theme.BRASS)
    write_note(canvas, rect.inflate(-2 * pad, -2 * pad), note, theme.SMALL)
