"""What must hold between any two steps. Loading a save checks it, and so do random games."""

from collections import Counter
from collections.abc import Iterator

from lnoe_gui.noches.cards import PILES, STREET, VILLAGE_KINDS, copies_of
from lnoe_gui.noches.carrying import hands_for, hands_of, why_never_carried
from lnoe_gui.noches.numbers import FACES, LINE_LENGTH, SUNRISE
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import FIRST_ID, State, Team, World

_STEPS_BY_SEAT = ("missions", "search", "flee", "attack", "frenzy")
_STEPS_OF_A_FIGHT = ("flee", "attack", "frenzy", "outcome")
_MOST_BLOOD = 9999


def faults(setup: Setup, state: State) -> Iterator[str]:
    """Stop at the first, since later checks rely on earlier ones."""
    world = state.world
    if [team.seat for team in world.teams] != list(range(setup.players)):
        yield "its teams do not match its seats"
    yield from stray_cards(setup, world)
    yield from _faults_of_progress(setup, world)
    ids = [held.id for team in world.teams for held in team.cards[1:]]
    if len(set(ids)) < len(ids) or not all(FIRST_ID <= each <= state.last_id for each in ids):
        yield "its held cards are wrongly numbered"
    if any(face not in FACES for face in state.dice.script):
        yield "its die has a face that does not exist"
    for team in world.teams:
        yield from _faults_of_team(setup, world, team)


def stray_cards(setup: Setup, world: World) -> Iterator[str]:
    """Every card is in exactly one place, and a place where it belongs. True at any moment."""
    if set(world.piles) != set(PILES):
        yield "one of its piles is missing"
    teams = world.teams
    places: list[tuple[list[str], tuple[str, ...], str | None]] = [
        *((cards, VILLAGE_KINDS, pile) for pile, cards in world.piles.items()),
        (world.discards, ("survivor", "object", "place"), STREET),
        ([card for card in world.line if card], ("survivor", "object", "place"), None),
        (world.removed, ("event",), None),
        ([held.card for team in teams for held in team.survivors], ("survivor",), None),
        ([held.card for team in teams for held in team.objects], ("object",), None),
        ([*world.vampires, *world.returning, *world.lurking], ("vampire",), None),
        ([card for team in teams for card in team.trophies], ("vampire",), None),
        ([world.fight.vampire] if world.fight else [], ("vampire",), None),
    ]
    found = Counter(card for cards, _, _ in places for card in cards)
    printed = Counter(copies_of(setup.of_kind(*VILLAGE_KINDS, "vampire")))
    for card in sorted((found - printed) + (printed - found)):
        yield f"it has {found[card]} of the card {card!r}, not {printed[card]}"
    for cards, kinds, home in places:
        for card in cards:
            if setup.card[card].kind not in kinds or home not in (None, setup.card[card].home):
                yield f"the card {card!r} is where it cannot be"
    if not set(world.in_force) <= set(world.removed):
        yield "an event is in force that was never drawn"
    hands = [[*team.dealt, team.mission] if team.mission else team.dealt for team in teams]
    dealt = Counter(card for hand in hands for card in hand)
    if any(len(hand) != (0 if setup.is_solo else 2) for hand in hands):
        yield "a player was not dealt two missions"
    for card in dealt - Counter(copies_of(setup.of_kind("mission"))):
        yield f"the mission {card!r} cannot have been dealt"


def _faults_of_progress(setup: Setup, world: World) -> Iterator[str]:
    fight = world.fight
    fighters = [*fight.standing, *fight.fled, *(b.seat for b in fight.blows)] if fight else []
    seats = [world.leader, *world.waiting, *world.feuding, *world.heroes, *fighters]
    if any(seat not in range(setup.players) for seat in (*seats, world.rebel or 0)):
        yield "it names a seat that does not exist"
    if not 1 <= world.day <= SUNRISE or not 0 <= world.turn <= world.day:
        yield "its calendar is out of range"
    if len(world.line) > LINE_LENGTH:
        yield "its Central Line is too long"
    if world.winner:
        return
    if world.day == SUNRISE or not world.living:
        yield "it plays on after the end"
    if (world.step in _STEPS_BY_SEAT) != bool(world.waiting):
        yield "nobody is to act"
    if not set(world.waiting) <= set(world.living):
        yield "a dead player is to act"
    if (world.step in _STEPS_OF_A_FIGHT) != bool(fight):
        yield "its fight does not match its step"
    for team in world.teams:
        is_choosing = world.step == "missions" and team.seat in world.waiting
        if not setup.is_solo and is_choosing == bool(team.mission):
            yield "its missions do not match its step"


def _faults_of_team(setup: Setup, world: World, team: Team) -> Iterator[str]:
    name = setup.name(team.seat)
    if [(held.id, held.card) for held in team.members[:1]] != [
        (team.seat, setup.characters[team.seat])
    ]:
        yield f"{name} is not at the head of their team"
    if not 0 <= team.blood <= _MOST_BLOOD:
        yield f"{name}'s Blood is out of range"
    if not team.alive and team.cards[1:]:
        yield f"{name} is dead, but holds cards"
    if world.winner:
        # Solitaire ends as a companion falls, before what they carried is picked up.
        return
    if {held.carrier for held in team.objects} - {held.id for held in team.members}:
        yield f"nobody carries one of {name}'s objects"
    for held in team.members:
        member = setup.card[held.card]
        things = [setup.card[each.card] for each in team.carried_by(held.id)]
        overloaded = sum(map(hands_for, things)) > hands_of(member)
        if overloaded or any(why_never_carried(member, thing) for thing in things):
            yield f"{name}'s team carries what it cannot"
