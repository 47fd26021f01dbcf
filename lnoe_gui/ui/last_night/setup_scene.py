"""Setting up a game: who sits where, which Heroes, and the town."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from lnoe_gui.board.board import board_for
from lnoe_gui.last_night.content import shipped_heroes
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import HERO_COUNT, SEAT_COUNTS, Setup, make_setup
from lnoe_gui.last_night.state import HEROES
from lnoe_gui.storage.saves import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import pictures, routes, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.last_night.backdrop import Backdrop, Look
from lnoe_gui.ui.last_night.camera import Camera
from lnoe_gui.ui.last_night.new_match import fresh_seed
from lnoe_gui.ui.last_night.notes import sheet_note
from lnoe_gui.ui.last_night.objective_panel import goal_text
from lnoe_gui.ui.last_night.tooltips import draw_note
from lnoe_gui.ui.scene import FULL_RATE, Dialog
from lnoe_gui.ui.widgets import (
    badge,
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_PLAYERS = [("Person", PERSON), ("Computer", "normal"), ("Random", "random")]


class SetupScene(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._seed = fresh_seed()
        self._players = ["normal", PERSON]
        self._picked: list[str] = []
        self._show_town()

    def _setup(self) -> Setup:
        sections, count = shipped_sections(), len(self._players)
        return make_setup(sections, seed=self._seed, players=count, heroes=self._picked)

    def _show_town(self) -> None:
        board = board_for(self._setup().placements)
        self._camera, self._backdrop = Camera(board), Backdrop(board)

    def closed(self) -> None:
        self._backdrop.close()

    def update(self, seconds: float) -> None:
        if self._camera.viewport.width > 1:
            self._backdrop.update(seconds, Look(self._camera.goal_cell, 0.8))

    def frame_rate(self) -> int:
        return FULL_RATE // 2 if self._backdrop.is_changing else 0

    def draw(self, canvas: Canvas) -> None:
        setup = self._setup()
        room = self.frame(canvas, f"New game: {setup.scenario.title}", 1820, 1010)
        footer = cut_bottom(room, canvas.px(64), canvas.px(18))
        button(
            canvas,
            cut_right(footer, canvas.px(300), canvas.px(14)),
            "Start the night",
            self._start,
            "primary",
            size=28,
        )
        button(canvas, cut_right(footer, canvas.px(170), canvas.px(24)), "Back", self.app.pop)
        scenario = setup.scenario
        goals = (
            f"Heroes: {goal_text(scenario.hero_goal)} Zombies: {goal_text(scenario.zombie_goal)}"
        )
        canvas.paragraph(
            f"{goals} Dawn comes after {scenario.turns} rounds.\n{scenario.story}",
            footer,
            colour=theme.GREY,
            middle=True,
        )
        self._draw_seats(canvas, cut_left(room, canvas.px(600), canvas.px(40)), setup)
        self._draw_town(canvas, cut_right(room, canvas.px(570), canvas.px(40)), setup)
        self._draw_heroes(canvas, room, setup)
        pointed = self.app.pointed
        if pointed and pointed.key[0] == "hero":
            draw_note(canvas, sheet_note(shipped_heroes()[pointed.key[1]]), pointed.rect)

    def _heading(self, canvas: Canvas, room: Rect, name: str, about: str) -> None:
        canvas.label(name.upper(), cut_top(room, canvas.px(40)), theme.HEADING, face="heading")
        canvas.paragraph(about, cut_top(room, canvas.px(66), canvas.px(6)), theme.SMALL, theme.GREY)

    def _draw_seats(self, canvas: Canvas, room: Rect, setup: Setup) -> None:
        self._heading(
            canvas,
            room,
            "Seats",
            "There are always four Heroes. With four or six seats, two share the horde.",
        )
        counts = [(str(count), count) for count in SEAT_COUNTS]
        selector(
            canvas,
            cut_top(room, canvas.px(52), canvas.px(22)),
            "seats",
            counts,
            setup.players,
            self._seat,
        )
        for index, seat in enumerate(setup.seats()):
            row = cut_top(room, canvas.px(52), canvas.px(12))
            colour = theme.GOLD if seat.side == HEROES else theme.ROT
            canvas.label(seat.name, cut_left(row, canvas.px(200), canvas.px(8)), 22, colour, "bold")
            choose = partial(self._players.__setitem__, index)
            selector(canvas, row, f"seat {index}", _PLAYERS, self._players[index], choose)
        about = (
            "The Computer plays to win. Random makes any legal move, for a gentle first game. "
            "With people on both sides, hands stay face down until their owner peeks."
        )
        canvas.paragraph(about, room, theme.SMALL, theme.GREY)

    def _seat(self, count: int) -> None:
        zombies, heroes = SEAT_COUNTS[count]
        self._players = [self._players[0]] * zombies + [self._players[-1]] * heroes

    def _draw_heroes(self, canvas: Canvas, room: Rect, setup: Setup) -> None:
        self._heading(
            canvas, room, "Heroes", "The lit four are playing. Click others to bring them in."
        )
        playing = [sheet.id for sheet in setup.heroes]
        sheets = list(shipped_heroes().values())
        cells = [
            cell for row in rows(room, 3, canvas.px(10)) for cell in columns(row, 3, canvas.px(12))
        ]
        for sheet, cell in zip(sheets, cells, strict=False):
            is_playing = sheet.id in playing
            canvas.spot(
                ("hero", sheet.id), cell.copy(), action=partial(self._pick, sheet.id, playing)
            )
            name = cut_bottom(cell, canvas.px(36))
            paint = pictures.covering if is_playing else pictures.greyed
            canvas.surface.blit(paint(f"portraits/{sheet.id}", cell.size, canvas.px(8)), cell)
            canvas.box(cell, theme.GOLD if is_playing else theme.EDGE, 8, 2.5 if is_playing else 1)
            canvas.label(
                sheet.short_name,
                name,
                22,
                theme.IVORY if is_playing else theme.FAINT,
                "heading",
                "centre",
            )
            if is_playing:
                corner = cell.left + canvas.px(18), cell.top + canvas.px(18)
                badge(canvas, corner, str(playing.index(sheet.id) + 1), theme.GOLD)

    def _pick(self, hero: str, playing: list[str]) -> None:
        """The Hero joins at the end, and the one chosen longest ago makes way."""
        self._picked = [*(other for other in playing if other != hero), hero][-HERO_COUNT:]

    def _draw_town(self, canvas: Canvas, room: Rect, setup: Setup) -> None:
        corners = ", ".join(placement.section.title for placement in setup.placements[1:])
        self._heading(canvas, room, "The town", f"{corners}.")
        button(
            canvas,
            cut_bottom(room, canvas.px(52), canvas.px(8)),
            "Deal another town",
            self._shuffle,
        )
        self._camera.set_viewport(room)
        self._backdrop.draw(canvas.surface, self._camera)

    def _shuffle(self) -> None:
        self._backdrop.close()
        self._seed = fresh_seed()
        self._show_town()

    def _start(self) -> None:
        routes.to_table(self.app, Match(Game(self._setup()), list(self._players)))
