"""Where the board's cells fall on a surface."""

from typing import NamedTuple

from pygame import Rect, Vector2

Box = tuple[int, int, int, int]
"""Left, top, width and height, in cells."""


class Grid(NamedTuple):
    left: float
    top: float
    cell: float
    """Pixels to a cell."""

    def at(self, point: Vector2 | tuple[float, float]) -> Vector2:
        return Vector2(self.left + point[0] * self.cell, self.top + point[1] * self.cell)

    def cells_in(self, area: Rect) -> Rect:
        """The box of all the cells that an area touches."""
        left, top, cell = self
        x, y = (area.left - left) // cell, (area.top - top) // cell
        return Rect(x, y, (area.right - left) // cell + 1 - x, (area.bottom - top) // cell + 1 - y)

    def rect(self, box: Box) -> Rect:
        """Neighbours meet exactly, at any size of cell."""
        (left, top, cell), (x, y, width, height) = self, box
        start_x, start_y = round(left + x * cell), round(top + y * cell)
        end_x, end_y = round(left + (x + width) * cell), round(top + (y + height) * cell)
        return Rect(start_x, start_y, end_x - start_x, end_y - start_y)


def stepped(size: float, goal: int) -> int:
    """In mid-zoom sizes move in steps, so that fewer pictures need scaling."""
    return goal if size == goal else max(8, round(size / 8) * 8)
