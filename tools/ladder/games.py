"""Which games the ladder plays, in what order, and the file that holds their results."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from time import process_time
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections

FIRST_SEED = 1_000_000
"""Tune on seeds below this."""
BALANCE_GAMES = 400
"""For each mission."""
RUNG_GAMES = 1000
"""For each pairing of levels."""
BALANCE = ("normal", "normal")
RUNGS = (("normal", "random"), ("normal", "easy"), ("hard", "normal"))
"""The higher level is first."""
_SEEDS_A_BATCH = 100


class Fixture(NamedTuple):
    scenario: str
    mission: str
    seed: int
    heroes: str
    zombies: str


class Result(Struct, frozen=True):
    fixture: Fixture
    winner: Side
    cpu_seconds: float
    hard_turns: list[float]
    """The CPU seconds that `hard` thought for in each turn of its side."""


def missions() -> list[tuple[str, str]]:
    return [
        (scenario.id, goal.objective)
        for _, scenario in sorted(shipped_scenarios().items())
        for goal in (scenario.hero_goal, *scenario.missions)
    ]


def schedule(
    balance_games: int, rung_games: int, first_seed: int = FIRST_SEED
) -> list[list[Fixture]]:
    """Batches, each one pairing's turn at every mission, so mixed that any start is a fair sample.

    `balance_games` is for each mission; `rung_games` is for each rung, over all missions.
    """
    played = missions()
    counts = {BALANCE: balance_games} | dict.fromkeys(RUNGS, ceil(rung_games / 2 / len(played)))
    order = sorted((n / count, n, pair) for pair, count in counts.items() for n in range(count))
    return [
        [
            Fixture(scenario, mission, first_seed + _SEEDS_A_BATCH * n + index, *levels)
            for index, (scenario, mission) in enumerate(played)
            for levels in dict.fromkeys((pair, pair[::-1]))
        ]
        for _, n, pair in order
    ]


def play(fixture: Fixture) -> Result:
    """The game that `lnoe simulate` plays with this seed, scenario, mission and levels."""
    setup = make_setup(
        shipped_sections(), seed=fixture.seed, scenario=fixture.scenario, mission=fixture.mission
    )
    game, began = Game(setup, recording=False), process_time()
    thought: dict[int, float] = {}
    while decision := game.decision:
        if len(decision.options) == 1:
            game.answer(decision.options[0].id)
            continue
        side, world, asked = game.side_of(decision.seat), game.table.world, process_time()
        level = fixture.heroes if side == HEROES else fixture.zombies
        choice = player_for(level).choose(turn_for(game))
        if level == "hard" and world.side == side and world.round:
            thought[world.round] = thought.get(world.round, 0.0) + process_time() - asked
        game.answer(choice)
    assert game.winner is not None
    turns = [round(seconds, 3) for seconds in thought.values()]
    return Result(fixture, game.winner, round(process_time() - began, 3), turns)


def read_results(paths: Iterable[Path]) -> dict[Fixture, Result]:
    """Merged, with each game once. A line that an interruption cut short is left out."""
    results: dict[Fixture, Result] = {}
    for path in paths:
        for line in path.read_bytes().splitlines():
            with suppress(DecodeError):
                result = json.decode(line, type=Result)
                results[result.fixture] = result
    return results


def run(fixtures: Sequence[Fixture], path: Path) -> Iterator[Fixture]:
    """Play those that the file lacks, adding a line for each as it ends."""
    path.touch()
    done = read_results([path])
    with path.open("ab", buffering=0) as file:
        if path.read_bytes()[-1:] not in (b"", b"\n"):
            file.write(b"\n")
        for fixture in fixtures:
            if fixture not in done:
                file.write(json.encode(play(fixture)) + b"\n")
            yield fixture
