"""Dialogs over the table: one thing enlarged, a pile spread out, and the whole log."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from lnoe_gui.games import NOCHES
from lnoe_gui.noches.setup import Setup
from lnoe_gui.teaching.noches.reference import page_for, page_of
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.widgets import badge, button, cut_bottom, cut_left, cut_right
from lnoe_gui.ui.noches.animation.stage import Entry
from lnoe_gui.ui.noches.layout import flow
from lnoe_gui.ui.noches.notes.notes import HOUSE, Note, card_note
from lnoe_gui.ui.noches.notes.tooltips import draw_note, write_lines
from lnoe_gui.ui.noches.panels.card_faces import TALL, card_face, card_size
from lnoe_gui.ui.noches.panels.log_panel import card_of, draw_log
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.teaching.reference import open_reference

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_PAGE = 12


def _footer(canvas: Canvas, room: Rect, app: "App") -> Rect:
    """Draw the Close button, and return what is left of its row."""
    row = cut_bottom(room, canvas.px(54), canvas.px(14))
    button(canvas, cut_right(row, canvas.px(170), canvas.px(12)), "Close", app.pop, "primary")
    return row


class CloserLook(Dialog):
    def __init__(self, app: "App", note: Note) -> None:
        super().__init__(app)
        self._note = note

    def draw(self, canvas: Canvas) -> None:
        card, lines = self._note.card, self._note.lines
        words = sum(canvas.height(line, canvas.px(600), 22) + canvas.px(8) for line in lines)
        height = 740 if card else min(1060, words / canvas.scale + 220)
        room = self.frame(canvas, self._note.title, 1120 if card else 690, height)
        if card:
            size = card_size(canvas.px(400))
            canvas.surface.blit(card_face(card, size), cut_left(room, size[0], canvas.px(32)))
        row = _footer(canvas, room, self.app)
        if card:
            read = partial(open_reference, self.app, page_of(card.id), NOCHES)
            button(canvas, cut_right(row, canvas.px(220)), "Read more", read)
            canvas.label(HOUSE, cut_bottom(room, canvas.px(34)), 19, theme.GREY, "italic")
            canvas.label(card.flavour, cut_bottom(room, canvas.px(44)), 22, theme.GOLD, "italic")
        write_lines(canvas, room, lines, 22)


class PileBrowser(Dialog):
    def __init__(self, app: "App", setup: Setup, pile: str, cards: list[str]) -> None:
        super().__init__(app)
        self._setup = setup
        self._pile = pile
        self._copies = Counter(cards)

    def draw(self, canvas: Canvas) -> None:
        kinds, title = len(self._copies), f"{self._pile}: {self._copies.total()}"
        width = min(1800, max(760, 100 + 250 * kinds))
        room = self.frame(canvas, title, width, 1000 if kinds > 7 else 600)
        words = "Newest first." if self._pile == "discards" else "The next one is drawn at random."
        if self._pile == "vampires":
            words = "Any that won a fight come last."
        canvas.label(
            words if kinds else "It is empty.", _footer(canvas, room, self.app), 20, theme.GREY
        )
        places = flow(room, [kinds], canvas.px(232), TALL, canvas.px(10))[0]
        for (card, copies), rect in zip(self._copies.items(), places, strict=True):
            canvas.spot((Thing.CARD, card), rect, Reach.LOOK)
            canvas.surface.blit(card_face(self._setup.card[card], rect.size), rect)
            if copies > 1:
                badge(
                    canvas, (rect.right - canvas.px(12), rect.bottom - 2), f"×{copies}", theme.GOLD
                )
        if (spot := self.app.pointed) and spot.key[0] == Thing.CARD and self.app.controls.has_moved:
            draw_note(canvas, card_note(self._setup.card[spot.key[1]]), spot.rect)

    def inspect(self, spot: Hotspot) -> None:
        if spot.key[0] == Thing.CARD:
            self.app.push(CloserLook(self.app, card_note(self._setup.card[spot.key[1]])))


class FullLog(Dialog):
    def __init__(self, app: "App", setup: Setup, entries: list[Entry]) -> None:
        super().__init__(app)
        self._setup = setup
        self._entries = entries
        self._scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "The story so far", 1000, 1040)
        row = _footer(canvas, room, self.app)
        for label, lines in (("Older", _PAGE), ("Newer", -_PAGE)):
            place = cut_left(row, canvas.px(150), canvas.px(12))
            button(canvas, place, label, partial(self._wind, lines))
        canvas.label("Click a line for its rule.", row, 19, theme.GREY, "italic")
        draw_log(canvas, room, self._setup, self._entries, self._scrolled)
        spot = self.app.pointed
        if spot and spot.key[0] == Thing.ENTRY and (card := card_of(self._entries[spot.key[1]])):
            draw_note(canvas, card_note(self._setup.card[card]), spot.rect)

    def click(self, spot: Hotspot | None) -> None:
        if spot and spot.key[0] == Thing.ENTRY:
            open_reference(self.app, page_for(self._entries[spot.key[1]].event), NOCHES)
        else:
            super().click(spot)

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        self._wind(3 * notches)

    def key(self, key: int, modifiers: int) -> bool:
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._wind(_PAGE if key == pygame.K_PAGEUP else -_PAGE)
            return True
        return super().key(key, modifiers)

    def _wind(self, lines: int) -> None:
        self._scrolled = min(max(self._scrolled + lines, 0), max(0, len(self._entries) - _PAGE))
