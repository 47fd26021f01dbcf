"""Times saving and loading at the end of a long 18×18 game."""

import os
import tempfile
from collections.abc import Callable
from random import Random
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from lnoe_gui import Game, new_game
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.storage.autosave import SaveWriter
from lnoe_gui.storage.encoding import SaveEncoder, take_snapshot
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import autosave_paths, list_saves, load_match, write_match
from tools.last_night.soak_secrets import random_answer

REPEATS = 15


def finished_game(seed: int) -> Game:
    game, chance = new_game(seed=seed, scenario="escape-in-the-plane"), Random(seed)
    while game.decision:
        game.answer(random_answer(game.decision, chance))
    return game


def long_game(rounds: int) -> Game:
    """Its Heroes are too tough to die early, and no card is played or Searched for."""
    setup = new_game(seed=0).setup
    scenario = replace(setup.scenario, turns=rounds, zombie_goal=Goal("kill-heroes", 4))
    heroes = tuple(replace(sheet, health=99) for sheet in setup.heroes)
    goal = Goal("kill-zombies", 99)
    game, chance = (
        Game(replace(setup, scenario=replace(scenario, hero_goal=goal), heroes=heroes)),
        Random(0),
    )
    while decision := game.decision:
        moves = [option for option in decision.options if option.kind == "move"]
        wanted = chance.choice(moves) if moves else decision.passing or decision.options[0]
        game.answer(wanted.id)
    return game


def report(what: str, action: Callable[[], object], after: Callable[[], None]) -> None:
    times = []
    for _ in range(REPEATS):
        began = perf_counter()
        action()
        times.append(perf_counter() - began)
        after()
    print(f"{what}: {median(times) * 1000:.2f} ms")


def main() -> None:
    game = max(map(finished_game, range(20)), key=lambda each: len(each.events))
    match, writer, encoder = Match(game, [PERSON] * 2), SaveWriter(), SaveEncoder()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LNOE_HOME"] = home
        path = autosave_paths(match.id)[0]
        report("Autosave, on the caller's thread", lambda: writer.autosave(match), writer.flush)
        report("Encoding", lambda: encoder.encode(take_snapshot(match)), writer.flush)
        report("First encoding", lambda: SaveEncoder().encode(take_snapshot(match)), writer.flush)
        report("Listing", list_saves, writer.flush)
        report("Loading", lambda: load_match(path), writer.flush)
        size = path.stat().st_size // 1000
        print(f"{game.table.world.round} rounds, {len(game.events)} events, {size} kB")
        for rounds in (9, 90):
            game = long_game(rounds)
            write_match(Match(game, [PERSON] * 2), path)
            length = f"{game.table.world.round} rounds, {len(game.events)} events"
            report(f"Loading {length}", lambda: load_match(path), writer.flush)


if __name__ == "__main__":
    main()
