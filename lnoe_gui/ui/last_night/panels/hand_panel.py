"""The hand, along the bottom of the board, with each card's rule in view.

The cards sink behind their own words when the board needs the height. A hand that is too
large for that is a row of tabs, and fans out above them when it is pointed at.
"""

from collections import Counter
from math import ceil
from typing import NamedTuple

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge, columns, cut_bottom, cut_left, cut_top, rows
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.card_faces import draw_frame, draw_page, frame_of
from lnoe_gui.ui.last_night.panels.lighting import highlight
from lnoe_gui.ui.last_night.panels.order_slips import draw_slip, slip_height
from lnoe_gui.ui.last_night.panels.seat_tags import draw_owner_face, owner_of
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.play import Play

_WIDEST, _TITLE, _TEXT = 250, 22, 18
_NARROWEST_LETTERS = 9.6
"""The width of the narrowest card that is still read easily, in heights of its type."""
_ART = 132
_PAD = 7
_FAN_ROWS = 2
_IDLE = (8, 10, 18, 34)


class Held(NamedTuple):
    card: str
    copies: int
    seat: int
    key: Key
    """Of the seats that hold a title, only one answers to its plain key: the one that is asked."""


def held_cards(play: Play) -> list[Held]:
    """Each title in each hand on show, seat by seat."""
    side, seats = play.hand_side, play.stage.view.seats
    hands = {seat: seats[seat].hand for seat in play.game.derived.seats[side]}
    if not play.seating.may_see(side):
        return []
    asked = play.picker.decision.seat if play.picker else None
    in_turn = sorted(hands, key=lambda seat: seat == asked)
    first = {card: seat for seat in in_turn for card in hands[seat]}
    return [
        Held(
            card,
            copies,
            seat,
            (Thing.CARD, card) if first[card] == seat else (Thing.CARD, card, seat),
        )
        for seat, hand in hands.items()
        for card, copies in sorted(Counter(hand).items())
    ]


def _slip_key(held: Held) -> Key:
    return Thing.ORDER, *held.key[1:]


def _card_key(key: Key) -> Key:
    """Pointing at a slip is pointing at its card."""
    return (Thing.CARD, *key[1:]) if key[0] == Thing.ORDER else key


