"""Odds as the table and the hints both give them."""

from lnoe_gui.noches.odds import Odds, fight_odds
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World


def win_without(setup: Setup, view: World, seat: int) -> Odds:
    """If that seat gets away, and all the others fight who have not fled."""
    fled = view.fight.fled if view.fight else []
    others = [other for other in view.living if other != seat and other not in fled]
    return fight_odds(setup, view, fighters=others)
