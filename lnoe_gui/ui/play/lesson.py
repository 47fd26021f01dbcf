"""A lesson on a game's real table, with its runner in charge of the game."""

from abc import abstractmethod
from typing import Any

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.keys import Key, Part
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.play import BasePlay
from lnoe_gui.ui.play.seating import BaseSeating
from lnoe_gui.ui.play.table_scene import BaseTable
from lnoe_gui.ui.teaching.lesson_guide import Guide
from lnoe_gui.ui.teaching.lesson_panel import panel_height

WAITING = {
    Phase.READING: "The game waits while you read.",
    Phase.FAILED: "That try is over.",
    Phase.WON: "Well done.",
}
"""What the prompt says while it is the lesson's turn to speak."""


class LessonDriver(Driver):
    is_lesson = True

    def __init__(self, seating: BaseSeating[Any], runner: Runner) -> None:
        super().__init__(seating)
        self._runner = runner
        self.banner_height = panel_height(runner.lesson)

    @property
    def is_current(self) -> bool:
        return self._runner.game is self.game

    def update(self, *, shown: bool, unshown: int) -> None:
        runner, events = self._runner, len(self.game.events)
        while shown and self.is_current and events == len(self.game.events):
            if runner.due is None:
                self.asking = self.game.decision if runner.phase == Phase.ASKING else None
                return
            runner.play_due()

    def objection(self, option: Option) -> str | None:
        return self._runner.objection(option)

    def answer(self, option: Option, *, automatic: bool = False) -> None:
        self.asking = None
        self._runner.answer(option, automatic=automatic)

    def undo(self) -> None:
        super().undo()
        self._runner.settle()


class BaseLesson(BaseTable):
    """It comes before a game's own table among the bases of that game's lesson table."""

    def __init__(self, app: App, play: BasePlay, guide: Guide) -> None:
        super().__init__(app, play)
        self.guide = guide
        self.arrow: Key | None = None

    @abstractmethod
    def _next_table(self) -> "BaseLesson":
        """For the position that the lesson has moved on to."""

    def update(self, seconds: float) -> None:
        play, driver = self.play, self.play.driver
        if not driver.is_current and not play.stage.is_busy:
            self.app.switch_to(self._next_table())
            return
        super().update(seconds)
        is_settled = play.picker is not None or self.guide.runner.phase != Phase.ASKING
        is_shown = driver.is_current and self.is_ready and not play.stage.is_busy
        self.guide.update(shown=is_shown and is_settled)
        if self.is_waiting:
            play.stage.skipping = False

    @property
    def is_waiting(self) -> bool:
        return self.guide.page.phase != Phase.RUNNING and self.play.driver.is_current

    def open_menu(self) -> None:
        self.guide.open_menu()

    def click(self, spot: Hotspot | None) -> None:
        if spot and spot.key[0] == Part.LESSON:
            if not spot.action:
                return
            self.play.drop_refusal()
        is_idle = spot and not spot.action and spot.key[0] not in (Part.LOG, Part.ENTRY)
        if is_idle and (reminder := self.guide.reminder):
            self.play.refuse(reminder)
        else:
            super().click(spot)

    def key(self, key: int, modifiers: int) -> bool:
        # Space also turns the page, which somebody who is tapping to skip has not yet read.
        is_skipping = key == pygame.K_SPACE and self._is_tapping
        return (not is_skipping and self.guide.key(key)) or super().key(key, modifiers)
