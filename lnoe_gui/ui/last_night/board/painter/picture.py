"""A painted board, ready to be lit and scaled."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.section import Edge
from lnoe_gui.ui.last_night.board.painter.canvas import paint_canvas
from lnoe_gui.ui.last_night.board.painter.images import CELL_PX, bands, scaled_by_rows, untouched
from lnoe_gui.ui.last_night.board.painter.lighting import Lighting
from lnoe_gui.ui.last_night.board.painter.markings import (
    draw_borders,
    draw_forest_badges,
    draw_gaps,
    draw_pits,
    zone_borders,
)
from lnoe_gui.ui.last_night.board.painter.scenery import Scenery, scenery_of
from lnoe_gui.ui.pacing import give_way

LONGEST_SIDE_PX = 2160
"""Large boards are painted at fewer pixels to a cell, to save memory."""


class _Layers(NamedTuple):
    ruined: frozenset[int]
    canvas: Surface
    walls: Surface
    borders: tuple[Edge, ...]


class BoardPicture:
    """Several threads may use it at once: its layers are replaced whole, and never changed."""

    def __init__(self, board: Board, scenery: Scenery) -> None:
        self._board, self._scenery = board, scenery
        # A multiple of 8, so that ground sheets and shadows scale to whole pixels.
        self.cell_px = min(CELL_PX, LONGEST_SIDE_PX // max(board.width, board.height) // 8 * 8)
        """The size at which it was painted."""
        self._layers = self._paint(frozenset())
        self._lighting = Lighting(board, scenery)

    def render(
        self,
        cell_px: int,
        daylight: float,
        dark_sites: frozenset[int],
        ruined: frozenset[int] = frozenset(),
    ) -> Surface:
        """The whole board, from dusk (daylight 1) to deepest night (0).

        `ruined` holds the buildings that have burnt down. A change to it paints the board again.
        """
        daylight = min(max(daylight, 0), 1)
        layers = self._layers
        if layers.ruined != ruined:
            layers = self._layers = self._paint(ruined)
        picture = self._scaled(layers.canvas, cell_px)
        # The light is scaled whole: it is enlarged so much that rows would show their seams.
        light = self._lighting.light_map(daylight, dark_sites, ruined)
        light = pygame.transform.smoothscale(light, picture.size, untouched(picture.size))
        for band in bands(picture):
            picture.blit(light, band, band, pygame.BLEND_RGB_MULT)
            # The light map is at half strength, so the product counts twice.
            picture.blit(picture.subsurface(band).copy(), band, None, pygame.BLEND_RGB_ADD)
            picture.fill("black", band, pygame.BLEND_RGBA_MAX)
        del light
        give_way()
        draw_gaps(picture, self._board, cell_px)
        draw_borders(picture, layers.borders, cell_px)
        give_way()
        draw_pits(picture, self._board, cell_px)
        walls = self._scaled(layers.walls, cell_px)
        walls = self._lighting.lit_walls(walls, cell_px, daylight, dark_sites)
        for band in bands(picture):
            picture.blit(walls, band, band)
        self._lighting.add_halos(picture, cell_px, dark_sites | ruined)
        give_way()
        draw_forest_badges(picture, self._board, cell_px)
        picture.set_alpha(None)
        return picture

    def _paint(self, ruined: frozenset[int]) -> _Layers:
        canvas, walls = paint_canvas(self._board, self._scenery, self.cell_px, ruined)
        return _Layers(ruined, canvas, walls, zone_borders(self._board, ruined))

    def _scaled(self, layer: Surface, cell_px: int) -> Surface:
        size = (self._board.width * cell_px, self._board.height * cell_px)
        return scaled_by_rows(layer, size, self._board.height)


def paint_board(board: Board, maps: Mapping[str, Path] | None = None) -> BoardPicture:
    """`maps` gives the files of sections that are not installed, by section id."""
    return BoardPicture(board, scenery_of(board, maps or {}))
