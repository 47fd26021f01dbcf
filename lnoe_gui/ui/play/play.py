"""One game at the screen: its driver, its stage, and what a person is picking."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.keys import Key
from lnoe_gui.ui.app import App
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.stage import BaseStage

_REFUSAL_SECONDS = 6


class BasePlay(ABC):
    def __init__(self, app: App, driver: Driver, stage: BaseStage) -> None:
        self.app = app
        self.driver = driver
        self.seating = driver.seating
        self.match = driver.seating.match
        self.game = driver.game
        self.stage = stage
        self.picker: object = None
        """Present only while a decision is on the screen."""
        self.refusal = ""
        self.on_move: Callable[[], object] = lambda: None
        """Called as a person makes a move."""
        self._refusal_left = 0.0

    @abstractmethod
    def _present(self, decision: Decision) -> None:
        """Put a decision on the screen, with its picker."""

    @abstractmethod
    def point_at(self, key: Key) -> None:
        """A click on something that an option might point at."""

    @abstractmethod
    def put_down(self) -> bool:
        """Let go of what has been picked up. False if nothing has."""

    @property
    def is_waiting(self) -> bool:
        """Whether nothing more will happen until a person does something."""
        return self.picker is not None

    @property
    def _is_on_show(self) -> bool:
        """Whether the game may go on."""
        return not self.stage.is_busy

    def _already_chosen(self, decision: Decision) -> Option | None:
        """The answer, if an earlier click has given it."""
        return None

    def update(self, seconds: float) -> None:
        self._refusal_left -= seconds
        if self._refusal_left <= 0:
            self.drop_refusal()
        self.stage.update(seconds, self.app.settings.speed)
        self.driver.update(shown=self._is_on_show, unshown=self.stage.unshown)
        if (decision := self.driver.asking) and self.picker is None:
            if option := self._already_chosen(decision):
                self.driver.answer(option, automatic=True)
            else:
                self._present(decision)

    def choose(self, option: Option, *, automatic: bool = False) -> None:
        """`automatic` marks the later parts of one click."""
        if not self.driver.is_current:
            return
        reason = self.driver.objection(option)
        if reason is None:
            self._answer(option, automatic=automatic)
        elif self.picker and not automatic:
            self._turn_down(reason)

    def _answer(self, option: Option, *, automatic: bool) -> None:
        self.picker = None
        self.drop_refusal()
        if not automatic:
            self.on_move()
        self.driver.answer(option, automatic=automatic)

    def _turn_down(self, reason: str) -> None:
        self.refuse(reason)

    def refuse(self, reason: str) -> None:
        self.refusal, self._refusal_left = reason, _REFUSAL_SECONDS
        self.app.audio.play("refuse")

    def drop_refusal(self) -> None:
        self.refusal = ""

    def hurry(self) -> None:
        self.stage.hurry()

    def skip(self) -> None:
        """Show nothing more until a person has something to decide."""
        self.stage.skipping = not self.is_waiting

    def why_not_undo(self) -> str | None:
        return self.driver.why_not_undo()

    def undo(self) -> None:
        if reason := self.why_not_undo():
            self.refuse(reason)
            return
        self.drop_refusal()
        self.driver.undo()
        self.stage.catch_up()
        self._start_afresh()
        self.app.audio.play("undo")
        assert self.driver.asking is not None
        self._present(self.driver.asking)

    @abstractmethod
    def _start_afresh(self) -> None:
        """Forget what the clicks that have been undone had begun."""
