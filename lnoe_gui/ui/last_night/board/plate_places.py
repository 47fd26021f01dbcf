"""Keeps name plates readable: each steps aside for a figure, a token or another plate."""

from collections.abc import Mapping, Sequence
from math import dist

from pygame import FRect, Vector2

from lnoe_gui.board.board import Board, Site
from lnoe_gui.ui.last_night.animation.figure_motion import Troupe
from lnoe_gui.ui.last_night.board.painter.labels import label_anchor

Point = tuple[float, float]
_OVERLAP_COST = 40
"""Of covering a whole cell, against 1 for straying a cell from the plate's usual place."""
_DOOR_SHARE = 0.4


class PlatePlaces:
    """All lengths are in cells."""

    def __init__(self, board: Board, sites: Sequence[Site]) -> None:
        self._bounds = FRect(0, -0.2, board.width, board.height + 0.2)
        self._usual = {site.id: label_anchor(board, site) for site in sites}
        self._current = dict(self._usual)
        self._spots = {
            site.id: sorted(
                {
                    (x + along, y + down)
                    for x, y in site.cells
                    for along in (0, 0.5, 1)
                    for down in (0, 0.5, 1)
                }
            )
            for site in sites
        }
        self._doors = [
            FRect((x + to_x) / 2 - 0.2, (y + to_y) / 2 - 0.2, 0.4, 0.4)
            for (x, y), (to_x, to_y) in board.doors
        ]
        centres = (board.zones[zone].centre for zone in board.pits)
        self._pits = [FRect(x - 0.3, y - 0.3, 0.6, 0.6) for x, y in centres]
        self._arranged_for: object = None

    def centre(self, site: int, size: Vector2) -> Point:
        return self._rect(self._current[site], size).center

    def make_way(
        self, sizes: Mapping[int, Vector2], troupe: Troupe, landmarks: Sequence[FRect]
    ) -> None:
        figures = [
            FRect(m.slot.x - 0.28 * m.size, m.slot.y - 0.9 * m.size, 0.56 * m.size, 1.1 * m.size)
            for m in troupe.miniatures.values()
        ]
        figures += landmarks
        if (figures, sizes) == self._arranged_for:
            return
        self._arranged_for = figures, sizes
        plates = {site: self._rect(self._usual[site], size) for site, size in sizes.items()}
        for site, size in sizes.items():
            usual = plates.pop(site)
            # Another plate counts thrice: words under words cannot be read at all.
            obstacles = [*figures, *self._pits, *[*plates.values()] * 3]
            self._current[site] = self._usual[site]
            if _covered(usual, obstacles) > 0.02:
                self._current[site] = self._clearest(site, size, obstacles)
            plates[site] = self._rect(self._current[site], size)

    def _clearest(self, site: int, size: Vector2, obstacles: list[FRect]) -> Point:
        def cost(spot: Point) -> float:
            rect = self._rect(spot, size)
            covered = _covered(rect, obstacles) + _DOOR_SHARE * _covered(rect, self._doors)
            return _OVERLAP_COST * covered + dist(spot, self._usual[site])

        return min((self._usual[site], *self._spots[site]), key=cost)

    def _rect(self, centre: Point, size: Vector2) -> FRect:
        return FRect(centre - size / 2, size).clamp(self._bounds)


def _covered(rect: FRect, obstacles: list[FRect]) -> float:
    overlaps = (rect.clip(obstacles[index]) for index in rect.collidelistall(obstacles))
    return sum(overlap.width * overlap.height for overlap in overlaps)
