"""Exact chances of winning a fight and of fleeing one, from public facts alone."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.numbers import FACES, FRENZY_STRENGTH, GETAWAY_BONUS
from lnoe_gui.noches.refusals import held_back_by
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World
from lnoe_gui.noches.strength import (
    flee_bonus,
    frenzies_left,
    might_of,
    vampire_strength,
    with_ability,
)


class Odds(NamedTuple):
    plain: Fraction
    at_best: Fraction
    """If every card that could help is paid for or discarded."""


def fight_day(world: World) -> int:
    """The day of the fight under way, or else of the next."""
    return world.day + world.day % 2


def next_vampires(world: World) -> list[str]:
    """The cards that may be drawn next, all equally likely. None means a quiet night."""
    return world.vampires or world.returning[:1]


def fight_odds(
    setup: Setup,
    world: World,
    vampire: str | None = None,
    fighters: Collection[int] | None = None,
) -> Odds:
    """Of beating this vampire, or the one on the table, or else whichever comes next.

    Unless `fighters` are named, all fight who have not fled. Dice already rolled stand.
    """
    fight = world.fight
    if fight and vampire in (None, fight.vampire):
        seats = [seat for seat in world.living if seat not in fight.fled]
        if fight.won is not None:
            return Odds(Fraction(fight.won), Fraction(fight.won))
        card, strength = setup.card[fight.vampire], fight.strength
        return _against(setup, world, card, strength, seats if fighters is None else fighters)
    coming = Counter([vampire] if vampire else next_vampires(world))
    if not coming:
        return Odds(Fraction(1), Fraction(1))
    plain = at_best = Fraction(0)
    for card_id, count in coming.items():
        card = setup.card[card_id]
        strength = vampire_strength(card, fight_day(world), len(world.living))
        odds = _against(
            setup, world, card, strength, world.living if fighters is None else fighters
        )
        plain, at_best = plain + count * odds.plain, at_best + count * odds.at_best
    return Odds(plain / coming.total(), at_best / coming.total())


def flee_odds(setup: Setup, world: World, seat: int, vampire: str | None = None) -> Odds:
    """Of escaping this vampire, or the one on the table, or else whichever comes next."""
    vampire = vampire or (world.fight.vampire if world.fight else None)
    coming = [setup.card[card] for card in ([vampire] if vampire else next_vampires(world))]
    team = world.teams[seat]
    bonus = flee_bonus(setup, team)
    extra = GETAWAY_BONUS * len(with_ability(setup, team, "getaway"))
    numbers = [card.flee for card in coming if not held_back_by(setup, world, seat, card)]

    def chance(added: int) -> Fraction:
        ways = sum(die + added > number for number in numbers for die in FACES)
        return Fraction(ways, len(FACES) * max(1, len(coming)))

    return Odds(chance(bonus), chance(bonus + extra))


def ways_to_total(teams: Iterable[Sequence[int]]) -> dict[int, int]:
    """For teams' strengths on each face, how many rolls give each total."""
    totals = {0: 1}
    for faces in teams:
        after: dict[int, int] = {}
        for strength in dict.fromkeys(faces):
            count = faces.count(strength)
            for total, ways in totals.items():
                after[total + strength] = after.get(total + strength, 0) + ways * count
        totals = after
    return totals


def _against(
    setup: Setup, world: World, vampire: Card, strength: int, seats: Collection[int]
) -> Odds:
    fight = world.fight if world.fight and world.fight.vampire == vampire.id else None
    plain: list[Sequence[int]] = []
    at_best: list[Sequence[int]] = []
    for seat in seats:
        team = world.teams[seat]
        extra = FRENZY_STRENGTH * len(frenzies_left(setup, world, team, vampire))
        if fight and (blow := fight.blow_of(seat)):
            gone_by = world.step == "frenzy" and seat not in world.waiting
            plain.append([blow.strength])
            at_best.append([blow.strength + extra * (blow.quality != "lousy" and not gone_by)])
        else:
            might = might_of(setup, world, team, vampire)
            plain.append(might.faces)
            at_best.append(might._replace(gear=might.gear + extra).faces)
    return Odds(_chance_above(plain, strength), _chance_above(at_best, strength))


def _chance_above(teams: list[Sequence[int]], strength: int) -> Fraction:
    totals = ways_to_total(teams)
    return Fraction(sum(n for total, n in totals.items() if total > strength), sum(totals.values()))
