"""What the rules print on the board. It is drawn at each zoom, unlit, to stay crisp."""

from functools import cache

import pygame
from pygame import Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, edges_of
from lnoe_gui.board.section import Edge
from lnoe_gui.ui.last_night.painter.images import ART, CELL_PX, clear, load
from lnoe_gui.ui.last_night.painter.walls import is_level

LINE = (255, 246, 222, 118)
LINE_SHADOW = (6, 6, 16, 75)


def zone_borders(board: Board) -> tuple[Edge, ...]:
    """The edges between two zones, where no wall already shows the border."""
    edges = {edge for cell in board.zone_at for edge in edges_of(cell)} - board.walls
    sides = {edge: {board.zone_at.get(cell) for cell in cells_beside(edge)} for edge in edges}
    return tuple(sorted(edge for edge, zones in sides.items() if len(zones - {None}) == 2))


def draw_borders(picture: Surface, borders: tuple[Edge, ...], cell_px: int) -> None:
    width = 1 if cell_px < 44 else max(2, round(cell_px / 52))
    fringe = max(1, width // 2)
    for colour, thickness in ((LINE_SHADOW, width + 2 * fringe), (LINE, width)):
        level, upright = clear((cell_px, thickness)), clear((thickness, cell_px))
        level.fill(colour)
        upright.fill(colour)
        for edge in borders:
            x, y = (n * cell_px for n in edge[0])
            if is_level(edge):
                picture.blit(level, (x, y - thickness // 2))
            else:
                picture.blit(upright, (x - thickness // 2, y))


@cache
def _pit_art(extra: bool) -> Surface:
    return load(ART / ("extra-pit.png" if extra else "pit.png"))


def pit_picture(cell_px: int, extra: bool) -> Surface:
    """A marker one cell square: a red X, or for an extra pit a yellow X in a diamond."""
    art = pygame.transform.smoothscale_by(_pit_art(extra), cell_px / CELL_PX * 0.92)
    marker = clear((cell_px, cell_px))
    marker.blit(art, art.get_rect(center=marker.get_rect().center))
    return marker


def draw_pits(picture: Surface, board: Board, cell_px: int) -> None:
    marker = pit_picture(cell_px, extra=False)
    for zone in board.pits:
        picture.blit(marker, [round((n - 0.5) * cell_px) for n in board.zones[zone].centre])
