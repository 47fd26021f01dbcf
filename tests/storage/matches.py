"""Seeded games to save."""

import dataclasses
import json
from random import Random

from lnoe_gui import new_game
from lnoe_gui.storage.formats import SAVE_FORMAT
from lnoe_gui.storage.match import PERSON, Match


def play(game, decisions, seed=0):
    """Answer at random, this many times or to the end."""
    chance = Random(seed)
    for _ in range(decisions):
        if game.decision is None:
            break
        game.answer(chance.choice(game.decision.options).id)
    return game


def finish(game, seed=0):
    assert play(game, 20_000, seed).winner
    return game


def match_after(decisions, seed=1, players=2, **choices):
    game = play(new_game(seed=seed, players=players, **choices), decisions)
    return Match(game, ["normal"] + [PERSON] * (players - 1))


def whole(game):
    """All that a save must bring back."""
    asked = game.decision and (game.decision.seat, game.decision.prompt, game.decision.options)
    return game.setup, game.bookmark, game.events[:], game.chapters[:], game.marks[:], asked


def edit(path, change):
    save = json.loads(path.read_bytes())
    change(save)
    path.write_text(json.dumps(save, indent=1))


def change_format(monkeypatch, game_id, **changes):
    changed = dataclasses.replace(SAVE_FORMAT.of(game_id), **changes)
    monkeypatch.setitem(SAVE_FORMAT._fetched, game_id, changed)
