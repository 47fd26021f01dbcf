"""The speed of the rules alone, on seeded games of random choices."""

import time
from collections.abc import Iterator
from statistics import median

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import make_setup
from lnoe_gui.table.decision import Decision
from lnoe_gui.table.dice import Dice
from lnoe_gui.tiled.library import shipped_sections


def _decisions(games: int) -> Iterator[tuple[Game, Decision]]:
    for seed in range(games):
        game = Game(make_setup(shipped_sections(), seed=seed), recording=False)
        dice = Dice.seeded(seed)
        while decision := game.decision:
            yield game, decision
            game.answer(decision.options[dice.below(len(decision.options))].id)


def choices_per_second() -> float:
    started = time.process_time()
    choices = sum(len(decision.options) > 1 for _, decision in _decisions(40))
    return choices / (time.process_time() - started)


def fork_microseconds() -> float:
    times: list[float] = []
    for game, _ in _decisions(5):
        started = time.perf_counter()
        game.fork(len(times))
        times.append(time.perf_counter() - started)
    return median(times) * 1e6
