"""python -m tools.window_soak --games 300 --results soak.jsonl"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from tqdm import tqdm

from lnoe_gui.errors import InputError
from tools.window_soak.coverage import report
from tools.window_soak.results import Result, append, passes_in, try_seeds


def _arguments() -> tuple[argparse.Namespace, list[Result]]:
    parser = argparse.ArgumentParser(prog="python -m tools.window_soak", description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=10)
    add("--seed", type=int, default=0, help="the first game's seed")
    add("--share", type=float, default=0.02, help="of what was drawn before to draw again, 0 to 1")
    add("--results", type=Path, help="add to this file, and skip the games that passed in it")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.seed < 0 or not 0 <= arguments.share <= 1:
        parser.error("--games starts from 1 and --seed from 0, and --share is from 0 to 1")
    if not __debug__:
        parser.error("the checks are assertions, so run Python without -O")
    try:
        if arguments.results:
            arguments.results.touch()
        return arguments, passes_in(arguments.results) if arguments.results else []
    except (InputError, OSError) as error:
        parser.error(str(error))


def main() -> int:
    arguments, passes = _arguments()
    drawn = {sight for result in passes for sight in result.first_drawn}
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    to_play, failed = sorted(set(seeds) - {result.seed for result in passes}), []
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LNOE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        # SDL would turn a kill into an event that nobody here reads.
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
        for result in try_seeds(tqdm(to_play, disable=None), drawn, arguments.share):
            if arguments.results:
                append(arguments.results, result)
            if result.fault:
                failed.append(result.seed)
                tqdm.write(f"{result.fault}Run it alone with --seed {result.seed} --games 1\n")
    print(*report(drawn), sep="\n")
    print(f"{len(seeds)} games, {len(failed)} failed", *failed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
