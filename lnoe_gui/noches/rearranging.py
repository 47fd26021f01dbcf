"""A player may hand their objects round at any time.

Who carries what counts only in an attack and in a Revolt. So it is on offer beside any decision,
and the game stops for it just before those two, if the player could gain by it.
"""

from msgspec.structs import replace

from lnoe_gui.engine.decision import Decision, Flow, Option, pass_option
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import best_carriers, carriers_after_move, faces_of, rearranged
from lnoe_gui.noches.equipping import equip
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Team, World
from lnoe_gui.noches.strength import is_useless, might_of
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.wording import the

Arrangements = dict[Option, tuple[int, ...]]
"""The carrier of each object that an option would leave."""

_REARRANGE = Option("rearrange", Do.REARRANGE, "Rearrange objects")
_BEST = Option("best", Do.BEST, "Share them out for me")


def ask(t: Table, decision: Decision) -> Flow[Option]:
    """Put a decision to a player, who may rearrange their objects before answering."""
    team, options = t.world.teams[decision.seat], decision.options
    if team.objects and team.survivors:
        decision = replace(decision, options=(*options[:-1], _REARRANGE, options[-1]))
    while (option := (yield decision)) == _REARRANGE:
        while True:
            ways = arrangements(t.setup, t.world, team)
            if not (yield from offer(t, team, Ask.REARRANGE, "Who carries what?", ways)):
                break
    return option


def offer(t: Table, team: Team, kind: Ask, prompt: str, ways: Arrangements) -> Flow[bool]:
    """One change of hands. False if the player is done."""
    option = yield Decision(team.seat, kind, prompt, (*ways, pass_option("Done")))
    if option in ways:
        equip(t, team, ways[option], by_hand=option != _BEST)
    return option in ways


def arrangements(setup: Setup, world: World, team: Team) -> Arrangements:
    """Each single move, and the strongest sharing-out unless the team has it already."""
    best, gain = strongest(setup, world, team)
    return moves(setup, team) | ({_BEST: best} if team.by_hand or gain else {})


def moves(setup: Setup, team: Team) -> Arrangements:
    return {
        Option(
            f"move:{thing.id}:{member.id}",
            Do.MOVE,
            f"Give {the(setup.card[thing.card])} to {the(setup.card[member.card])}",
            figure=member.id,
            card=thing.card,
            item=thing.id,
            target=team.seat,
        ): carriers
        for thing in team.objects
        for member in team.members
        if member.id != thing.carrier
        and (carriers := carriers_after_move(setup, team, thing, member))
    }


def strongest(setup: Setup, world: World, team: Team) -> tuple[tuple[int, ...], int]:
    """The best carriers against the vampire on the table, if any, and the Strength they add."""
    vampire: Card | None = setup.card[world.fight.vampire] if world.fight else None
    useless = [thing for thing in faces_of(setup, team.objects) if is_useless(thing, vampire)]

    def gear(carriers: tuple[int, ...]) -> int:
        return might_of(setup, world, rearranged(team, carriers), vampire).gear

    usual = best_carriers(setup, team) or ()
    best = max(usual, best_carriers(setup, team, useless) or (), key=gear) if useless else usual
    return best, gear(best) - might_of(setup, world, team, vampire).gear
