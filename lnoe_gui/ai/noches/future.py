"""One seat's way through the remaining nights, solved backwards from the sunrise.

A position is the seat's cards and its Blood. At each stage it takes the best way on: to rest or
to buy, to eat or to pay, to lose a Life or a survivor. Dice and draws are averaged, not sampled.
"""

from collections.abc import Iterable, Sequence
from math import exp
from typing import NamedTuple

from lnoe_gui.ai.noches.aim import Aim
from lnoe_gui.ai.noches.blood_values import Values, best, gaining, mixed, paying
from lnoe_gui.ai.noches.far_fights import Endings, Fighter, endings_of
from lnoe_gui.ai.noches.holdings import WEAR, Holding, Profile
from lnoe_gui.ai.noches.nights import UNBROKEN, Happening, Nights, Stage
from lnoe_gui.ai.noches.outlook import Outlook, punch
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import hands_for
from lnoe_gui.noches.losses import is_companion
from lnoe_gui.noches.numbers import BLOOD_A_POINT, LIFE, REST_BLOOD
from lnoe_gui.noches.state import Team

_HEADROOM = 12
"""How much more Blood than it has now a seat is thought able to use."""
_PRICE = 3
"""Of a card that is yet to be turned over, in Blood."""
_CARD_POINTS = 1.5
_STRENGTH_POINTS = 0.2
"""What one more Strength brings each night. Such a card has about one."""
_IN_REACH = 2.5
"""How many cards of a Central Line are left for a seat, on average."""
_ROOM = (1.0, 0.6, 0.3)
"""The chance of having room for a card, by the hands that it takes."""
_NEW_SHIELD = 0.25
"""The chance of having rescued somebody by the time a Life is lost."""
_HITS = 2 / 3
"""The share of rolls on which objects count."""
_GETAWAY = 1.0
"""What a getaway card adds to a roll to flee, given that it is used only once."""
_SAFETY = 0.05
"""Beyond the horizon, each Blood multiplies the chance of living by e to this power."""
_SAFETY_NIGHTS = 3
"""With fewer nights than this beyond the horizon, Blood counts for less."""
_SHIELD_BLOOD = 7
"""What a card that stands for a Life is worth there."""


class _Kit(NamedTuple):
    """A holding, and what is left of it after each kind of loss that it can bear."""

    profile: Profile
    sturdy: float
    brittle: float
    """The parts of its mean strength that cannot break, and that can."""
    flee: float
    less_survivor: Holding | None
    less_plaster: Holding | None
    less_meal: Holding | None


