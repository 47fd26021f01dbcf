"""How far a Hero really has to walk: round what is Taken Over, and over cliffs with a rope."""

from functools import cache, lru_cache
from heapq import heappop, heappush

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.model.hooks import ClosedSites, CrossesCliffs, HaltingSites, ShutDoors
from lnoe_gui.last_night.model.state import Figure
from lnoe_gui.last_night.model.table import Table

Place = tuple[int, ...]
"""Any one of these zones will do."""
FAR = 40
"""No walk is counted as longer. It also stands for a place that cannot be reached."""
LONGEST_MOVE = 7
_HALT = 3
"""The steps that it costs, on average, to have a move ended early."""


@cache
def turns_to_walk(steps: int) -> float:
    if steps <= 0:
        return 0.0
    if steps > FAR:
        return turns_to_walk(FAR)
    return 1 + sum(turns_to_walk(steps - roll) for roll in range(1, 7)) / 6


class Routes:
    """The board without its zombies. It is shared, and works out each walk once."""

    def __init__(
        self,
        board: Board,
        closed: frozenset[int],
        halting: frozenset[int],
        locked: frozenset[tuple[int, int]],
        climbs: bool,
    ) -> None:
        self.closed = closed
        """Sites."""
        self.halts = {zone for site in halting for zone in board.sites[site].zones}
        shut = {zone: site for site in closed for zone in board.sites[site].zones}
        self.steps = [set(steps) for steps in board.hero_steps]
        self._comings: list[list[int]] = [[] for _ in board.zones]
        for zone, steps in enumerate(self.steps):
            if climbs:
                steps |= set(board.adjacent[zone]) - set(board.zombie_steps[zone])
            steps -= {step for step in steps if step in shut and shut[step] != shut.get(zone)}
            steps -= {step for door in locked if zone in door for step in door}
            for step in steps:
                self._comings[step].append(zone)
        self._walks: dict[Place, list[int]] = {}
        self._rings: dict[int, list[set[int]]] = {}

    def to(self, place: Place) -> list[int]:
        """By zone, the steps from there."""
        if place not in self._walks:
            walks = self._walks[place] = [FAR] * len(self.steps)
            heap = [(0, zone) for zone in sorted(place)]
            while heap:
                steps, zone = heappop(heap)
                if steps < walks[zone]:
                    walks[zone] = steps
                    further = steps + (_HALT if steps and zone in self.halts else 1)
                    for start in self._comings[zone]:
                        if further < walks[start]:
                            heappush(heap, (further, start))
        return self._walks[place]

    def rings(self, start: int) -> list[set[int]]:
        """The zones that are first reached with no step, with one, and so on for a whole move."""
        if start not in self._rings:
            self._rings[start] = self.rings_among(start, set())
        return self._rings[start]

    def rings_among(
        self, start: int, zombies: set[int], steps: int = LONGEST_MOVE
    ) -> list[set[int]]:
        stops = self.halts | zombies
        rings, seen, frontier = [{start}], {start}, {start}
        while frontier and len(rings) <= steps:
            ring = set[int]().union(*map(self.steps.__getitem__, frontier)) - seen
            if not ring:
                break
            rings.append(ring)
            seen |= ring
            frontier = ring - stops
        return rings

    def ahead(self, start: int, place: Place, steps: int) -> int:
        """Where a Hero will be after so many steps towards a place."""
        walks = self.to(place)
        for _ in range(min(steps, walks[start] % FAR)):
            start = min(sorted(self.steps[start]), key=walks.__getitem__)
        return start


_shared_routes = lru_cache(maxsize=32)(Routes)


def routes_of(t: Table, hero: Figure) -> Routes:
    closed = frozenset(site for _, site in t.gather(ClosedSites(hero)))
    halting = frozenset(site for _, site in t.gather(HaltingSites(hero)))
    locked = frozenset(door for _, door in t.gather(ShutDoors(hero)))
    climbs = bool(t.board.cliffs and t.granting(CrossesCliffs(hero)))
    return _shared_routes(t.board, closed, halting, locked, climbs)
