"""`lnoe check`: read a save, pack, lesson or content file fully, and say what it is."""

import os
from argparse import Namespace
from pathlib import Path

from lnoe_gui.cli.check_content import check_content
from lnoe_gui.cli.game_commands import COMMANDS, Finding
from lnoe_gui.cli.output import report
from lnoe_gui.cli.packs import check_pack
from lnoe_gui.errors import InputError
from lnoe_gui.storage.saves import load_match


def run(arguments: Namespace) -> None:
    path: Path = arguments.file
    suffix = path.suffix.lower()
    if suffix in (".tmx", ".tmj") and os.path.isfile(path):
        raise InputError(f"{path.name} is a map. Check it with 'lnoe check-map'.")
    facts, words = {".toml": check_content, ".zip": check_pack}.get(suffix, _save)(path)
    report(arguments, facts, f"{path.name}: {words}")


def _save(path: Path) -> Finding:
    match = load_match(path)
    game, players = match.game, match.players
    own_facts, about, seats = COMMANDS.of(game.game_id).describe(game)
    facts = {"kind": "save", "game": game.game_id, **own_facts}
    facts |= {"players": players, "winner": game.winner, "notice": match.notice or None}
    lines = [
        f"a saved game of {about}.",
        "; ".join(f"{seat}: {player}" for seat, player in zip(seats, players, strict=True)),
        f"Next: {game.decision.prompt}" if game.decision else f"The {game.winner} won.",
        match.notice,
    ]
    return facts, "\n".join(filter(None, lines))
