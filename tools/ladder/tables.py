"""Results as the manual's tables and the balance file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from lnoe_gui.ai.last_night.balance import Balance
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tools.ladder.games import RUNGS, Fixture, Result, missions

Results = Mapping[Fixture, Result]

_Z = 1.96
_COLUMNS = (("normal", "normal"), ("hard", "normal"), ("normal", "hard"), ("hard", "hard"))
"""The Heroes' level is first."""


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def balances(results: Results) -> list[Balance]:
    winners = defaultdict(list)
    for fixture, result in results.items():
        winners[fixture._replace(seed=0)].append(result.winner)
    return [
        Balance(f.scenario, f.mission, f.heroes, f.zombies, len(sides), sides.count(HEROES))
        for f, sides in sorted(winners.items())
    ]


def tables(results: Results) -> str:
    return "\n\n".join(filter(None, (_ladder(results), _by_mission(results))))


def share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.0%} ({100 * low:.0f}–{high:.0%})"


def markdown(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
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
                    share(sum(sides), games),
                    *(share(wins, len(pairs)) for wins in sides),
                )
            )
    return markdown(("Pairing", "Games", "Wins", "As the Heroes", "As the Zombies"), rows)


def _by_mission(results: Results) -> str:
    measured = {(b.scenario, b.mission, b.heroes, b.zombies): b for b in balances(results)}
    rows = []
    for scenario_id, mission in missions():
        scenario = shipped_scenarios()[scenario_id]
        title = f": {all_rules()[mission].title.lower()}" if scenario.missions else ""
        played = [measured.get((scenario_id, mission, *levels)) for levels in _COLUMNS]
        cells = [share(row.hero_wins, row.games) if row else "" for row in played]
        both = ""
        if (hunted := played[1]) and (hunting := played[2]):
            wins = hunted.hero_wins + hunting.games - hunting.hero_wins
            both = share(wins, hunted.games + hunting.games)
        if any(played):
            rows.append((scenario.title + title, *cells, both))
    heads = [f"`{heroes}` against `{zombies}`" for heroes, zombies in _COLUMNS]
    games = [
        sum(row.games for key, row in measured.items() if key[2:] == levels) for levels in _COLUMNS
    ]
    total = ("Games in all", *(f"{count:,}" for count in (*games, games[1] + games[2])))
    return markdown(("The Heroes win", *heads, "`hard` beats `normal`"), rows and [*rows, total])
