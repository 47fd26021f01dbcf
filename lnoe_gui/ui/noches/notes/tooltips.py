"""Draws a note beside what is pointed at."""

from pygame import Rect

from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_top
from lnoe_gui.ui.noches.layout import TOP_HEIGHT, inset
from lnoe_gui.ui.noches.notes.notes import HOUSE, Note
from lnoe_gui.ui.noches.panels.card_faces import card_face, card_size, rule_of, shows_rule
from lnoe_gui.ui.play.tooltips import beside, parts_height, write_parts

LINE_GAP = 8
_PAD, _TEXT = 16, 19


def draw_note(canvas: Canvas, note: Note, anchor: Rect, *, in_a_row: bool = False) -> None:
    """One of a row of large cards has its note below, so that the rest stay in view."""
    card, lines = note.card, note.lines
    face = card_size(canvas.px(240 * canvas.text_size)) if card and not in_a_row else (0, 0)
    if card and not shows_rule(card, anchor.size if in_a_row else face):
        lines = (rule_of(card), *lines)
    parts = [("", line) for line in lines if line]
    width = canvas.type_px(_TEXT) * (16 if face[0] else 21)
    house = canvas.height(HOUSE, width, 16, "italic") + canvas.px(LINE_GAP) if card else 0
    words = parts_height(canvas, parts, width, _TEXT, LINE_GAP)
    height = max(face[1], canvas.line_px(24) + words + house)
    pad = canvas.px(_PAD)
    size = width + face[0] + pad * (3 if face[0] else 2), height + 2 * pad
    rect = beside(canvas, anchor, size, below=in_a_row or anchor.bottom < canvas.px(TOP_HEIGHT))
    canvas.shadow(rect)
    canvas.panel(rect, edge=theme.BRASS)
    room = inset(canvas, rect, _PAD)
    if card and face[0]:
        canvas.surface.blit(card_face(card, face), cut_left(room, face[0], pad))
    if card:
        place = cut_bottom(room, house - canvas.px(LINE_GAP))
        canvas.paragraph(HOUSE, place, 16, theme.GREY, "italic")
    canvas.label(note.title.upper(), cut_top(room, canvas.line_px(24)), 24, theme.GOLD, "heading")
    write_parts(canvas, room, parts, _TEXT, LINE_GAP)
