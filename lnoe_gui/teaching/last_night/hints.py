"""Puts the computer's choice as something for a person to do."""

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table

HINT_LEVEL = "hard"


def instruction(t: Table, option: Option) -> str:
    """A label such as "C4" is enough on a lit zone, but not by itself."""
    mover = t.world.figures.get(option.figure or -1)
    if option.kind == Do.MOVE and mover:
        zone = t.board.zones[mover.zone].name
        return f"Move {'' if mover.side == HEROES else f'the zombie in {zone} '}to {option.label}"
    if option.kind == Do.SPAWN:
        return f"Place one on {option.label}"
    if option.kind == Do.ACT:
        return f"Take {option.label}"
    if option.kind in (Do.PLAY, Do.USE) and not option.names_card:
        return t.rules[option.card].heading(option.deed)
    return option.deed or option.label
