"""Computer against computer, with no window."""

import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from time import process_time
from typing import NamedTuple, TypeVar

from lnoe_gui.ai.last_night.levels import player_for
from lnoe_gui.ai.player import Player, turn_for
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side
from lnoe_gui.last_night.setup.setup import Setup

AnySetup = TypeVar("AnySetup")
Result = TypeVar("Result")
Keep = Callable[[int, Game], None]


@dataclass
class Tally:
    games: int = 0
    wins: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    choices: int = 0
    """Decisions with two or more options."""
    cpu_seconds: float = 0.0
    """Of play alone: not of building boards, nor of keeping games."""


class _Played(NamedTuple):
    winner: Side
    choices: int
    cpu_seconds: float


def play_out(game: Game, players: Mapping[Side, Player]) -> int:
    """Play to the end, and count the decisions that had two or more options."""
    choices = 0
    while decision := game.decision:
        if len(decision.options) == 1:
            game.answer(decision.options[0].id, automatic=True)
        else:
            game.answer(players[game.side_of(decision.seat)].choose(turn_for(game)))
            choices += 1
    return choices


def simulate(
    setups: Sequence[Setup],
    heroes: str,
    zombies: str,
    jobs: int = 1,
    keep: Keep | None = None,
    on_game: Callable[[], None] | None = None,
) -> Tally:
    """One game for each set-up, the same whatever `jobs` is.

    `keep` gets each finished game and its index, in the process that played it.
    """
    if jobs < 1:
        raise InputError(f"The number of jobs is 1 or more, not {jobs}.")
    players: dict[Side, Player] = {HEROES: player_for(heroes), ZOMBIES: player_for(zombies)}
    tally = Tally()
    for played in play_all(partial(_play_one, players, keep), setups, min(jobs, len(setups))):
        tally.games += 1
        tally.wins[played.winner] += 1
        tally.choices += played.choices
        tally.cpu_seconds += played.cpu_seconds
        if on_game:
            on_game()
    return tally


def play_all(
    play: Callable[[int, AnySetup], Result], setups: Sequence[AnySetup], jobs: int
) -> Iterator[Result]:
    indexes = range(len(setups))
    if jobs <= 1:
        yield from map(play, indexes, setups)
        return
    # Ctrl+C is the parent's to handle; each job would otherwise print a traceback.
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        with _interrupts_held():
            results = pool.map(play, indexes, setups)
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
    players: Mapping[Side, Player], keep: Keep | None, index: int, setup: Setup
) -> _Played:
    game = Game(setup, recording=keep is not None)
    began = process_time()
    choices = play_out(game, players)
    spent = process_time() - began
    if keep:
        keep(index, game)
    assert game.winner is not None
    return _Played(game.winner, choices, spent)
