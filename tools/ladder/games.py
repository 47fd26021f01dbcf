"""Which games the ladder plays, in what order, and the file that holds their results."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from time import process_time
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from lnoe_gui.ai.arena import play_out
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections

FIRST_SEED = 1_000_000
"""Tune on seeds below this."""
BALANCE_GAMES = 200
"""For each mission."""
RUNG_GAMES = 2000
"""For each pairing of levels."""
BALANCES = (("normal", "normal"), ("hard", "hard"))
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
    counts = dict.fromkeys(BALANCES, balance_games)
    counts |= dict.fromkeys(RUNGS, ceil(rung_games / 2 / len(played)))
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
    play_out(game, (fixture.zombies, fixture.heroes))
    assert game.winner is not None
    return Result(fixture, game.winner, round(process_time() - began, 3))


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
