"""Which part of the board is in view, and how large."""

from collections.abc import Iterable
from math import log

from pygame import FRect, Rect, Vector2
from pygame.math import clamp, lerp, smoothstep

from lnoe_gui.board.board import Board

_ZOOM_STEP = 1.2
_USUAL_ROWS = 7.8
"""Cells from top to bottom of the viewport, when nothing needs more to be in view."""
_CLOSER_STEPS, _WIDER_STEPS = 2, 9
_EXACT_BELOW = -2
"""The step below which every pixel counts, so that a shot is not rounded down to a step."""
_HEADROOM = 0.4
"""Cells left free above the board, for the heads of figures in its top row."""
_MARGIN = 0.06
_ELBOW_ROOM = 0.16
"""Cells left free at each side, for the arms of a crowd."""
_NUDGE_SECONDS, _LONGEST_SECONDS = 0.16, 0.45


def box_of(cells: tuple[tuple[int, int], ...]) -> tuple[int, int, int, int]:
    (x, y), (last_x, last_y) = cells[0], cells[-1]
    return x, y, last_x + 1 - x, last_y + 1 - y


class Camera:
    """A box is a rectangle on the board, in cells."""

    def __init__(self, board: Board) -> None:
        self.whole = FRect(
            -_ELBOW_ROOM,
            -_HEADROOM,
            board.width + 2 * _ELBOW_ROOM,
            board.height + _HEADROOM + _MARGIN,
        )
        self.viewport = Rect(0, 0, 1, 1)
        """Where the board is drawn."""
        self.clear = Rect(0, 0, 1, 1)
        """The part of the viewport that nothing covers."""
        self.cell = 1.0
        """Pixels to a cell in this frame."""
        self.goal_cell = 1
        """Pixels to a cell once the zoom has settled."""
        self._corner = self._goal = Vector2()
        self._origin = 0, 0
        self._start = self._corner, self.cell
        self._travelled = self._journey = 0.0

    def set_viewport(self, viewport: Rect, clear: Rect | None = None) -> None:
        """A new viewport shows the whole board. A new clear part alone moves nothing."""
        self.clear = (clear or viewport).copy()
        if viewport != self.viewport:
            self.viewport = viewport.copy()
            self.look(self.whole, self.sizes[0])
            self.settle()

    # Sizes

    @property
    def usual_cell(self) -> int:
        return max(self._size_at(0), self._fitting(self.whole, self.clear))

    @property
    def sizes(self) -> list[int]:
        """Of a cell at rest, from the whole board to the closest. They are few, to be kept."""
        fit = self._fitting(self.whole, self.clear)
        steps = map(self._size_at, range(-_WIDER_STEPS, _CLOSER_STEPS + 1))
        return [fit, *(size for size in steps if size > fit * 1.05)]

    def _size_at(self, step: int) -> int:
        return round(self.viewport.height / _USUAL_ROWS * _ZOOM_STEP**step)

    def _fitting(self, box: FRect, room: Rect) -> int:
        return max(8, int(min(room.width / box.width, room.height / box.height)))

    def size_for(self, box: FRect, room: Rect | None = None) -> int:
        """The largest at which a box fits the clear part, or would fit other `room`."""
        room = room or self.clear
        fitting, fit = self._fitting(box.clip(self.whole), room), self._fitting(self.whole, room)
        if fitting < self._size_at(_EXACT_BELOW):
            return max(fit, fitting // 2 * 2)
        return max([fit, *(size for size in self.sizes[1:] if size <= fitting)])

    # What is where

    @property
    def goal_corner(self) -> Vector2:
        """Where the board's top left will be once the camera has settled."""
        return self._goal

    def will_show(self, point: Vector2) -> bool:
        """Whether a figure standing there is in the viewport once the camera has settled."""
        reach = 2 * self.goal_cell
        return self.viewport.inflate(reach, reach).collidepoint(self._goal + point * self.goal_cell)

    def will_clear(self, box: FRect) -> bool:
        """Whether nothing will hide any of a box once the camera has settled."""
        box, cell = box.clip(self.whole), self.goal_cell
        place = FRect(self._goal + Vector2(box.topleft) * cell, Vector2(box.size) * cell)
        return FRect(self.clear).inflate(2, 2).contains(place)

    def to_screen(self, point: Vector2 | tuple[float, float]) -> Vector2:
        (left, top), cell = self._origin, self.cell
        return Vector2(left + point[0] * cell, top + point[1] * cell)

    def to_board(self, point: tuple[float, float]) -> Vector2:
        return (point - self._corner) / self.cell

    def _stand_at(self, corner: Vector2, cell: float) -> None:
        self._corner, self.cell = corner, cell
        self._origin = round(corner.x), round(corner.y)

    def rect_of(self, cells: tuple[tuple[int, int], ...]) -> Rect:
        """The box around cells that are in reading order and fill it."""
        return self.rects_of([box_of(cells)])[0]

    def rects_of(self, boxes: Iterable[tuple[int, int, int, int]]) -> list[Rect]:
        """For many boxes at once, each as its left, top, width and height in cells."""
        (left, top), cell = self._origin, self.cell
        return [
            Rect(left + x * cell, top + y * cell, w * cell + 0.5, h * cell + 0.5)
            for x, y, w, h in boxes
        ]

    # Moving

    @property
    def seconds_left(self) -> float:
        return max(0, self._journey - self._travelled)

    @property
    def is_moving(self) -> bool:
        return self._travelled < self._journey

    def settle(self) -> None:
        self._stand_at(self._goal, self.goal_cell)
        self._travelled = self._journey

    def update(self, seconds: float) -> None:
        self._travelled += seconds
        if not self.is_moving:
            self.settle()
            return
        share, (corner, cell) = smoothstep(0, 1, self._travelled / self._journey), self._start
        self._stand_at(corner.lerp(self._goal, share), lerp(cell, self.goal_cell, share))

    def look(self, box: FRect, cell: int, *, past_the_edge: bool = False) -> float:
        """Centre a box in the clear part, but show no more beyond the board's edge than need be.

        Returns the seconds that it will take.
        """
        box = box.clip(self.whole)
        corner = self.clear.center - Vector2(box.center) * cell
        if not past_the_edge:
            filling = self._filling(corner, cell, self.viewport)
            corner = _between_edges(filling, box, cell, self.clear)
        moved = (self._corner + Vector2(box.center) * (self.cell - cell) - corner).length()
        effort = moved / self.viewport.height + abs(log(cell / self.cell))
        return self._set_off(corner, cell, min(_NUDGE_SECONDS + effort / 3, _LONGEST_SECONDS))

    def zoom(self, notches: int, about: tuple[int, int] | None = None) -> None:
        sizes, fixed = self.sizes, Vector2(about or self.clear.center)
        now = min(range(len(sizes)), key=lambda index: abs(sizes[index] - self.goal_cell))
        cell = sizes[int(clamp(now + notches, 0, len(sizes) - 1))]
        corner = fixed - (fixed - self._goal) * cell / self.goal_cell
        self._set_off(self._filling(corner, cell, self.clear), cell, _NUDGE_SECONDS)

    def pan(self, by: tuple[float, float]) -> None:
        """Any part of the board can be brought to the middle."""
        middle = Rect(self.clear.center, (0, 0))
        shift = self._filling(self._goal + by, self.goal_cell, middle) - self._goal
        self._goal = self._goal + shift
        self._stand_at(self._corner + shift, self.cell)
        self._start = self._start[0] + shift, self._start[1]

    def _set_off(self, corner: Vector2, cell: int, seconds: float) -> float:
        corner = Vector2(round(corner.x), round(corner.y))
        if (corner, cell) != (self._goal, self.goal_cell):
            self._start, self._goal, self.goal_cell = (self._corner, self.cell), corner, cell
            self._travelled, self._journey = 0, seconds
        return self.seconds_left

    def _filling(self, corner: Vector2, cell: int, room: Rect) -> Vector2:
        """The nearest corner at which the board covers the room, or else lies within it."""
        return _between_edges(corner, self.whole, cell, room)


def _between_edges(corner: Vector2, box: FRect, cell: int, room: Rect) -> Vector2:
    """Keep the board's corner between where the box meets the room's near edges and its far."""
    near = room.topleft - Vector2(box.topleft) * cell
    far = room.bottomright - Vector2(box.bottomright) * cell
    return Vector2(*(clamp(corner[axis], *sorted((near[axis], far[axis]))) for axis in (0, 1)))
