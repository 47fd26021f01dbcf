"""Doors that are cut through walls in play."""

from collections.abc import Collection
from math import dist

from msgspec.structs import replace

from lnoe_gui.board.board import UNREACHABLE, Board, board_for
from lnoe_gui.board.grid import SHAPE_SIZES, cells_beside, edge_joining, turn_point
from lnoe_gui.board.section import Edge, Placement

Doorway = tuple[int, int]
"""The zones on its two sides."""


def walls_between(board: Board) -> dict[Doorway, Edge]:
    """The door, or else a length of wall, for any two zones that one parts, in both orders."""
    found: dict[Doorway, Edge] = {}
    for edge in sorted(board.walls - board.cliffs, key=lambda e: (e not in board.doors, e)):
        one, other = (board.zone_at.get(cell) for cell in cells_beside(edge))
        if one is not None and other is not None and one != other:
            found.setdefault((one, other), edge)
            found.setdefault((other, one), edge)
    return found


def with_doors(placements: tuple[Placement, ...], edges: Collection[Edge]) -> tuple[Placement, ...]:
    changed = list(placements)
    for edge in sorted(edges):
        # A door counts wherever on the board it falls, so the first section can take any.
        index = next((i for i, p in enumerate(changed) if _encloses(p, edge)), 0)
        placement = changed[index]
        (left, top), section = placement.origin, placement.section
        back = -placement.quarter_turns
        door = edge_joining(
            *(turn_point((x - left, y - top), back, section.shape) for x, y in edge)
        )
        changed[index] = replace(placement, section=replace(section, doors=(*section.doors, door)))
    return tuple(changed)


def _encloses(placement: Placement, edge: Edge) -> bool:
    """Only a square section is asked, as turning one back is the same as turning it on."""
    (left, top), (width, height) = placement.origin, SHAPE_SIZES[placement.section.shape]
    return width == height and all(
        0 <= x - left <= width and 0 <= y - top <= height for x, y in edge
    )


def joined_up(placements: tuple[Placement, ...]) -> tuple[Placement, ...]:
    """With a door cut, as near the seam as can be, wherever walls shut off part of the board."""
    while True:
        board = board_for(placements)
        walks, seam = board.walk_distance, (board.width / 2, board.height / 4)
        walls = [
            edge for (a, b), edge in walls_between(board).items() if walks[a][b] == UNREACHABLE
        ]
        if not walls:
            return placements
        nearest = min(walls, key=lambda edge: sum(dist(end, seam) for end in edge))
        placements = with_doors(placements, [nearest])
