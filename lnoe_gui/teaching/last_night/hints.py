"""Puts the computer's choice as something for a person to do."""

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table

HINT_LEVEL = "normal"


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
    if option.kind in (Do.PLAY, Do.USE):
        title = RULES[option.card].title
        label = option.label.partition(": ")[0]
        return label if title in label else f"{title}: {label}".replace("!:", "!")
    target = t.world.figures.get(option.target or -1)
    is_a_place = option.zone is not None and option.label == t.place_name(option.zone)
    is_a_name = is_a_place or (target is not None and option.label == t.name(target))
    return f"Choose {option.label}" if is_a_name else option.label
