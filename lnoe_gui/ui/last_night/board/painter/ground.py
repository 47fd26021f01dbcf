"""The lit ground as square tiles, which a frame can draw at any size."""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from itertools import product
from math import floor

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.board.section import Edge
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.pacing import give_way

TILE = 3
"""Cells along a tile's side."""
OUTSKIRTS = 2
"""Tiles along the side of the picture that repeats beyond the board."""
_BATCH_PIXELS = 1_000_000
"""So much is smoothed at a time, so that the work keeps up with a camera that moves on."""
_ZONE_LINE = (40, 44, 50)
"""Added to the ground."""
_SMALLER = (0.7, 0.5, 0.35, 0.25)
"""The other sizes at which a tile is kept. Scaling from a far larger one is slow, and shimmers."""
_VIEWS_KEPT = 5

Place = tuple[int, int]
"""A tile's column and row."""


def _stretch(source: Surface, target: Surface) -> None:
    if target.get_bytesize() == 4 and target.get_masks()[:3] == source.get_masks()[:3]:
        pygame.transform.scale(source, target.size, target)
    else:
        target.blit(pygame.transform.scale(source, target.size))


class Tile:
    def __init__(self, picture: Surface, borders: Iterable[Edge] = ()) -> None:
        """`borders` part its zones. They are drawn at each size, so that no scaling loses one."""
        self._sizes = [picture]
        for share in _SMALLER:
            side = round(picture.width / TILE * share) * TILE
            self._sizes.insert(0, pygame.transform.smoothscale(self._sizes[0], (side, side)))
        for ((x, y), (end_x, end_y)), each in product(borders, self._sizes):
            line = Grid(0, 0, each.width / TILE).rect((x, y, end_x - x, end_y - y))
            line.inflate_ip(2 * (x == end_x), 2 * (y == end_y))
            if seen := line.clip(each.get_rect()):
                each.fill(_ZONE_LINE, seen, pygame.BLEND_RGB_ADD)

    def source_for(self, side: int) -> Surface:
        return next((picture for picture in self._sizes if picture.width >= side), self._sizes[-1])

    def draw_roughly(self, surface: Surface, rect: Rect, seen: Rect) -> None:
        source = self.source_for(rect.width * 9 // 20)
        ratio = source.width / rect.width
        part = Rect([round(length * ratio) for length in seen.move(-rect.x, -rect.y)])
        part.size = max(1, part.width), max(1, part.height)
        whole = source.get_rect()
        _stretch(source.subsurface(part.clamp(whole).clip(whole)), surface.subsurface(seen))


Smoothed = dict[tuple[Tile, int], Surface]
"""By tile and side in pixels."""


def smoothed(tiles: Iterable[tuple[Tile, int]]) -> Smoothed:
    """For the painter's thread. Scaling lets go of the interpreter's lock."""
    made = {}
    for tile, side in tiles:
        give_way()
        made[tile, side] = pygame.transform.smoothscale(tile.source_for(side), (side, side))
    return made


class Ground:
    def __init__(self, tiles: Mapping[Place, Tile], outskirts: Mapping[Place, Tile]) -> None:
        self._tiles, self._outskirts = tiles, outskirts
        self._smooth: OrderedDict[tuple[Tile, int], Surface] = OrderedDict()
        self._kept_pixels = self._room = 0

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

    def rough_in(self, area: Rect, grid: Grid) -> list[tuple[Tile, int]]:
        """The next few tiles to smooth for this view, and for just beyond it, with their size."""
        side, middle = round(grid.cell) * TILE, Vector2(area.center)
        wider = area.inflate(side, side)
        # Tiles overhang the area, and all of them must fit.
        needed = (wider.width + 2 * side) * (wider.height + 2 * side)
        self._room = max(self._room, needed, _VIEWS_KEPT * area.width * area.height)
        wanted = [entry for entry in self._in_view(wider, grid) if not self._has(entry[0], side)]
        wanted.sort(key=lambda entry: middle.distance_squared_to(entry[1].center))
        tiles = list(dict.fromkeys((entry[0], side) for entry in wanted))
        return tiles[: 1 + _BATCH_PIXELS // max(side, 200) ** 2]

    def keep(self, smooth: Smoothed) -> None:
        for key, picture in smooth.items():
            self._smooth[key] = picture
            self._kept_pixels += picture.width**2
        while self._kept_pixels > self._room:
            self._kept_pixels -= self._smooth.popitem(last=False)[1].width ** 2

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
                # SDL blends ten times more slowly at 255.
                picture.set_alpha(round(254 * opacity))
                surface.blit(picture, seen, seen.move(-rect.x, -rect.y))

    def draw_finely(self, surface: Surface, area: Rect, grid: Grid) -> None:
        """For a picture that is made once."""
        for tile, rect, seen in self._in_view(area, grid):
            picture = pygame.transform.smoothscale(tile.source_for(rect.width), rect.size)
            surface.blit(picture, seen, seen.move(-rect.x, -rect.y))
