"""Rival plans are played out on the same deals, and the worse half is dropped until one is left."""

from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from msgspec import msgpack

from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.position import Position
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.last_night.model.state import HEROES, Side

Choice = TypeVar("Choice", bound=Hashable)

_TRUST = 3
"""The usual gap between two plans in one deal, times this, is the most that a doubt costs."""


class Plan(NamedTuple):
    position: Position
    doubt: int = 0
    """From 0 to UNIT: how much worse than its own choice `normal` thinks it."""


def seed_of(position: Position) -> int:
    return crc32(msgpack.encode(position))


def for_side(side: Side, chances: list[int]) -> list[int]:
    return chances if side == HEROES else [at.CERTAIN - chance for chance in chances]


class Race(Generic[Choice]):
    def __init__(self, model: Model, side: Side, plans: Mapping[Choice, Plan], work: int) -> None:
        """`work` is the number of playouts in each heat. The first plan wins a tie."""
        self.chances: dict[Choice, list[int]] = {choice: [] for choice in plans}
        """The side's, in each deal that a plan lasted for."""
        running = list(plans)
        seed, deals = seed_of(plans[running[0]].position), 0
        while len(running) > 1:
            last = deals + work // len(running)
            for choice in running:
                played = model.sketch.play_out(plans[choice].position, seed, deals, last)
                self.chances[choice] += for_side(side, played)
            deals = last
            stake = _TRUST * _noise([self.chances[choice] for choice in running]) + 1
            running.sort(key=lambda c: stake * plans[c].doubt - at.UNIT * sum(self.chances[c]))
            del running[(len(running) + 1) // 2 :]
        self.winner = running[0]


def _noise(chances: list[list[int]]) -> int:
    first, *others = chances
    gaps = [abs(a - b) for other in others for a, b in zip(first, other, strict=True)]
    return sum(gaps) // len(gaps)
