"""The planner's tools.

python -m tools.planner train            # every net, from nothing
python -m tools.planner train truck --effort 0.2
python -m tools.planner compare          # the sketch beside the engine, and what it leaves out
"""

import argparse
import os

# The nets are too small to gain from threads, and each job has a core of its own.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from functools import partial

from lnoe_gui.ai.arena import play_all
from tools.ladder.games import missions
from tools.planner.comparing import HEADS, compare, left_out
from tools.planner.compiling import compiled_sketch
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
    arguments = parser.parse_args()
    compiled_sketch()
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
