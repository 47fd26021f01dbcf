"""The slip on a card in a hand that is up, which gives its standing orders in one click."""

from functools import partial

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.standing_orders import EVERY_CHANCE, Order, usual_orders
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay

_TEXT = 17
_SEVERAL = "Stop whenever this could matter"
_LONGEST = 34
"""Letters that a slip has room for."""
_ARMED = (30, 74, 52)


def slip_height(canvas: Canvas, lines: int) -> int:
    return lines * canvas.line_px(_TEXT) + canvas.px(10)


def orders_on_offer(play: HotSeatPlay, card: str) -> list[Order]:
    return [*usual_orders(play.game.table.rules[card]), EVERY_CHANCE]


def orders_given(play: HotSeatPlay, card: str) -> list[Order]:
    ids = play.match.orders.get(card, ())
    return [order for order in orders_on_offer(play, card) if order.id in ids]


def draw_slip(canvas: Canvas, rect: Rect, play: HotSeatPlay, card: str, key: Key | None) -> None:
    """One click gives the usual orders, or withdraws all. With no `key` it is only a picture."""
    given, usual = orders_given(play, card), usual_orders(play.game.table.rules[card])
    toggle = partial(play.set_orders, card, [] if given else usual)
    is_pointed = key is not None and canvas.spot(key, rect, Reach.CHOICE, toggle)
    orders = [EVERY_CHANCE] if EVERY_CHANCE in given else given or usual
    words = orders[0].words if len(orders) == 1 else _SEVERAL
    if orders == usual and len(words) > _LONGEST:
        words = _SEVERAL
    is_new = not given and card in play.new_cards(play.hand_side)
    edge = theme.WHITE if is_pointed else theme.GOLD if is_new else None
    if rect.height <= slip_height(canvas, 1):
        words = "Will stop" if given else "Stop"
    draw_tick_box(canvas, rect, words, _TEXT, is_ticked=bool(given), edge=edge)


def draw_order_switch(
    canvas: Canvas, rect: Rect, play: HotSeatPlay, card: str, order: Order
) -> None:
    given = orders_given(play, card)
    others = [each for each in given if each != order]
    toggle = partial(play.set_orders, card, others if order in given else [*others, order])
    is_pointed = canvas.spot((Thing.ORDER, card, order.id), rect, Reach.CHOICE, toggle)
    edge = theme.WHITE if is_pointed else None
    draw_tick_box(canvas, rect, order.words, 21, is_ticked=order in given, edge=edge)


def draw_tick_box(
    canvas: Canvas, rect: Rect, words: str, size: int, *, is_ticked: bool, edge: Colour | None
) -> None:
    usual_edge, ground = (theme.ROT, _ARMED) if is_ticked else (theme.EDGE, theme.WELL)
    canvas.box(rect, edge or usual_edge, 6, 2, ground)
    room, side = rect.inflate(-canvas.px(12), -canvas.px(6)), canvas.line_px(_TEXT)
    box = cut_left(room, side, canvas.px(6))
    box.inflate_ip(0, side - box.height)
    canvas.box(box, theme.IVORY, 3, 1.5)
    if is_ticked:
        canvas.label("✓", box, _TEXT, theme.IVORY, "bold", "centre")
    while not canvas.fits(words, room) and " " in words:
        words = f"{words.rpartition(' ')[0].rstrip(',')}…"
    canvas.paragraph(words, room, size, middle=True)
