"""Turns where a refusal lies, in zones, into what the board shows: lines, edges and a route."""

from dataclasses import dataclass, field
from itertools import pairwise, product
from math import dist

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import corner_between, edge_between, ways_round
from lnoe_gui.board.section import Cell, Edge
from lnoe_gui.board.sight import Sight, line_steps
from lnoe_gui.engine.refusal import Refusal

Point = tuple[float, float]
"""In cells from the board's top left corner."""


@dataclass
class Grounds:
    refusal: Refusal
    route: tuple[int, ...]
    zones: list[int]
    """The zones in the way."""
    line: tuple[Point, Point] | None = None
    """The step or the line of sight that was tried."""
    cut: Point | None = None
    """Where it is stopped."""
    edges: list[Edge] = field(default_factory=list)
    """The walls or the cliff in the way."""


def grounds_of(board: Board, refusal: Refusal) -> Grounds:
    grounds = Grounds(refusal, refusal.route, list(refusal.zones))
    if refusal.span is None:
        return grounds
    if refusal.stopped_by == "range":
        grounds.route = board.route(*refusal.span, board.adjacent, board.distance)
    elif refusal.stopped_by == "sight":
        _point_along_the_sight(grounds, board, *refusal.span)
    else:
        _point_at_barrier(grounds, board, *refusal.span)
    return grounds


def _middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def _nearest_cells(board: Board, start: int, end: int) -> tuple[Cell, Cell]:
    pairs = product(board.zones[start].cells, board.zones[end].cells)
    return min(pairs, key=lambda pair: dist(*pair))


def _between(cell: Cell, following: Cell) -> Point:
    return (cell[0] + following[0] + 1) / 2, (cell[1] + following[1] + 1) / 2


def _straight_steps(cell: Cell, following: Cell) -> list[tuple[Cell, Cell]]:
    """A step itself, or both ways round a diagonal one."""
    if cell[0] == following[0] or cell[1] == following[1]:
        return [(cell, following)]
    return [step for by in ways_round(cell, following) for step in pairwise((cell, by, following))]


def _point_at_barrier(grounds: Grounds, board: Board, start: int, end: int) -> None:
    """The first cliff, or wall if those count, on the straight way from one zone to another."""
    walls, doors = grounds.refusal.stopped_by != "cliff", grounds.refusal.stopped_by == "door"
    first, last = _nearest_cells(board, start, end)
    grounds.line = _middle(first), _middle(last)
    for cell, following in line_steps(first, last):
        zones = board.zone_at.get(cell), board.zone_at.get(following)
        if zones[0] is None or zones[1] is None or zones[0] == zones[1]:
            continue
        is_cliff = zones[1] not in board.zombie_steps[zones[0]]
        is_wall = zones[1] not in board.hero_steps[zones[0]]
        if is_cliff or (walls and is_wall) or (doors and zones in board.door_steps):
            crossed = [edge_between(*step) for step in _straight_steps(cell, following)]
            barriers = board.cliffs if is_cliff else board.walls
            corner = corner_between(cell, following)
            grounds.edges = [edge for edge in crossed if edge in barriers]
            grounds.edges = grounds.edges or [edge for edge in barriers if corner in edge]
            grounds.cut = _between(cell, following)
            return


class _TracedSight(Sight):
    """Tells just where a line is stopped."""

    def stops(self, cell: Cell, following: Cell) -> list[tuple[Cell, Cell]]:
        if self._along(cell, following) is None:
            return []
        return [step for step in _straight_steps(cell, following) if self._entering(*step)]


def _point_along_the_sight(grounds: Grounds, board: Board, start: int, end: int) -> None:
    first, last = _nearest_cells(board, start, end)
    grounds.line = _middle(first), _middle(last)
    sight = _TracedSight(board, start, end, adjacent=end in board.adjacent[start])
    for cell, following in line_steps(first, last):
        for step in sight.stops(cell, following):
            grounds.cut = _between(cell, following)
            zone, edge = board.zone_at.get(step[1]), edge_between(*step)
            if zone is not None and zone not in (start, end) and _hides(board, zone, start, end):
                grounds.zones.append(zone)
            else:
                grounds.edges.append(edge)
        if grounds.cut:
            return


def _hides(board: Board, zone: int, start: int, end: int) -> bool:
    is_thick = board.zones[zone].forest and end not in board.adjacent[start]
    return is_thick or zone in board.one_zone_buildings
