"""The planner's tools.

python -m tools.planner train            # every net, from nothing
python -m tools.planner train truck --effort 0.2
python -m tools.planner compare          # the sketch beside the engine, and what it leaves out
python -m tools.planner calibrate games.jsonl          # correct the win chance; it resumes
python -m tools.planner calibrate games.jsonl --check  # try it on fresh games
"""

import argparse
import os

# The nets are too small to gain from threads, and each job has a core of its own.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from functools import partial
from pathlib import Path

from lnoe_gui.ai.arena import play_all
from tools.ladder.games import missions
from tools.planner.calibrating import calibrate, checked, watched
from tools.planner.comparing import HEADS, compare, left_out
from tools.planner.compiling import plan_compiled
from tools.planner.starts import missions_by_net
from tools.planner.training import retrain


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.planner",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train", help="each net is saved as soon as it is trained")
    training.add_argument("nets", nargs="*", metavar="NET", help=", ".join(missions_by_net()))
    training.add_argument("--effort", type=float, default=1.0, help="a share of the usual work")
    comparing = commands.add_parser("compare", help="each cell is the engine's / the sketch's")
    comparing.add_argument("--games", type=int, default=50, help="for each mission")
    for command in (training, comparing):
        command.add_argument("--jobs", type=int, default=1)
    calibrating = commands.add_parser("calibrate", help="run it after training")
    calibrating.add_argument("file", type=Path)
    calibrating.add_argument("--games", type=int, default=40, help="for each mission")
    calibrating.add_argument("--check", action="store_true", help="change nothing")
    arguments = parser.parse_args()
    plan_compiled()
    if arguments.command == "calibrate":
        games = list(watched(arguments.file, arguments.games, is_fresh=arguments.check))
        if arguments.check:
            print(checked(games))
        else:
            calibrate(games)
        return
    if arguments.command == "compare":
        print(HEADS)
        for row in play_all(partial(compare, arguments.games), missions(), arguments.jobs):
            print(row, flush=True)
        print(f"\nThese cards do nothing in the sketch: {'; '.join(left_out())}.")
        return
    if unknown := set(arguments.nets) - set(missions_by_net()):
        parser.error(f"there is no net called {min(unknown)}")
    names = arguments.nets or list(missions_by_net())
    for name in play_all(partial(retrain, arguments.effort), names, arguments.jobs):
        print(f"Trained {name}.", flush=True)


if __name__ == "__main__":
    main()
