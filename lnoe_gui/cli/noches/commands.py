"""`lnoe play` and `lnoe simulate` with `--game noches`."""

from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path

from lnoe_gui.ai.last_night.levels import player_for
from lnoe_gui.ai.noches.arena import simulate
from lnoe_gui.cli.output import progress, report
from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import MODE_TITLES, TITLE, Setup, make_setup
from lnoe_gui.noches.state import SIDES
from lnoe_gui.storage.match import PERSON, Match, NochesMatch
from lnoe_gui.storage.saves import write_match
from lnoe_gui.words import counted


def new_match(arguments: Namespace) -> NochesMatch:
    """With a level, the computer takes every seat but the first, or the only one."""
    (setup,) = _setups(arguments, 1)
    players = [_level(arguments) or PERSON] * setup.players
    if setup.players > 1:
        players[0] = PERSON
    return Match(Game(setup), players)


def run_series(arguments: Namespace) -> None:
    level = _level(arguments) or "normal"
    setups = _setups(arguments, arguments.games)
    keep = partial(_keep, Path(arguments.save_dir), level) if arguments.save_dir else None
    with progress(len(setups)) as advance:
        results = simulate(setups, level, arguments.jobs, keep, advance)
    first, games = setups[0], len(results)
    wins = {side: sum(played.winner == side for played in results) for side in SIDES}
    heroes = Counter(hero for played in results for hero in played.heroes)
    choices = sum(played.choices for played in results)
    seconds = sum(played.cpu_seconds for played in results)
    facts = {
        "games": games,
        "wins": wins,
        "heroes": dict(sorted(heroes.items())),
        "choices": choices,
        "cpu_seconds": round(seconds, 4),
        "seed": first.seed,
    }
    table = f"{MODE_TITLES[first.mode]}, {counted(first.players, f'{level} player')}"
    lines = [
        f"{TITLE} ({table}): {counted(games, 'game')} from seed {first.seed}",
        *(f"{side.title()}: {counted(n, 'win')}, {n / games:.0%}" for side, n in wins.items()),
        *(f"  {first.card[hero].name}: hero of {n:,}" for hero, n in heroes.most_common()),
        f"{choices:,} choices in {seconds:.2f} s of processor time",
    ]
    report(arguments, facts, "\n".join(lines))


def _level(arguments: Namespace) -> str | None:
    level: str | None = arguments.level
    if level:
        player_for(level)  # Refuses an unknown level now, before any window opens.
    return level


def _setups(arguments: Namespace, count: int) -> list[Setup]:
    """Game i has the seed plus i."""
    first = fresh_seed() if arguments.seed is None else arguments.seed
    return [
        make_setup(seed=first + index, players=arguments.players, mode=arguments.mode)
        for index in range(count)
    ]


def _keep(folder: Path, level: str, game: Game) -> None:
    setup = game.setup
    name = f"noches-{setup.mode}-{setup.players}p-{level}-seed-{setup.seed:04}.json"
    write_match(Match(game, [level] * setup.players), folder / name)
