"""Dialogs over the table: one thing enlarged, and a pile spread out."""

from collections import Counter
from functools import partial

from lnoe_gui.games import NOCHES
from lnoe_gui.noches.setup import Setup
from lnoe_gui.teaching.noches.reference import book, page_of
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.widgets import badge, button, cut_bottom, cut_left, cut_right
from lnoe_gui.ui.noches.layout import flow
from lnoe_gui.ui.noches.notes.notes import Note, card_note
from lnoe_gui.ui.noches.notes.tooltips import LINE_GAP, draw_note
from lnoe_gui.ui.noches.panels.card_faces import TALL, card_face, card_size, rule_of
from lnoe_gui.ui.play.dialog import TableDialog
from lnoe_gui.ui.play.tooltips import parts_height, write_parts
from lnoe_gui.ui.routes import open_reference

_OWN = "From a player's own file."
_HOUSE = "House design: the rulebook prints no cards."


class CloserLook(TableDialog):
    def __init__(self, app: App, note: Note) -> None:
        super().__init__(app)
        self._note = note
        page = page_of(note.card.id) if note.card else ""
        self._page = page if page in book() else ""
        """A saved game may hold a card whose file is gone."""

    def draw(self, canvas: Canvas) -> None:
        card, lines = self._note.card, self._note.lines
        parts = [("", line) for line in (rule_of(card) if card else "", *lines) if line]
        words = parts_height(canvas, parts, canvas.px(600), 22, LINE_GAP)
        height = 740 if card else min(1060, words / canvas.scale + 220)
        room = self.frame(canvas, self._note.title, 1120 if card else 690, height)
        if card:
            size = card_size(canvas.px(400))
            canvas.surface.blit(card_face(card, size), cut_left(room, size[0], canvas.px(32)))
        row = self.footer(canvas, room, 14)
        if card:
            if self._page:
                read = partial(open_reference, self.app, self._page, NOCHES)
                button(canvas, cut_right(row, canvas.px(220)), "Read more", read)
            canvas.label(
                _OWN if card.own else _HOUSE,
                cut_bottom(room, canvas.px(34)),
                19,
                theme.GREY,
                "italic",
            )
            canvas.label(card.flavour, cut_bottom(room, canvas.px(44)), 22, theme.GOLD, "italic")
        write_parts(canvas, room, parts, 22, LINE_GAP)


class PileBrowser(TableDialog):
    def __init__(self, app: App, setup: Setup, pile: str, cards: list[str]) -> None:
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
            words if kinds else "It is empty.", self.footer(canvas, room, 14), 20, theme.GREY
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
