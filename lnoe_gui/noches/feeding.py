"""The calendar, and feeding on its marked days."""

from collections.abc import Sequence

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import faces_of
from lnoe_gui.noches.equipping import held_option
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.losses import die, drain, giving_up, is_companion, lose_card, reserves
from lnoe_gui.noches.numbers import RATION, SUNRISE
from lnoe_gui.noches.rearranging import ask
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HUMANS, Team
from lnoe_gui.noches.strength import with_ability
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.wording import the


def rations(members: Sequence[Card], things: Sequence[Card]) -> list[int]:
    """What each member costs to feed."""
    saving = sum("thrifty" in card.abilities for card in (*members, *things))
    return [
        0 if "unfed" in card.abilities else max(0, RATION + ("hungry" in card.abilities) - saving)
        for card in members
    ]


def rations_of(setup: Setup, team: Team) -> list[int]:
    return rations(faces_of(setup, team.members), faces_of(setup, team.objects))


def feeding_cost(setup: Setup, team: Team) -> int:
    return sum(rations_of(setup, team))


def feedings_after(setup: Setup, day: int) -> list[int]:
    return [marked for marked in setup.house.feeding_days if marked > day]


def advance(t: Table, days: int = 1) -> Flow[None]:
    """Move the calendar, stopping to feed on each marked day."""
    world = t.world
    last = min(SUNRISE, world.day + days)
    for marked in feedings_after(t.setup, world.day):
        if marked <= last:
            t.emit(ev.DayAdvanced(marked, marked - world.day))
            t.emit(ev.FeedingBegan(marked))
            for seat in world.living:
                yield from _feed(t, world.teams[seat])
    if world.day < last:
        t.emit(ev.DayAdvanced(last, last - world.day))
    if last == SUNRISE:
        t.end_game(HUMANS)


def _feed(t: Table, team: Team) -> Flow[None]:
    while options := _ways_to_feed(t, team):
        option, cost = options[0], feeding_cost(t.setup, team)
        if len(options) > 1:
            prompt = f"Feeding day: your team needs {cost} Blood."
            option = yield from ask(
                t, Decision(team.seat, Ask.FEED, prompt, (*options,), amount=cost)
            )
        held = team.held(option.item)
        if held is None:
            t.emit(ev.Fed(team.seat, cost))
            yield from drain(t, team, cost, "feeding")
            return
        if option.kind == Do.MEAL:
            t.emit(ev.Fed(team.seat, meal=held.card))
            yield from lose_card(t, team, held, "used")
            return
        yield from lose_card(t, team, held, "unfed")
    die(t, team, "feeding")


def _ways_to_feed(t: Table, team: Team) -> list[Option]:
    """None if the player must starve."""
    costs, means = rations_of(t.setup, team), reserves(t.setup, team)
    options = []
    if sum(costs) < means:
        options.append(Option("feed", Do.FEED, f"Pay {sum(costs)} Blood", target=team.seat))
    if not sum(costs):
        return options
    for held in with_ability(t.setup, team, "meal"):
        options.append(held_option(Do.MEAL, f"Eat {the(t.face(held))}", team, held))
    hungry = [held for held, cost in zip(team.survivors, costs[1:], strict=True) if cost]
    if not options and (costs[0] >= means or all(is_companion(t.setup, h) for h in hungry)):
        return []
    return options + [giving_up(t, team, held, Do.ABANDON, "Abandon") for held in hungry]
