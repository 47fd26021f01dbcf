"""Places that the Zombies win by filling, and what it is worth to the Heroes to stop that."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lnoe_gui.ai.last_night.estimates.chase import ranges_to
from lnoe_gui.ai.last_night.estimates.routes import Place
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.last_night.model.table import Table

_ALARM = 0.6
"""The share of the alarm that is left for each zombie that a siege is short of."""
_SPARE = 0.5
"""The share that is left for each such place that the Heroes can afford to lose."""


class Hold(NamedTuple):
    place: Place
    needed: int
    """The zombies that take it."""
    spare: int = 0
    """How many such places the Heroes can lose, and play on."""
    is_held_by_a_hero: bool = False


class Siege:
    def __init__(self, t: Table, hold: Hold, weights: Weights) -> None:
        self.hold, self._ranges = hold, t.board.zombie_distance
        ranges = ranges_to(t.board, hold.place)
        self.besiegers = Counter(zombie.zone for zombie in t.zombies if ranges[zombie.zone] <= 1)
        """By zone, the zombies that are inside or one step from it."""
        self.short = hold.needed - self.besiegers.total()
        stake = weights.last_ditch if self.short <= 0 and not hold.spare else _SPARE**hold.spare
        self.alarm: float = weights.siege * stake * _ALARM ** max(0, self.short)
        """What it is worth to the Heroes to have one besieger fewer."""

    def lure(self, zone: int, settled: Sequence[int], zombies: Sequence[int]) -> float:
        """Of a Hero standing here. Hunger draws the zombies next to it out of the place, or in."""
        hold, ranges = self.hold, self._ranges
        if hold.is_held_by_a_hero and any(other in hold.place for other in settled):
            return 0.0
        if hold.is_held_by_a_hero and zone in hold.place:
            return self.alarm
        free = (at for at in zombies if ranges[zone][at] <= 1)
        drawn = [at for at in free if all(ranges[at][other] > 1 for other in settled)]
        if zone in hold.place:
            return -self.alarm * sum(at not in self.besiegers for at in drawn)
        baits = [other for other in settled if other not in hold.place]
        lured = sum(n for at, n in self.besiegers.items() if any(ranges[at][z] <= 1 for z in baits))
        # Only so many need keeping out.
        needed, kept_out = 1 - self.short - lured, sum(at in self.besiegers for at in drawn)
        if hold.is_held_by_a_hero:
            return self.alarm * (kept_out >= max(1, needed) and (needed > 0 or not lured))
        return self.alarm * min(max(1, needed + 1), kept_out)
