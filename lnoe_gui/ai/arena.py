"""Computer against computer, with no window."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from time import process_time
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from lnoe_gui.ai.levels import COMPUTER, player_for, turn_for
from lnoe_gui.engine.controller import AnyGame

Task = TypeVar("Task")
Result = TypeVar("Result")
Keep = Callable[[Any], None]
Sequel = Callable[[Any], Struct | None]


class Played(NamedTuple):
    winner: str
    victors: tuple[str, ...]
    choices: int
    """Decisions with two or more options."""
    cpu_seconds: float
    """Of play alone: not of building boards, nor of keeping games."""


def play_out(game: AnyGame, levels: Sequence[str]) -> int:
    """Play to the end, a level to a seat, and count the decisions with two or more options."""
    players, choices = list(map(player_for, levels)), 0
    while decision := game.decision:
        if len(decision.options) == 1:
            game.answer(decision.options[0].id, automatic=True)
        else:
            game.answer(players[decision.seat].choose(turn_for(game)))
            choices += 1
    return choices


def simulate(
    game_id: str,
    setups: Sequence[Struct],
    levels: Sequence[str],
    jobs: int = 1,
    keep: Keep | None = None,
    sequel: Sequel | None = None,
) -> Iterator[Played]:
    """One game for each set-up, the same whatever `jobs` is.

    `keep` gets each finished game, in the process that played it. With a `sequel`, games follow
    one another for as long as it gives a set-up, and count as one, which the last decides.
    """
    return play_all(partial(_play_one, game_id, levels, keep, sequel), setups, jobs)


def play_all(play: Callable[[Task], Result], tasks: Sequence[Task], jobs: int) -> Iterator[Result]:
    jobs = min(jobs, len(tasks))
    if jobs <= 1:
        yield from map(play, tasks)
        return
    # Ctrl+C is the parent's to handle; each job would otherwise print a traceback.
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        with _interrupts_held():
            results = pool.map(play, tasks)
        yield from results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Jobs started now inherit the block, which covers them until they can ignore Ctrl+C.

    This process gets any interrupt afterwards. Windows has no signal masks.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _play_one(
    game_id: str, levels: Sequence[str], keep: Keep | None, sequel: Sequel | None, first: Struct
) -> Played:
    computer, choices, spent = COMPUTER.of(game_id), 0, 0.0
    setup: Struct | None = first
    while setup:
        game = computer.game(setup, recording=bool(keep or sequel))
        began = process_time()
        choices += play_out(game, levels)
        spent += process_time() - began
        if keep:
            keep(game)
        setup = sequel(game) if sequel else None
    return Played(game.winner, computer.victors(game), choices, spent)
