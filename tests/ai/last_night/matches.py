"""Seeded games and set positions for the computer to play."""

from functools import cache

from lnoe_gui.ai.last_night.hard import HardPlayer
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.example import TOWN, Example

HASTY = "hasty"
"""`hard` with few playouts, for tests that are not about its strength."""
QUICK_LEVELS = ("random", "easy", "normal", HASTY)


@cache
def setup_for(seed, players=2, **choices):
    return make_setup(shipped_sections(), seed=seed, players=players, **choices)


def new_game(seed=1, players=2, **choices):
    return Game(setup_for(seed, players, **choices))


def scene(scenario, step, heroes, *, mission=None, expansion=None, **rest):
    """A position in a scenario, on the examples' town if it is played on the standard board."""
    is_in_town = shipped_scenarios()[scenario].layouts[0] == "standard"
    setup = setup_for(
        1,
        scenario=scenario,
        mission=mission,
        expansion=expansion,
        heroes=tuple(heroes),
        corners=TOWN if is_in_town else (),
    )
    return Example(position(setup, heroes=heroes, step=step, **rest))


def player(level):
    return HardPlayer(work=2) if level == HASTY else player_for(level)


def choice(game, level="normal"):
    return game.decision.option(player(level).choose(turn_for(game)))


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
