"""What a set of cards amounts to, whether a team holds it or only might."""

from functools import lru_cache
from typing import NamedTuple

from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import best_carriers, faces_of, room_makers
from lnoe_gui.noches.feeding import feeding_cost
from lnoe_gui.noches.scoring import ability_points
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Team
from lnoe_gui.noches.strength import Might, gear_parts, with_ability

WEAR = 0.25
"""What a profile takes off a fragile object's strength, since it lasts only a few fights."""
_MOST_REMEMBERED = 20_000


class Holding(NamedTuple):
    members: tuple[str, ...]
    objects: tuple[str, ...]

    @classmethod
    def of(cls, team: Team) -> "Holding":
        members = tuple(held.card for held in team.members)
        return cls(members, tuple(sorted(held.card for held in team.objects)))

    def plus(self, card: Card) -> "Holding":
        if card.kind == "survivor":
            return Holding((*self.members, card.id), self.objects)
        return Holding(self.members, tuple(sorted((*self.objects, card.id))))

    def minus(self, card: str) -> "Holding":
        return Holding(_without(self.members, card), _without(self.objects, card))


class Profile(NamedTuple):
    mean: float
    """Of an attack roll."""
    variance: float
    feeding: int
    points: int
    symbols: tuple[str, ...]
    plasters: int
    meals: tuple[Card, ...]
    frenzies: int
    getaways: int


class Appraiser:
    """Profiles for one set of cards, each worked out once."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._profiles: dict[tuple[Holding, int], Profile | None] = {}

    def profile(self, holding: Holding, women: int) -> Profile | None:
        """None if the objects cannot all be carried."""
        key = (holding, women)
        if key not in self._profiles:
            if len(self._profiles) > _MOST_REMEMBERED:
                self._profiles.clear()
            self._profiles[key] = self._work_out(holding, women)
        return self._profiles[key]

    def spares(self, holding: Holding) -> list[str]:
        """The objects that could be discarded to make room."""
        team = _team_of(holding)
        members, things = faces_of(self._setup, team.members), faces_of(self._setup, team.objects)
        return list(dict.fromkeys(things[index].id for index in room_makers(members, things)))

    def _work_out(self, holding: Holding, women: int) -> Profile | None:
        setup, team = self._setup, _team_of(holding)
        carriers = best_carriers(setup, team)
        if carriers is None:
            return None
        for held, carrier in zip(team.objects, carriers, strict=True):
            held.carrier = carrier
        cards = faces_of(setup, team.cards)
        abilities = [ability for card in cards for ability in card.abilities]
        gear = sum(part.amount for part in gear_parts(setup, team, women, None))
        faces = Might(cards[0].strength, gear, "clumsy" in abilities).faces
        mean = sum(faces) / len(faces)
        wear = WEAR * sum(card.strength for card in cards if "fragile" in card.abilities)
        return Profile(
            mean=mean - wear,
            variance=sum((face - mean) ** 2 for face in faces) / len(faces),
            feeding=feeding_cost(setup, team),
            points=sum(card.points for card in cards) + ability_points(cards),
            symbols=tuple(symbol for card in cards for symbol in card.symbols),
            plasters=abilities.count("life"),
            meals=tuple(faces_of(setup, with_ability(setup, team, "meal"))),
            frenzies=abilities.count("frenzy"),
            getaways=abilities.count("getaway"),
        )


def appraiser_for(setup: Setup) -> Appraiser:
    return _appraiser(Setup(0, "standard", (), 0, setup.house, setup.cards))


_appraiser = lru_cache(maxsize=2)(Appraiser)


def _team_of(holding: Holding) -> Team:
    cards = [Held(index, card) for index, card in enumerate(holding.members + holding.objects)]
    return Team(0, 1, cards[: len(holding.members)], cards[len(holding.members) :])


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    index = len(cards) - 1 - cards[::-1].index(card)
    return cards[:index] + cards[index + 1 :]
