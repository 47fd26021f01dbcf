"""Everybody whom the game remembers, with their records. Here they are renamed or forgotten."""

from functools import partial

from pygame import Rect

from lnoe_gui.games import GAMES
from lnoe_gui.keys import Part
from lnoe_gui.storage.group import forget, remember
from lnoe_gui.storage.person import INKS, Ink, Person, likeness
from lnoe_gui.storage.record import load_results
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import marks, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.people.name_dialog import GroupDialog, NameDialog
from lnoe_gui.ui.people.records import record_in_full

_ROWS = 7
_NAME, _BUTTONS = 270, 320
_NOBODY = "Nobody has a name yet. In a game's set-up, click a person's seat to give one."


class PlayersPage(GroupDialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results, warning = load_results()
        self.warn(warning)
        self._pages: dict[str, int] = {}
        self._doomed: Person | None = None
        """Whom it is asking about forgetting."""

    def draw(self, canvas: Canvas) -> None:
        people = sorted(self.group.people.values(), key=lambda person: likeness(person.name))
        height = 300 + 88 * min(max(len(people), 1), _ROWS) + 52 * (len(people) > _ROWS)
        room = self.frame(canvas, "Players", 1560, height)
        footer = cut_bottom(room, canvas.px(58), canvas.px(12))
        button(canvas, cut_right(footer, canvas.px(170)), "Back", self.close, "primary")
        if not people:
            canvas.paragraph(_NOBODY, room, theme.LARGE, align="centre", middle=True)
            return
        head = cut_top(room, canvas.px(36), canvas.px(4))
        for entry, cell in zip(GAMES.values(), self._cells(canvas, head), strict=True):
            canvas.label(entry.title.upper(), cell, theme.BODY, theme.GREY, "heading")
        for person in paged(canvas, room, "players", people, _ROWS, self._pages):
            self._draw_row(canvas, cut_top(room, canvas.px(80), canvas.px(8)), person)

    def _cells(self, canvas: Canvas, row: Rect) -> list[Rect]:
        """One for each game."""
        middle = row.copy()
        cut_left(middle, canvas.px(_NAME + 30))
        cut_right(middle, canvas.px(_BUTTONS + 30))
        return columns(middle, len(GAMES), canvas.px(12))

    def _draw_row(self, canvas: Canvas, row: Rect, person: Person) -> None:
        canvas.plate(row, theme.PANEL_TOP, theme.WELL, theme.EDGE)
        cells, room = self._cells(canvas, row), row.inflate(-canvas.px(28), -canvas.px(24))
        name = cut_left(room, canvas.px(_NAME))
        canvas.label(marks.signed(person), name, 28, marks.colour_of(person), "bold")
        left, right = columns(cut_right(room, canvas.px(_BUTTONS)), 2, canvas.px(10))
        first, second = (Part.PERSON, person.id), (Part.DELETE, person.id)
        if person == self._doomed:
            words = "Forget this person and their record? Saved games keep the name."
            canvas.paragraph(words, cells[0].unionall(cells), colour=theme.ROSE, middle=True)
            button(canvas, left, "Forget", partial(self._forget, person), "danger", key=first)
            button(canvas, right, "Keep", partial(self._doubt, None), key=second)
            return
        for game, cell in zip(GAMES, cells, strict=True):
            words = record_in_full(person, [r for r in self._results if r.game == game])
            ink = theme.IVORY if words else theme.FAINT
            canvas.paragraph(words or "No games yet", cell, colour=ink, middle=True)
        change = partial(self._change, person)
        button(canvas, left, "Change…", change, key=first)
        button(canvas, right, "Forget…", partial(self._doubt, person), key=second)

    def _change(self, person: Person) -> None:
        self.app.push(ChangePerson(self.app, person))

    def _doubt(self, person: Person | None) -> None:
        self._doomed = person

    def _forget(self, person: Person) -> None:
        self.warn(forget(person))
        self.shown()


class ChangePerson(NameDialog):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person, self._colour = person, person.colour
        self.start_from(person.name)

    @property
    def _fault(self) -> str:
        if not self.name:
            return "Give a name."
        other = self.group.called(self.name)
        is_taken = other is not None and other.id != self._person.id
        return "Somebody else has this name already." * is_taken

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Name and colour", 1140, 500)
        footer, fault = cut_bottom(room, canvas.px(58), canvas.px(12)), self._fault
        self.draw_field(canvas, room, fault, is_fault=bool(fault))
        for ink, cell in zip(INKS, columns(room, len(INKS), canvas.px(8)), strict=True):
            choose, is_chosen = partial(self._choose, ink), ink == self._colour
            is_pointed = canvas.spot((Part.CHOICE, "colour", ink), cell.copy(), action=choose)
            edge = theme.GOLD if is_chosen else theme.WHITE if is_pointed else theme.EDGE
            canvas.box(cell, edge, 8, 4 if is_chosen else 1.4, theme.WELL)
            words = cut_bottom(cell.inflate(-canvas.px(10), -canvas.px(14)), canvas.px(30))
            canvas.label(ink.title(), words, theme.SMALL, align="centre")
            canvas.put(marks.mark(ink, canvas.px(54)), (cell.centerx, cell.centery - canvas.px(16)))
        style: Style = "disabled" if fault else "primary"
        button(
            canvas, cut_right(footer, canvas.px(220), canvas.px(12)), "Done", self.confirm, style
        )
        button(canvas, cut_right(footer, canvas.px(170)), "Cancel", self.close)

    def _choose(self, colour: Ink) -> None:
        self._colour = colour

    def confirm(self) -> None:
        if not self._fault:
            self.warn(remember(Person(self._person.id, self.name, self._colour)))
            self.close()
