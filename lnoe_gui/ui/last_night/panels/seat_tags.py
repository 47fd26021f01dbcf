"""Says who holds a seat: the tag on what the computer plays, and whose a card is."""

from pygame import Rect

from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.play.play import Play

_COMPUTER = "CPU"
_STEEL = (176, 192, 224)


def draw_computer_tag(canvas: Canvas, row: Rect, count: int = 0) -> Rect:
    """Off the right of a row. A `count` says how many of a side's seats are meant."""
    words = f"{count} {_COMPUTER}" if count else _COMPUTER
    tag = cut_right(row, canvas.width(words, 15, "heading") + canvas.px(12), canvas.px(4))
    tag.inflate_ip(0, min(0, canvas.line_px(15) - tag.height))
    canvas.box(tag, _STEEL, 5)
    canvas.label(words, tag, 15, theme.NIGHT, "heading", "centre")
    return tag


def draw_owner_face(canvas: Canvas, rect: Rect, play: Play, seat: int) -> None:
    portrait = art.seat_portrait(play.stage.view, seat)
    canvas.put(pictures.medallion(portrait, min(rect.size)), rect.center)
