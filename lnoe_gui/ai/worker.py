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

from msgspec import Struct, json

from lnoe_gui.ai.levels import advise, player_for
from lnoe_gui.ai.player import Advice, Turn, turn_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.table.controller import Bookmark

STOP = b"\n"
_NICENESS = 5


class Question(Struct, frozen=True):
    setup: Setup
    bookmark: Bookmark
    level: str
    explain: bool = False


class _Stopped(Exception):  # noqa: N818
    """Unwinds a thought that nobody is waiting for."""


def think(turn: Turn, level: str, explain: bool) -> Advice:
    return advise(turn, level) if explain else Advice(player_for(level).choose(turn))


def answer(question: Question, is_wanted: Callable[[], bool] = lambda: True) -> Advice | None:
    """None if it stops being wanted. That is checked at each fork."""
    turn = turn_for(_new_game(question.setup).rebuilt(question.bookmark))

    def fork(seed: int) -> Game:
        if not is_wanted():
            raise _Stopped
        return turn.fork(seed)

    with suppress(_Stopped):
        return think(replace(turn, fork=fork), question.level, question.explain)
    return None


@lru_cache(maxsize=1)
def _new_game(setup: Setup) -> Game:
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
            advice = answer(json.decode(line, type=Question), lines.empty)
            sys.stdout.buffer.write(json.encode(advice) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
