"""The course of each arrow in the horde's plan."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from lnoe_gui.board.board import Zone
from lnoe_gui.ui.last_night.board.camera import box_of

_DEPTH = 0.38
"""How far into a zone an arrow goes, in cells."""
_SIDESTEP = 0.24
_OFF_THE_BASE = 0.28


def course(foot: Vector2, path: Iterable[Zone]) -> list[Vector2]:
    """From a figure, by the nearest part of each zone of its path, to within the last."""
    points = [foot.copy()]
    for zone in path:
        inside = FRect(box_of(zone.cells)).inflate(-2 * _DEPTH, -2 * _DEPTH)
        points.append(Vector2(FRect(points[-1], (0, 0)).clamp(inside).topleft))
    if abs(points[1].x - foot.x) < _SIDESTEP:
        # Straight up or down, it would cross somebody's face.
        for point in points[:2]:
            point.x += _SIDESTEP
    points[0].move_towards_ip(points[1], min(_OFF_THE_BASE, points[0].distance_to(points[1]) / 4))
    return points
