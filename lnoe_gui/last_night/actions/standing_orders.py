"""Standing orders: when a player who cannot see their hand wants to be stopped for a card in it.

A card's orders follow from the moments at which it is offered, so a player's own cards have them.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.actions.responses import Offers
from lnoe_gui.last_night.actions.spawning import commanded_by
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import Fighting, Lull, Moment
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIES
from lnoe_gui.last_night.model.table import Table


class Order(NamedTuple):
    id: str
    """Saves hold it."""
    words: str


EVERY_CHANCE = Order("always", "Stop at every chance to play this")
_COMMON = (Lull, Fighting)
"""These come so often that an order waits for a use that is pressing."""
_ORDERS: dict[type[Moment], Order] = {
    Fighting: Order("fight", "Stop if this could turn a fight"),
    Lull: Order("lull", "Stop if needed outside a fight"),
    hooks.Playing: Order("card", "Stop when it can answer a card"),
    hooks.MoveRolled: Order("move-roll", "Stop when a Hero rolls to move"),
    hooks.PassingDoor: Order("door", "Stop when a Hero comes to a door"),
    hooks.Searching: Order("search", "Stop when a Hero Searches"),
    hooks.ShotKilled: Order("shot", "Stop when a shot kills"),
    hooks.FendedOff: Order("win", "Stop when a Hero wins, but does not kill"),
    hooks.Wounding: Order("wound", "Stop when a wound is coming"),
    hooks.WoundTaken: Order("bite", "Stop when a zombie wounds a Hero"),
    hooks.BreakRolled: Order("break", "Stop at a break test"),
    hooks.LosingItem: Order("losing-item", "Stop before a Hero loses an item"),
    hooks.HordeMoving: Order("horde", "Stop as the zombies start to move"),
    hooks.TurnEnding: Order("turn-end", "Stop as our turn ends"),
}


def usual_orders(rule: Rule) -> list[Order]:
    """One for each kind of moment. Together they stop wherever the card could matter."""
    if set(rule.offers) == {Lull}:
        return [_ORDERS[Lull]._replace(words=f"Stop if needed {rule.when}")]
    return [order for moment, order in _ORDERS.items() if moment in rule.offers]


def is_an_order_due(t: Table, decision: Decision, orders: Mapping[str, Collection[str]]) -> bool:
    """`orders` are ids, by card. The decision is the pending one."""
    armed = {o.card for o in decision.options if o.kind == Do.PLAY and o.card in orders}
    for moment in _moments_at(t, decision) if armed else ():
        for option in Offers(t, decision.seat, moment).options:
            given = orders[option.card] if option.card in armed else ()
            matters = option.pressing or not isinstance(moment, _COMMON)
            if EVERY_CHANCE.id in given or (matters and _ORDERS[type(moment)].id in given):
                return True
    return False


def _moments_at(t: Table, decision: Decision) -> list[Moment]:
    """A seat gets no window just before a decision of its own, which therefore stands for one."""
    if decision.window:
        return [moment for moment in t.moments[-1:] if type(moment) in _ORDERS]
    hero = t.world.figures.get(decision.figure or -1)
    match decision.kind:
        case Ask.HORDE if not any(ACTED in z.marks for z in commanded_by(t, decision.seat)):
            return [
                hooks.HordeMoving(decision.seat),
                Lull("horde" if t.at_start_of(ZOMBIES) else ""),
            ]
        case Ask.HERO_CHOICE:
            return [Lull("heroes" if t.at_start_of(HEROES) else "")]
        case Ask.HERO_MOVE if not t.progress.trail:
            return [Lull("move", hero, is_brief=True)]
        case Ask.EXCHANGE | Ask.RANGED:
            return [Lull("turn-end", hero)]
    return []


def holds_the_table(t: Table, decision: Decision) -> bool:
    """Whether everybody would look up: at a fight's dice, a card shown, or a Hero's last wound."""
    moment = t.moments[-1] if decision.window else None
    if isinstance(moment, hooks.Wounding):
        return moment.figure.side == HEROES and moment.figure.health_left == 1
    return isinstance(moment, Fighting | hooks.Playing)
