"""Where an object of a flat map lies, in pixels and then on the grid."""

from itertools import pairwise
from math import cos, floor, radians, sin
from xml.etree.ElementTree import Element

from lnoe_gui.board.grid import (
    SHAPE_SIZES,
    cell_name,
    cells_beside,
    edge_joining,
    in_reading_order,
    shape_cells,
)
from lnoe_gui.board.section import Cell, Edge, Point, Shape
from lnoe_gui.tiled.document import MapError, Pixel, describe, number, points_of
from lnoe_gui.tiled.flatten import SHAPE_TAGS

_MAX_POINTS = 500
_SNAP = "with View > Snapping > Snap to Grid on"


def shape_of(item: Element) -> str:
    """One of SHAPE_TAGS, "tile" or "rectangle"."""
    if "gid" in item.attrib:
        return "tile"
    return next((child.tag for child in item if child.tag in SHAPE_TAGS), "rectangle")


def pixels_of(item: Element) -> list[Pixel]:
    """An object's points or the corners of its box, on the map and turned as Tiled shows them."""
    shape = shape_of(item)
    line = item.find(shape) if shape in ("polygon", "polyline") else None
    if line is not None:
        points = points_of(line, item)
    elif shape == "point":
        points = [(0, 0)]
    else:
        left, top = -number(item, "anchorx"), -number(item, "anchory")
        right, bottom = left + number(item, "width"), top + number(item, "height")
        points = [(left, top), (right, top), (right, bottom), (left, bottom)]
    x, y, angle = number(item, "x"), number(item, "y"), radians(number(item, "rotation"))
    c, s = cos(angle), sin(angle)
    return [(x + px * c - py * s, y + px * s + py * c) for px, py in points]


def middle_of(points: list[Pixel]) -> Pixel:
    xs, ys = zip(*points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _nearest(point: Pixel) -> Point:
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


class Drawing:
    """One rules object, measured in cells."""

    def __init__(self, item: Element, cell_size: int, section: Shape) -> None:
        self.label = describe(item)
        self._shape = shape_of(item)
        self._section = section
        self._section_cells = frozenset(shape_cells(section))
        self._points = [(x / cell_size, y / cell_size) for x, y in pixels_of(item)]
        self.snapped_by = 0.0
        """The furthest that a point has been moved to meet the grid, in cells."""
        if len(self._points) > _MAX_POINTS:
            raise self.error(f"has over {_MAX_POINTS} points. Draw it with fewer.")

    def error(self, message: str) -> MapError:
        return MapError(f"{self.label} {message}")

    def cells(self) -> tuple[Cell, ...]:
        """The cells inside a rectangle or polygon, which must be all of one piece."""
        corners = self._corners("a rectangle or polygon")
        if self._shape == "polyline" and corners[0] != corners[-1]:
            raise self.error("is an open line. Draw it as a rectangle or polygon.")
        cells: set[Cell] = set()
        for (x, y), (end_x, _) in self._trace([*corners, corners[0]]):
            if x == end_x:
                cells ^= {(column, y) for column in range(x)}
        if not cells:
            raise self.error(f"covers no whole cell. Give it a Width and Height, {_SNAP}.")
        if outside := in_reading_order(cells - self._section_cells):
            raise self._outside(f"covers {cell_name(outside[0])}, which is")
        return in_reading_order(cells)

    def edges(self, *, may_enclose: bool) -> set[Edge]:
        """The cell edges under a line, a thin rectangle or the outline of a shape."""
        corners = self._corners("a polyline along cell edges")
        is_straight = any(len(set(axis)) == 1 for axis in zip(*corners, strict=True))
        if self._shape != "polyline":
            if not (is_straight or may_enclose):
                raise self.error("surrounds cells. Draw it as a polyline along cell edges.")
            corners.append(corners[0])
        edges = set(self._trace(corners))
        if not edges:
            raise self.error(f"is shorter than a cell. Draw it from corner to corner, {_SNAP}.")
        if any(self._section_cells.isdisjoint(cells_beside(edge)) for edge in edges):
            raise self._outside("runs")
        return edges

    def corner(self) -> Point:
        if self.size() >= 1:
            raise self.error("is a cell or more across. Draw it as a point on a cell corner.")
        ((x, y),) = self._snap([middle_of(self._points)])
        if self._section_cells.isdisjoint({(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)}):
            raise self._outside("lies")
        return x, y

    def cells_under(self) -> tuple[Cell, ...]:
        """The cell under the middle; two or four if that is on a grid line or the shape is big."""
        x, y = middle_of(self._points)
        reach = max(0.001, self.size() / 2 - 0.5)
        steps = (-reach, reach)
        under = {(floor(x + dx), floor(y + dy)) for dx in steps for dy in steps}
        if under.isdisjoint(self._section_cells):
            raise self._outside("lies")
        return in_reading_order(under & self._section_cells)

    def size(self) -> float:
        xs, ys = [x for x, _ in self._points], [y for _, y in self._points]
        return max(max(xs) - min(xs), max(ys) - min(ys))

    def name_beside(self, edge: Edge) -> str:
        """The name of a cell of the section that has this edge."""
        return cell_name(max(self._section_cells.intersection(cells_beside(edge))))

    def _corners(self, wanted: str) -> list[Point]:
        if self._shape not in ("rectangle", "polygon", "polyline", "tile"):
            raise self.error(f"has the wrong shape ({self._shape}). Draw it as {wanted}.")
        return self._snap(self._points)

    def _snap(self, points: list[Pixel]) -> list[Point]:
        width, height = SHAPE_SIZES[self._section]
        snapped = [_nearest(point) for point in points]
        if not all(0 <= x <= width and 0 <= y <= height for x, y in snapped):
            raise self._outside("reaches")
        self.snapped_by = max(
            max(abs(x - to_x), abs(y - to_y))
            for (x, y), (to_x, to_y) in zip(points, snapped, strict=True)
        )
        return snapped

    def _trace(self, corners: list[Point]) -> list[Edge]:
        edges = []
        for start, end in pairwise(corners):
            (x, y), (end_x, end_y) = edge_joining(start, end)
            if x != end_x and y != end_y:
                raise self.error(
                    f"has a slanting side. Set its Rotation to 0 and follow cell edges, {_SNAP}."
                )
            edges += [((column, y), (column + 1, y)) for column in range(x, end_x)]
            edges += [((x, row), (x, row + 1)) for row in range(y, end_y)]
        return edges

    def _outside(self, verb: str) -> MapError:
        hint = " (its bottom-right 3×3 is not part of it)" if self._section == "corner" else ""
        return self.error(
            f"{verb} outside the {self._section} section{hint}. "
            "Move or resize it, and check its layer's Offset."
        )
