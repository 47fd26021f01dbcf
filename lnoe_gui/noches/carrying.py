"""Who can carry what, and the best way to share out a team's objects."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.causes import Cause
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Team
from lnoe_gui.noches.wording import the

Places = dict[int, int]
"""From an object to its carrier, each by its place in the team's list."""


def hands_of(member: Card) -> int:
    if "no-hands" in member.abilities:
        return 0
    return 2 if member.kind == "character" or "two-hands" in member.abilities else 1


def hands_for(thing: Card) -> int:
    if "no-hands" in thing.abilities:
        return 0
    return 2 if "two-hands" in thing.abilities else 1


def faces_of(setup: Setup, cards: Sequence[Held]) -> list[Card]:
    return [setup.card[held.card] for held in cards]


def why_never_carried(member: Card, thing: Card) -> Refusal | None:
    if not hands_of(member):
        return Refusal(Cause.NO_HANDS, (the(member),))
    if "main-only" in thing.abilities and member.kind != "character":
        return Refusal(Cause.MAIN_ONLY, (the(thing),))
    if hands_for(thing) > hands_of(member):
        return Refusal(Cause.NEEDS_BOTH_HANDS, (the(thing), the(member)))
    return None


def fits(members: Sequence[Card], things: Sequence[Card]) -> bool:
    return _filled(members, things, {}) is not None


def best_places(
    members: Sequence[Card], things: Sequence[Card], useless: Collection[Card] = ()
) -> Places | None:
    """The sharing-out that arms the most experts, or None if the objects do not fit."""
    plain = _filled(members, things, {})
    experts = _experts(members, things)
    if plain is None or not experts:
        return plain
    for count in range(len(experts), 0, -1):
        for armed in combinations(experts, count):
            for pinned in _armings(members, things, useless, armed, {}):
                if places := _filled(members, things, pinned):
                    return places
    return plain


def _experts(members: Sequence[Card], things: Sequence[Card]) -> list[int]:
    """Those worth trying to arm: of each design, no more than there are objects for."""
    found: list[int] = []
    for index, member in enumerate(members):
        if "expert" in member.abilities:
            twins = sum(members[other] == member for other in found)
            if twins < sum(member.target in thing.symbols for thing in things):
                found.append(index)
    return found


def best_carriers(
    setup: Setup, team: Team, useless: Collection[Card] = ()
) -> tuple[int, ...] | None:
    places = best_places(faces_of(setup, team.members), faces_of(setup, team.objects), useless)
    return _carriers(team, places)


def rearranged(team: Team, carriers: Sequence[int]) -> Team:
    """The team as it would be with its objects in these hands."""
    pairs = zip(team.objects, carriers, strict=True)
    return replace(team, objects=[replace(held, carrier=carrier) for held, carrier in pairs])


def carriers_after_move(
    setup: Setup, team: Team, thing: Held, member: Held
) -> tuple[int, ...] | None:
    """With this object handed over. What it displaces goes to any free hand."""
    members, things = faces_of(setup, team.members), faces_of(setup, team.objects)
    index_of = {held.id: index for index, held in enumerate(team.members)}
    moved, taker = team.objects.index(thing), index_of[member.id]
    if why_never_carried(members[taker], things[moved]):
        return None
    now = {index: index_of[held.carrier] for index, held in enumerate(team.objects)}
    in_the_way = [index for index in now if now[index] == taker and hands_for(things[index])]
    for count in range(len(in_the_way) + 1):
        for displaced in combinations(in_the_way, count):
            pinned = {index: at for index, at in now.items() if index not in displaced}
            if places := _filled(members, things, pinned | {moved: taker}):
                return _carriers(team, places)
    return None


def room_makers(members: Sequence[Card], things: Sequence[Card], keep: int = -1) -> list[int]:
    """The objects whose discarding helps the rest to fit, by their places in the list."""
    bulky = [index for index, thing in enumerate(things) if hands_for(thing) and index != keep]

    def enough(*gone: int) -> bool:
        return fits(members, [thing for index, thing in enumerate(things) if index not in gone])

    alone = [index for index in bulky if enough(index)]
    others = [index for index in bulky if index not in alone]
    in_pairs = {index for pair in combinations(others, 2) if enough(*pair) for index in pair}
    return sorted({*alone, *in_pairs}) or bulky


def _carriers(team: Team, places: Places | None) -> tuple[int, ...] | None:
    if places is None:
        return None
    return tuple(team.members[places[index]].id for index in range(len(team.objects)))


def _armings(
    members: Sequence[Card],
    things: Sequence[Card],
    useless: Collection[Card],
    experts: tuple[int, ...],
    pinned: Places,
) -> Iterator[Places]:
    if not experts:
        yield pinned
        return
    expert = members[experts[0]]
    suited = {
        thing.id: index
        for index, thing in enumerate(things)
        if expert.target in thing.symbols
        and thing not in useless
        and index not in pinned
        and not why_never_carried(expert, thing)
    }
    # A second symbol is a second way for a vampire to be immune.
    for index in sorted(suited.values(), key=lambda index: len(things[index].symbols)):
        yield from _armings(members, things, useless, experts[1:], pinned | {index: experts[0]})


def _filled(members: Sequence[Card], things: Sequence[Card], pinned: Places) -> Places | None:
    """Place the rest, most awkward first, which finds a way whenever there is one."""
    free = [hands_of(member) for member in members]
    places = dict(pinned)
    awkward: list[tuple[bool, int, int]] = []
    for index, thing in enumerate(things):
        needed = hands_for(thing)
        if index in pinned:
            free[pinned[index]] -= needed
        elif needed:
            awkward.append(("main-only" not in thing.abilities, -needed, index))
        else:
            places[index] = 0
    # Survivors come first, since a Revolt can take only the empty-handed.
    order = (*range(1, len(members)), 0)
    for anybody, change, index in sorted(awkward):
        for taker in order if anybody else (0,):
            if free[taker] + change >= 0:
                free[taker] += change
                places[index] = taker
                break
        else:
            return None
    return places if min(free) >= 0 else None
