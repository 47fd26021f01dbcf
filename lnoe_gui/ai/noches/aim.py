"""What a seat plays for when it looks ahead."""

from math import exp
from typing import NamedTuple

from lnoe_gui.noches.cards import Card


class Aim(NamedTuple):
    """With the defaults, the look-ahead's values are chances of living."""

    point: float = 0.0
    """One more point multiplies a value by e to this power."""
    envy: float = 0.0
    """Likewise, what it is divided by for each Blood that all the others gain."""
    mission: Card | None = None

    def gain(self, points: float) -> float:
        return exp(min(50.0, self.point * points))

    def counts(self, target: str) -> int:
        return self.mission.points if self.mission and self.mission.target == target else 0

    def points_for(self, card: Card) -> int:
        return sum(map(self.counts, (*card.symbols, f"{card.kind}s")))
