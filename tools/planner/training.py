"""Trains one net from nothing, on the sketch's own games."""

import numpy as np
from msgspec import json

from lnoe_gui.ai.last_night.planning import nets
from lnoe_gui.ai.last_night.planning.position import Position
from lnoe_gui.ai.last_night.sketch import playouts
from lnoe_gui.ai.last_night.sketch.habits import FIRST_ZOMBIE_HABIT, UNTRAINED
from tools.planner.compiling import plan_compiled
from tools.planner.learning import Floats, Learner, as_facts
from tools.planner.starts import Mission, missions_by_net, opened, setup_of, start_of, varied

_BOARDS = 80
_GENERATIONS, _TRIALS = 40, 2500
_TRIAL_SPREAD, _PLAY_SPREAD = 0.45, 0.25
"""How far the logs of the habits are shaken: to tune them, and to show the net more of the game."""
_STRIDE = 0.12
_LESSONS, _GAMES_A_LESSON = 160, 1250
_FIRST_RATE, _LAST_RATE = 4e-3, 1e-4
_LAMBDA = 0.6
_SEEDS = 1 << 31

Table = tuple[playouts.Sketch, Position]


def train(name: str, missions: list[Mission], effort: float) -> nets.Trained:
    """`effort` scales the boards, the generations and the lessons."""
    chance = np.random.default_rng(list(name.encode()))
    learner, tables = Learner(chance), []
    for seed in range(max(len(missions), round(_BOARDS * effort))):
        model, position = start_of(opened(setup_of(missions[seed % len(missions)], seed)))
        sketch = playouts.Sketch(model.tables, list(UNTRAINED), learner.weights(), nets.CHANCES)
        tables.append((sketch, position))
    habits = _tuned(tables, chance, round(_GENERATIONS * effort))
    for rate in np.geomspace(_FIRST_RATE, _LAST_RATE, max(2, round(_LESSONS * effort))):
        facts, is_last, wins = _games(tables, habits, chance)
        for _ in range(2):
            learner.learn(facts, _returns(learner.chances(facts), is_last, wins), float(rate))
    return nets.Trained(_whole(habits), learner.weights())


def retrain(effort: float, name: str) -> str:
    """Replaces the net that ships."""
    plan_compiled()
    trained = train(name, missions_by_net()[name], effort)
    (nets.NETS / f"{name}.json").write_bytes(json.encode(trained) + b"\n")
    return name


def _whole(logs: Floats) -> list[int]:
    return np.rint(np.exp(logs)).astype(int).tolist()


def _tuned(tables: list[Table], chance: np.random.Generator, generations: int) -> Floats:
    """Evolution strategies. Each side's habits move the way that wins it more of the same games."""
    untrained = np.log(UNTRAINED)
    logs, sides = untrained.copy(), np.where(np.arange(len(untrained)) < FIRST_ZOMBIE_HABIT, 1, -1)
    for _ in range(generations):
        shakes = chance.normal(size=(_TRIALS // 2, len(logs)))
        leads = []
        for trial, shake in enumerate(shakes):
            (sketch, position), seed = tables[trial % len(tables)], int(chance.integers(_SEEDS))
            wins = []
            for way in (shake, -shake):
                sketch.set_habits(_whole(logs + _TRIAL_SPREAD * way))
                wins.append(sketch.play_games(position, seed, 1)[0][0])
            leads.append(wins[0] - wins[1])
        scores = np.array(leads) @ shakes / np.sqrt(max(1, np.count_nonzero(leads)))
        logs += _STRIDE * sides * np.clip(scores / 2, -1.5, 1.5) + (untrained - logs) / 50
    return logs


def _games(
    tables: list[Table], habits: Floats, chance: np.random.Generator
) -> tuple[Floats, Floats, Floats]:
    """For each position: its facts, whether it is its game's last, and who won."""
    record, results = bytearray(), []
    for sketch, position in tables:
        sketch.set_habits(_whole(habits + _PLAY_SPREAD * chance.normal(size=len(habits))))
        start = varied(position, round(chance.normal() * 1.5))
        seed, games = int(chance.integers(_SEEDS)), _GAMES_A_LESSON // len(tables)
        results += sketch.play_games(start, seed, games, record)
    wins, rounds = np.array(results)[:, :2].T
    is_last = np.zeros(sum(rounds - 1), np.float32)
    is_last[np.cumsum(rounds - 1) - 1] = 1
    return as_facts(record), is_last, np.repeat(wins, rounds - 1).astype(np.float32)


def _returns(chances: Floats, is_last: Floats, wins: Floats) -> Floats:
    """TD(λ): each position is taught a blend of those that followed it, ending in the result."""
    returns = wins
    for _ in range(10):
        following = np.roll(_LAMBDA * returns + (1 - _LAMBDA) * chances, -1)
        returns = np.where(is_last, wins, following)
    return returns
