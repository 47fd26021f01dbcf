"""What is left of the game, as a row of stages that every seat must pass."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lnoe_gui.noches.cards import STREET, Card
from lnoe_gui.noches.feeding import feedings_after
from lnoe_gui.noches.numbers import LAST_DAY, LINE_LENGTH
from lnoe_gui.noches.odds import fight_day
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World

UNBROKEN = 5 / 6
"""The chance that a fragile object comes through a fight."""


class Happening(Enum):
    DEADLY_EVENT = auto()
    ACTION = auto()
    FEEDING = auto()
    FIGHT = auto()
    REWARD = auto()
    BITE = auto()


class Stage(NamedTuple):
    happening: Happening
    night: int
    """How many fights come before it."""
    chance: float = 1.0
    """Of an event."""
    vampire: Card | None = None
    """Whose reward or bite it is."""


class Nights:
    """The fight on the table, if there is one, is not among them."""

    def __init__(self, setup: Setup, world: World, horizon: int = LAST_DAY) -> None:
        self.setup, self.world = setup, world
        is_fought = bool(world.fight) or (world.step == "night" and world.day % 2 == 0)
        self.all_days = range(fight_day(world) + 2 * is_fought, LAST_DAY + 1, 2)
        self.days = self.all_days[:horizon]
        """Of the fights within the horizon."""
        self.later_fights = len(self.all_days) - len(self.days)
        self._end = self.days[-1] if self.later_fights else LAST_DAY
        self.later_feedings = len(feedings_after(setup, self._end))
        self.street = [setup.card[card] for card in (*world.piles[STREET], *world.discards)]
        self._events = [card for card in self.street if card.kind == "event"]
        self._turns_of_pile = max(1.0, len(world.piles[STREET]) / LINE_LENGTH)
        deadly = sum("deadly" in event.abilities for event in self._events)
        self._deadly = min(1.0, deadly / self._turns_of_pile)
        deck, beneath = (
            [setup.card[card] for card in cards] for cards in (world.vampires, world.returning)
        )
        known = [_chances(deck)] * len(deck) + [_chances([card]) for card in beneath]
        self.vampires = known + [_chances(deck + beneath)] * len(self.days)
        """For each night, the cards that may come, each with its chance."""

    def stages(self, actions_today: int) -> Iterator[Stage]:
        world, night = self.world, 0
        has_line = world.step not in ("missions", "night")
        for day in range(world.day, self._end + 1):
            if day > world.day and day in self.setup.house.feeding_days:
                yield Stage(Happening.FEEDING, night)
            if day in self.days:
                yield Stage(Happening.FIGHT, night)
                night += 1
            elif day == world.day and has_line:
                yield from [Stage(Happening.ACTION, night)] * actions_today
            elif day % 2:
                if self._deadly and night <= self._turns_of_pile:
                    yield Stage(Happening.DEADLY_EVENT, night, self._deadly)
                yield from [Stage(Happening.ACTION, night)] * (1 + self.setup.is_solo)

    def actions_today(self, seat: int) -> int:
        """Those that the seat has not finished."""
        if self.world.step == "reveal":
            return 1 + self.setup.is_solo
        return self.world.waiting.count(seat) if self.world.step == "search" else 0

    def lasting(self, card: Card) -> float:
        """The chance that a card is neither broken nor spoiled by sunrise."""
        chance = UNBROKEN ** len(self.all_days) if "fragile" in card.abilities else 1.0
        if any("spoil" in e.abilities and e.target in card.symbols for e in self._events):
            chance *= max(0.0, 1 - max(0, len(self.all_days) - 1) / self._turns_of_pile)
        return chance

    def leader(self, night: int) -> int:
        living = self.world.living
        return living[(night + bool(self.world.fight)) % len(living)]


def _chances(cards: list[Card]) -> list[tuple[Card, float]]:
    by_id = {card.id: card for card in cards}
    return [(by_id[card], n / len(cards)) for card, n in Counter(c.id for c in cards).items()]
