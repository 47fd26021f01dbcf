"""The Heroes' chance of winning, as far as one side can tell."""

from lnoe_gui.ai.last_night.planning.model import model_of
from lnoe_gui.ai.last_night.planning.position import fits, position_of
from lnoe_gui.ai.last_night.planning.race import seed_of
from lnoe_gui.ai.last_night.sketch.layout import CERTAIN
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.last_night.model.table import Table


def win_chance(t: Table, viewer: Side, deals: int = 64) -> float | None:
    """From 0 to 1. None before the first round, and for a table that cannot be sketched."""
    if t.world.winner:
        return float(t.world.winner == HEROES)
    if not (t.world.round and fits(t)):
        return None
    model = model_of(t.setup)
    position = position_of(t, model, viewer)
    return sum(model.sketch.play_out(position, seed_of(position), 0, deals)) / deals / CERTAIN
