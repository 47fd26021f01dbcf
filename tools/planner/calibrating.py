"""Corrects each net by games between `normal` players, and checks the result on fresh ones."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from lnoe_gui.ai.last_night.planning.chances import (
    CORRECTIONS,
    Correction,
    guessed_odds,
    night_left,
)
from lnoe_gui.ai.last_night.planning.position import fits
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES
from tools.ladder.games import FIRST_SEED, missions
from tools.planner.starts import Mission, missions_by_net, setup_of

_DEALS = range(48)
_SHRINKING = np.diag([12.0, 1.5])
"""How many games' worth of trust a net's slope and lean have in those of all the nets."""


class Watched(NamedTuple):
    net: str
    mission: Mission
    seed: int
    is_won: bool
    rounds: list[tuple[float, float]]
    """As each starts: the log of the guessed odds, and the share of the night that is left."""


def _watch(net: str, mission: Mission, seed: int) -> Watched:
    game, rounds, seen = Game(setup_of(mission, seed), recording=False), [], 0
    while game.decision:
        t = game.table
        if t.world.round > seen and fits(t):
            seen = t.world.round
            rounds.append((round(guessed_odds(t, None, _DEALS), 3), round(night_left(t), 3)))
        game.answer(player_for("normal").choose(turn_for(game)))
    return Watched(net, mission, seed, game.winner == HEROES, rounds)


def watched(path: Path, games: int, *, is_fresh: bool) -> Iterator[Watched]:
    """So many of each mission. The file keeps them, so that a run can be stopped and go on."""
    path.touch()
    kept = (json.decode(line, type=Watched) for line in path.read_bytes().splitlines())
    done = {(game.mission, game.seed): game for game in kept}
    wanted = [(net, mission) for net, some in missions_by_net().items() for mission in some]
    with path.open("ab", buffering=0) as file:
        for number in range(games):
            for index, (net, mission) in enumerate(wanted):
                seed = FIRST_SEED * 2 * is_fresh + 100 * number + index
                if is_fresh and mission not in missions():
                    continue
                if (mission, seed) not in done:
                    done[mission, seed] = _watch(net, mission, seed)
                    file.write(json.encode(done[mission, seed]) + b"\n")
                yield done[mission, seed]


def _fitted(games: Sequence[Watched], usual: NDArray[np.float64]) -> NDArray[np.float64]:
    """Logistic regression, by Newton's method. The rounds weigh as much in all as the games."""
    facts = np.array([each for game in games for each in game.rounds])
    lengths = [len(game.rounds) for game in games]
    wins = np.repeat([game.is_won for game in games], lengths)
    weight, fit = len(games) / len(facts), usual.copy()
    for _ in range(20):
        chances = 1 / (1 + np.exp(-facts @ fit))
        slope = facts.T @ (weight * (chances - wins)) + _SHRINKING @ (fit - usual)
        curve = (facts.T * weight * chances * (1 - chances)) @ facts + _SHRINKING
        fit -= np.linalg.solve(curve, slope)
    return fit


def calibrate(games: Sequence[Watched]) -> None:
    """Replaces the corrections that ship."""
    usual = _fitted(games, np.array([1.0, 0.0]))
    corrections = {
        net: Correction(*_fitted([g for g in games if g.net == net], usual).round(2).tolist())
        for net in missions_by_net()
    }
    CORRECTIONS.write_bytes(json.encode(corrections) + b"\n")


def checked(games: Sequence[Watched]) -> str:
    corrections = json.decode(CORRECTIONS.read_bytes(), type=dict[str, Correction])
    curves = [
        1 / (1 + np.exp(-np.array(game.rounds) @ (fit.slope, fit.lean)))
        for game in games
        for fit in [corrections[game.net]]
    ]
    wins = np.array([game.is_won for game in games])
    chances, outcomes = np.concatenate(curves), np.repeat(wins, list(map(len, curves)))
    lines = ["| Win chance | Rounds | Its mean | The Heroes won |", "|---" * 4 + "|"]
    for fifth in range(5):
        inside = (chances * 5).astype(int) == fifth
        means = f"{chances[inside].mean():.0%} | {outcomes[inside].mean():.0%}"
        lines.append(f"| {fifth * 20}–{fifth * 20 + 20}% | {inside.sum():,} | {means} |")
    halfway = np.array([curve[len(curve) // 2] for curve in curves])
    brier, base = np.mean((halfway - wins) ** 2), wins.var()
    return "\n".join(lines) + (
        f"\n\nHalfway through each of {len(games)} games the Brier score is {brier:.3f}, "
        f"{1 - brier / base:.0%} below the base rate's {base:.3f}."
    )
