"""Results as the manual's tables and the balance file."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import mean, median

from lnoe_gui.ai.last_night.balance import Balance
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tools.ladder.games import BALANCE, RUNGS, Fixture, Result, missions

Results = Mapping[Fixture, Result]

_Z = 1.96


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def balances(results: Results) -> list[Balance]:
    return [
        Balance(*mission, len(games), sum(game.winner == HEROES for game in games))
        for mission in missions()
        if (games := _between_normals(results, mission))
    ]


def tables(results: Results) -> str:
    return "\n\n".join(filter(None, (_ladder(results), _balance(results), _times(results))))


def _between_normals(results: Results, mission: tuple[str, str]) -> list[Result]:
    return [r for f, r in results.items() if f[:2] == mission and (f.heroes, f.zombies) == BALANCE]


def _share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.0%} ({100 * low:.0f}–{high:.0%})"


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]]) if rows else ""


def _ladder(results: Results) -> str:
    """A seed counts only once it has been played from both sides."""
    rows = []
    for higher, lower in RUNGS:
        pairs = [
            (result.winner == HEROES, results[swapped].winner == ZOMBIES)
            for fixture, result in results.items()
            if (fixture.heroes, fixture.zombies) == (higher, lower)
            if (swapped := fixture._replace(heroes=lower, zombies=higher)) in results
        ]
        if pairs:
            sides, games = list(map(sum, zip(*pairs, strict=True))), 2 * len(pairs)
            rows.append(
                (
                    f"`{higher}` against `{lower}`",
                    f"{games:,}",
                    _share(sum(sides), games),
                    *(_share(wins, len(pairs)) for wins in sides),
                )
            )
    return _table(("Pairing", "Games", "Wins", "As the Heroes", "As the Zombies"), rows)


def _balance(results: Results) -> str:
    rows = []
    for row in balances(results):
        scenario = shipped_scenarios()[row.scenario]
        mission = f": {all_rules()[row.mission].title.lower()}" if scenario.missions else ""
        cpu = mean(r.cpu_seconds for r in _between_normals(results, (row.scenario, row.mission)))
        rows.append(
            (
                scenario.title + mission,
                row.games,
                _share(row.hero_wins, row.games),
                f"{cpu:.1f} s",
            )
        )
    heads = ("`normal` against `normal`", "Games", "The Heroes win", "CPU a game")
    return _table(heads, rows)


def _times(results: Results) -> str:
    rows = []
    for side in (HEROES, ZOMBIES):
        games = (result for fixture, result in results.items() if getattr(fixture, side) == "hard")
        if turns := [seconds for game in games for seconds in game.hard_turns]:
            times = (f"{seconds:.2f} s" for seconds in (median(turns), max(turns)))
            rows.append((f"As the {side.title()}", f"{len(turns):,}", *times))
    return _table(("CPU time of a whole `hard` turn", "Turns", "Median", "Most"), rows)
