"""Saying who sits in a seat: a name is typed or picked, and the next unnamed seat comes up."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.storage.group import remember
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.person import Person, likeness, newcomer
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.ui.people.name_dialog import NameDialog
from lnoe_gui.words import listed

_ACROSS, _DOWN = 4, 3


class NameSeat(NameDialog):
    def __init__(self, app: App, lineup: Lineup, titles: Sequence[str], seat: int) -> None:
        """`titles` say what each seat plays."""
        super().__init__(app)
        self._lineup, self._titles = lineup, titles
        self._waiting = [
            at
            for at in (*range(seat + 1, len(titles)), *range(seat))
            if lineup.players[at] == PERSON and at not in lineup.sitters
        ]
        self._known: set[str] = set()
        self._pages: dict[str, int] = {}
        self._seat = seat

    def shown(self) -> None:
        """Somebody may just have been renamed or forgotten."""
        super().shown()
        gone, self._known = self._known - set(self.group.people), set(self.group.people)
        left = {at: p for at, p in self._lineup.sitters.items() if p.id not in gone}
        self._lineup.sitters = self.group.up_to_date(left)
        sitter = self._lineup.sitters.get(self._seat)
        self.start_from(sitter.name if sitter else "")

    @property
    def _people(self) -> list[Person]:
        """Those at the table come in the colours that they have there."""
        people = (*self.group.people.values(), *self._lineup.sitters.values())
        return sorted(
            {likeness(p.name): p for p in people}.values(), key=lambda p: likeness(p.name)
        )

    @property
    def _meant(self) -> Person | None:
        return next((p for p in self._people if likeness(p.name) == likeness(self.name)), None)

    def _other_seats(self, person: Person) -> list[str]:
        seats = (at for at in range(len(self._titles)) if at != self._seat)
        return [self._titles[at] for at in seats if self._lineup.person_at(at) == person]

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, f"Who plays {self._titles[self._seat]}?", 1140, 640)
        footer, remark = cut_bottom(room, canvas.px(58), canvas.px(12)), ""
        if meant := self._meant:
            remark = f"This is the {signed(meant)} below. Anybody else needs a name of their own."
            if seats := self._other_seats(meant):
                remark = f"{signed(meant)} will hold this seat as well as {listed(seats)}."
        self.draw_field(canvas, room, text.squeezable(remark, "body", room.width))
        self._draw_people(canvas, room)
        gap = canvas.px(12)
        label = "Next seat" if self._waiting else "Done"
        button(canvas, cut_right(footer, canvas.px(220), gap), label, self.confirm, "primary")
        button(canvas, cut_right(footer, canvas.px(170), gap), "Close", self.close)
        if self._seat in self._lineup.sitters:
            button(canvas, cut_right(footer, canvas.px(170)), "No name", partial(self._take, None))
        if self.group.people:
            place = cut_left(footer, canvas.px(360))
            button(canvas, place, "Rename, colour or forget…", partial(self.app.open, "players"))

    def _draw_people(self, canvas: Canvas, room: Rect) -> None:
        if not (people := self._people):
            words = "Names are remembered, with a colour, a mark and a record of wins."
            canvas.paragraph(words, room, colour=theme.GREY, align="centre", middle=True)
        shown = paged(canvas, room, "people", people, _ACROSS * _DOWN, self._pages)
        gap = canvas.px(8)
        lines = (cut_top(room, canvas.px(56), gap) for _ in range(_DOWN))
        cells = [cell for line in lines for cell in columns(line, _ACROSS, gap)]
        for person, cell in zip(shown, cells, strict=False):
            style: Style = "primary" if person == self._meant else "plain"
            take, key = partial(self._take, person), (Part.PERSON, person.id)
            label = signed(person) + " (seated)" * bool(self._other_seats(person))
            label = text.shortened(label, "heading", theme.SMALLEST_PX, cell.width - canvas.px(16))
            button(canvas, cell, label, take, style, key=key, size=22)

    def confirm(self) -> None:
        person = self._meant
        if self.name and person is None:
            # Those at the table count double, as it is they who must be told apart.
            person = newcomer(self.name, (*self._people, *self._lineup.sitters.values()))
            self.warn(remember(person))
        self._take(person)

    def _take(self, person: Person | None) -> None:
        self._lineup.seat(self._seat, person)
        if self._waiting:
            self._seat = self._waiting.pop(0)
            self.shown()
        else:
            self.close()
