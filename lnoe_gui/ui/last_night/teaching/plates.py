"""Docked words about the board: why a click was refused, or what an overlay shows."""

from pygame import Rect

from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.teaching.board_marks import ALARM

_PAD = 12


def plate_height(canvas: Canvas, words: str, width: int) -> int:
    pads = 2 * canvas.px(_PAD)
    return canvas.height(words, width - pads, theme.BODY, "bold") + pads


def draw_plate(canvas: Canvas, words: str, is_refusal: bool, rect: Rect) -> None:
    if is_refusal:
        canvas.plate(rect, (92, 28, 26), (50, 16, 18), theme.ROSE, 10)
    else:
        canvas.plate(rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, theme.BRASS, 10)
    pads = 2 * canvas.px(_PAD)
    canvas.paragraph(words, rect.inflate(-pads, -pads), face="bold")


def ring_cards_at_fault(canvas: Canvas, refusal: Refusal) -> None:
    for spot in canvas.hotspots:
        if spot.key[0] == Thing.EFFECT and spot.key[1] in refusal.effects:
            canvas.cover()
            canvas.box(spot.rect.inflate(canvas.px(8), canvas.px(8)), ALARM, 8, 4)
