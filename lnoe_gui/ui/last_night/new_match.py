"""Starting a game from the window."""

from collections.abc import Sequence

from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.content import shipped_scenarios, split_rule
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.prologue import next_setup
from lnoe_gui.last_night.rule_mix import why_no_room
from lnoe_gui.last_night.setup import Setup, make_setup
from lnoe_gui.storage.saves import Match
from lnoe_gui.table.dice import fresh_seed
from lnoe_gui.tiled.library import shipped_sections


def new_match(players: Sequence[str]) -> Match:
    """The Basic game, with random Heroes on a random board."""
    setup = make_setup(shipped_sections(), seed=fresh_seed(), players=len(players))
    return Match(Game(setup), list(players))


def sequel_to(game: Game) -> Setup | None:
    """The next game of a prologue, if this is one and its scenarios are still there."""
    try:
        return next_setup(shipped_sections(), game.setup, game.table.world)
    except InputError:
        return None


def rematch(match: Match) -> Match:
    """The same scenario, rules and seats, with new Heroes on a new board.

    The game after a prologue keeps its board and its survivors.
    """
    old = match.game.setup
    if old.scenario.id not in shipped_scenarios() or (old.veterans and not old.prologue):
        return Match(Game(replace(old, seed=fresh_seed())), list(match.players))
    setup = make_setup(
        shipped_sections(),
        seed=fresh_seed(),
        scenario=old.scenario.id,
        players=old.players,
        layout=old.layout,
        expansion=old.scenario.expansion,
    )
    if why_no_room(setup.placements, dict(map(split_rule, old.scenario.rules))):
        setup = replace(setup, placements=old.placements)
    setup = replace(
        setup, scenario=old.scenario, champions=old.champions, red_figures=old.red_figures
    )
    return Match(Game(setup), list(match.players))
