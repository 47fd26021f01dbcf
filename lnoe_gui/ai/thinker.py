"""Lets the computer think in a process of its own, so that no frame waits for it."""

import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from time import monotonic

from msgspec import DecodeError, json

from lnoe_gui.ai import worker
from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.ai.player import Advice
from lnoe_gui.engine.controller import AnyGame

PATIENCE_SECONDS = 20.0
"""A process that takes longer over one question is taken to have hung."""
MAX_FAILURES = 3
"""After so many in a row, every decision is made in this process."""


@dataclass
class _Errand:
    game: AnyGame
    number: int
    level: str
    explain: bool
    question: bytes
    asked_at: float
    answer: Advice | None = None
    dropped: bool = False

    def is_for(self, game: AnyGame) -> bool:
        return self.game is game and self.number == game.number


class _Line:
    """The process, and the threads that wait on its pipes.

    It is a fresh interpreter: `multiprocessing` would import the main module, and so pygame.
    """

    def __init__(self) -> None:
        low_priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=low_priority | getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._to_send: SimpleQueue[_Errand | bytes | None] = SimpleQueue()
        self._sent: SimpleQueue[_Errand | None] = SimpleQueue()
        self._couriers = [
            Thread(target=job, name="thinker", daemon=True) for job in (self._send, self._receive)
        ]
        for courier in self._couriers:
            courier.start()

    @property
    def is_broken(self) -> bool:
        return not all(courier.is_alive() for courier in self._couriers)

    def ask(self, errand: _Errand) -> None:
        self._to_send.put(errand)

    def stop_thinking(self) -> None:
        self._to_send.put(worker.STOP)

    def close(self) -> None:
        self._to_send.put(None)
        self.process.kill()
        self.process.wait()

    def _send(self) -> None:
        questions = self.process.stdin
        assert questions is not None
        with suppress(OSError), questions:
            while message := self._to_send.get():
                if isinstance(message, bytes):
                    questions.write(message)
                elif not message.dropped:
                    self._sent.put(message)
                    questions.write(message.question)
                questions.flush()
        self._sent.put(None)

    def _receive(self) -> None:
        answers = self.process.stdout
        assert answers is not None
        with suppress(OSError, DecodeError), answers:
            while errand := self._sent.get():
                errand.answer = json.decode(answers.readline(), type=Advice | None)


class Thinker:
    """Ask, then poll for the reply. Players are deterministic, so where one runs is no matter."""

    def __init__(self) -> None:
        self._line: _Line | None = None
        self._errand: _Errand | None = None
        self._failures = 0

    @property
    def pid(self) -> int | None:
        """The thinking process, if one has been started."""
        return self._line.process.pid if self._line else None

    def start(self) -> None:
        """Start the process ahead of need. It returns at once."""
        if self._line is None and self._failures < MAX_FAILURES:
            try:
                self._line = _Line()
            except OSError:
                self._failures = MAX_FAILURES

    def ask(self, game: AnyGame, level: str, *, explain: bool = False) -> None:
        """Have the pending decision thought about, unless it already has been.

        With `explain`, the advice comes with its reason.
        """
        asked = self._errand
        if asked and asked.is_for(game) and asked.level == level and asked.explain >= explain:
            return
        player_for(level)  # An unknown level is refused here, not in the other process.
        self.cancel()
        if game.decision is None:
            return
        question = json.encode(worker.question_about(game, level, explain)) + b"\n"
        self._errand = _Errand(game, game.number, level, explain, question, monotonic())
        self.start()
        if self._line:
            self._line.ask(self._errand)

    def reply(self, game: AnyGame) -> str | None:
        """The option chosen for this game's pending decision, or None if there is none yet."""
        advice = self.advice(game)
        return advice.option if advice else None

    def advice(self, game: AnyGame) -> Advice | None:
        """The reply, with its reason if one was asked for."""
        errand, line = self._errand, self._line
        if errand is None or not errand.is_for(game):
            return None
        if errand.answer is None:
            if line and not line.is_broken and monotonic() - errand.asked_at < PATIENCE_SECONDS:
                return None
            # The next question starts a new process.
            self._failures += 1
            self._hang_up()
            errand.answer = worker.think(turn_for(game), errand.level, errand.explain)
        elif line:
            self._failures = 0
        return errand.answer

    def cancel(self) -> None:
        """Forget the question and stop thinking about it, as on undo or load."""
        if self._errand:
            self._errand.dropped = True
            if self._line and self._errand.answer is None:
                self._line.stop_thinking()
        self._errand = None

    def close(self) -> None:
        self.cancel()
        self._hang_up()

    def _hang_up(self) -> None:
        if self._line:
            self._line.close()
        self._line = None
