"""What cards are worth to a particular Hero, given what it already carries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.card_values import CardValue, Role
from lnoe_gui.last_night.actions.items import ITEM_LIMIT, WEAPON_LIMIT
from lnoe_gui.last_night.model.hooks import ItemBarred
from lnoe_gui.last_night.model.state import HEROES, Figure, Item

_BURIED = 0.02
_IDLE = 0.35
"""The share of its worth that an item keeps while its holder has no use for it."""


def cards_of(hero: Figure, without: int | None = None) -> list[str]:
    return [item.card for item in hero.items if item.id != without]


class Kit:
    def __init__(self, s: Situation) -> None:
        self._s = s
        self._usable: dict[tuple[int, str], bool] = {}
        self._worths: dict[tuple[int, tuple[str, ...]], float] = {}
        # Never quite nothing, so that on the last turn a good item still beats a poor one.
        self._future = max(0.02, s.future)

    def can_use(self, hero: Figure, card: str) -> bool:
        key = hero.id, card
        if key not in self._usable:
            self._usable[key] = self._s.t.objection(ItemBarred(hero, Item(-1, card))) is None
        return self._usable[key]

    def worth(self, hero: Figure, cards: Sequence[str]) -> float:
        """Of the best of these items that the Hero could carry."""
        key = hero.id, tuple(cards)
        if key not in self._worths:
            self._worths[key] = self._best_load(hero, cards)
        return self._worths[key]

    def _best_load(self, hero: Figure, cards: Sequence[str]) -> float:
        keywords = {
            word for c in cards if self.can_use(hero, c) for word in self._s.t.rules[c].keywords
        }
        alone = (self._alone(hero, card, keywords) * self._future for card in cards)
        ranked = sorted(zip(alone, cards, strict=True), reverse=True)
        bonuses = self._s.goals.worths(hero, [card for _, card in ranked])
        sorts: list[bool] = []
        weapons, two_handed, others = [], [], []
        for (worth, card), bonus in zip(ranked, bonuses, strict=True):
            rule = self._s.t.rules[card]
            if rule.hands > 1:
                two_handed.append(worth + bonus)
            elif rule.counts_as_weapon:
                ranged = rule.reach > 0
                weapons.append(bonus + worth * (self._s.weights.spare if ranged in sorts else 1))
                sorts.append(ranged)
            else:
                others.append(worth + bonus)
        best = sum(sorted(others + sorted(weapons)[-WEAPON_LIMIT:])[-ITEM_LIMIT:])
        if two_handed:
            return max(best, two_handed[0] + sum(sorted(others)[WEAPON_LIMIT - ITEM_LIMIT :]))
        return best

    def in_hand(self, card: str) -> float:
        return self._s.value_of(card).worth * self._s.weights.events * self._future

    def gain(self, hero: Figure, card: str) -> float:
        """Of finding this card."""
        if self._s.value_of(card).role == Role.FETCH:
            return max(self.in_hand(card), self._best_fetch)
        if self._s.t.rules[card].kind != "item":
            return self.in_hand(card) * self._appetite + self._s.goals.gain(card)
        cards = cards_of(hero)
        return self.worth(hero, [*cards, card]) - self.worth(hero, cards)

    @cached_property
    def _appetite(self) -> float:
        """The share of its worth that one more event has. A full hand is never all played."""
        s = self._s
        return 1 / s.haste / (1 + s.weights.glut * len(s.hero_hands) / max(1, len(s.heroes)))

    @cached_property
    def _best_fetch(self) -> float:
        cards = {*self._deck, *self._s.t.world.discards[HEROES]}
        sought = (card for card in self._s.t.derived.search_items if card in cards)
        return max(map(self._s.goals.gain, sought), default=0.0)

    def loss(self, hero: Figure, item: int | None) -> float:
        return self.worth(hero, cards_of(hero)) - self.worth(hero, cards_of(hero, item))

    def gift_gain(self, giver: Figure, item: Item, taker: Figure) -> float:
        return self.gain(taker, item.card) - self.loss(giver, item.id)

    def trade_gain(self, one: Figure, other: Figure) -> float:
        """Of the best gift between two Heroes."""
        pairs = ((one, other), (other, one))
        return max([0.0, *(self.gift_gain(a, item, b) for a, b in pairs for item in a.items)])

    def mean_gain(self, hero: Figure, cards: Iterable[str]) -> float:
        counts = Counter(cards)
        total = sum(self.gain(hero, card) * count for card, count in sorted(counts.items()))
        return total / max(1, counts.total())

    def draw_gain(self, hero: Figure, cards: int = 1) -> float:
        drawn = min(cards, len(self._deck))
        return drawn * self.mean_gain(hero, self._deck) - self._s.draw_cost(drawn)

    def place_gain(self, hero: Figure, value: CardValue) -> float:
        """Of a Pick Up that has a rule of its own. Nothing for any other rule."""
        s, deck = self._s, self._deck
        match value.role:
            case Role.SCAVENGE:
                return self.mean_gain(hero, s.t.world.discards[HEROES])
            case Role.READ:
                events = (card for card in deck if self._s.t.rules[card].kind == "event")
                return self.mean_gain(hero, events) - s.draw_cost(1)
            case Role.SHELVE:
                return self.restock_gain(value.amount)
            case Role.RAID if len(deck) > value.mills:
                # Much of a deck goes unseen, so what is thrown away matters only as it runs low.
                waste = value.mills * min(1.0, s.turns_left / len(deck))
                found = (value.amount - waste) * self.mean_gain(hero, deck)
                return found - s.draw_cost(value.amount + value.mills)
        return 0.0

    def return_gain(self, card: str) -> float:
        """Nothing is gained by burying a card that a Pick Up can take."""
        s = self._s
        fetched = [ability.fetches for hero in s.heroes for ability in s.abilities(hero)]
        at_hand = any(card in cards for cards in (fetched, *s.t.derived.pick_ups))
        return _BURIED if at_hand else self._s.value_of(card).worth + s.goals.gain(card)

    def restock_gain(self, count: int) -> float:
        s = self._s
        best = sorted(map(self.return_gain, s.t.world.discards[HEROES]))[-count:]
        # Only some of what goes back will be drawn again.
        return sum(best) * s.future / 5 - s.draw_cost(-len(best))

    @cached_property
    def _deck(self) -> list[str]:
        """The Heroes can tell what their deck holds, though not in what order."""
        return sorted(self._s.t.world.decks[HEROES])

    def _alone(self, hero: Figure, card: str, keywords: set[str]) -> float:
        value, rule, weights = self._s.value_of(card), self._s.t.rules[card], self._s.weights
        worth = value.worth
        if rule.reach or value.role == Role.RELOAD:
            worth *= weights.guns * self._s.defence
        elif rule.counts_as_weapon:
            worth *= weights.hand_weapons * self._s.defence
        worth += self._s.goals.slaying(card)
        is_idle = value.needs not in keywords if value.needs else not self.can_use(hero, card)
        return worth * _IDLE if is_idle else worth
