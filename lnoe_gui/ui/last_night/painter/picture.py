"""A painted board, ready to be lit and scaled."""

from collections.abc import Mapping
from pathlib import Path

import pygame
from pygame import Surface

from lnoe_gui.board.board import Board
from lnoe_gui.ui.last_night.painter.canvas import paint_canvas
from lnoe_gui.ui.last_night.painter.images import CELL_PX, clear, tinted
from lnoe_gui.ui.last_night.painter.lighting import Lighting
from lnoe_gui.ui.last_night.painter.markings import draw_borders, draw_pits, zone_borders
from lnoe_gui.ui.last_night.painter.scenery import Scenery, scenery_of


class BoardPicture:
    """It never changes once made, so several threads may use it at once."""

    cell_px = CELL_PX
    """The size at which it was painted."""

    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board = board
        self._canvas, self._walls = paint_canvas(board, scenery)
        self._lighting = Lighting(board, scenery)
        self._borders = zone_borders(board)

    def render(self, cell_px: int, daylight: float, dark_sites: frozenset[int]) -> Surface:
        """The whole board, from dusk (daylight 1) to deepest night (0)."""
        daylight = min(max(daylight, 0), 1)
        picture = self._scaled(self._canvas, cell_px)
        light = self._scaled(self._lighting.light_map(daylight, dark_sites), cell_px)
        light.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
        # The light map is at half strength, so the product counts twice.
        picture.blit(light)
        picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
        draw_borders(picture, self._borders, cell_px)
        draw_pits(picture, self._board, cell_px)
        walls = self._scaled(self._walls, cell_px)
        picture.blit(self._lighting.lit_walls(walls, cell_px, daylight, dark_sites))
        self._lighting.add_halos(picture, cell_px, dark_sites)
        return picture

    def wall_mask(self, cell_px: int) -> Surface:
        """White, and transparent where walls stand."""
        walls = tinted(self._scaled(self._walls, cell_px), (0, 0, 0, 255))
        mask = clear(walls.size)
        mask.fill("white")
        mask.blit(walls, special_flags=pygame.BLEND_RGBA_SUB)
        return mask

    def _scaled(self, layer: Surface, cell_px: int) -> Surface:
        size = (self._board.width * cell_px, self._board.height * cell_px)
        return pygame.transform.smoothscale(layer, size)


def paint_board(board: Board, maps: Mapping[str, Path] | None = None) -> BoardPicture:
    """`maps` gives the files of sections that do not ship with the game, by section id."""
    return BoardPicture(board, scenery_of(board, maps or {}))
