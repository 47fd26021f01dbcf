"""Cells, edges and corners of the square grid, and how a section's turn moves them."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from lnoe_gui.board.section import Cell, Edge, Point, Shape

Coordinate = TypeVar("Coordinate", int, float)

SHAPE_SIZES: dict[Shape, tuple[int, int]] = {"centre": (6, 6), "corner": (6, 6), "side": (6, 3)}
"""Columns and rows of each shape's bounding box, as drawn."""


@cache
def shape_cells(shape: Shape) -> tuple[Cell, ...]:
    """The cells of an unturned section, in reading order."""
    width, height = SHAPE_SIZES[shape]
    return tuple(
        (x, y)
        for y in range(height)
        for x in range(width)
        if shape != "corner" or x < width // 2 or y < height // 2
    )


def in_reading_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells, key=lambda cell: (cell[1], cell[0])))


def cell_name(cell: Cell) -> str:
    """Column letters and row number, as in a spreadsheet: (2, 3) is C4."""
    letters, column = "", cell[0] + 1
    while column > 0:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{cell[1] + 1}"


def turn_point(
    point: tuple[Coordinate, Coordinate], quarter_turns: int, shape: Shape
) -> tuple[Coordinate, Coordinate]:
    """Where a point, in cell units, lands when its section turns clockwise in its bounding box."""
    width, height = SHAPE_SIZES[shape]
    x, y = point
    return ((x, y), (height - y, x), (width - x, height - y), (y, width - x))[quarter_turns % 4]


def turn_cell(cell: Cell, quarter_turns: int, shape: Shape) -> Cell:
    """Where a cell lands when its section turns clockwise in its bounding box."""
    x, y = turn_point((cell[0] + 0.5, cell[1] + 0.5), quarter_turns, shape)
    return int(x), int(y)


def edge_joining(one: Point, other: Point) -> Edge:
    return (one, other) if one < other else (other, one)


def edge_between(one: Cell, other: Cell) -> Edge:
    """The edge shared by two cells that lie side by side."""
    x, y = max(one, other)
    return ((x, y), (x, y + 1)) if one[1] == other[1] else ((x, y), (x + 1, y))


def cells_beside(edge: Edge) -> tuple[Cell, Cell]:
    """The cell above or left of an edge, then the one below or right of it."""
    (x, y), (_, end_y) = edge
    return ((x, y - 1) if y == end_y else (x - 1, y)), (x, y)


def edges_of(cell: Cell) -> tuple[Edge, Edge, Edge, Edge]:
    x, y = cell
    return (
        ((x, y), (x + 1, y)),
        ((x, y), (x, y + 1)),
        ((x + 1, y), (x + 1, y + 1)),
        ((x, y + 1), (x + 1, y + 1)),
    )


def outline(cells: Iterable[Cell]) -> set[Edge]:
    """The edges that have one of these cells on just one side."""
    edges: set[Edge] = set()
    for cell in cells:
        edges.symmetric_difference_update(edges_of(cell))
    return edges


def corner_between(one: Cell, other: Cell) -> Point:
    """The point shared by two cells that lie diagonally."""
    return max(one[0], other[0]), max(one[1], other[1])


def ways_round(one: Cell, other: Cell) -> tuple[Cell, Cell]:
    """The two cells that lie beside both of a diagonal pair."""
    return (other[0], one[1]), (one[0], other[1])


def straight_runs(edges: Iterable[Edge]) -> list[tuple[Edge, ...]]:
    """Edges joined end to end into the longest straight lines that they make."""
    runs: dict[Edge, tuple[Edge, ...]] = {}
    for edge in sorted(edges):
        (x, y), (end_x, end_y) = edge
        previous = ((2 * x - end_x, 2 * y - end_y), (x, y))
        runs[edge] = (*runs.pop(previous, ()), edge)
    return sorted(runs.values())
