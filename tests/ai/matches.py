"""Seeded games and set positions for the computer to play."""

from functools import cache

from lnoe_gui.ai.levels import player_for
from lnoe_gui.ai.player import turn_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections


@cache
def setup_for(seed, players=2):
    return make_setup(shipped_sections(), seed=seed, players=players)


def new_game(seed=1, players=2):
    return Game(setup_for(seed, players))


def choice(game, level="normal"):
    return game.decision.option(player_for(level).choose(turn_for(game)))


def decisions(game, level="normal"):
    """Plays the game, showing each decision and its choice before it is answered."""
    while decision := game.decision:
        option = choice(game, level)
        yield decision, option
        game.answer(option.id)


def play_until(example, done):
    """Lets `normal` play both sides of an example, and returns the options that it took."""
    taken = []
    for decision, option in decisions(example.game):
        if done(decision):
            break
        taken.append(option)
    return taken


def cards_used(options):
    return [option.card for option in options if option.kind in ("play", "use")]
