"""The figures that the cards are tuned to: `python -m tools.noches.balance`."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import sqrt
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from lnoe_gui.ai.arena import play_all
from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.ai.noches.sunrise import sunrise_chance
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import MODE_TITLES, SEAT_COUNTS, Setup, make_setup

HELD_OUT_SEED = 1_000_000
"""Tuning uses smaller seeds only."""
LADDER = (
    *(("hard", "normal", players) for players in (4, 2, 6)),
    ("hard", "easy", 4),
    ("normal", "easy", 4),
)
_FORECAST_EVERY = 40
"""Decisions. Neighbouring positions would say much the same."""


class Result(NamedTuple):
    characters: tuple[str, ...]
    missions: tuple[str, ...]
    heroes: tuple[int, ...]
    first: int
    """The seat of the first level."""
    turn_seconds: tuple[float, ...]
    """The CPU time of that seat's choices, for each turn in which it had any."""

    def win_of(self, seat: int) -> float:
        return 1 / len(self.heroes) if seat in self.heroes else 0.0


def _play(levels: Sequence[str], setup: Setup) -> Result:
    """The levels move round the table with the seed."""
    game, first = Game(setup, recording=False), setup.seed % len(levels)
    seconds: dict[int, float] = defaultdict(float)
    while decision := game.decision:
        began, turn = process_time(), game.table.world.turn
        option = player_for(levels[decision.seat - first]).choose(turn_for(game))
        if decision.seat == first:
            seconds[turn] += process_time() - began
        game.answer(option)
    missions = tuple(team.mission for team in game.table.world.teams)
    return Result(setup.characters, missions, game.heroes, first, tuple(seconds.values()))


def _forecasts(setup: Setup) -> list[tuple[float, bool]]:
    game, chances = Game(setup, recording=False), []
    while decision := game.decision:
        turn = turn_for(game)
        if (game.number + setup.seed) % _FORECAST_EVERY == 0:
            chances.append(sunrise_chance(setup, turn.view, decision, range(setup.players)))
        game.answer(player_for("normal").choose(turn))
    return [(chance, bool(game.heroes)) for chance in chances]


def series(mode: str, levels: Sequence[str], seeds: range, jobs: int) -> list[Result]:
    setups = [make_setup(seed=seed, mode=mode, players=len(levels)) for seed in seeds]
    return list(play_all(partial(_play, levels), setups, jobs))


def _percent(wins: float, games: int) -> str:
    rate = wins / max(1, games)
    return f"{rate:.0%} ± {196 * sqrt(rate * (1 - rate) / max(1, games)):.0f}"


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _shares(results: Sequence[Result], field: str) -> dict[str, float]:
    """Wins over fair shares, in the games that had a hero."""
    wins: dict[str, float] = defaultdict(float)
    shares: dict[str, float] = defaultdict(float)
    for result in (result for result in results if result.heroes):
        for seat, name in enumerate(getattr(result, field)):
            wins[name] += result.win_of(seat)
            shares[name] += 1 / len(result.characters)
    return {name: wins[name] / shares[name] for name in sorted(shares)}


def sunrises(first: int, games: int, jobs: int) -> None:
    _heading("Mode", "Seats", "Sunrise")
    tables: dict[int, list[Result]] = {}
    for mode, counts in SEAT_COUNTS.items():
        for players in counts[:: 2 if mode == "hardcore" else 1]:
            start = first + (players - 1) * games
            results = series(mode, ["normal"] * players, range(start, start + games), jobs)
            _row(MODE_TITLES[mode], players, _percent(sum(bool(r.heroes) for r in results), games))
            if mode == "standard":
                tables[players] = results
    pooled = [result for results in tables.values() for result in results]
    by_seats = [_shares(results, "characters") for results in tables.values()]
    _heading("Character", "All tables", *(f"{players} seats" for players in tables))
    for name, share in _shares(pooled, "characters").items():
        _row(name, *(f"{each:.2f}" for each in (share, *(s.get(name, 0) for s in by_seats))))
    _heading("Mission", "All tables")
    for name, share in _shares(pooled, "missions").items():
        _row(name, f"{share:.2f}")


def ladder(first: int, games: int, jobs: int) -> None:
    cpu = ("Median turn", "Longest turn", "Its game")
    _heading("One", "Among", "Seats", "Sunrise", "It is the hero of", "Times its share", *cpu)
    for one, others, players in LADDER:
        levels = [one, *[others] * (players - 1)]
        results = series("standard", levels, range(first, first + games), jobs)
        survived = sum(bool(result.heroes) for result in results)
        wins = sum(result.win_of(result.first) for result in results)
        times = wins * players / max(1, survived)
        turns = [seconds for result in results for seconds in result.turn_seconds]
        spent = (f"{each:.3f} s" for each in (median(turns), max(turns), sum(turns) / games))
        rates = _percent(survived, games), _percent(wins, survived)
        _row(one, others, players, *rates, f"{times:.2f}", *spent)


def forecasts(first: int, games: int, jobs: int) -> None:
    """How well `sunrise_chance` foretells the games of `normal` players, at every size of table."""
    setups = [make_setup(seed=seed, players=1 + seed % 6) for seed in range(first, first + games)]
    fifths = defaultdict(list)
    for chance, came in chain.from_iterable(play_all(_forecasts, setups, jobs)):
        fifths[min(4, int(5 * chance))].append((chance, came))
    _heading("Positions", "Forecast", "Sunrise")
    for _, pairs in sorted(fifths.items()):
        _row(len(pairs), *(f"{mean(column):.0%}" for column in zip(*pairs, strict=True)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", choices=("sunrises", "ladder", "forecasts"))
    arguments = parser.parse_args()
    for part in (sunrises, ladder, forecasts):
        if arguments.only in (None, part.__name__):
            part(arguments.seed, arguments.games, arguments.jobs)


if __name__ == "__main__":
    main()
