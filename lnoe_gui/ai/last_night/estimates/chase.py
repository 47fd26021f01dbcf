"""One round of pursuit: where the zombies will stand, and what a Hero's next roll can do then."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import dist

from lnoe_gui.ai.last_night.estimates.routes import Place, Routes
from lnoe_gui.board.board import Board

MOST_FIGHTS = 7


@lru_cache(maxsize=1_000)
def ranges_to(board: Board, place: Place) -> list[int]:
    """By zone, a zombie's steps from there."""
    rows = (board.zombie_distance[zone] for zone in place)
    return [min(ranges) for ranges in zip(*rows, strict=True)]


@lru_cache(maxsize=20_000)
def step_towards(board: Board, start: int, prey: int) -> int:
    ranges, zones = board.zombie_distance[prey], board.zones
    return min(
        (start, *board.zombie_steps[start]),
        key=lambda step: (ranges[step], dist(zones[step].centre, zones[prey].centre)),
    )


def closed_in(board: Board, zombies: Iterable[int], heroes: Sequence[int]) -> list[int]:
    """The zombies' zones once each has stepped towards its nearest Hero. The first wins a tie."""
    ranges = board.zombie_distance
    return [step_towards(board, at, min(heroes, key=ranges[at].__getitem__)) for at in zombies]


class Escape:
    """What one Hero can expect of its next turn, given what each zone is worth to it."""

    def __init__(
        self,
        board: Board,
        routes: Routes,
        worths: Sequence[float],
        finds: Mapping[int, float],
        fights: Sequence[float],
        move_bonus: int,
    ) -> None:
        """`finds` is what staying in a zone gains. `fights` is the worth of none, one and so on."""
        self._board, self._routes, self.worths, self._finds = board, routes, worths, finds
        self._fights = [*fights, *[fights[-1]] * 60]
        self._rolls = [max(1, face + move_bonus) for face in range(1, 7)]

    def loss(self, start: int, zombies: Sequence[int]) -> float:
        """What zombies in these zones will cost it, in fights or in ground given up."""
        return self.unhindered(start) - self.among(start, zombies)

    def unhindered(self, start: int) -> float:
        worth = self.worths.__getitem__
        return self._mean(start, [max(map(worth, ring)) for ring in self._routes.rings(start)], 0)

    def among(self, start: int, zombies: Sequence[int]) -> float:
        worths, fights, threats = self.worths, self._fights, self._threats(zombies)
        rings = self._routes.rings_among(start, set(zombies), self._rolls[-1])
        bests = [max([worths[zone] + fights[threats[zone]] for zone in ring]) for ring in rings]
        return self._mean(start, bests, threats[start])

    def _threats(self, zombies: Sequence[int]) -> list[int]:
        """By zone, the fights before the turn after. One in the same zone is fought twice."""
        threats, steps = [0] * len(self.worths), self._board.zombie_steps
        for at in zombies:
            threats[at] += 2
            for step in steps[at]:
                threats[step] += 1
        return threats

    def _mean(self, start: int, bests: list[float], threat: int) -> float:
        """Over the move roll, from the best worth at each distance."""
        bests[0] = self.worths[start] + self._finds.get(start, 0.0) + self._fights[threat]
        return sum(max(bests[: roll + 1]) for roll in self._rolls) / 6
