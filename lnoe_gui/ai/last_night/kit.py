"""What cards are worth to a particular Hero, given what it already carries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from lnoe_gui.ai.last_night.lore import Role, lore_of
from lnoe_gui.ai.last_night.situation import Situation
from lnoe_gui.last_night.hooks import ItemBarred
from lnoe_gui.last_night.items import ITEM_LIMIT, WEAPON_LIMIT
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, Figure, Item

_IDLE = 0.35
"""The share of its worth that an item keeps while its holder has no use for it."""


def cards_of(hero: Figure, without: int | None = None) -> list[str]:
    return [item.card for item in hero.items if item.id != without]


class Kit:
    def __init__(self, s: Situation) -> None:
        self._s = s
        self._usable: dict[tuple[int, str], bool] = {}
        # Never quite nothing, so that on the last turn a good item still beats a poor one.
        self._future = max(0.02, s.future)

    def can_use(self, hero: Figure, card: str) -> bool:
        key = hero.id, card
        if key not in self._usable:
            self._usable[key] = self._s.t.objection(ItemBarred(hero, Item(-1, card))) is None
        return self._usable[key]

    def worth(self, hero: Figure, cards: Sequence[str]) -> float:
        """Of the best of these items that the Hero could carry."""
        has_gun = any("Gun" in RULES[c].keywords and self.can_use(hero, c) for c in cards)
        ranked = sorted(((self._alone(hero, c, has_gun), c) for c in cards), reverse=True)
        sorts: list[bool] = []
        weapons, others = [], []
        for worth, card in ranked:
            if RULES[card].counts_as_weapon:
                ranged = RULES[card].reach > 0
                weapons.append(worth * self._s.weights.spare if ranged in sorts else worth)
                sorts.append(ranged)
            else:
                others.append(worth)
        others += sorted(weapons)[-WEAPON_LIMIT:]
        return sum(sorted(others)[-ITEM_LIMIT:]) * self._future

    def in_hand(self, card: str) -> float:
        return lore_of(card).worth * self._s.weights.events * self._future

    def gain(self, hero: Figure, card: str) -> float:
        """Of finding this card."""
        if RULES[card].kind != "item":
            return self.in_hand(card)
        cards = cards_of(hero)
        return self.worth(hero, [*cards, card]) - self.worth(hero, cards)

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

    @cached_property
    def _deck(self) -> list[str]:
        """The Heroes can tell what their deck holds, though not in what order."""
        return sorted(self._s.t.world.decks[HEROES])

    def _alone(self, hero: Figure, card: str, has_gun: bool) -> float:
        lore, rule, weights = lore_of(card), RULES[card], self._s.weights
        worth = lore.worth
        if rule.reach or lore.role == Role.RELOAD:
            worth *= weights.guns
        elif rule.counts_as_weapon:
            worth *= weights.hand_weapons
        is_idle = not has_gun if lore.role == Role.RELOAD else not self.can_use(hero, card)
        return worth * _IDLE if is_idle else worth
