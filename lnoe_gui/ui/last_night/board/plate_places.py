"""Where each site's name stands. It is worked out once for a board, and serves every zoom."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from lnoe_gui.board.board import Board, Site
from lnoe_gui.board.grid import cells_beside, outline, straight_runs
from lnoe_gui.board.section import Edge
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.last_night.board.painter.linework import JAMB
from lnoe_gui.ui.last_night.board.painter.walls import buildings_beside, doorways, is_level

_ZOOMS = ((26, 3), (32, 6), (42, 14), (60, 40))
"""Pixels to a cell, and the cost of a plate that covers a door or another plate at that size."""
_OFF_THE_WALL = 0.11
_INSIDE = 2
"""What the middle of an area is worth, against its edge."""
_DOOR_DEPTH = 0.18
_PIT = 0.56
_WORST_PLACE = 12
"""At a higher cost, a name would seem to be a neighbour's."""
ROOMY_CELL_PX = 56
"""Below it names are quiet, and a place that is no building is named only when it matters."""


class Anchor(NamedTuple):
    """In cells. The plate is centred on the point, or hangs below it (1) or above it (-1)."""

    x: float
    y: int
    hang: int
    inward: int
    """Whether the site lies below (1) or above (-1)."""

    def rect(self, size: Vector2) -> FRect:
        y = self.y + self.hang * (_OFF_THE_WALL + size.y / 2)
        return FRect((0, 0), size).move_to(center=(self.x, y))


