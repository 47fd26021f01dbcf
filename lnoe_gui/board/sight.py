"""Lines of sight from a Hero's zone."""

from collections.abc import Iterator
from itertools import product

from lnoe_gui.board.grid import edge_between, edges_of, ways_round
from lnoe_gui.board.plan import Plan
from lnoe_gui.board.section import Cell


def line_steps(start: Cell, end: Cell) -> Iterator[tuple[Cell, Cell]]:
    """Each cell-to-cell step of the line between two centres: diagonal exactly at a corner."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    dx, dy = (1 if end[0] > start[0] else -1), (1 if end[1] > start[1] else -1)
    cell = start
    while cell != end:
        x, y = cell
        # How far along the line the next column and row begin, scaled to whole numbers.
        to_column = (2 * abs(x - start[0]) + 1) * down
        to_row = (2 * abs(y - start[1]) + 1) * across
        following = (x + dx * (to_column <= to_row), y + dy * (to_row <= to_column))
        yield cell, following
        cell = following


class Sight:
    """What stands between one Hero's zone and one target zone."""

    def __init__(self, plan: Plan, hero: int, target: int, *, adjacent: bool) -> None:
        self._plan = plan
        self._hero = hero
        self._target = target
        self._adjacent = adjacent
        self._touched_walls = {
            wall
            for cell in plan.zones[hero].cells
            for edge in edges_of(cell)
            for wall in plan.runs_on.get(edge, ())
        }

    def blocker(self) -> str | None:
        """What blocks the shortest line, or None if any line is clear."""
        ends = {self._hero, self._target}
        if len(ends) == 1 or (self._adjacent and ends & self._plan.one_zone_buildings):
            return None
        lines = sorted(
            product(self._plan.zones[self._hero].cells, self._plan.zones[self._target].cells),
            key=lambda line: (line[0][0] - line[1][0]) ** 2 + (line[0][1] - line[1][1]) ** 2,
        )
        first = None
        for start, end in lines:
            blocker = self._along(start, end)
            if blocker is None:
                return None
            first = first or blocker
        return first

    def _along(self, start: Cell, end: Cell) -> str | None:
        for cell, following in line_steps(start, end):
            if cell[0] == following[0] or cell[1] == following[1]:
                blocker = self._entering(cell, following)
            else:
                one_way, other_way = (
                    self._entering(cell, between) or self._entering(between, following)
                    for between in ways_round(cell, following)
                )
                blocker = other_way and one_way
            if blocker:
                return blocker
        return None

    def _entering(self, cell: Cell, following: Cell) -> str | None:
        plan = self._plan
        zone = plan.zone_at.get(following)
        if zone is not None and zone not in (self._hero, self._target):
            building = plan.zones[zone].building
            if building is not None and zone in plan.one_zone_buildings:
                return plan.sites[building].phrase
            if plan.zones[zone].forest and not self._adjacent:
                return "the forest"
        for wall in plan.runs_on.get(edge_between(cell, following), ()):
            if wall not in self._touched_walls:
                return plan.wall_runs[wall].phrase
        return None
