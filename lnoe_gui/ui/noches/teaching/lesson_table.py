"""A lesson on the real table, with its runner in charge of the game."""

from typing import TYPE_CHECKING

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.keys import Key, Part
from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.lessons.runner import Phase
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.noches.layout import Layout, extent_of, layout_for
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.play.driver import Driver
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.prompts import Prompt
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.teaching.lesson_guide import Guide
from lnoe_gui.ui.teaching.lesson_panel import (
    PANEL_HEIGHT,
    draw_lesson_panel,
    draw_pointer,
    draw_rings,
)

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_WAITING = {
    Phase.READING: "The game waits while you read.",
    Phase.FAILED: "That try is over.",
    Phase.WON: "Well done.",
}


class _LessonDriver(Driver):
    def __init__(self, app: "App", match: Match[Game], guide: Guide) -> None:
        super().__init__(app, match)
        self._runner = guide.runner

    def update(self, *, shown: bool) -> None:
        runner = self._runner
        if not shown or runner.game is not self.game:
            return
        if runner.due:
            runner.play_due()
        else:
            self.asking = self.game.decision if runner.phase == Phase.ASKING else None

    def answer(self, option: Option, *, automatic: bool = False) -> None:
        self.asking = None
        self._runner.answer(option, automatic=automatic)

    def save(self) -> None:
        """A lesson must not take the place of the game that Continue opens."""


class _LessonPlay(Play):
    def __init__(self, app: "App", guide: Guide) -> None:
        self._runner = runner = guide.runner
        seats = range(runner.game.setup.players)
        match = Match(runner.game, [PERSON if seat == runner.seat else "easy" for seat in seats])
        driver = _LessonDriver(app, match, guide)
        super().__init__(app, match, driver, from_start=runner.game.number == 0)

    def choose(self, option: Option) -> None:
        if self._runner.game is not self.game:
            return
        if reason := self._runner.objection(option):
            self.refuse(reason)
        else:
            super().choose(option)

    def point_at(self, key: Key) -> None:
        runner = self._runner
        is_wanted = self.picker and runner.step and runner.step.attempt and key in runner.pointed()
        super().point_at(key)
        if is_wanted:
            self.picker = self.driver.asking = None
            runner.next()

    def why_not_undo(self) -> str | None:
        return "In a lesson, go back with the buttons at the top."


class LessonTable(NochesTable):
    def __init__(self, app: "App", guide: Guide) -> None:
        super().__init__(app, _LessonPlay(app, guide))
        self.guide = guide
        self.arrow: Key | None = None

    def advance(self, seconds: float) -> None:
        play, runner = self.play, self.guide.runner
        is_current = runner.game is play.game
        if not is_current and not play.stage.is_busy:
            self.app.switch_to(LessonTable(self.app, self.guide))
            return
        play.update(seconds)
        if runner.phase != Phase.RUNNING and not play.stage.is_busy:
            play.stage.skipping = False
        is_settled = play.picker is not None or runner.phase != Phase.ASKING
        self.guide.update(shown=is_current and is_settled and not play.stage.is_busy)

    @property
    def is_at_rest(self) -> bool:
        return self.guide.page.phase != Phase.RUNNING

    @property
    def state(self) -> object:
        return super().state, self.guide.page

    def lay_out(self, canvas: Canvas) -> Layout:
        return layout_for(canvas, PANEL_HEIGHT)

    def prompt(self) -> Prompt | None:
        if words := _WAITING.get(self.guide.page.phase):
            return Prompt(None, "Lesson", words, "Go on with the buttons at the top.")
        return super().prompt()

    def commands(self) -> list[Command]:
        return [("Menu", self.open_menu, True)]

    def draw_guidance(self, canvas: Canvas) -> None:
        draw_lesson_panel(canvas, self.layout.banner, self.guide)
        self.arrow = self._next_click()
        looks = (extent_of(canvas, thing) for thing in self.guide.page.looks if thing != self.arrow)
        draw_rings(canvas, filter(None, looks))
        if self.arrow and (place := extent_of(canvas, self.arrow)):
            draw_pointer(canvas, place)

    def _next_click(self) -> Key | None:
        runner = self.guide.runner
        if self.play.picker is None or runner.is_free:
            return None
        return next(iter((*runner.pointed(), *map(self.key_for, runner.allowed()))), None)

    def click(self, spot: Hotspot | None) -> None:
        is_idle = (
            spot is not None and not spot.action and spot.key[0] not in (Part.LESSON, Thing.ENTRY)
        )
        if is_idle and (reminder := self.guide.reminder):
            self.play.refuse(reminder)
            return
        if spot and spot.key[0] == Part.LESSON:
            self.play.refusal = ""
        super().click(spot)

    def key(self, key: int, modifiers: int) -> bool:
        # Space also turns the page, which somebody who is tapping to skip has not yet read.
        is_skipping = key == pygame.K_SPACE and self._is_tapping()
        return (not is_skipping and self.guide.key(key)) or super().key(key, modifiers)

    def open_menu(self) -> None:
        self.guide.open_menu()
