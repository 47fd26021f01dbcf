"""Wounds, healing and death."""

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.items import discard_item
from lnoe_gui.last_night.actions.piles import end_effect
from lnoe_gui.last_night.actions.responses import window
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import (
    Fallen,
    FigureKilled,
    Unkillable,
    Wounding,
    WoundLanding,
    WoundTaken,
)
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, other_side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted, sentence


def wound(
    t: Table, figure: Figure, by: Figure | None = None, rule: str = "", *, answerable: bool = True
) -> Flow[None]:
    """A Hit: one wound, unless it is prevented. `by` is who dealt it directly."""
    if not figure.on_board:
        return
    if figure.health_left == 1 and (guard := t.granting(Unkillable(figure))):
        t.emit(ev.WoundPrevented(figure.id, guard))
        return
    wounding = Wounding(figure, rule)
    yield from t.happen(wounding)
    name = sentence(t.name(figure))
    if answerable:
        fate = "be killed" if figure.health_left == 1 else "take a wound"
        prompt = f"{name} is about to {fate}. Respond?"
        yield from window(t, wounding, t.seats_of(figure.side), prompt, figure)
    if not wounding.closed and figure.on_board:
        yield from _land(t, figure, by, rule, name)
    for sequel in wounding.afterwards:
        if figure.on_board:
            yield from sequel()


def _land(t: Table, figure: Figure, by: Figure | None, rule: str, name: str) -> Flow[None]:
    landing = WoundLanding(figure, by)
    yield from t.happen(landing)
    if landing.closed or not figure.on_board:
        return
    t.emit(ev.Wounded(figure.id, by.id if by else None, rule))
    taken = WoundTaken(figure, by)
    yield from t.happen(taken)
    if landing.infected_by:
        turned = FigureKilled(figure, figure.zone, by, must_turn=True, is_replaced=True)
        yield from die(t, turned, landing.infected_by)
    yield from check_for_death(t, figure, by, rule)
    if figure.on_board:
        prompt = f"{name} has been wounded. Respond?"
        yield from window(t, taken, t.seats_of(other_side(figure.side)), prompt, figure)


def kill(
    t: Table, figure: Figure, by: Figure | None = None, rule: str = "", *, answerable: bool = True
) -> Flow[None]:
    """A wound in every empty health box. Preventing any one saves the figure."""
    for _ in range(figure.health_left):
        yield from wound(t, figure, by, rule, answerable=answerable)


def can_pay_a_wound(t: Table, hero: Figure) -> bool:
    """One who cannot be killed cannot give up its last."""
    return hero.health_left > 1 or not t.granting(Unkillable(hero))


def is_a_blast(t: Table, wounding: Wounding) -> bool:
    return wounding.cause in t.rules and "Explosive" in t.rules[wounding.cause].keywords


def turn_instead(t: Table, landing: WoundLanding, rule: Rule) -> Flow[None]:
    """The Hero becomes a Zombie Hero in place of taking this wound, if it can be killed."""
    hero = landing.figure
    if not t.granting(Unkillable(hero)):
        landing.closed = True
        yield from die(t, FigureKilled(hero, hero.zone, landing.by, must_turn=True), rule.id)


def prevent(t: Table, wounding: Wounding, rule: Rule) -> None:
    wounding.closed = True
    t.emit(ev.WoundPrevented(wounding.figure.id, rule.id))


def check_for_death(t: Table, figure: Figure, by: Figure | None, rule: str) -> Flow[None]:
    if figure.health_left <= 0 and figure.on_board:
        yield from die(t, FigureKilled(figure, figure.zone, by), rule)


def die(t: Table, killed: FigureKilled, rule: str) -> Flow[None]:
    figure, by = killed.figure, killed.by
    if t.fight and figure.id in (t.fight.hero.id, t.fight.zombie.id):
        t.fight.closed = True
    t.emit(ev.Removed(figure.id, killed=True, by=by.id if by else None, rule=rule))
    for item in tuple(figure.items):
        discard_item(t, figure, item, "death")
    for effect in tuple(t.world.effects):
        if effect.figure == figure.id:
            end_effect(t, effect)
    for upgrade in tuple(t.world.upgrades):
        if upgrade.owner == figure.id:
            t.emit(ev.UpgradeLost(upgrade))
    if (deaths := t.world.killed.get(HEROES, 0)) >= t.setup.scenario.fatal_deaths:
        t.finish(ZOMBIES, f"The dead have dragged down {counted(deaths, 'Hero', 'Heroes')}.")
    yield from t.happen(killed)
    if figure.side == ZOMBIES:
        yield from t.happen_to(figure, Fallen(killed.zone))
    if not t.heroes:
        t.finish(ZOMBIES, "No Hero is left alive.")


def heal(t: Table, hero: Figure, rule: str, wounds: int | None = None) -> None:
    """Heal so many wounds, or all of them."""
    healed = hero.wounds if wounds is None else min(wounds, hero.wounds)
    if healed and hero.on_board:
        t.emit(ev.Healed(hero.id, healed, rule))
