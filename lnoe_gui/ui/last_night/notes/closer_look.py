"""Dialogs over the table: one thing enlarged, and a discard pile spread out."""

from functools import partial
from typing import Literal

from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.teaching.last_night.reference.catalogue_pages import page_of
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_left, cut_right, selector
from lnoe_gui.ui.last_night.notes.notes import Note, rule_note
from lnoe_gui.ui.last_night.notes.tooltips import draw_note
from lnoe_gui.ui.last_night.panels.card_faces import card_face, kind_of
from lnoe_gui.ui.last_night.panels.card_grid import draw_card_grid
from lnoe_gui.ui.last_night.panels.order_slips import draw_order_switch, orders_on_offer
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.play.dialog import TableDialog
from lnoe_gui.ui.play.tooltips import parts_height, write_parts
from lnoe_gui.ui.routes import open_reference

_ORDER_ROW = 64
Wish = Literal["always", "never"] | None
_WISHES: list[tuple[str, Wish]] = [
    ("When it matters", None),
    ("Always", "always"),
    ("Never", "never"),
]


def _whereabouts(rule: Rule) -> str:
    if rule.deck:
        price, boost = rule.boost
        return f"Its boost costs {price} experience: {boost}" if boost else "It has no boost."
    return " ".join(
        f"{count} in the {deck.capitalize()} deck." for deck, count in rule.copies.items()
    )


class CloserLook(TableDialog):
    def __init__(self, app: App, note: Note, play: Play | None = None) -> None:
        super().__init__(app)
        self._play = play
        self._note = note

    def draw(self, canvas: Canvas) -> None:
        note = self._note
        rule = all_rules()[note.rule] if note.rule else None
        parts = list(note.parts)
        if rule and rule.when:
            parts.append(("When", f"It can be used {rule.when}."))
        if rule and note.is_card:
            parts.append((kind_of(rule), _whereabouts(rule)))
        has_picture = note.is_card or bool(note.picture)
        words = parts_height(canvas, parts, canvas.px(760), 22)
        play = self._play
        hot_seat = play if isinstance(play, HotSeatPlay) and play.may_order(note.rule) else None
        orders = orders_on_offer(hot_seat, note.rule) if hot_seat else []
        # The game never stops by itself for a card in a hidden hand.
        is_hidden = rule and rule.kind == "event" and play and play.seating.shares_screen
        has_wish = rule and rule.offers and not is_hidden
        below = 110 if has_wish else _ORDER_ROW * len(orders)
        tall = max(words / canvas.scale + 90 + below, 532 * has_picture)
        room = self.frame(canvas, note.title, 834 + 410 * has_picture, tall + 140)
        if has_picture:
            self._draw_picture(canvas, cut_left(room, canvas.px(380), canvas.px(30)))
        footer = self.footer(canvas, room, 16)
        if rule:
            read = partial(open_reference, self.app, page_of(rule.id))
            button(canvas, cut_right(footer, canvas.px(190)), "Reference", read)
        for order in reversed(orders):
            assert hot_seat is not None
            row = cut_bottom(room, canvas.px(_ORDER_ROW - 6), canvas.px(6))
            draw_order_switch(canvas, row, hot_seat, note.rule, order)
        if rule and has_wish:
            wish = self.app.settings.ask.get(rule.id)
            selector(
                canvas,
                cut_bottom(room, canvas.px(48)),
                "ask",
                _WISHES,
                wish,
                partial(self._wish, rule.id),
            )
            canvas.label(
                "Stop the game to ask me about it:",
                cut_bottom(room, canvas.px(40)),
                colour=theme.GREY,
            )
        write_parts(canvas, room, parts, 22)

    def _draw_picture(self, canvas: Canvas, rect: Rect) -> None:
        note = self._note
        if note.is_card:
            canvas.surface.blit(card_face(note.rule, all_rules()[note.rule].side, rect.width), rect)
        else:
            canvas.tile(note.picture, Rect(rect.topleft, (rect.width,) * 2), 10)

    def _wish(self, rule: str, wish: Wish) -> None:
        self.app.settings.ask.pop(rule, None)
        if wish:
            self.app.settings.ask[rule] = wish
        self.app.settings_changed()


class PileBrowser(TableDialog):
    def __init__(self, app: App, side: Side, cards: list[str]) -> None:
        super().__init__(app)
        self._side = side
        self._newest_first = cards[::-1]

    def draw(self, canvas: Canvas) -> None:
        name = "Hero" if self._side == HEROES else "Zombie"
        count = len(self._newest_first)
        room = self.frame(
            canvas, f"{name} discards: {count}", 1720 if count else 700, 980 if count else 340
        )
        self.footer(canvas, room, 12)
        if not count:
            canvas.label("Nothing has been discarded yet.", room, theme.LARGE, theme.GREY, "italic")
            return
        draw_card_grid(canvas, room, self._newest_first, self._side, lit=False)
        pointed = self.app.pointed
        if pointed and pointed.key[0] == Thing.PICK and pointed.rect.width < canvas.px(240):
            draw_note(canvas, rule_note(pointed.key[1]), pointed.rect)

    def inspect(self, spot: Hotspot) -> None:
        if spot.key[0] == Thing.PICK:
            self.app.push(CloserLook(self.app, rule_note(spot.key[1])))
