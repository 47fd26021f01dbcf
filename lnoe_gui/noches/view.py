"""How events change the world, and what each seat may see of both."""

from bisect import insort
from collections.abc import Collection

from msgspec import msgpack

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import STREET, Pile
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.state import EMPTY, HIDDEN, NOBODY, Blow, Fight, Held, Team, World

_ENCODE = msgpack.Encoder().encode
_DECODE = msgpack.Decoder(World).decode


def view_of(world: World, seats: Collection[int]) -> World:
    """A copy of the world with every mission that these seats have not seen hidden."""
    view = _DECODE(_ENCODE(world))
    for team in view.teams:
        if team.seat not in seats:
            team.dealt = [HIDDEN] * len(team.dealt)
            if team.mission and not view.winner:
                team.mission = HIDDEN
    return view


def seen_by(event: Event, seats: Collection[int]) -> Event:
    """The event as these seats see it."""
    if isinstance(event, ev.MissionChosen) and event.seat not in seats:
        return ev.MissionChosen(event.seat, HIDDEN, HIDDEN)
    return event


def apply(world: World, event: Event) -> None:
    """Advance the true world by an event, or a view by that event as its seats see it."""
    match event:
        case ev.StepBegan():
            world.step, world.waiting = event.step, list(event.waiting)
        case ev.BloodChanged():
            world.teams[event.seat].blood = event.total
        case ev.Revealed():
            world.piles[event.pile].remove(event.card)
            world.line.append(event.card)
        case ev.Stood() | ev.Fled() | ev.Attacked() | ev.Frenzied() | ev.FightDecided():
            assert world.fight
            _apply_to_fight(world.fight, event)
        case ev.Rested():
            world.teams[event.seat].rested = True
        case ev.Gained():
            team = world.teams[event.seat]
            world.line[event.slot] = EMPTY
            cards = team.members if event.survivor else team.objects
            cards.append(Held(event.held, event.card, turn=world.turn))
        case ev.Equipped():
            team = world.teams[event.seat]
            team.by_hand = event.by_hand
            for held, carrier in zip(team.objects, event.carriers, strict=True):
                held.carrier = carrier
        case ev.DayAdvanced():
            world.day = event.day
        case ev.Lost():
            _take_from(world.teams[event.seat], event.held)
            _put_away(world, event.card, event.home)
        case ev.LineCleared():
            world.line.clear()
            for card, home in event.cards:
                _put_away(world, card, home)
        case ev.TurnBegan():
            world.turn, world.location, world.rebel = event.turn, STREET, None
            world.in_force, world.feuding = [], []
            for team in world.teams:
                team.rested = False
        case ev.LeaderPassed():
            world.leader = event.seat
        case ev.VampireAppeared():
            (world.vampires or world.returning).remove(event.card)
            world.fight = Fight(event.card, event.strength)
        case ev.FightEnded():
            world.fight = None
            kept = world.returning if event.keeper is None else world.teams[event.keeper].trophies
            kept.append(event.vampire)
        case ev.EventDrawn():
            world.piles[event.pile].remove(event.card)
            world.removed.append(event.card)
            world.in_force.append(event.card)
        case ev.Reshuffled():
            world.piles[STREET], world.discards = sorted(world.discards), []
        case ev.Explored():
            _explore(world, event)
        case ev.MissionChosen():
            team = world.teams[event.seat]
            team.mission, team.dealt = event.mission, [event.spare]
        case ev.RevoltTaken():
            world.rebel = event.seat
        case ev.Revolted():
            world.feuding = [event.seat, event.victim]
        case ev.GameEnded():
            world.winner, world.heroes, world.waiting = event.winner, list(event.heroes), []
            for team, mission in zip(world.teams, event.missions, strict=True):
                team.mission = mission


def _apply_to_fight(fight: Fight, event: Event) -> None:
    match event:
        case ev.Stood():
            fight.standing.append(event.seat)
        case ev.Attacked():
            fight.blows.append(Blow(event.seat, event.die, event.quality, event.strength))
        case ev.Fled():
            fight.fled.append(event.seat)
        case ev.FightDecided():
            fight.won = event.won
        case ev.Frenzied():
            blow = fight.blow_of(event.seat)
            assert blow
            blow.strength += event.strength
            fight.frenzied.append(event.held)


def _take_from(team: Team, held_id: int) -> None:
    team.members = [held for held in team.members if held.id != held_id]
    team.objects = [held for held in team.objects if held.id != held_id]
    for held in team.carried_by(held_id):
        held.carrier = NOBODY


def _put_away(world: World, card: str, home: Pile) -> None:
    if home == STREET:
        world.discards.append(card)
    else:
        insort(world.piles[home], card)


def _explore(world: World, event: ev.Explored) -> None:
    world.location = event.location
    if event.location not in world.explored:
        world.explored.append(event.location)
    for vampire in event.woken:
        world.lurking.remove(vampire)
    if event.woken:
        world.vampires = sorted([*world.vampires, *world.returning, *event.woken])
        world.returning = []