class Future:
    def __init__(
        self,
        outlook: Outlook,
        nights: Nights,
        team: Team,
        allies: Sequence[Profile],
        aim: Aim,
        stages: Iterable[Stage],
    ) -> None:
        self._outlook, self._nights, self._aim = outlook, nights, aim
        self._card, self._seat, self._allies = outlook.setup.card, team.seat, allies
        self._must_live = 1 + sum(is_companion(outlook.setup, held) for held in team.survivors)
        self._most_blood = team.blood + _HEADROOM
        self._stages = list(stages)
        self._values: dict[tuple[int, Holding], Values] = {}
        self._kits: dict[Holding, _Kit] = {}
        self._endings: dict[tuple[int, Fighter], Endings] = {}
        self._bites: dict[tuple[int, Holding, int, int], Values] = {}
        self._safety = _SAFETY * min(1, nights.later_fights / _SAFETY_NIGHTS)
        self._blood_at_the_end = [0.0] + [
            aim.gain(blood / BLOOD_A_POINT if self._safety else blood // BLOOD_A_POINT)
            * exp(self._safety * blood)
            for blood in range(1, self._most_blood + 1)
        ]
        self._mission_offer = self._chance_of_a_mission_card()

    def value(self, holding: Holding, blood: int) -> float:
        if blood <= 0 or len(holding.members) < self._must_live:
            return 0.0
        return self._from(0, holding)[min(blood, self._most_blood)]

    def _from(self, index: int, holding: Holding) -> Values:
        values = self._values.get((index, holding))
        if values is None:
            values = self._values[index, holding] = self._solve(index, holding)
        return values

    def _solve(self, index: int, holding: Holding) -> Values:
        if index == len(self._stages):
            return self._at_the_end(holding)
        then = index + 1
        match self._stages[index]:
            case Stage(Happening.ACTION, night):
                return self._acting(self._from(then, holding), night)
            case Stage(Happening.FIGHT, night):
                return self._fighting(then, holding, night)
            case Stage(Happening.FEEDING):
                return self._feeding(then, holding)
            case Stage(Happening.REWARD, vampire=Card(reward=reward)):
                return gaining(self._from(then, holding), reward)
            case Stage(Happening.BITE, vampire=Card(bite_lives=lives, bite_blood=blood)):
                return self._bitten(then, holding, lives, blood)
            case event:
                spared, struck = self._from(then, holding), self._bitten(then, holding, 1, 0)
                return mixed([(1 - event.chance, spared), (event.chance, struck)])

    def _at_the_end(self, holding: Holding) -> Values:
        """At sunrise, or else at the horizon, where strength and supplies still count."""
        nights, aim, profile = self._nights, self._aim, self._kit(holding).profile
        points = profile.points + _STRENGTH_POINTS * nights.later_fights * punch(profile)
        for card in map(self._card.__getitem__, holding.members + holding.objects):
            lasting = nights.lasting(card)
            points += lasting * aim.points_for(card) - (1 - lasting) * card.points
        shields = len(holding.members) - self._must_live + profile.plasters
        feedings = max(0, nights.later_feedings - len(profile.meals))
        supplies = _SHIELD_BLOOD * shields - profile.feeding * feedings
        cards = aim.gain(points) * exp(self._safety * supplies)
        return [cards * value for value in self._blood_at_the_end]

    def _acting(self, after: Values, night: int) -> Values:
        points = _CARD_POINTS + _STRENGTH_POINTS * (len(self._nights.all_days) - night)
        mission, offer = self._aim.mission, self._mission_offer
        plain = self._aim.gain(points)
        prized = self._aim.gain(points + mission.points) if mission else plain
        return [
            (1 - offer) * (buy * plain if buy * plain > rest else rest)
            + offer * (buy * prized if buy * prized > rest else rest)
            for rest, buy in zip(gaining(after, REST_BLOOD), paying(after, _PRICE), strict=True)
        ]

    def _chance_of_a_mission_card(self) -> float:
        street = self._nights.street if self._aim.mission else []
        wanted = sum(
            self._nights.lasting(card) ** 0.5 * _ROOM[hands_for(card) * (card.kind == "object")]
            for card in street
            if self._aim.points_for(card)
        )
        return 1 - exp(-_IN_REACH * wanted / max(1, len(street)))

    def _feeding(self, then: int, holding: Holding) -> Values:
        kit = self._kit(holding)
        values = self._drained(then, holding, kit.profile.feeding)
        if kit.less_meal:
            values = best(values, self._from(then, kit.less_meal))
        if kit.less_survivor:
            values = best(values, self._from(then - 1, kit.less_survivor))
        return values

    def _fighting(self, then: int, holding: Holding, night: int) -> Values:
        kit = self._kit(holding)
        mean = kit.sturdy + kit.brittle * UNBROKEN**night
        fighter = Fighter(self._seat, mean, kit.profile.variance, kit.flee)
        if (night, fighter) not in self._endings:
            endings = endings_of(self._nights, night, fighter, self._allies, self._aim)
            self._endings[night, fighter] = endings
        (gains, bites), after = self._endings[night, fighter], self._from(then, holding)
        return mixed(
            [(weight, gaining(after, blood)) for blood, weight in gains.items()]
            + [(weight, self._bitten(then, holding, *bite)) for bite, weight in bites.items()]
        )

    def _bitten(self, then: int, holding: Holding, lives: int, blood: int) -> Values:
        if not lives:
            return self._drained(then, holding, blood)
        key = (then, holding, lives, blood)
        if key not in self._bites:
            self._bites[key] = self._losing_a_life(*key)
        return self._bites[key]

    def _losing_a_life(self, then: int, holding: Holding, lives: int, blood: int) -> Values:
        kit, unhurt = self._kit(holding), self._bitten(then, holding, lives - 1, blood)
        values = paying(unhurt, LIFE)
        for less in filter(None, (kit.less_survivor, kit.less_plaster)):
            values = best(values, self._bitten(then, less, lives - 1, blood))
        if self._stages[then - 1].night:
            rescued = best(values, paying(unhurt, _PRICE + 1))
            values = mixed([(1 - _NEW_SHIELD, values), (_NEW_SHIELD, rescued)])
        return values

    def _drained(self, then: int, holding: Holding, blood: int) -> Values:
        values, less = paying(self._from(then, holding), blood), self._kit(holding).less_plaster
        if less and blood:
            saved = self._drained(then, less, max(0, blood - LIFE))
            values[: blood + 1] = gaining(saved, max(0, LIFE - blood))[: blood + 1]
        return values

    def _kit(self, holding: Holding) -> _Kit:
        if holding not in self._kits:
            profile = self._outlook.profile(holding)
            cards = [self._card[card] for card in holding.members + holding.objects]
            spare = cards[self._must_live :]
            fragile = sum(card.strength for card in cards if "fragile" in card.abilities)
            self._kits[holding] = _Kit(
                profile,
                sturdy=punch(profile) + fragile * (WEAR - _HITS),
                brittle=fragile * _HITS,
                flee=sum(card.flee for card in cards) + _GETAWAY * profile.getaways,
                less_survivor=self._less(holding, [c for c in spare if c.kind == "survivor"]),
                less_plaster=self._less(holding, [c for c in spare if "life" in c.abilities]),
                less_meal=self._less(holding, [c for c in spare if "meal" in c.abilities]),
            )
        return self._kits[holding]

    def _less(self, holding: Holding, cards: list[Card]) -> Holding | None:
        """Without the least of these cards, and without what then cannot be carried."""
        if not cards:
            return None
        holding = holding.minus(min(cards, key=self._roughly).id)
        while not self._outlook.can_carry(holding):
            spares = map(self._card.__getitem__, self._outlook.appraiser.spares(holding))
            holding = holding.minus(min(spares, key=self._roughly).id)
        return holding

    def _roughly(self, card: Card) -> int:
        return card.points + card.strength + self._aim.points_for(card)
