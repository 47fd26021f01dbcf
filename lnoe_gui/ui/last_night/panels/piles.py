"""The foot of the left column: what each side holds, the log's button and Stop me."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.state import HEROES, HIDDEN, SIDES, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import marks, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.seat_tags import draw_computer_tag
from lnoe_gui.ui.last_night.play.play import STOP_KEYS, Play

_TEXT = 17


def piles_height(canvas: Canvas) -> int:
    return 3 * canvas.line_px(_TEXT) + canvas.px(26)


def piles_state(play: Play) -> tuple[object, ...]:
    view, seating = play.stage.view, play.seating
    return (
        tuple(sorted(seating.stops)),
        tuple(len(view.decks[side]) for side in SIDES),
        tuple(len(seat.hand) for seat in view.seats),
    )


def draw_piles(canvas: Canvas, rect: Rect, play: Play, browse: Callable[[Side], None]) -> None:
    room = rect.copy()
    _draw_buttons(canvas, cut_top(room, canvas.line_px(_TEXT) + canvas.px(12), canvas.px(6)), play)
    for side in SIDES:
        row = cut_top(room, canvas.line_px(_TEXT) + canvas.px(4))
        _draw_side(canvas, row, play, side, partial(browse, side))


def _draw_buttons(canvas: Canvas, row: Rect, play: Play) -> None:
    seating, side, is_live = play.seating, play.hand_side, play.driver.is_live
    places = columns(row, 3, canvas.px(5))
    small = partial(button, canvas, size=_TEXT, reach=Reach.LOOK)
    small(places[0], "Log (L)", key=(Part.LOG, "whole"))
    if seating.sides == (side,) and is_live and not play.driver.is_lesson:
        is_armed = side in seating.stops
        label = "Will stop" if is_armed else f"Stop me ({STOP_KEYS[side]})"
        style: Style = "primary" if is_armed else "plain"
        small(places[1], label, partial(play.call, side), style, key=(Thing.STOP,))


def _draw_side(
    canvas: Canvas, row: Rect, play: Play, side: Side, browse: Callable[[], None]
) -> None:
    view = play.stage.view
    if canvas.spot((Thing.PILES, side), row.copy(), Reach.LOOK, browse):
        canvas.box(row, theme.with_alpha(theme.SKY, 40), 5)
    back = cut_left(row, round(row.height / 1.5), canvas.px(8)).inflate(0, -2)
    canvas.tile(art.card_picture(HIDDEN, side), back, 3)
    rest = "will stop" if side in play.seating.stops else f"deck {len(view.decks[side])}"
    cut_right(row, canvas.label(rest, row, _TEXT, theme.GREY, align="right").width, canvas.px(2))
    levels = [play.seating.level_of(seat) for seat in play.game.derived.seats[side]]
    # The Heroes' seats are tagged on their rows.
    if side != HEROES and any(levels):
        cut_right(row, canvas.px(4))
        draw_computer_tag(canvas, row, 0 if all(levels) else sum(map(bool, levels)))
    held = sum(len(seat.hand) for seat in view.seats if seat.side == side)
    colour = theme.GOLD if side == HEROES else theme.ROT
    words = f"{side.capitalize()} hold {held}"
    signs = "".join(map(marks.sign, play.match.people_at(play.game.derived.seats[side])))
    if canvas.width(f"{words} {signs}", _TEXT, "bold") <= row.width:
        words = f"{words} {signs}".strip()
    canvas.label(words, row, _TEXT, colour, "bold")