@lru_cache(maxsize=256)
def plate_size(name: str, size: int) -> Vector2:
    """In pixels, for type of this size."""
    return Vector2(text.width_of(name.upper(), "heading", size) + size * 2 // 3, round(size * 1.3))


def door_rect(door: Edge) -> FRect:
    along, middle = (1 - 2 * JAMB, _DOOR_DEPTH), Vector2(door[0]).lerp(door[1], 0.5)
    return FRect((0, 0), along if is_level(door) else along[::-1]).move_to(center=middle)


@lru_cache(maxsize=4)
def door_rects(board: Board) -> list[FRect]:
    return list(map(door_rect, doorways(board)))


@lru_cache(maxsize=4)
def wall_rects(board: Board) -> list[FRect]:
    return [FRect(start, Vector2(end) - start).inflate(0.05, 0.05) for start, end in board.walls]


def pit_rect(board: Board, zone: int) -> FRect:
    return FRect(0, 0, _PIT, _PIT).move_to(center=board.zones[zone].centre)


def _pit_rects(board: Board) -> list[FRect]:
    return [pit_rect(board, zone) for zone in (*board.pits, *board.extra_pits)]


def overlap(rect: FRect, others: list[FRect]) -> float:
    parts = (rect.clip(others[index]) for index in rect.collidelistall(others))
    return sum(part.width * part.height for part in parts)


@lru_cache(maxsize=4)
def anchors(board: Board) -> dict[int, Anchor]:
    """By site, in the order of their claim to room: buildings first."""
    taken = {cell: list(door_rects(board)) for cell, _ in _ZOOMS}
    pits = _pit_rects(board)
    found = {}
    named = (site for site in board.sites if site.name and site.name.casefold() != "middle")
    # Small buildings have the fewest places to choose from.
    for site in sorted(named, key=lambda site: (site.kind != "building", len(site.cells))):
        size, costs = plate_size(site.name, theme.SMALLEST_PX), {}
        for anchor, cost in _places(board, site):
            for cell, weight in _ZOOMS:
                rect = anchor.rect(size / cell)
                cost += weight * (rect.collidelist(taken[cell]) >= 0)
                cost += 1.5 * (rect.collidelist(pits) >= 0)
                cost += 2 * max(
                    0, -0.4 - rect.top, -0.2 - rect.left, rect.right - board.width - 0.2
                )
            costs[anchor] = cost
        found[site.id] = best = min(sorted(costs), key=costs.__getitem__)
        for cell, rects in taken.items():
            rects.append(best.rect(size / cell))
    return found


@lru_cache(maxsize=16)
def names_that_fit(board: Board, cell: int, size: int) -> dict[int, Anchor]:
    """Far out, a name steps off its wall if there is room beside it. One that would cover a door
    or another name is left off, as is an area's that would cross a wall.
    """
    homes, walls, taken = anchors(board), wall_rects(board), list(door_rects(board))
    sizes = {site: plate_size(board.sites[site].name, size) / cell for site in homes}
    fitting = {}
    for site, anchor in homes.items():
        rect = anchor.rect(sizes[site])
        is_astride = board.sites[site].kind == "area" and rect.collidelist(walls) >= 0
        if rect.collidelist(taken) < 0 and not is_astride:
            fitting[site] = anchor
            taken.append(rect)
    taken += walls + _pit_rects(board)
    for site, anchor in fitting.items():
        if cell < ROOMY_CELL_PX and not anchor.hang and board.sites[site].kind == "building":
            home = anchor.rect(sizes[site])
            others = [rect for rect in taken if rect != home]
            for hang in (-anchor.inward, anchor.inward):
                rect = anchor._replace(hang=hang).rect(sizes[site])
                if rect.collidelist(others) < 0 and 0 < rect.centery < board.height:
                    fitting[site], taken = anchor._replace(hang=hang), [*others, rect]
                    break
    return fitting


def in_the_open(
    board: Board, site: Site, home: Anchor, size: Vector2, taken: list[FRect]
) -> Anchor:
    """For a name that a figure would hide: the next best place that is free, if there is one."""
    free = (a for a in _by_cost(board, site.id) if a.rect(size).collidelist(taken) < 0)
    return next(free, home)


@lru_cache(maxsize=64)
def _by_cost(board: Board, site: int) -> list[Anchor]:
    costs = {a: cost for a, cost in _places(board, board.sites[site]) if cost < _WORST_PLACE}
    return sorted(costs, key=costs.__getitem__)


def _places(board: Board, site: Site) -> Iterator[tuple[Anchor, float]]:
    """Each with its cost, which is least in the middle of a long top wall that nobody shares."""
    if site.kind == "area":
        # It has no wall, and a name on its edge would seem to be a neighbour's.
        middle = sum(map(Vector2, site.cells), Vector2()) / len(site.cells) + Vector2(0.5, 0.5)
        for x, y in site.cells:
            if (x, y - 1) in site.cells:
                for across in (x + 0.5, x + 1)[: 1 + ((x + 1, y) in site.cells)]:
                    yield Anchor(across, y, 0, 1), middle.distance_to((across, y)) - _INSIDE
    # A forest's name hangs inside it, where at the top a figure's head would hide it.
    best_inward = -1 if site.kind == "forest" else 1
    edges = [edge for edge in outline(site.cells) if is_level(edge)]
    for side, inward in ((1, 1), (0, -1)):
        for run in straight_runs(edge for edge in edges if cells_beside(edge)[side] in site.cells):
            (left, y), (right, _) = run[0][0], run[-1][1]
            is_shared = any(buildings_beside(board, edge)[1 - side] is not None for edge in run)
            hangs = {
                0: 5 * is_shared,
                inward: 3,
                -inward: 3.5 + 40 * (is_shared or y in (0, board.height)),
            }
            zones = (board.zones[board.zone_at[cells_beside(edge)[side]]] for edge in run)
            is_a_room = any(len(zone.sites) > 1 for zone in zones)
            if site.kind != "building":
                hangs = {inward: 0}
            for step in range(4, 8 * (right - left) - 3):
                across = left + step / 8
                cost = 2 * abs(across - (left + right) / 2) + 2 * (len(run) == 1)
                cost += 3 * is_a_room + 0.7 * (inward != best_inward)
                yield from (
                    (Anchor(across, y, hang, inward), cost + more) for hang, more in hangs.items()
                )
