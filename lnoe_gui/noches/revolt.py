"""Hardcore's Revolt, carried out at the end of the Searching Day."""

from collections.abc import Iterator

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.equipping import held_option
from lnoe_gui.noches.losses import change_blood, lose_card
from lnoe_gui.noches.numbers import REVOLT_BLOOD
from lnoe_gui.noches.refusals import why_not_strike
from lnoe_gui.noches.state import Team
from lnoe_gui.noches.table import Table
from lnoe_gui.table.decision import Decision, Flow, Option, pass_option


def revolt(t: Table) -> Flow[None]:
    world, rebel = t.world, t.world.rebel
    options = [option for team in world.teams for option in _strikes(t, team)]
    if rebel is not None and world.teams[rebel].alive and options:
        prompt = "Your Revolt: what does a rival lose?"
        option = yield Decision(rebel, "revolt", prompt, (*options, pass_option("Call it off")))
        if option.target is not None:
            victim = world.teams[option.target]
            t.emit(ev.Revolted(rebel, victim.seat))
            if held := victim.held(option.item):
                yield from lose_card(t, victim, held, "revolt")
            else:
                change_blood(t, victim, -REVOLT_BLOOD, "revolt")
    t.begin("dusk")


def _strikes(t: Table, victim: Team) -> Iterator[Option]:
    name = t.setup.name(victim.seat)
    if not why_not_strike(t.setup, t.world, victim, None):
        label = f"{name} loses {REVOLT_BLOOD} Blood"
        yield Option(f"bleed:{victim.seat}", "bleed", label, target=victim.seat)
    for held in victim.cards[1:]:
        if not why_not_strike(t.setup, t.world, victim, held):
            yield held_option("strike", f"Discard {name}'s {t.face(held).name}", victim, held)
