"""Work on the player's files. It runs on a thread, so that no frame waits for it."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

from lnoe_gui.ui.pacing import give_way
from lnoe_gui.user_content.progress import WATCHER

Result = TypeVar("Result")


class _Stopped(BaseException):
    """Not an `Exception`, which the readers would take for a fault in a file."""


class Chore(Generic[Result]):
    def __init__(self, work: Callable[[], Result], *, writes: bool = False) -> None:
        """One that writes cannot be stopped, and is finished even if the window closes."""
        self.writes = writes
        self.file = ""
        """The one that it has got to."""
        self.is_stopped = False
        self._outcome = Future[Result]()
        Thread(target=self._run, args=(work,), name="own files").start()

    def is_done(self) -> bool:
        return self._outcome.done()

    def result(self) -> Result:
        """It raises what the work raised."""
        return self._outcome.result()

    def stop(self) -> None:
        self.is_stopped = not self.writes

    def _run(self, work: Callable[[], Result]) -> None:
        WATCHER.set(self._turn_to)
        try:
            self._outcome.set_result(work())
        except (Exception, _Stopped) as error:
            self._outcome.set_exception(error)

    def _turn_to(self, file: str) -> None:
        if self.is_stopped:
            raise _Stopped
        self.file = file
        give_way()
