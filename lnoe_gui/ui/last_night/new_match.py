"""Starting a game from the window."""

from collections.abc import Sequence
from secrets import randbelow

from lnoe_gui.last_night.content import shipped_scenarios
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import DEFAULT_SCENARIO, make_setup
from lnoe_gui.storage.saves import Match
from lnoe_gui.tiled.library import shipped_sections


def fresh_seed() -> int:
    return randbelow(10**9)


def new_match(players: Sequence[str], scenario: str = DEFAULT_SCENARIO) -> Match:
    """With random Heroes on a random board. An unknown scenario gives the usual one."""
    scenario = scenario if scenario in shipped_scenarios() else DEFAULT_SCENARIO
    setup = make_setup(
        shipped_sections(), seed=fresh_seed(), scenario=scenario, players=len(players)
    )
    return Match(Game(setup), list(players))
