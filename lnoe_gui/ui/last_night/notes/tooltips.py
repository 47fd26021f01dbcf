"""Draws notes beside what is pointed at."""

from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_left, cut_top
from lnoe_gui.ui.last_night.notes.notes import Note
from lnoe_gui.ui.last_night.panels.card_faces import card_face
from lnoe_gui.ui.play.tooltips import beside, parts_height, write_parts

_PAD = 18
_PORTRAIT = 64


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
    heading = canvas.px(_PORTRAIT) if note.picture else canvas.line_px(theme.LARGE)
    height = heading + parts_height(canvas, note.parts, width, theme.SMALL)
    rect = beside(canvas, anchor, (width + 2 * pad, height + 2 * pad))
    canvas.panel(rect, edge=theme.BRASS)
    room = rect.inflate(-2 * pad, -2 * pad)
    top = cut_top(room, heading)
    if note.picture:
        place = cut_left(top, top.height, canvas.px(12))
        canvas.tile(note.picture, place, 6)
    canvas.label(note.title.upper(), top, theme.LARGE, theme.GOLD, "heading")
    write_parts(canvas, room, note.parts, theme.SMALL)
