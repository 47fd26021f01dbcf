"""A weapon's shot. Its roll and its cost come in the middle, so it takes them itself."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.items import discard_item, lose_item, spend_use
from lnoe_gui.last_night.actions.shooting import Target, after_a_kill, roll_to_hit, shots, strike
from lnoe_gui.last_night.definitions.vocabulary.deeds import Chance
from lnoe_gui.last_night.model.hooks import SureShot
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.table import Table


def ways_to_shoot(c: Chance) -> Iterator[Use]:
    clause, kills = c.clause, c.clause.verb == "shoot-to-kill"
    empties_on = clause.cost.amount if clause.cost and clause.price == "empty" else 0

    def shoot(t: Table, source: Source, target: Target, need: int) -> Flow[None]:
        hero, item = source.hero, source.carried
        face = roll_to_hit(t, source, need)
        if clause.price == "discard":
            discard_item(t, hero, item, item.card)
        elif clause.price == "token":
            spend_use(t, hero, item)
        if face >= need and (yield from strike(t, source, target, kills=kills)):
            yield from after_a_kill(t, source)
        if face <= empties_on and not t.granting(SureShot(hero)):
            yield from lose_item(t, hero, item, "empty")

    return shots(c.t, c.source, clause.roll, shoot, "kills" if kills else "hits")
