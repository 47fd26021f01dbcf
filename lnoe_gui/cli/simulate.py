"""`lnoe simulate`: computer against computer, with no window."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from lnoe_gui.ai.arena import Played, simulate
from lnoe_gui.cli.game_commands import COMMANDS, Finding, Series, first_seed
from lnoe_gui.cli.output import report
from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import write_match
from lnoe_gui.words import counted


def run(arguments: Namespace) -> None:
    seed, folder = first_seed(arguments), arguments.save_dir
    series = COMMANDS.of(arguments.game).series(arguments, range(seed, seed + arguments.games))
    keep = partial(_keep, Path(folder), series.levels, series.file_name) if folder else None
    setups, levels, jobs = series.setups, series.levels, arguments.jobs
    playing = simulate(arguments.game, setups, levels, jobs, keep, series.sequel)
    # In a log file, each redraw of the bar is another line.
    interval = 0.1 if sys.stderr.isatty() else 10
    with tqdm(
        playing, total=arguments.games, unit="game", leave=False, mininterval=interval
    ) as bar:
        results = list(bar)
    report(arguments, *_tally(series, seed, results))


def _tally(series: Series[Any], seed: int, results: Sequence[Played]) -> Finding:
    games = len(results)
    wins = {side: sum(played.winner == side for played in results) for side in series.sides}
    victors = Counter(victor for played in results for victor in played.victors)
    choices = sum(played.choices for played in results)
    seconds = sum(played.cpu_seconds for played in results)
    facts = {
        "games": games,
        "wins": wins,
        **({"heroes": dict(sorted(victors.items()))} if series.victors else {}),
        "choices": choices,
        "cpu_seconds": round(seconds, 4),
        "seed": seed,
    }
    lines = [
        f"{series.title}: {counted(games, 'game')} from seed {seed}",
        *(
            f"{series.sides[side]}: {counted(n, 'win')}, {n / games:.0%}"
            for side, n in wins.items()
        ),
        *(f"  {series.victors[victor]}: hero of {n:,}" for victor, n in victors.most_common()),
        f"{choices:,} choices in {seconds:.2f} s of processor time",
    ]
    return facts, "\n".join(lines)


def _keep(folder: Path, levels: Sequence[str], name: Callable[[Any], str], game: AnyGame) -> None:
    write_match(
        Match(game, list(levels[: game.setup.players])), folder / f"{name(game.setup)}.json"
    )
