"""Where a site's name plate goes."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist

from lnoe_gui.board.board import Board, Site
from lnoe_gui.board.grid import outline
from lnoe_gui.tiled.art import Pair
from lnoe_gui.ui.last_night.board.painter.walls import is_level

PLATE = (1.7, 0.3)
RIM = 0.03
DOORWAY = (0.76, 0.3)
FIGURE = (0.6, 0.5)


def label_anchor(board: Board, site: Site) -> Pair:
    """The plate's centre, in cells: on the site's outline, clear of doors and other plates."""
    return _anchors(board)[site.id]


@lru_cache(maxsize=4)
def _anchors(board: Board) -> dict[int, Pair]:
    obstacles = [(zone.centre, FIGURE, 20.0) for zone in board.zones]
    for door in board.doors:
        (left, top), (right, bottom) = door
        size = DOORWAY if is_level(door) else DOORWAY[::-1]
        obstacles.append((((left + right) / 2, (top + bottom) / 2), size, 100))
    anchors: dict[int, Pair] = {}
    # Buildings have the first choice, and small ones have the fewest spots to choose from.
    for site in sorted(board.sites, key=lambda site: (site.kind != "building", len(site.cells))):
        if not site.name:
            anchors[site.id] = board.zones[site.zones[0]].centre
            continue
        anchors[site.id] = min(
            sorted(_spots(board, site)),
            key=lambda spot: _covered(spot, obstacles) + _strangeness(board, site, spot),
        )
        obstacles.append((anchors[site.id], (PLATE[0] + 0.1, PLATE[1] + 0.1), 200))
    return anchors


def _spots(board: Board, site: Site) -> set[Pair]:
    """On or just inside the lines above and below the site's cells, moved to stay on the board."""
    reach_x, reach_y = PLATE[0] / 2 + RIM, PLATE[1] / 2 + RIM
    return {
        (
            min(max(x + along, reach_x), board.width - reach_x),
            min(max(y + down, reach_y), board.height - reach_y),
        )
        for x, y in site.cells
        for along in (0, 0.25, 0.5, 0.75, 1)
        for down in (0, 0.3, 0.7, 1)
    }


def _covered(spot: Pair, obstacles: Iterable[tuple[Pair, Pair, float]]) -> float:
    total = 0.0
    for centre, size, weight in obstacles:
        across = (PLATE[0] + size[0]) / 2 - abs(spot[0] - centre[0])
        down = (PLATE[1] + size[1]) / 2 - abs(spot[1] - centre[1])
        if across > 0 and down > 0:
            total += weight * min(across, size[0]) * min(down, size[1])
    return total


def _strangeness(board: Board, site: Site, spot: Pair) -> float:
    """Least for a plate that is central, on its own wall, and not on a neighbour's."""
    columns, rows = zip(*site.cells, strict=True)
    middle = (sum(columns) / len(columns) + 0.5, sum(rows) / len(rows) + 0.5)
    score = dist(spot, middle) * 0.5 + abs(spot[0] - middle[0]) * 0.5
    score += 3 * abs(spot[1] - round(spot[1]))
    row, own_walls = round(spot[1]), outline(site.cells)
    for column in (int(spot[0] - 0.6), int(spot[0]), int(spot[0] + 0.6)):
        beside = ((column, row - 1), (column, row))
        if site.kind == "building" and ((column, row), (column + 1, row)) not in own_walls:
            score += 1.7
        if not any(cell in site.cells for cell in beside):
            score += 0.6
        for cell in beside:
            if cell in board.zone_at and cell not in site.cells:
                score += 1.1 * (board.zones[board.zone_at[cell]].building is not None)
    return score
