"""What the rules print on the ground: pits, and the pine that marks a forest zone."""

from functools import cache

import pygame
from pygame import Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.section import Cell
from lnoe_gui.ui.last_night.board.painter.images import ART, CELL_PX, clear, load

FOREST_GREEN = (72, 138, 96)
_HALF_PINE = ((0.5, 0), (0.84, 0.42), (0.68, 0.42), (1, 0.8), (0.6, 0.8), (0.6, 1))
_PINE = (*_HALF_PINE, *((1 - x, y) for x, y in reversed(_HALF_PINE)))
_BADGE_GROUND = (4, 16, 14, 200)


@cache
def _pit_art(name: str) -> Surface:
    return load(ART / f"{name}.png")


def _pit_marker(name: str, cell_px: int) -> Surface:
    art = pygame.transform.smoothscale_by(_pit_art(name), cell_px / CELL_PX * 0.86)
    marker = clear((cell_px, cell_px))
    marker.blit(art, art.get_rect(center=marker.get_rect().center))
    return marker


def pit_picture(cell_px: int, token: bool) -> Surface:
    """A red X, one cell square: over a hole, or on a counter for a pit that a card has placed."""
    return _pit_marker("pit-token" if token else "pit", cell_px)


def _forest_badge(cell_px: int) -> Surface:
    badge = clear((96, 96))
    pygame.draw.circle(badge, _BADGE_GROUND, (48, 48), 48)
    pygame.draw.polygon(badge, FOREST_GREEN, [(20 + 56 * x, 10 + 74 * y) for x, y in _PINE])
    return pygame.transform.smoothscale(badge, (cell_px // 5, cell_px // 5))


def markings(board: Board, cell_px: int) -> list[tuple[Surface, Cell]]:
    """Each picture, and its top left in pixels."""
    badge, found = _forest_badge(cell_px), []
    for zone in board.zones:
        if zone.forest:
            x, y = zone.cells[0]
            found.append((badge, (round((x + 0.08) * cell_px), round((y + 0.13) * cell_px))))
    for name, zones in (("pit", board.pits), ("extra-pit", board.extra_pits)):
        marker = _pit_marker(name, cell_px)
        for across, down in (board.zones[zone].centre for zone in zones):
            found.append((marker, (round((across - 0.5) * cell_px), round((down - 0.5) * cell_px))))
    return found