class Hand:
    """As it lies in one frame, at the bottom of a `stage`."""

    def __init__(self, canvas: Canvas, play: Play, stage: Rect) -> None:
        self._canvas, self._play, self._stage = canvas, play, stage
        self._cards = held_cards(play)
        self._gap = canvas.px(10)
        narrowest = round(canvas.type_px(_TEXT) * _NARROWEST_LETTERS)
        self._most = max(1, (stage.width + self._gap) // (narrowest + self._gap))
        self._orders = (
            play if isinstance(play, HotSeatPlay) and play.seating.shares_screen else None
        )
        """Present if the cards carry slips for standing orders."""
        self.is_tucked = len(self._cards) > self._most
        across = max(1, min(len(self._cards), self._most))
        share = (stage.width + self._gap) // across - self._gap
        self._width = min(share, max(narrowest, canvas.across(_WIDEST)))
        self._title = canvas.line_px(_TITLE) + canvas.px(10)
        self.art = 0 if self.is_tucked or not self._cards else canvas.px(_ART)
        """How much taller it is when it is raised."""
        self.height = self._least_height()

    def _least_height(self) -> int:
        if not self._cards:
            return 0
        return self._tab_rows * self._tab_height if self.is_tucked else self._card_height

    @property
    def _tab_height(self) -> int:
        return 2 * self._canvas.line_px(17) + self._canvas.px(14) + self._slip_height(1)

    def _slip_height(self, lines: int) -> int:
        return slip_height(self._canvas, lines) + self._canvas.px(4) if self._orders else 0

    @property
    def _tab_rows(self) -> int:
        return ceil(len(self._cards) / (2 * self._most))

    @property
    def _card_height(self) -> int:
        canvas = self._canvas
        width = self._width - 4 * canvas.px(_PAD)
        rules = (all_rules()[held.card] for held in self._cards)
        words = max(canvas.height(rule.text, width, _TEXT) for rule in rules)
        return self._title + words + 3 * canvas.px(_PAD) + self._slip_height(2)

    @property
    def state(self) -> tuple[object, ...]:
        play = self._play
        lights = ((held, highlight(play, held.key)) for held in self._cards)
        return play.hand_side, play.is_waiting, self._orders and play.state, *lights

    def _spot(self, held: Held, place: Rect) -> Colour | None:
        """Returns the colour of its outline."""
        lit = highlight(self._play, held.key)
        is_pointed = self._canvas.spot(held.key, place.copy(), Reach.CHOICE if lit else Reach.LOOK)
        return theme.WHITE if is_pointed else lit

    def place(self, raised: int) -> Rect:
        """`raised` is how much of the cards' pictures shows."""
        across = ceil(len(self._cards) / self._tab_rows) if self._cards else 0
        spare = self._stage.width + self._gap - across * (self._width + self._gap)
        return cut_bottom(self._stage.inflate(-max(0, spare), 0), self.height + raised)

    def draw(self, band: Rect) -> None:
        if not self.is_tucked:
            places = columns(band, len(self._cards), self._gap)
            for held, place in zip(self._cards, places, strict=True):
                self._draw_card(place, held, band.height - self.height, self._spot(held, place))
                self._draw_slip(place, held, 2, _slip_key(held))
            return
        across, gap = ceil(len(self._cards) / self._tab_rows), self._canvas.px(4)
        self._canvas.glow(band, theme.NIGHT, 8)
        lines = rows(band, self._tab_rows, 0)
        places = [place for line in lines for place in columns(line, across, gap)]
        for held, place in zip(self._cards, places, strict=False):
            self._draw_tab(place.inflate(0, -gap), held)

    def draw_fan(self, key: Key) -> None:
        """Of the tabs, all with their rules, or as many as there is room for around one."""
        keys, page = [held.key for held in self._cards], self._most * _FAN_ROWS
        key = _card_key(key)
        first = keys.index(key) // page * page
        cards, room = self._cards[first : first + page], self._stage.copy()
        cut_bottom(room, self.height + self._gap)
        across = ceil(len(cards) / ceil(len(cards) / self._most))
        lines = [cards[start : start + across] for start in range(0, len(cards), across)]
        spare = room.height // len(lines) - self._gap - self._card_height
        raised = max(0, min(self._canvas.px(_ART), spare))
        for line in reversed(lines):
            row = cut_bottom(room, self._card_height + raised, self._gap)
            row.inflate_ip(len(line) * (self._width + self._gap) - self._gap - row.width, 0)
            places = columns(row, len(line), self._gap)
            for held, place in zip(line, places, strict=True):
                edge = theme.WHITE if held.key == key else highlight(self._play, held.key)
                self._draw_card(place, held, raised, edge)
                self._draw_slip(place, held, 2, None)

    def holds(self, key: Key) -> bool:
        return any(held.key == _card_key(key) for held in self._cards)

    def _draw_slip(self, card: Rect, held: Held, lines: int, key: Key | None) -> None:
        if self._orders:
            pad = self._canvas.px(_PAD if lines > 1 else 4)
            place = cut_bottom(card.inflate(-2 * pad, -2 * pad), slip_height(self._canvas, lines))
            draw_slip(self._canvas, place, self._orders, held.card, key)

    def _draw_card(self, place: Rect, held: Held, raised: int, edge: Colour | None) -> None:
        canvas, rule, pad = self._canvas, all_rules()[held.card], self._canvas.px(_PAD)
        canvas.glow(place, edge or (0, 0, 0, 200), 9)
        draw_frame(canvas, place, rule, 12)
        room = place.inflate(-2 * pad, 0)
        self._draw_title(cut_top(room, self._title), held, _TITLE)
        if raised:
            picture = Rect(room.topleft, (room.width, canvas.px(_ART) - pad // 2))
            was = canvas.surface.get_clip()
            canvas.surface.set_clip(cut_top(room, raised).clip(was))
            canvas.tile(art.card_picture(rule.id, rule.side), picture, 6)
            canvas.surface.set_clip(was)
        cut_bottom(room, pad + self._slip_height(2))
        draw_page(canvas, room, 6)
        words = room.inflate(-2 * pad, -2 * pad)
        canvas.paragraph(rule.text, words, _TEXT, theme.INK, align="centre", middle=True)
        self._finish(place, held, edge, 12)

    def _draw_tab(self, place: Rect, held: Held) -> None:
        canvas, play = self._canvas, self._play
        edge = self._spot(held, place)
        canvas.tile(art.card_picture(held.card, play.hand_side), place, 7)
        ground = theme.mix(frame_of(all_rules()[held.card]), theme.NIGHT, 0.6)
        canvas.box(place, theme.BRASS, 7, 1.2, theme.with_alpha(ground, 190))
        room = place.inflate(-canvas.px(8), -canvas.px(6))
        cut_bottom(room, self._slip_height(1))
        self._draw_title(room, held, 17)
        self._finish(place, held, edge, 7)
        self._draw_slip(place, held, 1, _slip_key(held))

    def _draw_owner(self, row: Rect, held: Held) -> None:
        """Off the left of a row, if the side has several seats or the card's holder has a mark."""
        canvas, play = self._canvas, self._play
        if len(play.game.derived.seats[play.hand_side]) > 1 or owner_of(play, held.seat):
            side = min(row.width // 3, canvas.line_px(_TITLE))
            draw_owner_face(canvas, cut_left(row, side, canvas.px(3)), play, held.seat)

    def _draw_title(self, row: Rect, held: Held, size: int) -> None:
        canvas, title = self._canvas, all_rules()[held.card].title.upper()
        self._draw_owner(row, held)
        if canvas.width(title, 1, "heading") > row.width and canvas.fits(title, row, "heading"):
            canvas.paragraph(title, row, size, face="heading", align="centre", middle=True)
        else:
            title = text.squeezable(title, "heading", row.width)
            canvas.label(title, row, size, face="heading", align="centre")

    def _finish(self, place: Rect, held: Held, edge: Colour | None, radius: int) -> None:
        if edge:
            self._canvas.box(place, edge, radius, 3)
        elif self._play.is_waiting:
            self._canvas.box(place, _IDLE, radius)
        if held.copies > 1:
            corner = place.right - self._canvas.px(18), place.top + self._canvas.px(2)
            badge(self._canvas, corner, f"×{held.copies}", theme.IVORY)
