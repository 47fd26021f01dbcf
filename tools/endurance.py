"""Long trials of the real window: `python -m tools.endurance kills` and `… memory`."""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from lnoe_gui.ai.last_night.campaigning import any_night
from lnoe_gui.last_night.campaign.camp import first_camp
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, AnyMatch, Match
from lnoe_gui.storage.saves import continue_info, load_continue
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.launch import prepare_process
from lnoe_gui.ui.noches.new_match import new_match
from lnoe_gui.user_content.last_night.library import shipped
from tools.last_night.puppet import LastNightPuppet

_SECONDS_A_DECISION = 0.1
"""Quicker than any person, and long enough for a disk to sync."""
_SECONDS_AT_THE_END = 3
"""Long enough for the end screen to have painted its board."""


def _new_match(seed: int) -> AnyMatch:
    if seed % 3 == 2:
        return new_match([PERSON, "easy", "easy"])
    rules = ["grave-dead", "grave-weapons"]
    setup = make_setup(shipped_sections(), seed=seed, expansion="all", rules=rules)
    return Match(Game(setup), ["easy", PERSON] if seed % 3 else [PERSON, "easy"])


def _new_campaign(seed: int) -> AnyMatch:
    library = shipped()
    camp = first_camp(library.campaigns["the-long-way-out"], seed, 2)
    return Match(Game(any_night(library.sections, library.sheets, camp)), ["easy", PERSON])


def _progress(match: AnyMatch) -> int:
    """It rises with every event, and from one night of a campaign to the next."""
    journey = getattr(match.game.setup, "journey", None)
    return len(match.game.events) + (10**6 * len(journey.path) if journey else 0)


def _window() -> App:
    prepare_process()
    app = App((1280, 720))
    app.settings.speed = 0
    return app


def _play_out(app: App, match: AnyMatch, chance: Random, *, telling: bool) -> None:
    """At its table. With `telling`, print the progress as each decision is put."""
    person = LastNightPuppet(app, 0.25)
    table: Any = app.scene
    while True:
        person.wait_until(lambda: table.play.picker or app.scene is not table)
        decision = match.game.decision
        if decision is None:
            return
        if telling:
            print("asked", _progress(match), flush=True)
            time.sleep(_SECONDS_A_DECISION)
        table.play.choose(chance.choice(decision.options))


def _be_killed(seed: int, *, in_a_campaign: bool) -> None:
    app, new = _window(), _new_campaign if in_a_campaign else _new_match
    routes.to_table(app, load_continue() if continue_info() else new(seed))
    _play_out(app, app.playing, Random(seed), telling=True)
    while app.playing.goes_on:
        person = LastNightPuppet(app, 0.25)
        person.wait_until(lambda: app.scene.ends_a_game)
        person.press_button("Go on")
        print("asked", _progress(app.playing), "in camp", flush=True)
        time.sleep(_SECONDS_A_DECISION)
        person.press_button("Set off")
        _play_out(app, app.playing, Random(seed), telling=True)


def kills(count: int, *, in_a_campaign: bool) -> int:
    """Kill a playing window, again and again. Continue must lose one decision at most.

    In a campaign, every other kill comes between two nights.
    """
    chance, killed, failures, seed = Random(0), 0, 0, 0
    while killed < count:
        seed += 1
        command = [sys.executable, "-m", "tools.endurance", "victim", "--count", str(seed)]
        command += ["--campaign"] * in_a_campaign
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
            assert victim.stdout is not None
            told, lines = (line for line in victim.stdout if line.startswith("asked")), []
            lines += islice(told, chance.randint(2, 9))
            while in_a_campaign and seed % 2 and "camp" not in lines[-1]:
                lines.append(next(told, "asked 0 in camp, as it is over"))
            time.sleep(chance.random() * _SECONDS_A_DECISION * 1.5)
            victim.kill()
            asked = [int(line.split()[1]) for line in (*lines, *told)]
        if continue_info() is None:
            continue
        killed += 1
        match = load_continue()
        if match.notice or _progress(match) < min(asked[-2:], default=0):
            failures += 1
            print(f"Kill {killed} lost too much: {_progress(match)} of {asked} {match.notice}")
    print(f"{killed} kills, after which Continue failed {failures} times")
    return failures


def memory(count: int) -> None:
    """Resident megabytes after each of so many games in one window. Linux only."""
    app = _window()
    for seed in range(count):
        routes.to_table(app, _new_match(seed))
        _play_out(app, app.playing, Random(seed), telling=False)
        for _ in range(_SECONDS_AT_THE_END):
            LastNightPuppet(app, 0.25).wait(1)
            time.sleep(1)
        routes.to_title(app)
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        print(f"Game {seed + 1}: {pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.1f} MB", flush=True)
    app.close()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.endurance", description=__doc__)
    parser.add_argument("trial", choices=("kills", "memory", "victim"))
    parser.add_argument("--count", type=int, help="100 kills or 10 games, unless given")
    parser.add_argument("--campaign", action="store_true", help="kill a window that plays one")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if arguments.trial == "victim":
        if "LNOE_HOME" not in os.environ:
            parser.error("`kills` starts the victim, in a folder of its own")
        _be_killed(arguments.count or 0, in_a_campaign=arguments.campaign)
        return 0
    with tempfile.TemporaryDirectory(prefix="lnoe-endurance-") as home:
        os.environ["LNOE_HOME"] = home
        if arguments.trial == "kills":
            return min(1, kills(arguments.count or 100, in_a_campaign=arguments.campaign))
        memory(arguments.count or 10)
    return 0


if __name__ == "__main__":
    sys.exit(main())
