"""Which zones are adjacent, who can step between them, and how far apart they are."""

from array import array
from enum import IntEnum
from sys import byteorder

from lnoe_gui.board.grid import cells_beside, corner_between, ways_round
from lnoe_gui.board.plan import Plan
from lnoe_gui.board.section import Cell, Edge

ZoneTable = tuple[tuple[int, ...], ...]
"""One row for each zone id."""

UNREACHABLE = 9999
"""The distance between zones that no steps join."""

_FORWARD = ((1, 0, 1), (-1, 1, 0), (0, 1, 1), (1, 1, 1))
"""Each way to a neighbour, and which lower corner of the cell any wall in that way must touch."""


class Passage(IntEnum):
    """What lies between two adjacent zones, easiest first."""

    OPEN = 0
    DOOR = 1
    WALL = 2
    DIAGONAL_DOOR = 3
    CORNER_WALL = 4
    CLIFF = 5


_NOTHING = (Passage.OPEN, "")


def _barrier(plan: Plan, edge: Edge) -> tuple[Passage, str]:
    if edge in plan.cliffs:
        return Passage.CLIFF, ""
    phrase = plan.wall_runs[plan.runs_on[edge][0]].phrase
    return (Passage.DOOR if edge in plan.doors else Passage.WALL), phrase


class Steps:
    """The easiest passage between each pair of adjacent zones."""

    def __init__(self, plan: Plan) -> None:
        self._huts, self._corner_walls = plan.one_zone_buildings, plan.corner_walls
        self._cliff_points = {point for edge in plan.cliffs for point in edge}
        self.passages: list[dict[int, Passage]] = [{} for _ in plan.zones]
        self._wall_phrases: dict[tuple[int, int], str] = {}
        zone_at, huts, clear = plan.zone_at, plan.one_zone_buildings, Passage.OPEN
        edges = plan.walls | plan.cliffs
        self._barriers: dict[tuple[Cell, Cell], tuple[Passage, str]] = {}
        for edge in edges:
            near, far = cells_beside(edge)
            self._barriers[near, far] = self._barriers[far, near] = _barrier(plan, edge)
        barred = {point for edge in edges for point in edge} | plan.corner_walls
        for (x, y), zone in zone_at.items():
            passages = self.passages[zone]
            for dx, dy, across in _FORWARD:
                other = zone_at.get((x + dx, y + dy), zone)
                if other == zone:
                    continue
                if (x + across, y + 1) in barred or (huts and (zone in huts or other in huts)):
                    self._join((x, y), (x + dx, y + dy), zone, other)
                else:
                    passages[other] = self.passages[other][zone] = clear
        # A board is kept for long, and its scaffolding would slow every garbage collection.
        self._barriers.clear()

    def table(self, hardest: Passage) -> ZoneTable:
        """For each zone, those that a passage no harder than this leads to."""
        if hardest is max(Passage):
            return tuple([tuple(sorted(passages)) for passages in self.passages])
        return tuple(
            tuple(sorted([other for other, passage in passages.items() if passage <= hardest]))
            for passages in self.passages
        )

    def blocker(self, start: int, end: int) -> str | None:
        if start == end:
            return None
        match self.passages[start].get(end):
            case None:
                return "the zones between"
            case Passage.WALL:
                return self._wall_phrases[start, end]
            case Passage.DIAGONAL_DOOR:
                return f"{self._wall_phrases[start, end]} (no door is crossed diagonally)"
            case Passage.CORNER_WALL:
                return "a corner wall"
            case Passage.CLIFF:
                return "the cliff"
            case _:
                return None

    def _join(self, cell: Cell, neighbour: Cell, zone: int, other: int) -> None:
        if cell[0] == neighbour[0] or cell[1] == neighbour[1]:
            passage, wall = self._barriers.get((cell, neighbour), _NOTHING)
        else:
            passage, wall = self._diagonal(cell, neighbour)
        huts = self._huts
        if (zone in huts or other in huts) and passage <= Passage.DIAGONAL_DOOR:
            passage = Passage.DOOR
        if other not in self.passages[zone] or passage < self.passages[zone][other]:
            self.passages[zone][other] = self.passages[other][zone] = passage
            if wall:
                self._wall_phrases[zone, other] = self._wall_phrases[other, zone] = wall

    def _diagonal(self, cell: Cell, neighbour: Cell) -> tuple[Passage, str]:
        corner = corner_between(cell, neighbour)
        if corner in self._cliff_points:
            return Passage.CLIFF, ""
        if corner in self._corner_walls:
            return Passage.CORNER_WALL, ""
        barrier, ways = self._barriers.get, []
        for between in ways_round(cell, neighbour):
            first = barrier((cell, between), _NOTHING)
            second = barrier((between, neighbour), _NOTHING)
            if first is second is _NOTHING:
                return _NOTHING
            ways.append(max(first, second))
        passage, wall = min(ways)
        return (Passage.DIAGONAL_DOOR if passage == Passage.DOOR else Passage.WALL), wall


def distances(steps: ZoneTable) -> ZoneTable:
    """The fewest steps from every zone to every other.

    All the searches advance together, which is several times quicker than one for each zone.
    A row is one integer with a 16-bit lane per zone, and each round adds 1 to the lanes that it
    has yet to reach.
    """
    reached = [1 << 16 * zone for zone in range(len(steps))]
    every_zone = sum(reached)
    rows = [0] * len(steps)
    rounds = 0
    while True:
        wider = []
        for lanes, neighbours in zip(reached, steps, strict=True):
            for neighbour in neighbours:
                lanes |= reached[neighbour]
            wider.append(lanes)
        weight = UNREACHABLE - rounds if wider == reached else 1
        rows = [
            row + (every_zone - lanes) * weight for row, lanes in zip(rows, reached, strict=True)
        ]
        if wider == reached:
            return tuple(_lanes(row, len(steps)) for row in rows)
        reached, rounds = wider, rounds + 1


def _lanes(row: int, count: int) -> tuple[int, ...]:
    lanes = array("H", row.to_bytes(2 * count, byteorder))
    return tuple(lanes if byteorder == "little" else reversed(lanes))
