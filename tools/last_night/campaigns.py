"""Measures a campaign between `normal` players: its nights, its choices and its ending.

python -m tools.last_night.campaigns results.jsonl --games 200   # it resumes from the file

These are the campaigns that `lnoe simulate --campaign` plays.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from msgspec import json

from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.last_night.campaigning import any_night
from lnoe_gui.last_night.campaign.camp import camp_after, first_camp
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.campaign import Campaign
from lnoe_gui.user_content.last_night.library import installed
from tools.ladder.games import FIRST_SEED


class Run(NamedTuple):
    seed: int
    path: tuple[int, ...]
    won: tuple[bool, ...]
    rounds: tuple[int, ...]
    deaths: int


def _run(campaign: Campaign, seed: int) -> Run:
    library, camp, rounds = installed(), first_camp(campaign, seed, 2), []
    while setup := any_night(library.sections, library.sheets, camp):
        game = Game(setup)
        play_out(game, ("normal", "normal"))
        camp = camp_after(game)
        rounds.append(min(game.table.world.round, setup.scenario.turns))
    deaths = sum(bool(member.death) for member in camp.journey.members)
    return Run(seed, camp.journey.path, camp.journey.won, tuple(rounds), deaths)


def _good(runs: Sequence[Run]) -> str:
    return f"{mean(run.won[-1] for run in runs):.0%}" if runs else ""


def _report(campaign: Campaign, runs: Sequence[Run]) -> None:
    print("| Night | Played | Rounds | Won | Good ending | If it was won | If it was lost |")
    print("|---" * 7 + "|")
    for way, night in enumerate(campaign.night):
        at, taken = night.number - 1, [run for run in runs if way in run.path]
        won, lost = ([run for run in taken if run.won[at] == result] for result in (True, False))
        rounds = f"{mean(run.rounds[at] for run in taken):.0f}"
        cells = (
            len(taken),
            rounds,
            f"{len(won) / len(taken):.0%}",
            *map(_good, (taken, won, lost)),
        )
        print(f"| {night.number}. {night.title} | {' | '.join(map(str, cells))} |")
    deaths = mean(run.deaths for run in runs)
    print(
        f"\nOf {len(runs)} campaigns {_good(runs)} end well, and {deaths:.1f} Heroes die in each."
    )
    for wins in range(campaign.length):
        some = [run for run in runs if sum(run.won[:-1]) == wins]
        print(f"With {wins} earlier nights won: {_good(some)} of {len(some)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--campaign", default="the-long-way-out")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    arguments = parser.parse_args()
    campaign = installed().campaign(arguments.campaign)
    arguments.file.touch()
    runs = [json.decode(line, type=Run) for line in arguments.file.read_bytes().splitlines()]
    done = {run.seed for run in runs}
    with arguments.file.open("ab", buffering=0) as file:
        for seed in sorted(set(range(arguments.seed, arguments.seed + arguments.games)) - done):
            runs.append(_run(campaign, seed))
            file.write(json.encode(runs[-1]) + b"\n")
    _report(campaign, runs)


if __name__ == "__main__":
    main()
