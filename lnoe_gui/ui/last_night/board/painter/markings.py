"""What the rules print on the board. It is drawn at each zoom, unlit, to stay crisp."""

from functools import cache
from itertools import product

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, edges_of, outline
from lnoe_gui.board.section import Edge
from lnoe_gui.ui.last_night.board.painter.images import ART, CELL_PX, clear, load
from lnoe_gui.ui.last_night.board.painter.walls import fallen_walls, is_level

LINE = (255, 246, 222, 118)
LINE_SHADOW = (6, 6, 16, 75)
FOREST_GREEN = (126, 214, 140)
BADGE_GROUND = (6, 20, 16, 225)
TABLE = (10, 10, 9)
CUT_EDGE = (70, 72, 80)


def zone_borders(board: Board, ruined: frozenset[int] = frozenset()) -> tuple[Edge, ...]:
    """The edges between two zones, where no wall already shows the border."""
    edges = {edge for cell in board.zone_at for edge in edges_of(cell)}
    edges -= board.walls - fallen_walls(board, ruined)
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
def _pit_art(name: str) -> Surface:
    return load(ART / f"{name}.png")


def _pit_marker(name: str, cell_px: int) -> Surface:
    art = pygame.transform.smoothscale_by(_pit_art(name), cell_px / CELL_PX * 0.92)
    marker = clear((cell_px, cell_px))
    marker.blit(art, art.get_rect(center=marker.get_rect().center))
    return marker


def pit_picture(cell_px: int, token: bool) -> Surface:
    """A red X, one cell square: over a hole, or on a counter for a pit that a card has placed."""
    return _pit_marker("pit-token" if token else "pit", cell_px)


def draw_pits(picture: Surface, board: Board, cell_px: int) -> None:
    for name, zones in (("pit", board.pits), ("extra-pit", board.extra_pits)):
        marker = _pit_marker(name, cell_px)
        for zone in zones:
            picture.blit(marker, [round((n - 0.5) * cell_px) for n in board.zones[zone].centre])


@cache
def _forest_badge() -> Surface:
    badge = clear((96, 96))
    pygame.draw.circle(badge, BADGE_GROUND, (48, 48), 48)
    badge.fill(FOREST_GREEN, (42, 68, 12, 18))
    for top, half_width in ((8, 22), (30, 31)):
        foot = top + 40
        tier = [(48, top), (48 + half_width, foot), (48 - half_width, foot)]
        pygame.draw.polygon(badge, FOREST_GREEN, tier)
    return badge


def draw_forest_badges(picture: Surface, board: Board, cell_px: int) -> None:
    """A small pine in the corner of each forest zone, so that nobody has to judge by the art."""
    side = round(cell_px**0.5 * 1.9)
    badge = pygame.transform.smoothscale(_forest_badge(), (side, side))
    barriers = board.walls | board.cliffs
    for zone in board.zones:
        if zone.forest:
            x, y = cell = zone.cells[0]
            down, across = (0.17 if edge in barriers else 0.04 for edge in edges_of(cell)[:2])
            picture.blit(badge, (round((x + across) * cell_px), round((y + down) * cell_px)))


def draw_gaps(picture: Surface, board: Board, cell_px: int) -> None:
    """Where no section lies: the bare table, and the board's cut edge."""
    cells = set(product(range(board.width), range(board.height))) - board.zone_at.keys()
    for x, y in cells:
        picture.fill(TABLE, (x * cell_px, y * cell_px, cell_px, cell_px))
    width = max(1, cell_px // 30)
    for edge in outline(cells) & outline(board.zone_at):
        x, y = (n * cell_px for n in edge[0])
        line = Rect((x, y), (cell_px, 0) if is_level(edge) else (0, cell_px))
        picture.fill(CUT_EDGE, line.inflate(width, width).clip(picture.get_rect()))
