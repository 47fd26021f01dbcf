"""Measures how often a `hard` player wins each of the rising nights.

python -m tools.rising results.jsonl            # stop it at any time; it resumes
python -m tools.rising results.jsonl --games 0  # only report
"""

import argparse
import gc
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, json
from tqdm import tqdm

from lnoe_gui.ai.arena import play_out
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import SIDES, Side
from lnoe_gui.last_night.setup.rising import Step, facing, rising_nights
from lnoe_gui.tiled.library import shipped_sections
from tools.ladder.games import FIRST_SEED
from tools.ladder.stopping import stopping_plainly
from tools.ladder.tables import markdown, share
from tools.planner.compiling import plan_compiled


class Trial(NamedTuple):
    """It holds what a step is made of, so that a changed step is played afresh."""

    side: Side
    scenario: str
    rules: tuple[str, ...]
    opponent: str
    seed: int


def _trial(side: Side, step: Step, seed: int) -> Trial:
    return Trial(side, step.scenario, step.rules, step.opponent, seed)


def _read(path: Path) -> dict[Trial, bool]:
    """Whether each was won. A line that an interruption cut short is left out."""
    results = {}
    for line in path.read_bytes().splitlines():
        with suppress(DecodeError):
            trial, is_won = json.decode(line, type=tuple[Trial, bool])
            results[trial] = is_won
    return results


def _play(path: Path, seeds: range, numbers: list[int]) -> None:
    """Every step meets the same seeds, one seed at a time, so any start is a fair sample."""
    steps = [(side, rising_nights()[side][number - 1]) for side in SIDES for number in numbers]
    plan_compiled()
    gc.set_threshold(20_000, 20, 20)
    with path.open("ab", buffering=0) as file:
        done = _read(path)
        for seed in tqdm(seeds, disable=None):
            for side, step in steps:
                if (trial := _trial(side, step, seed)) not in done:
                    game = Game(step.setup(shipped_sections(), seed), recording=False)
                    play_out(game, facing(side, "hard", step.opponent))
                    file.write(b"\n" + json.encode((trial, game.winner == side)))


def report(path: Path, first_seed: int) -> str:
    results = {trial: won for trial, won in _read(path).items() if trial.seed >= first_seed}
    tables = []
    for side, steps in rising_nights().items():
        rows = []
        for number, step in enumerate(steps, 1):
            wins = [won for t, won in results.items() if t == _trial(side, step, t.seed)]
            if wins:
                rows.append((number, step.news, len(wins), share(sum(wins), len(wins))))
        tables.append(markdown(("Night", f"As the {side.title()}", "Games", "`hard` wins"), rows))
    return "\n\n".join(tables)


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.rising", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    every = range(1, len(rising_nights()[SIDES[0]]) + 1)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=100, help="for each step")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    parser.add_argument("--steps", type=int, nargs="+", choices=every, default=list(every))
    chosen = parser.parse_args()
    with stopping_plainly():
        if chosen.games:
            _play(chosen.file, range(chosen.seed, chosen.seed + chosen.games), chosen.steps)
        print(report(chosen.file, chosen.seed))


if __name__ == "__main__":
    main()
