"""Where walls and doors stand. They come from the rules, so the picture cannot disagree."""

import math

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, edges_of, outline
from lnoe_gui.board.section import Edge
from lnoe_gui.tiled.art import Pair

CLEARANCES = (0.13, 0.03, 0.03, 0.02)
"""How far a prop stands back from a wall above, left of, right of and below it."""


def is_level(edge: Edge) -> bool:
    return edge[0][1] == edge[1][1]


def buildings_beside(board: Board, edge: Edge) -> list[int | None]:
    """The building above or left of an edge, then the one below or right of it."""
    zones = (board.zone_at.get(cell) for cell in cells_beside(edge))
    return [None if zone is None else board.zones[zone].building for zone in zones]


def fallen_walls(board: Board, ruined: frozenset[int]) -> frozenset[Edge]:
    """The walls of burnt buildings, but for those that a sound building shares."""
    owners = {edge: set(buildings_beside(board, edge)) - {None} for edge in board.walls}
    return frozenset(edge for edge, sites in owners.items() if sites and sites <= ruined)


def doorways(board: Board) -> frozenset[Edge]:
    """The doors, with every side of a one-zone building, less any that would lead off the board."""
    huts = (outline(board.zones[zone].cells) for zone in board.one_zone_buildings)
    return board.doors.union(*huts) - outline(board.zone_at) - board.cliffs


def zone_borders(board: Board) -> set[Edge]:
    edges = {edge for cell in board.zone_at for edge in edges_of(cell)}
    sides = {edge: {board.zone_at.get(cell) for cell in cells_beside(edge)} for edge in edges}
    return {edge for edge, zones in sides.items() if len(zones - {None}) == 2}


def clear_of_walls(board: Board, spot: Pair) -> Pair:
    """Where a prop stands. How much floor a wall covers depends on the section's turn."""
    cell = (math.floor(spot[0]), math.floor(spot[1]))
    across, down = spot[0] - cell[0], spot[1] - cell[1]
    top, left, right, bottom = (
        clearance * nearness * (edge in board.walls)
        for edge, clearance, nearness in zip(
            edges_of(cell), CLEARANCES, (1 - down, 1 - across, across, down), strict=True
        )
    )
    return spot[0] + left - right, spot[1] + top - bottom
