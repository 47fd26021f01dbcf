"""The bar below the board at a shared screen: each side's Wait! and its hand-over.

Nothing else is ever drawn in its place, so no click that was meant for something else shows a hand.
"""

from functools import partial

from pygame import Rect

from lnoe_gui.last_night.model.state import HEROES, SIDES, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, badge, button, columns, cut_left
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.hot_seat_prompts import side_to_hand_over
from lnoe_gui.ui.last_night.play.play import STOP_KEYS

_TEXT = 19


def bar_height(canvas: Canvas) -> int:
    return canvas.line_px(_TEXT) + canvas.px(30)


def bar_state(play: HotSeatPlay) -> tuple[object, ...]:
    seating = play.seating
    hands = tuple(
        len(seat.hand) if seating.shares_screen else tuple(seat.hand)
        for seat in play.stage.view.seats
    )
    new = tuple(map(play.unseen, SIDES))
    return tuple(seating.calls), seating.peeking, side_to_hand_over(play), hands, new


def draw_hand_over_bar(canvas: Canvas, rect: Rect, play: HotSeatPlay) -> None:
    canvas.plate(rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, theme.EDGE, 4)
    canvas.spot((Thing.PANEL,), rect, Reach.MOUSE_ONLY)
    halves = columns(rect.inflate(-canvas.px(16), -canvas.px(12)), len(SIDES), canvas.px(16))
    for side, half in zip(SIDES, halves, strict=True):
        _draw_side(canvas, half, play, side)


def _draw_side(canvas: Canvas, room: Rect, play: HotSeatPlay, side: Side) -> None:
    seating, key, gap = play.seating, STOP_KEYS[side], canvas.px(6)
    # Each has a key of its own. Enter, which takes whatever has the focus, must not reach them.
    draw = partial(button, canvas, size=_TEXT, reach=Reach.MOUSE_ONLY)
    colour = theme.GOLD if side == HEROES else theme.ROT
    name = cut_left(room, canvas.width("ZOMBIES", _TEXT, "heading") + gap, gap)
    canvas.label(side.upper(), name, _TEXT, colour, "heading", "right")
    wait = cut_left(room, canvas.width("Wait! (H)", _TEXT, "heading") + canvas.px(26), gap)
    label = "Waiting" if side in seating.calls else f"Wait! ({key})"
    style: Style = "danger" if side in seating.calls else "plain"
    draw(wait, label, partial(play.call, side), style, key=(Thing.WAIT, side))
    if not seating.shares_screen:
        _draw_open_hand(canvas, room, play, side)
        return
    is_urged = side_to_hand_over(play) == side
    if is_urged:
        canvas.glow(room, theme.GOLD, 8)
    label = _hand_over_label(canvas, room.width - canvas.px(16), play, side)
    style = "primary" if is_urged else "plain"
    draw(room, label, partial(play.hand_over, side), style, key=(Thing.HAND_OVER, side))
    if new := play.unseen(side):
        badge(canvas, (room.right - canvas.px(44), room.top - gap), f"{new} new", colour)


def _hand_over_label(canvas: Canvas, width: int, play: HotSeatPlay, side: Side) -> str:
    """The fullest that fits."""
    key = f"(Shift+{STOP_KEYS[side]})"
    if play.seating.peeking == side:
        return f"Hide the cards {key}"
    people = play.match.people_at(play.game.derived.seats[side])
    whose = "our" if len(people) > 1 else "my"
    named, plain = f"{play.name_of(side)}, show {whose} cards", f"Show {whose} cards"
    labels = [f"{named} {key}", named] if people else []
    labels += [f"{plain} {key}", plain]
    return next((each for each in labels if canvas.width(each, 1, "heading") <= width), labels[-1])


def _draw_open_hand(canvas: Canvas, room: Rect, play: HotSeatPlay, side: Side) -> None:
    """Its titles, each of which can be pointed at, whichever hand is laid out above."""
    cards = [card for seat in play.stage.view.seats if seat.side == side for card in seat.hand]
    titles = {card: play.game.table.rules[card].title for card in cards}
    if not titles:
        canvas.label("No cards", room, theme.SMALL, theme.GREY, "italic")
        return
    for card, place in zip(titles, columns(room, len(titles), canvas.px(4)), strict=True):
        is_pointed = canvas.spot((Thing.RULE, card, side), place, Reach.LOOK)
        canvas.box(place, theme.WHITE if is_pointed else theme.EDGE, 5, 1.2, theme.WELL)
        words = place.inflate(-canvas.px(8), 0)
        title = text.squeezable(titles[card], "body", words.width)
        canvas.label(title, words, theme.SMALL, align="centre")
