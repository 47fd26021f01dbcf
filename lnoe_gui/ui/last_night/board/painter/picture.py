"""A painted board, ready to be lit."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import edges_of
from lnoe_gui.board.section import Cell, Edge
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.painter.canvas import paint_canvas, paint_outskirts
from lnoe_gui.ui.last_night.board.painter.ground import OUTSKIRTS, TILE, Ground, Place, Tile
from lnoe_gui.ui.last_night.board.painter.images import CELL_PX, opaque
from lnoe_gui.ui.last_night.board.painter.lighting import Lighting, Look, light_outskirts
from lnoe_gui.ui.last_night.board.painter.linework import Linework
from lnoe_gui.ui.last_night.board.painter.markings import markings
from lnoe_gui.ui.last_night.board.painter.scenery import scenery_of
from lnoe_gui.ui.last_night.board.painter.walls import fallen_walls, zone_borders
from lnoe_gui.ui.pacing import give_way

LONGEST_SIDE_PX = 2448
"""Large boards are painted at fewer pixels to a cell, to save memory."""
_CELLS = list(product(range(TILE), range(TILE)))


def _less(edge: Edge, shift: Cell) -> Edge:
    (x, y), (end_x, end_y), (left, top) = *edge, shift
    return (x - left, y - top), (end_x - left, end_y - top)


class LitBoard(NamedTuple):
    look: Look
    ground: Ground
    lines: Linework

    def picture(self, size: tuple[int, int], grid: Grid) -> Surface:
        """Too slow for every frame."""
        surface = Surface(size)
        self.ground.draw_finely(surface, surface.get_rect(), grid)
        self.lines.draw(surface, grid)
        return surface


class BoardPicture:
    """Several threads may use it at once: its canvas is replaced whole, and never changed."""

    def __init__(
        self, board: Board, maps: Mapping[str, Path] | None = None, cell_px: int = CELL_PX
    ) -> None:
        """`maps` gives the files of sections that are not installed, by section id."""
        self._board, self._scenery = board, scenery_of(board, maps or {})
        # A multiple of 8, so that ground sheets and tiles scale to whole pixels.
        self.cell_px = min(cell_px, LONGEST_SIDE_PX // max(board.width, board.height)) // 8 * 8
        self._canvas = self._paint(frozenset())
        self._outskirts = paint_outskirts(self.cell_px)
        self._markings = markings(board, self.cell_px)
        self._lighting = Lighting(board, self._scenery)

    def _paint(self, ruined: frozenset[int]) -> tuple[frozenset[int], Surface]:
        return ruined, paint_canvas(self._board, self._scenery, self.cell_px, ruined)

    def lit(self, look: Look) -> LitBoard:
        """A change to which buildings have burnt down paints the board again."""
        ruined, canvas = self._canvas
        if ruined != look.ruined:
            ruined, canvas = self._canvas = self._paint(look.ruined)
        board, cell, light = self._board, self.cell_px, self._lighting.light_for(look)
        beyond = {
            (x, y): light_outskirts(self._cut(self._outskirts, (x, y)), look)
            for x, y in product(range(OUTSKIRTS), repeat=2)
        }
        tiles, borders = {}, zone_borders(board) - (board.walls - fallen_walls(board, ruined))
        for column, row in {(x // TILE, y // TILE) for x, y in board.zone_at}:
            picture = self._cut(canvas, (column, row))
            light.fall_on(picture, Rect(column * TILE, row * TILE, TILE, TILE))
            left, top = column * picture.width, row * picture.height
            picture.fblits([(mark, (x - left, y - top)) for mark, (x, y) in self._markings])
            for x, y in _CELLS:
                if (column * TILE + x, row * TILE + y) not in board.zone_at:
                    gap = Rect(x * cell, y * cell, cell, cell)
                    picture.blit(beyond[column % OUTSKIRTS, row % OUTSKIRTS], gap, gap)
            shift = column * TILE, row * TILE
            near = {edge for x, y in _CELLS for edge in edges_of((shift[0] + x, shift[1] + y))}
            tiles[column, row] = Tile(picture, [_less(edge, shift) for edge in near & borders])
        ground = Ground(tiles, {place: Tile(picture) for place, picture in beyond.items()})
        return LitBoard(look, ground, Linework(board, self._scenery.looks, ruined, look.cut))

    def _cut(self, whole: Surface, place: Place) -> Surface:
        give_way()
        side = self.cell_px * TILE
        piece = opaque((side, side))
        piece.blit(whole, pygame.Vector2(place) * -side)
        return piece
