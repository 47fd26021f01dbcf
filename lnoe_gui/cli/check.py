"""`lnoe check`: read a save, lesson or content file fully, and say what it is."""

import os
from argparse import Namespace
from pathlib import Path

from lnoe_gui.cli.last_night.check_content import Facts, Finding, check_content
from lnoe_gui.cli.output import report
from lnoe_gui.errors import InputError
from lnoe_gui.noches.setup import MODE_TITLES, TITLE
from lnoe_gui.storage.match import Match, NochesMatch, is_last_night, is_noches
from lnoe_gui.storage.saves import LAST_NIGHT, NOCHES, load_match


def run(arguments: Namespace) -> None:
    path: Path = arguments.file
    suffix = path.suffix.lower()
    if suffix in (".tmx", ".tmj") and os.path.isfile(path):
        raise InputError(f"{path.name} is a map. Check it with 'lnoe check-map'.")
    facts, words = check_content(path) if suffix == ".toml" else _save(path)
    report(arguments, facts, f"{path.name}: {words}")


def _save(path: Path) -> Finding:
    match = load_match(path)
    if is_noches(match):
        return _noches_save(match)
    assert is_last_night(match)
    return _last_night_save(match)


def _noches_save(match: NochesMatch) -> Finding:
    game = match.game
    setup, day = game.setup, game.table.world.day
    facts: Facts = {
        "kind": "save",
        "game": NOCHES,
        "mode": setup.mode,
        "seed": setup.seed,
        "day": day,
        "characters": setup.characters,
        "players": match.players,
        "winner": game.winner,
        "notice": match.notice or None,
    }
    when = "finished" if game.winner else f"on day {day}"
    lines = [
        f"a saved game of {TITLE} ({MODE_TITLES[setup.mode]}), {when}.",
        "; ".join(f"{setup.name(seat)}: {player}" for seat, player in enumerate(match.players)),
        f"Next: {game.decision.prompt}" if game.decision else f"The {game.winner} won.",
        match.notice,
    ]
    return facts, "\n".join(filter(None, lines))


def _last_night_save(match: Match) -> Finding:
    game = match.game
    scenario, turn = game.setup.scenario, game.table.world.round
    facts: Facts = {
        "kind": "save",
        "game": LAST_NIGHT,
        "scenario": scenario.id,
        "expansion": scenario.expansion,
        "layout": game.setup.layout,
        "rules": scenario.rules,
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
