"""How a fight that is still to come may end for one seat."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from lnoe_gui.ai.noches.aim import Aim
from lnoe_gui.ai.noches.holdings import Profile
from lnoe_gui.ai.noches.nights import Nights
from lnoe_gui.ai.noches.outlook import chance_within, punch
from lnoe_gui.noches.numbers import FACES, FEWEST_FOES, LIFE
from lnoe_gui.noches.strength import day_bonus

_GROWTH = 0.3
"""The strength that an action adds to a team, on average."""
_MOST_GROWTH = 3.0
_SPREAD_OF_GROWTH = 1.5
"""The variance that each such point of strength adds to a roll."""
_TIE = 0.5
"""A tie is lost."""
_SLACK = 0.3
"""The strength of an ally that is lost to flight and immunity, on average."""
_FLIGHT = 0.6
"""Below this chance of winning, a player runs."""


class Fighter(NamedTuple):
    seat: int
    mean: float
    """Of its attack roll."""
    variance: float
    flee: float


class Endings(NamedTuple):
    """The chance of each, weighted by what it does to the seat's points and to its rivals."""

    gains: dict[int, float]
    """By the Blood gained, which is none after fleeing."""
    bites: dict[tuple[int, int], float]
    """By the Lives and the Blood lost."""


def endings_of(
    nights: Nights, night: int, fighter: Fighter, allies: Sequence[Profile], aim: Aim
) -> Endings:
    growth = min(_MOST_GROWTH, _GROWTH * night) * (1 + nights.setup.is_solo)
    own, others = max(0.1, fighter.mean) + growth, [punch(ally) + growth for ally in allies]
    foes, bonus = max(FEWEST_FOES, 1 + len(others)), day_bonus(nights.days[night])
    helped = sum(others) - _SLACK * len(others) - _TIE
    variance = fighter.variance + sum(ally.variance for ally in allies)
    spread = sqrt(variance + foes * (1 + _SPREAD_OF_GROWTH * growth))
    hardest = own**3 / (own**3 + sum(other**3 for other in others))
    may_flee = nights.leader(night) != fighter.seat and bool(allies)
    endings = Endings(defaultdict(float), defaultdict(float))
    if not nights.vampires[night]:
        endings.gains[0] = 1.0
    for vampire, chance in nights.vampires[night]:
        lead = helped - (vampire.strength + bonus) * foes
        wins = chance_within((lead + own) / spread)
        swing = vampire.reward + vampire.bite_blood + LIFE * vampire.bite_lives
        shared = exp(-aim.envy * swing)
        theirs = aim.gain(-vampire.points / len(others)) if others else 1.0
        if wins < _FLIGHT and may_flee and "no-escape" not in vampire.abilities:
            fled = chance * min(1.0, max(0.0, 1 - (vampire.flee - fighter.flee) / len(FACES)))
            alone = chance_within(lead / spread)
            endings.gains[0] += fled * (alone * shared * theirs + 1 - alone)
            chance -= fled
        trophy = hardest * aim.gain(vampire.points + aim.counts("trophies"))
        endings.gains[vampire.reward] += chance * wins * shared * (trophy + (1 - hardest) * theirs)
        endings.bites[vampire.bite_lives, vampire.bite_blood] += chance * (1 - wins)
    return endings
