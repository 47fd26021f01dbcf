"""Starting a game from the window."""

from collections.abc import Sequence
from secrets import randbelow

from msgspec.structs import replace

from lnoe_gui.last_night.content import shipped_scenarios
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import make_setup
from lnoe_gui.storage.saves import Match
from lnoe_gui.tiled.library import shipped_sections


def fresh_seed() -> int:
    return randbelow(10**9)


def new_match(players: Sequence[str]) -> Match:
    """The Basic game, with random Heroes on a random board."""
    setup = make_setup(shipped_sections(), seed=fresh_seed(), players=len(players))
    return Match(Game(setup), list(players))


def rematch(match: Match) -> Match:
    """The same scenario, rules and seats, with new Heroes on a new board."""
    old = match.game.setup
    if old.scenario.id not in shipped_scenarios():
        return Match(Game(replace(old, seed=fresh_seed())), list(match.players))
    setup = make_setup(
        shipped_sections(),
        seed=fresh_seed(),
        scenario=old.scenario.id,
        players=old.players,
        layout=old.layout,
        expansion=old.scenario.expansion,
    )
    setup = replace(setup, scenario=old.scenario, champions=old.champions)
    return Match(Game(setup), list(match.players))
