"""Setting up a game: the mode, and who sits where."""

from functools import partial

import pygame
from pygame import Rect

from lnoe_gui.games import NOCHES
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.setup import DEFAULT_PLAYERS, MODE_TITLES, MODES, SEAT_COUNTS, Mode
from lnoe_gui.storage.group import load_group
from lnoe_gui.storage.last_setup import last_set_up, remember_set_up
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.noches.last_setup import NochesSetUp
from lnoe_gui.teaching.lessons.format import lessons_of
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import (
    Style,
    button,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset, spread
from lnoe_gui.ui.noches.new_match import start
from lnoe_gui.ui.noches.own_cards_scene import OwnCardsScene
from lnoe_gui.ui.noches.panels.card_faces import card_face, card_size
from lnoe_gui.ui.noches.panels.top_bar import draw_name
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.ui.people.seat_buttons import SeatButtons
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scenes.help import HelpScene
from lnoe_gui.user_content.noches.library import installed

_PITCH = (
    "Thirty days without sun, in a village full of vampires. You must fight side by side to live, "
    "but only one of you will be the hero of the story."
)
_ABOUT: dict[Mode, str] = {
    "standard": "If anybody sees the sunrise, the most points win. Missions are secret.",
    "solitaire": "You and two companions must all live. Two actions a day, and no fleeing.",
    "harder": "Solitaire, starting with no objects.",
    "hardcore": "The standard game with the Revolt card, with which players can rob each other.",
}
_LEVELS = ("easy", "normal", "hard")
_MOST_SEATS = SEAT_COUNTS["standard"][-1]


class SetupScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library = installed()
        self._group, warning = load_group()
        if warning:
            app.notify(warning)
        self._restore(last_set_up(app.settings, NochesSetUp))

    def _restore(self, last: NochesSetUp) -> None:
        """Whatever is missing, or is not on offer, takes its default."""
        self._mode: Mode = next((mode for mode in MODES if mode == last.mode), "standard")
        is_offered = last.seats in SEAT_COUNTS["standard"]
        self._wanted_seats = last.seats if is_offered else DEFAULT_PLAYERS
        players = [PERSON, *["normal"] * (_MOST_SEATS - 1)]
        self._lineup = Lineup(players, self._group.seated(last.sitters[:_MOST_SEATS]))
        for seat, player in enumerate(last.players[:_MOST_SEATS]):
            if player in (PERSON, *_LEVELS):
                players[seat] = player
        self._cards = {name for name in last.cards if name in self._library.extras}
        free = {card.id: card for card in self._characters}
        self._cast: list[Card | None] = [None] * _MOST_SEATS
        for seat, character in enumerate(last.characters[:_MOST_SEATS]):
            self._cast[seat] = free.pop(character or "", None)

    @property
    def _characters(self) -> list[Card]:
        return [card for card in self._library.cards_with(self._cards) if card.kind == "character"]

    def shown(self) -> None:
        self._group = load_group()[0]
        self._cast = [card if card in self._characters else None for card in self._cast]
        self.app.audio.set_music("noches-calm")
        self.app.audio.set_ambience("blizzard")

    @property
    def _seats(self) -> int:
        return min(self._wanted_seats, SEAT_COUNTS[self._mode][-1])

    def key(self, key: int, modifiers: int) -> bool:
        """Enter takes the gold button at once, with no need to move the focus there first."""
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.app.controls.by_keyboard = True
        return super().key(key, modifiers)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(pictures.backdrop(art.VILLAGE, canvas.rect.size))
        panel = Rect(0, 0, canvas.px(1500), canvas.px(1010))
        panel.center = canvas.rect.center
        art.draw_glass(canvas, panel, theme.BRASS)
        room = inset(canvas, panel, 36, 24)
        self._draw_footer(canvas, cut_bottom(room, canvas.px(64), canvas.px(16)))
        head = cut_top(room, canvas.px(120), canvas.px(16))
        draw_name(canvas, cut_left(head, canvas.px(280)), 56)
        canvas.paragraph(_PITCH, head, 25, art.ICE, "italic", middle=True)
        row = cut_top(room, canvas.px(56), canvas.px(6))
        modes = [(MODE_TITLES[mode], mode) for mode in MODES]
        selector(canvas, cut_left(row, canvas.px(860)), "mode", modes, self._mode, self._set_mode)
        if self._seats > 1:
            counts = [(str(count), count) for count in SEAT_COUNTS[self._mode]]
            place = cut_right(row, canvas.px(380), canvas.px(14))
            selector(canvas, place, "seats", counts, self._seats, self._set_seats)
            canvas.label("Players", row, 24, face="bold", align="right")
        cast = enumerate(self._cast[: self._seats], 1)
        titles = [card.short_name if card else f"seat {number}" for number, card in cast]
        buttons, row = (
            SeatButtons(self.app, self._lineup, titles),
            cut_top(room, canvas.px(44), canvas.px(8)),
        )
        if self._seats > 1:
            place = cut_right(row, canvas.px(560), canvas.px(10))
            buttons.draw_reunion(canvas, place, self._group, NOCHES, self._set_seats)
        canvas.label(_ABOUT[self._mode], row, 21, theme.GREY)
        places = spread(room, self._seats, (canvas.px(220), room.height), canvas.px(18))
        for seat, place in enumerate(places):
            self._draw_seat(canvas, place, seat, buttons)

    def _draw_footer(self, canvas: Canvas, row: Rect) -> None:
        app, gap = self.app, canvas.px(14)
        button(
            canvas, cut_right(row, canvas.px(320), gap), "Start", self._start, "primary", size=30
        )
        button(canvas, cut_right(row, canvas.px(170), gap), "Back", app.pop)
        reset = partial(self._restore, NochesSetUp())
        button(canvas, cut_right(row, canvas.px(170), gap), "Defaults", reset)
        place = cut_left(row, canvas.px(190), gap)
        button(canvas, place, "Quick rules", lambda: app.push(HelpScene(app, NOCHES)))
        button(canvas, cut_left(row, canvas.px(200), gap), "Learn to play", self._learn)
        label = f"Your cards: {len(self._cards)}" if self._cards else "Your cards"
        choose = partial(app.push, OwnCardsScene(app, self._library, self._cards))
        button(canvas, cut_left(row, canvas.px(220)), label, choose, key=(Thing.CARD,))

    def _draw_seat(self, canvas: Canvas, room: Rect, seat: int, buttons: SeatButtons) -> None:
        size, card = card_size(room.width), self._cast[seat]
        place = cut_top(room, size[1], canvas.px(6))
        if canvas.spot((Thing.CHARACTER, seat), place, action=partial(self._recast, seat)):
            art.draw_lit(canvas, place, pointed=True)
        if card:
            canvas.surface.blit(card_face(card, size), place)
        else:
            canvas.tile(art.VILLAGE_BACK, place, 11)
            tag = inset(canvas, cut_bottom(place, canvas.px(70)), 12)
            art.draw_glass(canvas, tag)
            canvas.label("Any character", inset(canvas, tag, 6), 22, face="heading", align="centre")
        words = "Click to change"
        canvas.label(
            words, cut_top(room, canvas.px(28), canvas.px(8)), 17, theme.GREY, align="centre"
        )
        first, *others = rows(room, 1 + len(_LEVELS), canvas.px(6))
        buttons.draw_person(canvas, first, seat, (Thing.PLAYER, seat, PERSON))
        players = self._lineup.players
        for level, row in zip(_LEVELS, others, strict=True):
            style: Style = "primary" if players[seat] == level else "plain"
            choose, key = partial(players.__setitem__, seat, level), (Thing.PLAYER, seat, level)
            button(canvas, row, f"Computer: {level.title()}", choose, style, key=key, size=21)

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _set_seats(self, count: int) -> None:
        self._wanted_seats = count

    def _recast(self, seat: int) -> None:
        """To the next character that no other seat in play has."""
        own, others = self._cast[seat], self._cast[:seat] + self._cast[seat + 1 : self._seats]
        free = [card for card in self._characters if card not in others]
        cycle = [None, *free]
        chosen = cycle[(cycle.index(own) + 1) % len(cycle)]
        self._cast = [None if card == chosen else card for card in self._cast]
        self._cast[seat] = chosen

    def _learn(self) -> None:
        routes.to_lesson(self.app, lessons_of("noches")[0])

    def _start(self) -> None:
        cast, seats = tuple(card.id if card else None for card in self._cast), self._seats
        cards = tuple(sorted(self._cards))
        players, ids = self._lineup.players, self._lineup.ids
        chosen = NochesSetUp(self._mode, self._wanted_seats, tuple(players), cast, cards, ids)
        remember_set_up(self.app.settings, chosen)
        self.app.settings_changed()
        start(
            self.app, Lineup(players[:seats], self._lineup.sitters), self._mode, cast[:seats], cards
        )
