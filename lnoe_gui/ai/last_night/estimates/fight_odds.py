"""The exact odds of a fight in which one side may change the dice, and does so well."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from lnoe_gui.last_night.actions.bout import Result, judge
from lnoe_gui.last_night.model.state import Bout

DOUBLES = 7
"""For `slays_on`: any two dice alike."""
_DEPTH = 2
"""How many tricks in a row are weighed."""
_MOST_DICE = 4
"""More dice than this are rolled as this many, to bound the work."""


class Change(IntEnum):
    ADD_HERO_DIE = auto()
    REROLL_ONE = auto()
    REROLL_ANY = auto()
    REROLL_ZOMBIE = auto()
    WIN_TIE = auto()
    ADD_ZOMBIE_DICE = auto()
    RAISE_ZOMBIE = auto()
    RAISE_HERO = auto()
    LOWER_HERO = auto()


class Trick(NamedTuple):
    change: Change
    amount: int = 1
    lethal: bool = False
    again: float = 0.0
    """The chance that it can be used once more in this fight."""
    cost: float = 0.0
    forfeit: float = 0.0
    """What it costs besides, if the Hero then loses."""


class Roll(NamedTuple):
    hero: tuple[int, ...]
    """Sorted."""
    zombie: int
    """Its highest die."""
    zombie_dice: int
    wins_ties: bool = False
    lethal: bool = False
    slays_on: int = 0

    @property
    def is_slain(self) -> bool:
        if self.slays_on == DOUBLES:
            return len(set(self.hero)) < len(self.hero)
        return self.slays_on in self.hero


class Prospect(NamedTuple):
    worth: float
    wounded: float
    """The chance that the Hero is."""
    kills: float


Prizes = tuple[float, float, float]
"""What each `Result` is worth to the side that holds the tricks."""
Tricks = tuple[Trick, ...]
Spread = list[tuple[float, Roll]]


def standing(roll: Roll, prizes: Prizes) -> Prospect:
    result = _result(roll)
    return Prospect(prizes[result], result == Result.HERO_WOUNDED, result == Result.ZOMBIE_WOUNDED)


@lru_cache(maxsize=50_000)
def best_play(roll: Roll, tricks: Tricks, prizes: Prizes, depth: int = _DEPTH) -> Prospect:
    best = standing(roll, prizes)
    if depth and best.worth < max(prizes) and not roll.is_slain:
        for trick in tricks:
            best = max(best, after_trick(roll, trick, tricks, prizes, depth))
    return best


def after_trick(
    roll: Roll, trick: Trick, tricks: Tricks, prizes: Prizes, depth: int = _DEPTH
) -> Prospect:
    """The prospect of using one of the tricks now, in its best way, and the rest as needed."""
    others = tuple(other for other in tricks if other != trick)
    futures = [(c, left) for c, left in ((trick.again, tricks), (1 - trick.again, others)) if c]
    prizes = (prizes[0] - trick.forfeit, prizes[1], prizes[2])
    best = max(
        _mean(
            (chance * share, best_play(landed, left, prizes, depth - 1))
            for chance, landed in spread
            for share, left in futures
        )
        for spread in _ways(roll._replace(lethal=roll.lethal or trick.lethal), trick)
    )
    return Prospect(best.worth - trick.cost, best.wounded, best.kills)


def after_reroll(roll: Roll, picked: Iterable[int], prizes: Prizes) -> Prospect:
    """The prospect of re-rolling the Hero's dice that show these values."""
    kept = tuple((Counter(roll.hero) - Counter(picked)).elements())
    spread = _hero_rolls(roll, kept, len(roll.hero) - len(kept))
    return _mean((chance, standing(landed, prizes)) for chance, landed in spread)


@lru_cache(maxsize=2_000)
def before_rolling(hero_dice: int, terms: Roll, tricks: Tricks, prizes: Prizes) -> Prospect:
    """The prospect of a fight on these terms, whose own dice are ignored."""
    return _mean(
        (chance * share, best_play(landed, tricks, prizes))
        for chance, half in _hero_rolls(terms, (), hero_dice)
        for share, landed in _zombie_rolls(half, 0, terms.zombie_dice)
    )


def _result(roll: Roll) -> Result:
    if roll.is_slain:
        return Result.ZOMBIE_WOUNDED
    return judge(_bout_on(roll.wins_ties, roll.lethal), roll.hero, (roll.zombie,))


@cache
def _bout_on(wins_ties: bool, lethal: bool) -> Bout:
    return Bout(0, 0, (), "some rule" if wins_ties else "", "some rule" if lethal else "")


def _ways(roll: Roll, trick: Trick) -> Iterator[Spread]:
    """For each way to use a trick, how the dice may then lie."""
    count = len(roll.hero)
    match trick.change:
        case Change.ADD_HERO_DIE:
            yield _hero_rolls(roll, roll.hero, trick.amount)
        case Change.REROLL_ONE | Change.REROLL_ANY:
            most = 1 if trick.change == Change.REROLL_ONE else min(count, _MOST_DICE)
            for picked in range(1, most + 1):
                for kept in dict.fromkeys(combinations(roll.hero, count - picked)):
                    yield _hero_rolls(roll, kept, picked)
        case Change.REROLL_ZOMBIE:
            yield _zombie_rolls(roll, 0, roll.zombie_dice + trick.amount - 1)
        case Change.ADD_ZOMBIE_DICE:
            yield _zombie_rolls(roll, roll.zombie, trick.amount)
        case Change.RAISE_ZOMBIE:
            yield [(1.0, roll._replace(zombie=roll.zombie + trick.amount))]
        case Change.RAISE_HERO:
            for index in range(count):
                yield _shifted(roll, index, trick.amount)
        case Change.LOWER_HERO:
            yield _shifted(roll, count - 1, -trick.amount)
        case Change.WIN_TIE:
            yield [(1.0, roll._replace(wins_ties=True))]


def _shifted(roll: Roll, index: int, by: int) -> Spread:
    dice = list(roll.hero)
    dice[index] = max(1, dice[index] + by)
    # Only a natural roll slays.
    slays_on = 0 if roll.slays_on in (dice[index], DOUBLES) else roll.slays_on
    return [(1.0, roll._replace(hero=tuple(sorted(dice)), slays_on=slays_on))]


def _hero_rolls(roll: Roll, kept: tuple[int, ...], count: int) -> Spread:
    rest = roll[1:]
    return [(chance, Roll(dice, *rest)) for chance, dice in _throws(kept, min(count, _MOST_DICE))]


def _zombie_rolls(roll: Roll, kept: int, count: int) -> Spread:
    return [
        ((face**count - (face - 1) ** count) / 6**count, roll._replace(zombie=max(kept, face)))
        for face in range(1, 7)
    ]


@cache
def _throws(kept: tuple[int, ...], count: int) -> list[tuple[float, tuple[int, ...]]]:
    throws = Counter(tuple(sorted(kept + faces)) for faces in product(range(1, 7), repeat=count))
    return [(ways / 6**count, dice) for dice, ways in throws.items()]


def _mean(weighted: Iterable[tuple[float, Prospect]]) -> Prospect:
    worth = wounded = kills = 0.0
    for chance, prospect in weighted:
        worth += chance * prospect.worth
        wounded += chance * prospect.wounded
        kills += chance * prospect.kills
    return Prospect(worth, wounded, kills)
