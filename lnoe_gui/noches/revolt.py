"""Hardcore's Revolt, carried out at the end of the Searching Day."""

from collections import Counter
from collections.abc import Iterator

from lnoe_gui.engine.decision import Decision, Flow, Option, pass_option
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.carrying import rearranged
from lnoe_gui.noches.equipping import held_option
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.losses import change_blood, lose_card
from lnoe_gui.noches.numbers import REVOLT_BLOOD
from lnoe_gui.noches.rearranging import ask, moves, offer
from lnoe_gui.noches.refusals import why_not_strike
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Team, World
from lnoe_gui.noches.table import Table


def revolt(t: Table) -> Flow[None]:
    world, rebel = t.world, t.world.rebel
    if rebel is not None and world.teams[rebel].alive:
        for seat in world.living:
            yield from _guard(t, world.teams[seat], rebel)
        yield from _strike(t, rebel)
    t.begin("dusk")


def exposed(setup: Setup, world: World, team: Team) -> Counter[str]:
    """The survivors whom the Revolt could take."""
    return Counter(h.card for h in team.survivors if not why_not_strike(setup, world, team, h))


def _guard(t: Table, team: Team, rebel: int) -> Flow[None]:
    """A player may rearrange for as long as that could put somebody out of the rebel's reach."""
    setup, world = t.setup, t.world
    prompt = f"{setup.name(rebel)}'s Revolt can take an empty-handed survivor."
    while at_risk := exposed(setup, world, team):
        ways = moves(setup, team)
        helps = any(at_risk - exposed(setup, world, rearranged(team, way)) for way in ways.values())
        if not (helps and (yield from offer(t, team, Ask.GUARD, prompt, ways))):
            break


def _strike(t: Table, rebel: int) -> Flow[None]:
    strikes = [option for team in t.world.teams for option in _strikes(t, team)]
    if not strikes:
        return
    prompt, options = "Your Revolt: what does a rival lose?", (*strikes, pass_option("Call it off"))
    option = yield from ask(t, Decision(rebel, Ask.REVOLT, prompt, options))
    if option.target is not None:
        victim = t.world.teams[option.target]
        t.emit(ev.Revolted(rebel, victim.seat))
        if held := victim.held(option.item):
            yield from lose_card(t, victim, held, "revolt")
        else:
            change_blood(t, victim, -REVOLT_BLOOD, "revolt")


def _strikes(t: Table, victim: Team) -> Iterator[Option]:
    name = t.setup.name(victim.seat)
    if not why_not_strike(t.setup, t.world, victim, None):
        label = f"{name} loses {REVOLT_BLOOD} Blood"
        yield Option(f"bleed:{victim.seat}", Do.BLEED, label, target=victim.seat)
    for held in victim.cards[1:]:
        if not why_not_strike(t.setup, t.world, victim, held):
            yield held_option(Do.STRIKE, f"Discard {name}'s {t.face(held).name}", victim, held)
