"""Rival plans are played out on the same deals, and the worse half is dropped until one is left."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from msgspec import msgpack

from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.position import Position
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.state import HEROES, Side

_ROUNDS = 2
"""Of a playout. After only one, plans are told apart mostly by the net's own errors."""
_TRUST, _DEALS_A_TRUST = 3, 6
"""A doubt costs so many of the usual gaps between two plans in one deal. It costs one more every
few deals, since the sketch's own errors do not average out."""


class Plan(NamedTuple):
    position: Position
    doubt: int = 0
    """How much worse than its own choice `normal` thinks it. UNIT is about two wounds."""


def seed_of(position: Position) -> int:
    return crc32(msgpack.encode(position))


def race(model: Model, side: Side, plans: Mapping[Option, Plan], work: int) -> Option:
    """`work` is the number of playouts in each heat. The first plan wins a tie."""
    chances: dict[Option, list[int]] = {option: [] for option in plans}
    running, sign = list(plans), at.UNIT if side == HEROES else -at.UNIT
    seed, deals = seed_of(plans[running[0]].position), 0
    while len(running) > 1:
        last = deals + max(1, work // len(running))
        for option in running:
            position = plans[option].position
            chances[option] += model.sketch.play_out(position, seed, deals, last, _ROUNDS)
        deals = last
        first, *others = (chances[option] for option in running)
        gaps = [a - b for other in others for a, b in zip(first, other, strict=True)]
        stake = stake_of(gaps, deals)
        running.sort(key=lambda option: stake * plans[option].doubt - sign * sum(chances[option]))
        del running[(len(running) + 1) // 2 :]
    return running[0]


def stake_of(gaps: list[int], deals: int) -> int:
    """What a whole doubt costs, against the sum of a plan's chances over so many deals."""
    return (sum(map(abs, gaps)) // len(gaps) + 1) * (_TRUST + deals // _DEALS_A_TRUST)
