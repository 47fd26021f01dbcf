"""Long trials of the real window: `python -m tools.endurance kills` and `… memory`."""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, AnyMatch, Match
from lnoe_gui.storage.saves import continue_info, load_continue
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.launch import prepare_process
from lnoe_gui.ui.noches.new_match import new_match
from tools.last_night.puppet import LastNightPuppet

_SECONDS_A_DECISION = 0.1
"""Quicker than any person, and long enough for a disk to sync."""


def _new_match(seed: int) -> AnyMatch:
    if seed % 3 == 2:
        return new_match([PERSON, "easy", "easy"])
    rules = ["grave-dead", "grave-weapons"]
    setup = make_setup(shipped_sections(), seed=seed, expansion="all", rules=rules)
    return Match(Game(setup), ["easy", PERSON] if seed % 3 else [PERSON, "easy"])


def _window() -> App:
    prepare_process()
    app = App((1280, 720))
    app.settings.speed = 0
    return app


def _play_out(app: App, match: AnyMatch, chance: Random, *, telling: bool) -> None:
    """With `telling`, print how many events there have been as each decision is put."""
    routes.to_table(app, match)
    person = LastNightPuppet(app, 0.25)
    table: Any = app.scene
    while True:
        person.wait_until(lambda: table.play.picker or app.scene is not table)
        decision = match.game.decision
        if decision is None:
            return
        if telling:
            print("asked", len(match.game.events), flush=True)
            time.sleep(_SECONDS_A_DECISION)
        table.play.choose(chance.choice(decision.options))


def _be_killed(seed: int) -> None:
    match = load_continue() if continue_info() else _new_match(seed)
    _play_out(_window(), match, Random(seed), telling=True)


def kills(count: int) -> int:
    """Kill a playing window, again and again. Continue must lose one decision at most."""
    chance, killed, failures, seed = Random(0), 0, 0, 0
    while killed < count:
        seed += 1
        command = [sys.executable, "-m", "tools.endurance", "victim", "--count", str(seed)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
            assert victim.stdout is not None
            told = (int(line.split()[1]) for line in victim.stdout if line.startswith("asked"))
            asked = [events for _, events in zip(range(chance.randint(2, 9)), told, strict=False)]
            time.sleep(chance.random() * _SECONDS_A_DECISION * 1.5)
            victim.kill()
            asked += told
        if continue_info() is None:
            continue
        killed += 1
        match = load_continue()
        if match.notice or len(match.game.events) < min(asked[-2:], default=0):
            failures += 1
            print(
                f"Kill {killed} lost too much: {len(match.game.events)} of {asked} {match.notice}"
            )
    print(f"{killed} kills, after which Continue failed {failures} times")
    return failures


def memory(count: int) -> None:
    """Resident megabytes after each of so many games in one window. Linux only."""
    app = _window()
    for seed in range(count):
        _play_out(app, _new_match(seed), Random(seed), telling=False)
        routes.to_title(app)
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        print(f"Game {seed + 1}: {pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.0f} MB", flush=True)
    app.close()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.endurance", description=__doc__)
    parser.add_argument("trial", choices=("kills", "memory", "victim"))
    parser.add_argument("--count", type=int, help="100 kills or 10 games, unless given")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if arguments.trial == "victim":
        if "LNOE_HOME" not in os.environ:
            parser.error("`kills` starts the victim, in a folder of its own")
        _be_killed(arguments.count or 0)
        return 0
    with tempfile.TemporaryDirectory(prefix="lnoe-endurance-") as home:
        os.environ["LNOE_HOME"] = home
        if arguments.trial == "kills":
            return min(1, kills(arguments.count or 100))
        memory(arguments.count or 10)
    return 0


if __name__ == "__main__":
    sys.exit(main())
