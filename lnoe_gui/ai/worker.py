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

from msgspec import Raw, Struct, json

from lnoe_gui.ai.levels import COMPUTER, player_for, turn_for
from lnoe_gui.ai.player import Advice
from lnoe_gui.engine.controller import AnyGame, Bookmark
from lnoe_gui.games import GAMES

STOP = b"\n"
_NICENESS = 5


class Question(Struct, frozen=True):
    game_id: str
    setup: Raw
    """Only the game's own code knows its shape."""
    bookmark: Bookmark
    level: str
    explain: bool


def question_about(game: AnyGame, level: str, explain: bool) -> Question:
    return Question(game.game_id, Raw(json.encode(game.setup)), game.bookmark, level, explain)


class _Stopped(Exception):  # noqa: N818
    """Unwinds a thought that nobody is waiting for."""


def think(turn: object, level: str, explain: bool) -> Advice:
    player = player_for(level)
    return player.advise(turn) if explain else Advice(player.choose(turn))


def answer(question: Question, is_wanted: Callable[[], bool] = lambda: True) -> Advice | None:
    """None if it stops being wanted. That is checked at each fork."""
    turn = turn_for(_new_game(question.game_id, bytes(question.setup)).rebuilt(question.bookmark))

    def fork(seed: int) -> Any:
        if not is_wanted():
            raise _Stopped
        return turn.fork(seed)

    with suppress(_Stopped):
        return think(replace(turn, fork=fork), question.level, question.explain)
    return None


@lru_cache(maxsize=1)
def _new_game(game_id: str, setup: bytes) -> AnyGame:
    computer = COMPUTER.of(game_id)
    game: AnyGame = computer.game(json.decode(setup, type=computer.setup), recording=False)
    return game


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
    # The process is started ahead of need, so that no question waits for these imports.
    for game_id in GAMES:
        COMPUTER.of(game_id)
    lines: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(lines,), daemon=True).start()
    while line := lines.get():
        if line != STOP:
            advice = answer(json.decode(line, type=Question), lines.empty)
            sys.stdout.buffer.write(json.encode(advice) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
