"""The Heroes' chance of winning: the planner's own guess, corrected by how real games went."""

from functools import cache
from math import exp, log

from msgspec import Struct, json

from lnoe_gui.ai.last_night.planning.model import model_of
from lnoe_gui.ai.last_night.planning.plots import plot_of
from lnoe_gui.ai.last_night.planning.position import fits, position_of
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.paths import ASSETS

CORRECTIONS = ASSETS / "content" / "win-chance.json"
_LEAST = 0.005


class Correction(Struct, frozen=True):
    """Of the log of one net's odds."""

    slope: float
    lean: float
    """What is added at dusk. It fades as the night runs out."""


@cache
def _corrections() -> dict[str, Correction]:
    return json.decode(CORRECTIONS.read_bytes(), type=dict[str, Correction])


def guessed_odds(t: Table, viewer: Side | None, deals: range, *, has_moved: bool = False) -> float:
    """Their log. `has_moved` ends the horde's move where the zombies stand."""
    model = model_of(t.setup)
    position = position_of(t, model, viewer)
    position[at.STAGE] = at.FIGHTING if has_moved else position[at.STAGE]
    # One seed for a round, so that the positions in it are told apart on the same dice.
    chances = model.sketch.play_out(position, t.world.round, deals.start, deals.stop, 1)
    chance = min(1 - _LEAST, max(_LEAST, sum(chances) / len(chances) / at.CERTAIN))
    return log(chance / (1 - chance))


def night_left(t: Table) -> float:
    return t.world.sun / t.setup.scenario.turns


def win_chance(
    t: Table, viewer: Side | None, deals: range = range(48), *, has_moved: bool = False
) -> float | None:
    """From 0 to 1. None before the first round, and for a table that cannot be sketched."""
    if t.world.winner:
        return float(t.world.winner == HEROES)
    if not (t.world.round and fits(t)):
        return None
    correction = _corrections()[plot_of(t.setup.scenario).net]
    odds = correction.slope * guessed_odds(t, viewer, deals, has_moved=has_moved)
    return 1 / (1 + exp(-odds - correction.lean * night_left(t)))
