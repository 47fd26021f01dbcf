"""`lnoe check`: read a save, scenario or Hero fully, and say what it is."""

import os
import re
from argparse import Namespace
from pathlib import Path

from lnoe_gui.cli.output import report
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.content import read_hero, read_scenario
from lnoe_gui.storage.files import read_limited
from lnoe_gui.storage.saves import load_match

Facts = dict[str, object]
Finding = tuple[Facts, str]
"""The facts for a script, and the words for a person."""

_SCENARIO_KEYS = {"title", "story", "turns", "hero_goal", "zombie_goal", "decks", "rules"}
_HERO_KEYS = {"name", "short_name", "health", "keywords", "start", "abilities", "background"}


def run(arguments: Namespace) -> None:
    path: Path = arguments.file
    suffix = path.suffix.lower()
    if suffix in (".tmx", ".tmj") and os.path.isfile(path):
        raise InputError(f"{path.name} is a map. Check it with 'lnoe check-map'.")
    facts, words = _content(path) if suffix == ".toml" else _save(path)
    report(arguments, facts, f"{path.name}: {words}")


def _content(path: Path) -> Finding:
    # The keys are only counted, so that a file with a typo still gets its own kind's message.
    text = read_limited(path, limit_mb=1).decode(errors="replace").replace("\0", "")
    keys = set(re.findall(r"^\W*(\w+)", text.lower(), re.MULTILINE))
    as_scenario, as_hero = len(keys & _SCENARIO_KEYS), len(keys & _HERO_KEYS)
    if not (as_scenario or as_hero):
        raise InputError(
            f"{path.name} is neither a scenario nor a Hero: it has none of their keys."
        )
    return _scenario(path) if as_scenario >= as_hero else _hero(path)


def _scenario(path: Path) -> Finding:
    scenario = read_scenario(path)
    facts: Facts = {"kind": "scenario", "id": scenario.id, "title": scenario.title}
    return facts, f"the scenario '{scenario.title}', of {scenario.turns} turns."


def _hero(path: Path) -> Finding:
    sheet = read_hero(path)
    facts: Facts = {"kind": "hero", "id": sheet.id, "name": sheet.name}
    return facts, f"the Hero {sheet.name}, with {sheet.health} health."


def _save(path: Path) -> Finding:
    match = load_match(path)
    game = match.game
    scenario, turn = game.setup.scenario, game.table.world.round
    facts: Facts = {
        "kind": "save",
        "scenario": scenario.id,
        "seed": game.setup.seed,
        "round": turn,
        "players": match.players,
        "winner": game.winner,
        "notice": match.notice or None,
    }
    seats = zip(game.setup.seats(), match.players, strict=True)
    lines = [
        f"a saved game of '{scenario.title}', {f'in round {turn}' if turn else 'being set up'}.",
        "; ".join(f"{seat.name}: {player}" for seat, player in seats),
        f"Next: {game.decision.prompt}" if game.decision else f"The {game.winner} won.",
        match.notice,
    ]
    return facts, "\n".join(filter(None, lines))
