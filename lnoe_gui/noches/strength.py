"""How strong teams and vampires are. Each function works on a view as on the true world."""

from collections.abc import Sequence
from typing import NamedTuple

from lnoe_gui.noches.cards import Ability, Card
from lnoe_gui.noches.carrying import faces_of
from lnoe_gui.noches.events import Part
from lnoe_gui.noches.numbers import FEWEST_FOES, FRENZY_COST, PARTNER_BONUS, REST_FLEE
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Quality, Team, World


class Might(NamedTuple):
    """What a team brings to one fight."""

    printed: int
    gear: int
    """All that a lousy roll leaves out."""
    clumsy: bool

    def quality(self, die: int) -> Quality:
        if die == 6:
            return "critical"
        return "lousy" if die <= 2 + self.clumsy else "hit"

    @property
    def faces(self) -> tuple[int, ...]:
        """Its strength on each roll, from 1 to 6."""
        lousy, hit = self.printed, self.printed + self.gear
        return lousy, lousy, lousy if self.clumsy else hit, hit, hit, hit + self.printed


def day_bonus(day: int) -> int:
    return min(2, (day - 1) // 10)


def vampire_strength(vampire: Card, day: int, living: int) -> int:
    return (vampire.strength + day_bonus(day)) * max(FEWEST_FOES, living)


def with_ability(setup: Setup, team: Team, ability: Ability) -> list[Held]:
    return [held for held in team.cards if ability in setup.card[held.card].abilities]


def in_force(setup: Setup, world: World, ability: Ability) -> list[Card]:
    """This turn's events that have the ability."""
    return [setup.card[card] for card in world.in_force if ability in setup.card[card].abilities]


def women_alive(setup: Setup, world: World) -> int:
    return sum(team.alive and setup.card[team.character].female for team in world.teams)


def is_useless(thing: Card, vampire: Card | None) -> bool:
    """Whether the vampire is immune to this card."""
    return (
        vampire is not None
        and "immune" in vampire.abilities
        and thing.kind == "object"
        and vampire.target in thing.symbols
    )


def partnered(cards: Sequence[Card]) -> list[Card]:
    """The cards with the partner ability that each find another card of their own to improve."""
    partners = [card for card in cards if "partner" in card.abilities]
    if not partners:
        return []
    spare = [card for card in cards if card.symbols and "partner" not in card.abilities]
    found = []
    for partner in partners:
        suited = [card for card in spare if partner.target in card.symbols]
        if suited:
            spare.remove(suited[0])
            found.append(partner)
    return found


def gear_parts(setup: Setup, team: Team, women: int, vampire: Card | None) -> list[Part]:
    """What the team's cards add to a roll that is not lousy."""
    card = setup.card
    useful = [held for held in team.objects if not is_useless(card[held.card], vampire)]
    members, things = faces_of(setup, team.members), faces_of(setup, useful)
    parts = [Part(each.name, each.strength) for each in members[1:] + things if each.strength]
    for held, member in zip(team.members, members, strict=True):
        if "expert" in member.abilities and any(
            each.carrier == held.id and member.target in card[each.card].symbols for each in useful
        ):
            parts.append(Part(f"{member.short_name}'s {member.target} skill", 1))
        if "admirer" in member.abilities and women:
            parts.append(Part(f"{member.name}, showing off", women))
    return parts + [Part(each.name, PARTNER_BONUS) for each in partnered(members + things)]


def might_of(setup: Setup, world: World, team: Team, vampire: Card | None = None) -> Might:
    parts = _bonus_parts(setup, world, team, vampire)
    clumsy = (vampire is not None and "clumsy" in vampire.abilities) or any(
        not is_useless(setup.card[held.card], vampire)
        for held in with_ability(setup, team, "clumsy")
    )
    return Might(setup.card[team.character].strength, sum(part.amount for part in parts), clumsy)


def attack_parts(
    setup: Setup, world: World, team: Team, quality: Quality, vampire: Card | None = None
) -> list[Part]:
    character = setup.card[team.character]
    parts = [Part(character.short_name, character.strength)]
    if quality == "critical":
        parts.append(Part("Critical strike", character.strength))
    return parts if quality == "lousy" else parts + _bonus_parts(setup, world, team, vampire)


def _bonus_parts(setup: Setup, world: World, team: Team, vampire: Card | None) -> list[Part]:
    rallies = [Part(card.name, 1) for card in in_force(setup, world, "rally")]
    return gear_parts(setup, team, women_alive(setup, world), vampire) + rallies


def frenzies_left(setup: Setup, world: World, team: Team, vampire: Card | None) -> list[Held]:
    """The cards that the team can still pay for in this fight, and live."""
    paid = world.fight.frenzied if world.fight else ()
    cards = [
        held
        for held in with_ability(setup, team, "frenzy")
        if held.id not in paid and not is_useless(setup.card[held.card], vampire)
    ]
    return cards[: max(0, team.blood - 1) // FRENZY_COST]


def flee_parts(setup: Setup, team: Team) -> list[Part]:
    parts = [Part(card.short_name, card.flee) for card in faces_of(setup, team.cards) if card.flee]
    return [*parts, Part("Rested", REST_FLEE)] if team.rested else parts


def flee_bonus(setup: Setup, team: Team) -> int:
    return sum(part.amount for part in flee_parts(setup, team))
