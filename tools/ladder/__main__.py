"""Plays the ladder, and reports on it.

python -m tools.ladder run results.jsonl            # stop it at any time; it resumes
python -m tools.ladder run second.jsonl --part 2/2  # every other batch, for another core
python -m tools.ladder report results.jsonl second.jsonl --write
"""

import argparse
import gc
import re
import sys
from pathlib import Path

from msgspec import json
from tqdm import tqdm

from lnoe_gui.ai.last_night.balance import BALANCE_FILE
from tools.ladder.games import (
    BALANCE_GAMES,
    BALANCES,
    FIRST_SEED,
    RUNG_GAMES,
    RUNGS,
    missions,
    read_results,
    run,
    schedule,
)
from tools.ladder.stopping import stopping_plainly
from tools.ladder.tables import balances, tables
from tools.planner.compiling import plan_compiled

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "computer.md"
_PAIRINGS = {"-".join(pair): pair for pair in (*BALANCES, *RUNGS)}
_START, _END = "<!-- tools.ladder writes from here -->", "<!-- to here -->"


def _part(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError("give a part as 1/2 or 2/2")
    return int(match[1]), int(match[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m tools.ladder", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    playing = commands.add_parser("run", help="play the games that a results file still lacks")
    playing.add_argument("file", type=Path)
    playing.add_argument(
        "--balance-games", type=int, default=BALANCE_GAMES, help="for each mission"
    )
    playing.add_argument(
        "--rung-games", type=int, default=RUNG_GAMES, help="for each pairing of levels"
    )
    playing.add_argument("--part", type=_part, default=(1, 1), help="such as 1/2")
    playing.add_argument("--pairings", nargs="+", choices=_PAIRINGS, default=list(_PAIRINGS))
    scenarios = list(dict(missions()))
    playing.add_argument(
        "--scenarios", nargs="+", choices=scenarios, default=scenarios, metavar="ID"
    )
    playing.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    report = commands.add_parser("report", help="merge results files, and print the tables")
    report.add_argument("files", type=Path, nargs="+")
    report.add_argument("--write", action="store_true", help="to the manual and the balance file")
    return parser


def _run(arguments: argparse.Namespace) -> None:
    part, parts = arguments.part
    pairs = [set(_PAIRINGS[name]) for name in arguments.pairings]
    batches = schedule(arguments.balance_games, arguments.rung_games, arguments.seed)
    batches = [batch for batch in batches if {batch[0].heroes, batch[0].zombies} in pairs]
    fixtures = [
        fixture
        for batch in batches[part - 1 :: parts]
        for fixture in batch
        if fixture.scenario in arguments.scenarios
    ]
    if any("hard" in pair for pair in pairs):
        plan_compiled()
    # Sweeping the long-lived caches for cycles would take a tenth of the time.
    gc.set_threshold(20_000, 20, 20)
    interval = 0.1 if sys.stderr.isatty() else 60
    for _ in tqdm(run(fixtures, arguments.file), total=len(fixtures), mininterval=interval):
        pass


def _report(arguments: argparse.Namespace) -> None:
    results = read_results(arguments.files)
    if not (text := tables(results)):
        sys.exit("These files hold no results.")
    print(text)
    if arguments.write:
        before, rest = MANUAL.read_text(encoding="utf-8").split(_START)
        after = rest.split(_END)[1]
        MANUAL.write_text(f"{before}{_START}\n\n{text}\n\n{_END}{after}", encoding="utf-8")
        rows = b",\n".join(map(json.encode, balances(results)))
        BALANCE_FILE.write_bytes(b"[\n" + rows + b"\n]\n")


def main() -> None:
    arguments = _parser().parse_args()
    with stopping_plainly():
        (_run if arguments.command == "run" else _report)(arguments)


if __name__ == "__main__":
    main()
