"""Where a replay can stop. A position is how many of the game's events have been shown."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lnoe_gui.engine.controller import Chapter
from lnoe_gui.errors import InputError


@dataclass(frozen=True)
class Turn:
    chapter: Chapter
    title: str
    """Such as "Round 3 · Zombie Turn"."""
    tick: str = ""
    """What the timeline writes under it, such as the number of a round that it begins."""
    colour: int = 0
    """Whose it is, as an index into the control bar's colours."""
    icon: str = ""
    """A picture over it, if something notable happened."""

    @property
    def start(self) -> int:
        return self.chapter.events


class Timeline:
    def __init__(self, turns: Sequence[Turn], stops: Iterable[int], end: int) -> None:
        """`stops` are the positions between steps, and `end` is the number of events."""
        if not turns:
            raise InputError("There is nothing to replay until a new turn has begun.")
        self.turns = turns
        self.start, self.end = turns[0].start, end
        self._starts = [turn.start for turn in turns]
        self.stops = sorted({*self._starts, *(s for s in stops if self.start < s < end), end})

    def turn_at(self, position: int) -> int:
        return max(0, bisect_right(self._starts, position) - 1)

    def step_after(self, position: int) -> int:
        return _after(self.stops, position)

    def step_before(self, position: int) -> int:
        return _before(self.stops, position)

    def turn_after(self, position: int) -> int:
        return _after([*self._starts, self.end], position)

    def turn_before(self, position: int) -> int:
        """The start of this turn; from there, of the one before."""
        return _before(self._starts, position)

    def share_at(self, position: int) -> float:
        """How far along a bar on which every turn has the same width."""
        turn = self.turn_at(position)
        start, end = [*self._starts, self.end][turn : turn + 2]
        return (turn + (position - start) / max(1, end - start)) / len(self.turns)

    def position_at(self, share: float) -> int:
        """The start of the turn that is so far along the bar; beyond it, the end."""
        turn = max(0, int(share * len(self.turns)))
        return self._starts[turn] if turn < len(self.turns) else self.end


def _after(positions: list[int], position: int) -> int:
    return positions[min(bisect_right(positions, position), len(positions) - 1)]


def _before(positions: list[int], position: int) -> int:
    return positions[max(0, bisect_left(positions, position) - 1)]
