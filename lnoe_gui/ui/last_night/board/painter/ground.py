"""The lit ground as square tiles, which a frame draws at any size within a fixed cost."""

from collections import OrderedDict
from collections.abc import Mapping
from itertools import product
from math import floor

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.ui.last_night.board.grid import Grid

TILE = 3
"""Cells along a tile's side."""
OUTSKIRTS = 2
"""Tiles along the side of the picture that repeats beyond the board."""
_PIXELS_A_FRAME = 420_000
"""How many a frame may read and write in smoothing tiles: about a millisecond's work."""
_VIEWS_KEPT = 5
_LEAST_KEPT_PIXELS = 4_000_000

Place = tuple[int, int]
"""A tile's column and row."""


def _stretch(source: Surface, target: Surface) -> None:
    if target.get_bytesize() == 4 and target.get_masks()[:3] == source.get_masks()[:3]:
        pygame.transform.scale(source, target.size, target)
    else:
        target.blit(pygame.transform.scale(source, target.size))


class Tile:
    def __init__(self, picture: Surface) -> None:
        half = pygame.transform.smoothscale_by(picture, 0.5)
        self._sizes = pygame.transform.smoothscale_by(half, 0.5), half, picture

    def source_for(self, side: int) -> Surface:
        return next((picture for picture in self._sizes if picture.width >= side), self._sizes[-1])

    def smooth(self, side: int) -> Surface:
        return pygame.transform.smoothscale(self.source_for(side), (side, side))

    def draw_roughly(self, surface: Surface, rect: Rect, seen: Rect) -> None:
        source = self.source_for(rect.width)
        ratio = source.width / rect.width
        part = Rect([round(length * ratio) for length in seen.move(-rect.x, -rect.y)])
        part.size = max(1, part.width), max(1, part.height)
        whole = source.get_rect()
        _stretch(source.subsurface(part.clamp(whole).clip(whole)), surface.subsurface(seen))


class Ground:
    def __init__(self, tiles: Mapping[Place, Tile], outskirts: Mapping[Place, Tile]) -> None:
        self._tiles, self._outskirts = tiles, outskirts
        self._smooth: OrderedDict[tuple[Tile, int], Surface] = OrderedDict()
        self._kept_pixels = 0

    def _in_view(self, area: Rect, grid: Grid) -> list[tuple[Tile, Rect, Rect]]:
        """Each tile, its place, and the part of that in the area."""
        side, found = grid.cell * TILE, []
        columns, rows = (
            range(floor((start - origin) / side), floor((end - origin) / side) + 1)
            for start, end, origin in (
                (area.left, area.right, grid.left),
                (area.top, area.bottom, grid.top),
            )
        )
        for y, x in product(rows, columns):
            rect = grid.rect((x * TILE, y * TILE, TILE, TILE))
            if seen := rect.clip(area):
                tile = self._tiles.get((x, y)) or self._outskirts[x % OUTSKIRTS, y % OUTSKIRTS]
                found.append((tile, rect, seen))
        return found

    def prepare(self, area: Rect, grid: Grid, cell: int) -> bool:
        """Smooth a few more of the tiles in view, to this size. True if that was all of them."""
        side, budget, middle = cell * TILE, _PIXELS_A_FRAME, Vector2(area.center)
        wanted = [entry for entry in self._in_view(area, grid) if not self._has(entry[0], side)]
        wanted.sort(key=lambda entry: middle.distance_squared_to(entry[1].center))
        for tile in dict.fromkeys(entry[0] for entry in wanted):
            if budget <= 0:
                return False
            self._smooth[tile, side] = tile.smooth(side)
            self._kept_pixels += side * side
            budget -= side * side + tile.source_for(side).width ** 2
        # Tiles overhang the area, and all that show must fit.
        least = max(_LEAST_KEPT_PIXELS, (area.width + 2 * side) * (area.height + 2 * side))
        while self._kept_pixels > max(least, _VIEWS_KEPT * area.width * area.height):
            self._kept_pixels -= self._smooth.popitem(last=False)[1].width ** 2
        return True

    def _has(self, tile: Tile, side: int) -> bool:
        if found := (tile, side) in self._smooth:
            self._smooth.move_to_end((tile, side))
        return found

    def draw(self, surface: Surface, area: Rect, grid: Grid) -> None:
        """A tile that has not been smoothed to this size is scaled roughly."""
        for tile, rect, seen in self._in_view(area, grid):
            picture = self._smooth.get((tile, rect.width))
            if picture and picture.size == rect.size:
                surface.blit(picture, seen, seen.move(-rect.x, -rect.y))
            else:
                tile.draw_roughly(surface, rect, seen)

    def draw_fading(self, surface: Surface, area: Rect, grid: Grid, opacity: float) -> None:
        """Only what is already smooth, so that a change of light costs a moving camera nothing."""
        for tile, rect, seen in self._in_view(area, grid):
            if picture := self._smooth.get((tile, rect.width)):
                picture.set_alpha(round(255 * opacity))
                surface.blit(picture, seen, seen.move(-rect.x, -rect.y))

    def draw_finely(self, surface: Surface, area: Rect, grid: Grid) -> None:
        """For a picture that is made once."""
        for tile, rect, seen in self._in_view(area, grid):
            picture = pygame.transform.smoothscale(tile.source_for(rect.width), rect.size)
            surface.blit(picture, seen, seen.move(-rect.x, -rect.y))
