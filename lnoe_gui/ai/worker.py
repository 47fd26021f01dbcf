"""The thinking process: one question a line on standard input, one answer a line back.

It ends when its input closes, as that does however the parent ends.
"""

import os
import signal
import sys
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct, json

from lnoe_gui.ai.levels import player_for
from lnoe_gui.ai.player import turn_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.table.controller import Bookmark

_NICENESS = 5


class Question(Struct, frozen=True):
    setup: Setup
    bookmark: Bookmark
    level: str


def answer(question: Question) -> str:
    game = _new_game(question.setup).rebuilt(question.bookmark)
    return player_for(question.level).choose(turn_for(game))


@lru_cache(maxsize=1)
def _new_game(setup: Setup) -> Game:
    return Game(setup, recording=False)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(json.encode(answer(json.decode(line, type=Question))) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
