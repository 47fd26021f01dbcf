"""One page of all that has been won: at this screen, or by one named person."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from lnoe_gui.games import GAMES, OTHER_GAMES
from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.content import Scenario
from lnoe_gui.last_night.setup.rising import rising_nights
from lnoe_gui.storage.last_night.honours import MEDALS, Honours, is_won
from lnoe_gui.storage.person import Person, likeness
from lnoe_gui.storage.record import Result, load_results
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import SIDE_ENTRANCE
from lnoe_gui.ui.kit import marks, pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from lnoe_gui.ui.last_night.coming_back.medals import ABOUT_MEDALS, SIDE_INKS, draw_medals
from lnoe_gui.ui.last_night.setup.setup_scenarios import in_order, picture_of
from lnoe_gui.ui.people.name_dialog import GroupDialog
from lnoe_gui.user_content.last_night.library import installed
from lnoe_gui.words import counted

_SIDES = tuple(SIDE_INKS)
_SCENARIOS_SHOWN = 12


class Line(NamedTuple):
    picture: str
    title: str
    words: str


def _lines(results: Sequence[Result], scenarios: Sequence[Scenario]) -> Iterator[Line]:
    """The left column, which makes room for as many as there are."""
    honours = Honours(results)
    scores = (f"{side.title()}: won {_score(honours.games(side)) or 'none'}" for side in _SIDES)
    yield Line("cards/get-back-you-devils", f"Games: {len(honours.results)}", " · ".join(scores))
    won = [honours.medals(side, scenario.id) for side in _SIDES for scenario in scenarios]
    metals = (f"{sum(n > rank for n in won)} {name}" for rank, name in enumerate(MEDALS.values()))
    title = f"Medals: {sum(won)} of {len(MEDALS) * len(won)}"
    yield Line("cards/at-last", title, " · ".join(metals))
    climbs = (
        f"{side.title()}: {honours.highest_step(side)} of {len(rising_nights()[side])}"
        for side in _SIDES
    )
    yield Line("cards/relentless-advance", "Rising nights won", " · ".join(climbs))
    words = f"{len(honours.campaigns)} finished, {counted(sum(honours.campaigns), 'good ending')}"
    yield Line("cards/from-the-trees", "Campaigns", words)
    deals = honours.deals
    words = f"{counted(len(deals), 'night')} played, {sum(deals.values())} won"
    yield Line("cards/night-that-never-ends", "Tonight's deal", words)
    for game in OTHER_GAMES:
        played = counted(sum(result.game == game for result in results), "game")
        yield Line(SIDE_ENTRANCE.of(game).picture, GAMES[game].title, f"{played} played")


def _score(games: Sequence[Result]) -> str:
    return f"{sum(map(is_won, games))} of {len(games)}" if games else ""


def _played_by(person: Person, results: Sequence[Result]) -> list[Result]:
    return [result for result in results if any(o.person == person.id for o in result.outcomes)]


class RecordPage(GroupDialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results, warning = load_results()
        self.warn(warning)
        sheets = installed().sheets
        self._scenarios = in_order("scenario", sheets.scenarios, sheets)
        self._pages: dict[str, int] = {}
        self._whose = 0
        """Everybody's, and then each named person's."""

    def _turn(self, step: int) -> None:
        self._whose += step

    def draw(self, canvas: Canvas) -> None:
        people = [None, *sorted(self.group.people.values(), key=lambda p: likeness(p.name))]
        person, gap = people[self._whose % len(people)], canvas.px(10)
        results = _played_by(person, self._results) if person else self._results
        room = self.frame(canvas, "Record", canvas.stretched(1840), 1030)
        footer = cut_bottom(room, canvas.px(64), canvas.px(16))
        back = cut_right(footer, canvas.px(170), canvas.px(24))
        button(canvas, back, "Back", self.close, "primary")
        canvas.paragraph(ABOUT_MEDALS, footer, colour=theme.GREY, middle=True)
        left = cut_left(room, canvas.px(700), canvas.px(40))
        if len(people) > 1:
            row = cut_top(left, canvas.px(54), gap)
            for label, cut, step in (("Previous", cut_left, -1), ("Next", cut_right, 1)):
                turn, key = partial(self._turn, step), (Part.TURN, "people", label)
                button(canvas, cut(row, canvas.px(140), gap), label, turn, key=key, size=20)
            name = marks.signed(person) if person else "Everybody"
            canvas.label(name, row, 28, face="bold", align="centre")
        lines = list(_lines(results, self._scenarios))
        for line, row in zip(lines, rows(left, len(lines), gap), strict=True):
            _draw_line(canvas, row, line)
        self._draw_scenarios(canvas, room, Honours(results))

    def _draw_scenarios(self, canvas: Canvas, room: Rect, honours: Honours) -> None:
        def cells(row: Rect) -> list[Rect]:
            return columns(cut_right(row, canvas.px(640), canvas.px(10)), 2, canvas.px(20))

        for side, cell in zip(_SIDES, cells(cut_top(room, canvas.px(40))), strict=True):
            canvas.label(f"AS THE {side.upper()}", cell, 22, SIDE_INKS[side], "heading")
        shown = paged(canvas, room, "scenarios", self._scenarios, _SCENARIOS_SHOWN, self._pages)
        for scenario, row in zip(shown, rows(room, _SCENARIOS_SHOWN, canvas.px(5)), strict=False):
            canvas.plate(row, theme.PANEL_TOP, theme.WELL, theme.EDGE)
            for side, cell in zip(_SIDES, cells(row), strict=True):
                sockets = cut_left(cell, canvas.px(120), canvas.px(14))
                draw_medals(canvas, sockets, honours.medals(side, scenario.id))
                canvas.label(_score(honours.games(side, scenario.id)), cell, colour=theme.GREY)
            face = cut_left(row, canvas.px(84), canvas.px(14))
            canvas.tile(pictures.shipped(picture_of(scenario)), face, 6)
            canvas.label(scenario.title, row, 24, face="heading")


def _draw_line(canvas: Canvas, row: Rect, line: Line) -> None:
    canvas.plate(row, theme.PANEL_TOP, theme.WELL, theme.EDGE)
    room = row.inflate(-canvas.px(20), -canvas.px(20))
    canvas.tile(pictures.shipped(line.picture), cut_left(room, canvas.px(124), canvas.px(18)), 6)
    heading = cut_top(room, room.height // 2)
    canvas.label(line.title.upper(), heading, 30, theme.GOLD, "heading")
    canvas.label(line.words, room, 24)
