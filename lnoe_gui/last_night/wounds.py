"""Wounds, healing and death."""

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.hooks import FigureKilled, Wounding
from lnoe_gui.last_night.items import discard_item
from lnoe_gui.last_night.piles import end_effect
from lnoe_gui.last_night.responses import window
from lnoe_gui.last_night.state import Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Flow


def wound(t: Table, figure: Figure, by: Figure | None = None, rule: str = "") -> Flow[None]:
    """A Hit: one wound, unless it is prevented."""
    if not figure.on_board:
        return
    wounding = Wounding(figure)
    yield from t.happen(wounding)
    fate = "be killed" if figure.health_left == 1 else "take a wound"
    prompt = f"{t.name(figure)} is about to {fate}. Respond?"
    yield from window(t, wounding, t.seats_of(figure.side), prompt, figure)
    if not wounding.closed and figure.on_board:
        t.emit(ev.Wounded(figure.id, by.id if by else None, rule))
        yield from check_for_death(t, figure, by, rule)


def kill(t: Table, figure: Figure, by: Figure | None = None, rule: str = "") -> Flow[None]:
    """A wound in every empty health box. Preventing any one saves the figure."""
    for _ in range(figure.health_left):
        yield from wound(t, figure, by, rule)


def check_for_death(t: Table, figure: Figure, by: Figure | None, rule: str) -> Flow[None]:
    if figure.health_left > 0 or not figure.on_board:
        return
    if t.fight and figure.id in (t.fight.hero.id, t.fight.zombie.id):
        t.fight.closed = True
    t.emit(ev.Removed(figure.id, killed=True, by=by.id if by else None, rule=rule))
    for item in tuple(figure.items):
        discard_item(t, figure, item, "death")
    for effect in tuple(t.world.effects):
        if effect.figure == figure.id:
            end_effect(t, effect)
    yield from t.happen(FigureKilled(figure))


def heal(t: Table, hero: Figure, rule: str, wounds: int | None = None) -> None:
    """Heal so many wounds, or all of them."""
    healed = hero.wounds if wounds is None else min(wounds, hero.wounds)
    if healed and hero.on_board:
        t.emit(ev.Healed(hero.id, healed, rule))
