"""Odds as the table and the hints both give them."""

from fractions import Fraction

from lnoe_gui.noches.odds import Odds, fight_odds
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World


def percent(chance: Fraction) -> str:
    """Only a certainty reads 0% or 100%."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else chance * 100}%"


def win_without(setup: Setup, view: World, seat: int) -> Odds:
    """If that seat gets away, and all the others fight who have not fled."""
    fled = view.fight.fled if view.fight else []
    others = [other for other in view.living if other != seat and other not in fled]
    return fight_odds(setup, view, fighters=others)
