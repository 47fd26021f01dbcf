"""The thinking process: one question a line on standard input, one answer a line back.

Any further line, even a blank one, stops the thought under way, which is answered with null.
The process ends when its input closes, as that does however the parent ends.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from queue import SimpleQueue
from threading import Thread
from typing import Any

from msgspec import Struct, json

from lnoe_gui.ai.either import AnyGame, AnyTurn, player_for, turn_for
from lnoe_gui.ai.player import Advice
from lnoe_gui.engine.controller import Bookmark
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.setup import Setup as NochesSetup

STOP = b"\n"
_NICENESS = 5


class Question(Struct, frozen=True, tag=True):
    setup: Setup
    bookmark: Bookmark
    level: str
    explain: bool = False


class NochesQuestion(Struct, frozen=True, tag=True):
    setup: NochesSetup
    bookmark: Bookmark
    level: str
    explain: bool = False


AnyQuestion = Question | NochesQuestion


def question_about(game: AnyGame, level: str, explain: bool) -> AnyQuestion:
    if isinstance(game, NochesGame):
        return NochesQuestion(game.setup, game.bookmark, level, explain)
    return Question(game.setup, game.bookmark, level, explain)


class _Stopped(Exception):  # noqa: N818
    """Unwinds a thought that nobody is waiting for."""


def think(turn: AnyTurn, level: str, explain: bool) -> Advice:
    player = player_for(level)
    return player.advise(turn) if explain else Advice(player.choose(turn))


def answer(question: AnyQuestion, is_wanted: Callable[[], bool] = lambda: True) -> Advice | None:
    """None if it stops being wanted. That is checked at each fork."""
    turn: Any = turn_for(_new_game(question.setup).rebuilt(question.bookmark))

    def fork(seed: int) -> Any:
        if not is_wanted():
            raise _Stopped
        return turn.fork(seed)

    with suppress(_Stopped):
        return think(replace(turn, fork=fork), question.level, question.explain)
    return None


@lru_cache(maxsize=1)
def _new_game(setup: Setup | NochesSetup) -> AnyGame:
    if isinstance(setup, NochesSetup):
        return NochesGame(setup, recording=False)
    return Game(setup, recording=False)


def _listen(lines: SimpleQueue[bytes]) -> None:
    # A reader of its own: at exit Python would wait for the lock on `sys.stdin`.
    with open(sys.stdin.fileno(), "rb", closefd=False) as questions:
        for line in questions:
            lines.put(line)
    lines.put(b"")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    lines: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(lines,), daemon=True).start()
    while line := lines.get():
        if line != STOP:
            advice = answer(json.decode(line, type=AnyQuestion), lines.empty)
            sys.stdout.buffer.write(json.encode(advice) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
