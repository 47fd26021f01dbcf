"""Which options starve. The outlook works in averages, so this counts the next feeding exactly."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from lnoe_gui.ai.noches.by_night import Night
from lnoe_gui.ai.noches.holdings import Holding
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.engine.decision import Decision, Option, Plain
from lnoe_gui.noches.cards import PILES, Card
from lnoe_gui.noches.feeding import feedings_after, rations
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.losses import is_companion
from lnoe_gui.noches.numbers import FRENZY_COST, FRENZY_STRENGTH, LIFE, REST_BLOOD
from lnoe_gui.noches.odds import fight_day, fight_odds, next_vampires


class Prospect(IntEnum):
    STARVES = 0
    GAMBLE = 1
    """Only a lucky find would feed the team."""
    FED = 2
    """If a fight comes first, it may have to be won."""


class Hunger:
    """The feeding under way, or one that comes before the next Central Line."""

    def __init__(self, outlook: Outlook, decision: Decision) -> None:
        self._outlook, self._decision = outlook, decision
        setup, world = outlook.setup, outlook.world
        self._card = setup.card
        self._is_now = decision.kind == Ask.FEED
        last = world.day if world.step == "night" else fight_day(world) + 1
        self.day = next((day for day in feedings_after(setup, world.day) if day <= last), None)
        if self._is_now:
            self.day = world.day
        self._reward = 0
        if self.day and self.day > fight_day(world) and not (world.fight or self._is_now):
            self._reward = max((self._card[v].reward for v in next_vampires(world)), default=0)

    def prospect(self, option: Option) -> Prospect:
        if self.day is None:
            return Prospect.FED
        if option.kind == Do.EXPLORE:
            return self._exploring(self._card[option.card])
        return Prospect.FED if self._is_fed_after(option) else Prospect.STARVES

    def _is_fed_after(self, option: Option) -> bool:
        outlook, decision = self._outlook, self._decision
        world, holding, blood = outlook.world, outlook.holding, outlook.team.blood
        line = [card for slot, card in enumerate(world.line) if card and slot != option.site]
        left = self._actions_left()
        match decision.kind, option.kind:
            case _, Do.FEED | Do.MEAL:
                return True
            case _, Do.BUY | Do.RESCUE:
                return self._by_taking(self._card[option.card], holding, blood, line, left)
            case _, Do.REST:
                blood += REST_BLOOD
            case _, Do.LIFE:
                blood -= LIFE
            case (Ask.FLEE, Do.FIGHT) | (Ask.GETAWAY, Plain.PASS):
                return self._by_fighting()
            case Ask.FRENZY, _:
                return self._by_pushing(is_paying=option.kind == Do.FRENZY)
            case _, Do.USE | Do.SACRIFICE | Do.ABANDON | Do.DISCARD:
                held = outlook.team.held(option.item)
                if held and is_companion(outlook.setup, held):
                    return False
                holding = holding.minus(option.card)
        return any(self._can_feed(each, blood, line, left) for each in self._carried(holding))

    def _actions_left(self) -> int:
        """After the one under way."""
        world = self._outlook.world
        if self._is_now or world.step not in ("reveal", "search"):
            return 0
        if world.step == "reveal":
            return 1 + self._outlook.setup.is_solo
        return world.waiting[1:].count(self._outlook.team.seat)

    def _exploring(self, place: Card) -> Prospect:
        outlook, left = self._outlook, self._actions_left() + 1
        holding, blood = outlook.holding, outlook.team.blood
        if self._can_feed(holding, blood, [], left):
            return Prospect.FED
        pile = outlook.world.piles[next(name for name in PILES if name == place.target)]
        return Prospect.GAMBLE if self._can_feed(holding, blood, pile, left) else Prospect.STARVES

    def _by_fighting(self) -> bool:
        outlook = self._outlook
        can_win = fight_odds(outlook.setup, outlook.world).at_best > 0
        reward = Night(outlook).vampire.reward
        return can_win and self._can_feed(outlook.holding, outlook.team.blood + reward)

    def _by_pushing(self, *, is_paying: bool) -> bool:
        outlook, short = self._outlook, self._decision.amount
        night = Night(outlook)
        if short and not is_paying:
            return any(self._can_feed(*way) for way in night.ways_to_be_bitten())
        # Alone, the player must pay for all that is short. Otherwise the next may do the rest.
        is_last = len(outlook.world.waiting) == 1
        payments = is_paying * (max(1, -(-short // FRENZY_STRENGTH)) if is_last else 1)
        blood = outlook.team.blood + night.vampire.reward - payments * FRENZY_COST
        return self._can_feed(outlook.holding, blood)

    def _can_feed(
        self, holding: Holding, blood: int, line: Sequence[str] = (), actions: int = 0
    ) -> bool:
        if not actions:
            return blood > 0 and self._can_pay(holding, blood + self._reward)
        return self._can_feed(holding, blood + REST_BLOOD, line, actions - 1) or any(
            self._by_taking(card, holding, blood, [*line[:slot], *line[slot + 1 :]], actions - 1)
            for slot, card in enumerate(map(self._card.__getitem__, line))
            if card.kind in ("survivor", "object")
        )

    def _by_taking(
        self, card: Card, holding: Holding, blood: int, line: Sequence[str], actions: int
    ) -> bool:
        return card.cost < blood and any(
            self._can_feed(each, blood - card.cost, line, actions)
            for each in self._carried(holding.plus(card))
            if card.id in each.members + each.objects
        )

    def _carried(self, holding: Holding) -> Iterator[Holding]:
        """What can be left once the team has made room."""
        if self._outlook.can_carry(holding):
            yield holding
        else:
            for spare in self._outlook.appraiser.spares(holding):
                yield from self._carried(holding.minus(spare))

    def _can_pay(self, holding: Holding, blood: int) -> bool:
        """At the least cost: all are abandoned who may be, unless they save more than they eat."""
        members, things = ([self._card[card] for card in cards] for cards in holding)
        abilities = [ability for card in (*members, *things) for ability in card.abilities]
        must_live = 1 + self._outlook.companions
        needed, spare = members[:must_live], members[must_live:]
        savers = [card for card in spare if "thrifty" in card.abilities]
        cost = min(sum(rations(kept, things)) for kept in (needed, needed + savers))
        return "meal" in abilities or cost < blood + LIFE * abilities.count("life")
