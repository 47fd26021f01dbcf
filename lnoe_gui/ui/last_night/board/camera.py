"""Which part of the board is in view, and how large."""

from collections.abc import Iterable
from math import exp

from pygame import Rect, Vector2

from lnoe_gui.board.board import Board

_ZOOM_STEP = 1.25
_ZOOM_LEVELS = 4
_LARGEST_CELL_PX = 250
_HEADROOM = 0.4
"""Cells left free above the board, for the heads of figures in its top row."""
_MARGIN = 0.06
_ELBOW_ROOM = 0.16
"""Cells left free at each side, for the arms of a crowd."""


def box_of(cells: tuple[tuple[int, int], ...]) -> tuple[int, int, int, int]:
    (x, y), (last_x, last_y) = cells[0], cells[-1]
    return x, y, last_x + 1 - x, last_y + 1 - y


class Camera:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.viewport = Rect(0, 0, 1, 1)
        self._level = 0
        self.cell = 1.0
        """Pixels to a cell in this frame."""
        self.goal_cell = self._cell_at_level()
        """Pixels to a cell once the zoom has settled."""
        self._centre = Vector2()
        self._goal = Vector2()

    def _cell_at_level(self) -> int:
        across = self.viewport.width / (self._board.width + 2 * _ELBOW_ROOM)
        down = self.viewport.height / (self._board.height + _HEADROOM + _MARGIN)
        fit = max(8, int(min(across, down)))
        return max(fit, min(round(fit * _ZOOM_STEP**self._level), _LARGEST_CELL_PX))

    def will_show(self, point: Vector2) -> bool:
        """Whether a figure standing there is in view once the camera has settled."""
        offset, half = point - self._goal, Vector2(self.viewport.size) / self.goal_cell / 2
        return abs(offset.x) < half.x + 1 and abs(offset.y) < half.y + 1

    @property
    def is_zoomed(self) -> bool:
        return self._level > 0

    @property
    def is_moving(self) -> bool:
        return self.cell != self.goal_cell or self._centre != self._goal

    def set_viewport(self, viewport: Rect) -> None:
        if viewport != self.viewport:
            self.viewport = viewport.copy()
            self.goal_cell = self._cell_at_level()
            self._aim(self._goal)
            self.settle()

    def settle(self) -> None:
        self.cell, self._centre = self.goal_cell, self._goal.copy()

    def update(self, seconds: float) -> None:
        share = 1 - exp(-20 * seconds)
        # Easing the corner of the view, not its centre, keeps the point under the mouse still.
        corner = (self._centre * self.cell).lerp(self._goal * self.goal_cell, share)
        self.cell += (self.goal_cell - self.cell) * share
        self._centre = corner / self.cell
        if abs(self.cell - self.goal_cell) < 1 and (self._centre - self._goal).length() < 0.03:
            self.settle()

    def to_screen(self, point: Vector2 | tuple[float, float]) -> Vector2:
        left, top = self._origin()
        return Vector2(left + point[0] * self.cell, top + point[1] * self.cell)

    def _origin(self) -> tuple[int, int]:
        (x, y), centre, cell = self.viewport.center, self._centre, self.cell
        return round(x - centre.x * cell), round(y - centre.y * cell)

    def rect_of(self, cells: tuple[tuple[int, int], ...]) -> Rect:
        """The box around cells that are in reading order and fill it."""
        return self.rects_of([box_of(cells)])[0]

    def rects_of(self, boxes: Iterable[tuple[int, int, int, int]]) -> list[Rect]:
        """For many boxes at once, each as its left, top, width and height in cells."""
        (left, top), cell = self._origin(), self.cell
        return [
            Rect(left + x * cell, top + y * cell, w * cell + 0.5, h * cell + 0.5)
            for x, y, w, h in boxes
        ]

    def zoom(self, notches: int, about: tuple[int, int] | None = None) -> None:
        offset = Vector2(about or self.viewport.center) - self.viewport.center
        fixed = self._goal + offset / self.goal_cell
        self._level = min(max(self._level + notches, 0), _ZOOM_LEVELS)
        self.goal_cell = self._cell_at_level()
        self._aim(fixed - offset / self.goal_cell)

    def fit(self) -> None:
        self.zoom(-_ZOOM_LEVELS)

    def pan(self, by: tuple[float, float]) -> None:
        before = self._goal
        self._aim(self._goal - Vector2(by) / self.cell)
        self._centre += self._goal - before

    def reveal(self, point: Vector2 | tuple[float, float]) -> None:
        """Bring a point into view, unless it is well inside it."""
        offset = (Vector2(point) - self._goal) * self.goal_cell
        if (
            abs(offset.x) > self.viewport.width * 0.36
            or abs(offset.y) > self.viewport.height * 0.36
        ):
            self._aim(Vector2(point))

    def _aim(self, centre: Vector2) -> None:
        half = Vector2(self.viewport.size) / self.goal_cell / 2
        self._goal = Vector2(
            _within(centre.x, half.x - _ELBOW_ROOM, self._board.width + _ELBOW_ROOM - half.x),
            _within(centre.y, half.y - _HEADROOM, self._board.height + _MARGIN - half.y),
        )


def _within(value: float, low: float, high: float) -> float:
    return (low + high) / 2 if low > high else min(max(value, low), high)
