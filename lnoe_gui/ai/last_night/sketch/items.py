"""The Heroes' cards: finding, carrying and losing them."""

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.memory import Ints
from lnoe_gui.ai.last_night.sketch.night import (
    Night,
    among_heroes,
    below,
    index_in,
    pull_out,
    push,
    slot_of,
)

_PRECIOUS = 1000
_SPARE = 50
"""What an item that the objective wants is worth, and what one too many adds."""


def lacking(n: Night, sort: int) -> int:
    """How many more of a sort the Heroes must find. It is negative if they have spares."""
    s, goal = n.s, n.terms[at.GOAL]
    if sort == at.KEY:
        return n.terms[at.NEEDS_KEY] - among_heroes(s, at.KEYS)
    if goal == at.KEEP:
        return n.terms[at.COUNT] - s[at.HAND + at.NEEDED]
    if goal == at.ESCAPE:
        return 1 - s[at.HAS_FUEL] - among_heroes(s, at.CHARGES)
    if goal == at.DEMOLISH or goal == at.BURN:
        return n.terms[at.COUNT] - s[at.PROGRESS] - among_heroes(s, at.CHARGES)
    return 0


def worth_to(n: Night, hero: int, card: int, held: int) -> int:
    """In hundredths of a kill. `held` is 1 if the Hero already has it."""
    s, row = n.s, n.cards[card]
    worth = row[at.WORTH]
    if row[at.GUN_BIT] & s[hero + at.BARRED]:
        worth = 10
    elif row[at.NEEDS_FLAME] and not s[hero + at.FLAMES]:
        worth //= 3
    elif row[at.CARD_REACH] and s[hero + at.REACH] and not held:
        worth = worth * 2 // 3
    if row[at.SORT]:
        short = lacking(n, row[at.SORT]) + held
        worth += _PRECIOUS if short > 0 else _SPARE if short == 0 else 0
    return worth


def can_fire(n: Night, hero: int, card: int) -> bool:
    s, row = n.s, n.cards[card]
    if not row[at.CARD_REACH] or row[at.GUN_BIT] & s[hero + at.BARRED]:
        return False
    return s[hero + at.FLAMES] > 0 or not row[at.NEEDS_FLAME]


def take_stock(n: Night, hero: int) -> None:
    """Sums up a Hero's items in its fields."""
    s = n.s
    for field in range(at.GUARD, at.ITEMS):
        s[hero + field] = 0
    guard, edge = s[hero + at.OWN_GUARD], s[hero + at.OWN_EDGE]
    for index in range(1, s[hero + at.ITEMS] + 1):
        row = n.cards[s[hero + at.ITEMS + index]]
        guard += (at.ONE - guard) * row[at.CARD_GUARD] >> 10
        edge += (at.ONE - edge) * row[at.CARD_EDGE] >> 10
        s[hero + at.SLAYS] |= row[at.CARD_SLAYS] & (not row[at.CARD_REACH])
        s[hero + at.FLAMES] += row[at.IS_FLAME]
        if row[at.SORT]:
            s[hero + (at.KEYS if row[at.SORT] == at.KEY else at.CHARGES)] += 1
    s[hero + at.GUARD], s[hero + at.EDGE] = guard, edge
    for index in range(1, s[hero + at.ITEMS] + 1):
        card = s[hero + at.ITEMS + index]
        if can_fire(n, hero, card) and not n.cards[card][at.SORT]:
            s[hero + at.REACH] = max(s[hero + at.REACH], n.cards[card][at.CARD_REACH])
            s[hero + at.FIREPOWER] += n.cards[card][at.WORTH]


def discard(n: Night, card: int) -> None:
    """Only what can be had again is remembered."""
    if n.pick_ups[card][0] or n.cards[card][at.SORT]:
        push(n.s, at.STOCK, card)


def lose_item(n: Night, hero: int, index: int) -> None:
    discard(n, pull_out(n.s, hero + at.ITEMS, index))
    take_stock(n, hero)


def item_with(n: Night, hero: int, column: int, value: int) -> int:
    """Its index among the Hero's items, or 0."""
    s = n.s
    for index in range(1, s[hero + at.ITEMS] + 1):
        if n.cards[s[hero + at.ITEMS + index]][column] == value:
            return index
    return 0


def use_up(n: Night, hero: int, use: int) -> bool:
    """Spends an item of the Hero's, or else a card from the hand."""
    index = item_with(n, hero, at.USE, use)
    if index:
        lose_item(n, hero, index)
    elif n.s[at.HAND + use]:
        n.s[at.HAND + use] -= 1
    else:
        return False
    return True


def gain(n: Night, hero: int, card: int) -> None:
    s, row = n.s, n.cards[card]
    if row[at.USE] == at.FETCHES:
        _fetch(n, hero)
    elif not row[at.IS_ITEM]:
        s[at.HAND + (at.NEEDED if row[at.SORT] else row[at.USE])] += 1
    else:
        push(s, hero + at.ITEMS, card)
        take_stock(n, hero)
        _shed(n, hero)


def _shed(n: Night, hero: int) -> None:
    s, items, weapons = n.s, hero + at.ITEMS, 0
    for index in range(1, s[items] + 1):
        weapons += n.cards[s[items + index]][at.IS_WEAPON]
    if weapons <= at.MOST_WEAPONS and s[items] <= at.MOST_ITEMS:
        return
    worst, least = 0, 1 << 20
    for index in range(1, s[items] + 1):
        if weapons <= at.MOST_WEAPONS or n.cards[s[items + index]][at.IS_WEAPON]:
            worth = worth_to(n, hero, s[items + index], 1)
            if worth < least:
                worst, least = index, worth
    lose_item(n, hero, worst)


def nth_spare(s: Ints, index: int) -> int:
    """Counting from 1 through the stock, and on into the deck."""
    return s[at.STOCK + index] if index <= s[at.STOCK] else s[at.DECK + index - s[at.STOCK]]


def spares_on_offer(n: Night) -> int:
    """How many of those a Pick Up may choose from."""
    return n.s[at.STOCK] + (n.s[at.DECK] if n.terms[at.FROM_DECK] else 0)


def _fetch(n: Night, hero: int) -> None:
    """The best discard, or a card from the deck that the objective wants."""
    s, best, most = n.s, at.NOWHERE, 0
    for index in range(1, s[at.STOCK] + s[at.DECK] + 1):
        card = nth_spare(s, index)
        if index <= s[at.STOCK] or n.cards[card][at.SORT]:
            worth = worth_to(n, hero, card, 0)
            if worth > most:
                best, most = card, worth
    if best != at.NOWHERE:
        take(n, hero, best)


def take(n: Night, hero: int, card: int) -> None:
    pile = at.STOCK if index_in(n.s, at.STOCK, card) else at.DECK
    index = index_in(n.s, pile, card)
    if index:
        pull_out(n.s, pile, index)
    gain(n, hero, card)


def draw(n: Night, hero: int) -> None:
    s = n.s
    if s[at.DECK]:
        index = 1 + below(n, at.FIND_LUCK + slot_of(hero), s[at.DECK])
        gain(n, hero, pull_out(s, at.DECK, index))


def unlock(n: Night, hero: int) -> None:
    """Spends an item that finds more, unless the objective needs it."""
    index = item_with(n, hero, at.USE, at.DRAWS)
    if index and worth_to(n, hero, n.s[hero + at.ITEMS + index], 1) < _PRECIOUS:
        lose_item(n, hero, index)
        draw(n, hero)
        draw(n, hero)
