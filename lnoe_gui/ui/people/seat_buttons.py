"""The buttons with which every set-up, and "Who plays", gives seats to people."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Key, Part
from lnoe_gui.storage.group import Group
from lnoe_gui.storage.match import PERSON
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import sign, signed
from lnoe_gui.ui.kit.widgets import button, cut_left, selector
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.ui.people.name_seat import NameSeat
from lnoe_gui.words import listed

_LEVELS = [(name.title(), name) for name in ("easy", "normal", "hard", "random")]


class SeatButtons:
    def __init__(self, app: App, lineup: Lineup, titles: Sequence[str]) -> None:
        """`titles` say what each seat plays."""
        self._app, self._lineup, self._titles = app, lineup, titles

    def draw_row(self, canvas: Canvas, row: Rect, seat: int) -> None:
        """A person, or a level of the computer."""
        players, name = self._lineup.players, f"seat {seat}"
        place = cut_left(row, round(row.width * 0.36), canvas.px(6))
        self.draw_person(canvas, place, seat, (Part.CHOICE, name, "Person"))
        selector(canvas, row, name, _LEVELS, players[seat], partial(players.__setitem__, seat))

    def draw_person(self, canvas: Canvas, rect: Rect, seat: int, key: Key) -> None:
        """One click gives the seat to a person, and another asks their name."""
        lineup, person = self._lineup, self._lineup.sitters.get(seat)
        if lineup.players[seat] != PERSON:
            sit = partial(lineup.seat, seat, person)
            button(canvas, rect, "Person", sit, key=key, size=21)
            return
        label = signed(person) if person else "Person · add a name"
        label = text.shortened(label, "heading", theme.SMALLEST_PX, rect.width - canvas.px(16))
        button(canvas, rect, label, partial(self._ask, seat), "primary", key=key, size=21)

    def _ask(self, seat: int) -> None:
        self._app.push(NameSeat(self._app, self._lineup, self._titles, seat))

    def draw_reunion(
        self,
        canvas: Canvas,
        rect: Rect,
        group: Group,
        game: str,
        set_seats: Callable[[int], object],
    ) -> bool:
        """Offer to seat the last group again, unless they are sitting. True if it did.

        `set_seats` makes it a game for so many, if it can be.
        """
        table = group.last_table(game)
        people = dict.fromkeys(group.seated(table).values())
        if {person.id for person in people} <= set(self._lineup.holders(len(self._titles))):
            return False

        def reunite() -> None:
            set_seats(len(table))
            self._lineup.seat_all(group, table)

        label = f"Seat {listed(map(signed, people))} again"
        if canvas.width(label, 1, "heading") > rect.width - canvas.px(16):
            label = f"Seat the last group again: {''.join(map(sign, people))}"
        button(canvas, rect, label, reunite, key=(Part.BUTTON, "Seat again"), size=21)
        return True
