"""A lesson at the window, for any game: what the panel says, and what its buttons do."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import pygame

from lnoe_gui.keys import Key, Part
from lnoe_gui.storage.progress import record_progress
from lnoe_gui.teaching.lessons.format import Lesson
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from lnoe_gui.teaching.lessons.shelf import course_of, is_own, lesson_after
from lnoe_gui.teaching.lessons.subject import Foresight
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.teaching.lesson_menu import LessonMenu

_GO_ON_KEYS = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)


@dataclass(frozen=True)
class Control:
    label: str
    action: Callable[[], object] = field(compare=False)
    is_primary: bool = False
    goes_back: bool = False


@dataclass(frozen=True)
class Page:
    """What the panel shows. It changes only when the table has caught up with the game."""

    phase: Phase = Phase.RUNNING
    index: int = 0
    words: str = ""
    controls: tuple[Control, ...] = ()
    looks: tuple[Key, ...] = ()
    foresight: Foresight | None = None
    """A puzzle's."""


class Guide:
    """It outlives a table: each part of a lesson, and each try, has a table of its own."""

    def __init__(self, app: App, lesson: Lesson) -> None:
        self._app = app
        self.runner = Runner(lesson)
        # Taken now, as a player's file that is edited during the lesson would be read in a frame.
        self.course, self._later = course_of(lesson), lesson_after(lesson)
        self.page = Page(words=self.runner.words)
        self._paged: object = None
        self._record(None)

    def update(self, *, shown: bool) -> None:
        """`shown` says that the table has the runner's game, and has shown all its events."""
        runner = self.runner
        if not shown or runner.phase == Phase.RUNNING:
            self.page = replace(self.page, phase=Phase.RUNNING, controls=(), looks=())
            self._paged = None
            return
        state = runner.game, runner.game.number, runner.index, runner.phase, runner.is_hinted
        if state == self._paged:
            return
        self._paged = state
        looks, foresight = tuple(runner.looks()), runner.foresight()
        self.page = Page(
            runner.phase, runner.index, runner.words, self._controls(), looks, foresight
        )
        if self._primary:
            self._app.controls.focus = (Part.LESSON, self._primary.label)
        if runner.phase == Phase.WON:
            self._app.audio.play("upgrade")
            self._record(runner.lesson.id)
        elif runner.phase == Phase.FAILED:
            self._app.audio.play("refuse")

    @property
    def _primary(self) -> Control | None:
        return next((control for control in self.page.controls if control.is_primary), None)

    @property
    def reminder(self) -> str:
        """For a click on a table that is waiting for the panel."""
        primary = self._primary
        return f"The game is waiting. Click {primary.label}, at the top." if primary else ""

    def key(self, key: int) -> bool:
        """True if it took the key. Enter belongs to the focus, once there is one."""
        primary = self._primary
        is_focused = key != pygame.K_SPACE and self._app.controls.by_keyboard
        if primary is None or key not in _GO_ON_KEYS or is_focused:
            return False
        self._app.audio.play("click")
        primary.action()
        return True

    def open_menu(self) -> None:
        self._app.push(LessonMenu(self._app, self.runner))

    def _controls(self) -> tuple[Control, ...]:
        runner = self.runner
        back = (self._control("Back", runner.back, goes_back=True),) if runner.index else ()
        show = self._control("Show me", runner.show_solution)
        if runner.phase == Phase.WON:
            return self._onward(), Control(f"All {runner.lesson.kind}s", self._to_list)
        if runner.phase == Phase.FAILED:
            again = self._control("Try again", runner.retry, is_primary=True)
            return (again, *back) if runner.step else (again, show)
        if runner.phase == Phase.READING:
            return self._control("Next", runner.next, is_primary=True), *back
        if runner.step:
            return back
        restart = self._control("Start again", runner.retry, goes_back=True)
        if not runner.is_free:
            return (restart,)
        return show if runner.is_hinted else self._control("Hint", runner.hint), restart

    def _control(
        self,
        label: str,
        act: Callable[[], None],
        *,
        is_primary: bool = False,
        goes_back: bool = False,
    ) -> Control:
        def once() -> None:
            # A second click may land before the panel is drawn again.
            if self.page.controls:
                self.update(shown=False)
                act()

        return Control(label, once, is_primary, goes_back)

    def _onward(self) -> Control:
        app, lesson = self._app, self.runner.lesson
        if later := self._later:
            return Control(f"Next {lesson.kind}", lambda: routes.to_lesson(app, later), True)
        if lesson.is_puzzle or is_own(lesson):
            return Control("Finish", self._to_list, True)
        return Control(
            "Finish", lambda: ENTRANCE.of(lesson.game).finish_course(app, lesson.course), True
        )

    def _to_list(self) -> None:
        routes.to_lessons(self._app, self.runner.lesson)

    def _record(self, finished: str | None) -> None:
        if warning := record_progress(finished):
            self._app.notify(warning)
