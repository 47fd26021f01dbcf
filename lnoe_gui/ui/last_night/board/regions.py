"""Sets of zones drawn as one shape: lit with one outline, or in shade."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import groupby

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, in_reading_order, outline, straight_runs
from lnoe_gui.board.section import Cell, Edge
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.board.grid import Box, Grid
from lnoe_gui.ui.last_night.board.painter.linework import INK, wall_drop, wall_width

_SHADE = (98, 100, 122)
_GLOW = 0.13
_MARK_ALPHA = 62

_Corner = tuple[int, int, int, int]
"""A point of the outline, and which way along each axis the inside lies."""


def _rows(cells: Iterable[Cell]) -> Iterator[Box]:
    in_order = enumerate(in_reading_order(cells))
    for _, group in groupby(in_order, lambda entry: (entry[1][1], entry[1][0] - entry[0])):
        run = [cell for _, cell in group]
        yield *run[0], len(run), 1


def _sides(cells: frozenset[Cell], edges: set[Edge]) -> Iterator[tuple[_Corner, _Corner]]:
    for side, inward in ((0, -1), (1, 1)):
        for run in straight_runs(edge for edge in edges if cells_beside(edge)[side] in cells):
            (x, y), (end_x, end_y) = run[0][0], run[-1][1]
            across, down = (1, 0) if y == end_y else (0, 1)
            first, last = cells_beside(run[0])[side], cells_beside(run[-1])[side]
            # A side stops short of an outer corner, and runs on past an inner one.
            start = -1 if (first[0] - across, first[1] - down) in cells else 1
            end = 1 if (last[0] + across, last[1] + down) in cells else -1
            if across:
                yield (x, y, start, inward), (end_x, end_y, end, inward)
            else:
                yield (x, y, inward, start), (end_x, end_y, inward, end)


class Region:
    def __init__(self, board: Board, zones: frozenset[int]) -> None:
        cells = frozenset(cell for zone in zones for cell in board.zones[zone].cells)
        self._board, self._cells = board, cells
        self._inside = list(_rows(cells))
        self._sides = list(_sides(cells, outline(cells)))

    @cached_property
    def _outside(self) -> list[Box]:
        return list(_rows(self._board.zone_at.keys() - self._cells))

    def shade_the_rest(self, surface: Surface, grid: Grid, shade: Colour = _SHADE) -> None:
        _blend(surface, map(grid.rect, self._outside), shade, pygame.BLEND_RGB_MULT)

    def light(self, surface: Surface, grid: Grid, colour: Colour) -> None:
        """Adding a little colour is several times quicker than mixing it in."""
        glow = theme.mix((0, 0, 0), colour, _GLOW)
        _blend(surface, map(grid.rect, self._inside), glow, pygame.BLEND_RGB_ADD)
        self._outline(surface, grid, colour)

    def mark(self, canvas: Canvas, grid: Grid, colour: Colour) -> None:
        """More strongly, for a small region."""
        clip = canvas.surface.get_clip()
        if rects := clip.collideobjectsall(list(map(grid.rect, self._inside))):
            for rect in rects:
                canvas.wash(rect, theme.with_alpha(colour, _MARK_ALPHA))
            self._outline(canvas.surface, grid, colour)

    def _outline(self, surface: Surface, grid: Grid, colour: Colour) -> None:
        """Just inside its edge, so that no wall hides it."""
        (left, top, cell), wall, lines = grid, wall_width(grid.cell), []
        width = max(2, round(wall * 0.42))
        # By the way that the inside lies, from the grid's line to the top left of the outline.
        shift_x = {1: wall // 2 + 2, -1: -(wall // 2 + 2 + width)}
        shift_y = {1: shift_x[1] + wall_drop(cell), -1: shift_x[-1]}
        for side in self._sides:
            (x, y), (end_x, end_y) = (
                (round(left + x * cell) + shift_x[in_x], round(top + y * cell) + shift_y[in_y])
                for x, y, in_x, in_y in side
            )
            lines.append(Rect(x, y, end_x - x + width, end_y - y + width))
        _blend(surface, (line.inflate(2, 2) for line in lines), theme.mix(INK, colour, 0.2), 0)
        _blend(surface, lines, colour, 0)


def _blend(surface: Surface, rects: Iterable[Rect], colour: Colour, blend: int) -> None:
    clip = surface.get_clip()
    for rect in rects:
        if seen := rect.clip(clip):
            surface.fill(colour, seen, blend)


region_of = lru_cache(maxsize=64)(Region)
