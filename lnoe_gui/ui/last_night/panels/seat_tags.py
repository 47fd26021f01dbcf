"""Says who holds a seat: its colour, the computer's tag, and whose a card or a figure is."""

from pygame import Rect

from lnoe_gui.last_night.model.state import HEROES, Seat
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit import marks, pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.play.play import Play

_COMPUTER = "CPU"
_STEEL = (176, 192, 224)
_BROWN = (214, 164, 116)


def colour_of_seat(seat: Seat) -> Colour:
    if seat.side == HEROES:
        return theme.GOLD
    return _BROWN if seat.colour == "brown" else theme.ROT


def owner_of(play: Play, seat: int) -> Person | None:
    """Whose mark a seat's pieces bear. One person against one computer needs none."""
    match = play.match
    is_alone = len(match.players) == 2 and match.players.count(PERSON) == 1
    return None if is_alone else match.person_at(seat)


def draw_computer_tag(canvas: Canvas, row: Rect, count: int = 0) -> Rect:
    """Off the right of a row. A `count` says how many of a side's seats are meant."""
    words = f"{count} {_COMPUTER}" if count else _COMPUTER
    tag = cut_right(row, canvas.width(words, 15, "heading") + canvas.px(12), canvas.px(4))
    tag.inflate_ip(0, min(0, canvas.line_px(15) - tag.height))
    canvas.box(tag, _STEEL, 5)
    canvas.label(words, tag, 15, theme.NIGHT, "heading", "centre")
    return tag


def draw_owner_face(canvas: Canvas, rect: Rect, play: Play, seat: int) -> None:
    if person := owner_of(play, seat):
        canvas.put(marks.mark(person.colour, min(rect.size)), rect.center)
    else:
        portrait = art.seat_portrait(play.stage.view, seat)
        canvas.put(pictures.medallion(portrait, min(rect.size)), rect.center)
