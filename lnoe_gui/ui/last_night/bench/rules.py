"""The speed of the rules and of the computer players, on seeded games and in processor time."""

import time
from collections import defaultdict
from statistics import median

from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.engine.decision import Decision
from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.review.review import review
from lnoe_gui.tiled.library import shipped_sections

_RANDOM_GAMES = 40
_NORMAL_GAMES = 2
_HARD_ROUNDS = range(4, 8)
"""Mid-game, when the Heroes are armed and the horde is near."""


def _new_game(seed: int, layout: str = "standard") -> Game:
    return Game(make_setup(shipped_sections(), seed=seed, layout=layout), recording=False)


def _any_option(decision: Decision, dice: Dice) -> str:
    options = decision.options
    return options[dice.below(len(options)) if len(options) > 1 else 0].id


def random_play() -> tuple[float, float]:
    """Real choices a second, and whole games a second. Laying out each board is counted."""
    shipped_sections()
    started, choices = time.process_time(), 0
    for seed in range(_RANDOM_GAMES):
        game, dice = _new_game(seed), Dice.seeded(seed)
        while decision := game.decision:
            choices += len(decision.options) > 1
            game.answer(_any_option(decision, dice))
    seconds = time.process_time() - started
    return choices / seconds, _RANDOM_GAMES / seconds


def normal_games_per_second() -> float:
    started = time.process_time()
    for seed in range(_NORMAL_GAMES):
        game = _new_game(seed)
        while game.decision:
            game.answer(player_for("normal").choose(turn_for(game)))
    return _NORMAL_GAMES / (time.process_time() - started)


def review_seconds() -> float:
    """Of an Advanced game between `easy` players, with the choices of both sides judged."""
    game = Game(make_setup(shipped_sections(), seed=0, scenario="escape-in-the-truck"))
    play_out(game, ("easy", "easy"))
    started = time.process_time()
    review(Match(game, ["easy", "easy"]))
    return time.process_time() - started


def fork_microseconds() -> float:
    game, dice = _new_game(0, "ring-of-forests"), Dice.seeded(0)
    times: list[float] = []
    while decision := game.decision:
        started = time.perf_counter()
        game.fork(len(times))
        times.append(time.perf_counter() - started)
        game.answer(_any_option(decision, dice))
    return median(times) * 1e6


def hard_turn_seconds(seed: int = 0) -> list[float]:
    """All the thinking of both sides in each turn. `normal` plays the rounds before."""
    game = _new_game(seed)
    turns: defaultdict[tuple[int, str], float] = defaultdict(float)
    while game.decision and (world := game.table.world).round < _HARD_ROUNDS.stop:
        is_timed, started = world.round in _HARD_ROUNDS, time.process_time()
        answer = player_for("hard" if is_timed else "normal").choose(turn_for(game))
        if is_timed:
            turns[world.round, world.side] += time.process_time() - started
        game.answer(answer)
    return list(turns.values()) or hard_turn_seconds(seed + 1)
