"""Walls, doors and cliffs. They come from the rules, so the picture cannot disagree with them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, edges_of
from lnoe_gui.board.section import Edge, Point
from lnoe_gui.tiled.art import BuildingLook, Pair
from lnoe_gui.ui.last_night.painter.images import ART, CELL_PX, Images, clear

BUILDING_STYLE = "brick"
OPEN_AIR_STYLE = "stone"
SINK = 0.075
"""A wall's foot is drawn this far down, so that the wall as seen straddles its line."""
INSETS = (0.13, 0.085, 0.085, 0.145)
"""Walls on the board's top, left, right and bottom rim move in this much, to be seen whole."""
CLEARANCES = (0.13, 0.03, 0.03, 0.02)
"""How far a prop stands back from a wall above, left of, right of and below it."""
SHADOW_PX = 20
SILL = (214, 176, 116, 110)
CLIFF = (226, 54, 44)
INK = (22, 14, 14)


@dataclass(frozen=True)
class Sprite:
    image: Surface
    rect: Rect
    depth: float
    """Sprites are drawn from the least depth to the greatest."""
    is_wall: bool = False


def is_level(edge: Edge) -> bool:
    return edge[0][1] == edge[1][1]


def buildings_beside(board: Board, edge: Edge) -> list[int | None]:
    """The building above or left of an edge, then the one below or right of it."""
    zones = (board.zone_at.get(cell) for cell in cells_beside(edge))
    return [None if zone is None else board.zones[zone].building for zone in zones]


def clear_of_walls(board: Board, spot: Pair) -> Pair:
    """Where a prop stands. How much floor a wall covers depends on the section's turn and place."""
    cell = (math.floor(spot[0]), math.floor(spot[1]))
    across, down = spot[0] - cell[0], spot[1] - cell[1]
    on_rim = (cell[1] == 0, cell[0] == 0, cell[0] == board.width - 1, cell[1] == board.height - 1)
    top, left, right, bottom = (
        (clearance + inset * rim) * nearness * (edge in board.walls)
        for edge, clearance, inset, rim, nearness in zip(
            edges_of(cell),
            CLEARANCES,
            INSETS,
            on_rim,
            (1 - down, 1 - across, across, down),
            strict=True,
        )
    )
    return spot[0] + left - right, spot[1] + top - bottom


class Walls:
    def __init__(self, board: Board, looks: Mapping[int, BuildingLook], images: Images) -> None:
        self._board, self._images = board, images
        known = {folder.name for folder in (ART / "walls").iterdir()}
        self._styles: dict[Edge, str] = {}
        for edge in sorted(board.walls):
            owners = [site for site in buildings_beside(board, edge) if site is not None]
            style = looks[owners[0]].wall if owners else OPEN_AIR_STYLE
            self._styles[edge] = style if style in known else BUILDING_STYLE

    def paint_footings(self, ground: Surface) -> None:
        """What lies flat: the walls' shadows, and the sills of doors."""
        small = clear((self._board.width * SHADOW_PX, self._board.height * SHADOW_PX))
        for edge in self._board.walls - self._board.doors:
            left, top = (round(n * SHADOW_PX) for n in self._foot(edge[0]))
            size = (SHADOW_PX + 2, 4) if is_level(edge) else (5, SHADOW_PX + 1)
            small.fill((4, 2, 12, 190), ((left - 1 - (not is_level(edge)), top - 2), size))
        blurred = pygame.transform.gaussian_blur(small, 2)
        half = pygame.transform.smoothscale_by(blurred, CELL_PX / SHADOW_PX / 2)
        ground.blit(pygame.transform.scale(half, ground.size))
        for edge in self._board.doors & self._board.walls:
            span = (0.72, 0.2) if is_level(edge) else (0.2, 0.8)
            sill = clear((round(span[0] * CELL_PX), round(span[1] * CELL_PX)))
            sill.fill(SILL)
            ground.blit(sill, sill.get_rect(center=self._middle(edge)).move(0, -6))

    def sprites(self) -> Iterator[Sprite]:
        meeting: defaultdict[Point, list[Edge]] = defaultdict(list)
        for edge, style in self._styles.items():
            yield self._stretch(edge, style)
            for point in edge:
                meeting[point].append(edge)
        for point, edges in meeting.items():
            if len(edges) != 2 or is_level(edges[0]) != is_level(edges[1]):
                yield self._post(point, self._styles[edges[0]])
        for point in self._board.corner_walls:
            yield self._post(point, OPEN_AIR_STYLE)
        yield from map(_cliff, self._board.cliffs)

    def _foot(self, point: Point) -> Pair:
        top, left, right, bottom = INSETS
        x = min(max(point[0], left), self._board.width - right)
        y = min(max(point[1], top), self._board.height - bottom)
        return x, y + SINK

    def _middle(self, edge: Edge) -> tuple[int, int]:
        (left, top), (right, bottom) = map(self._foot, edge)
        return round((left + right) / 2 * CELL_PX), round((top + bottom) / 2 * CELL_PX)

    def _has_window(self, edge: Edge) -> bool:
        """Only the outside of a wall that faces the viewer shows its windows."""
        above, below = buildings_beside(self._board, edge)
        return is_level(edge) and above is not None and below is None

    def _stretch(self, edge: Edge, style: str) -> Sprite:
        piece = "window" if self._has_window(edge) else "wall"
        piece = "door" if edge in self._board.doors else piece
        image = self._images.file(ART / "walls" / style / f"{piece}-{int(not is_level(edge))}.png")
        (left, top), (right, bottom) = map(self._foot, edge)
        squeeze = (right - left, 1) if is_level(edge) else (1, bottom - top + 0.06)
        if min(squeeze) < 0.99:
            image = pygame.transform.smoothscale_by(image, squeeze)
        return Sprite(image, image.get_rect(center=self._middle(edge)), (top + bottom) / 2, True)

    def _post(self, point: Point, style: str) -> Sprite:
        image = self._images.file(ART / "walls" / style / "post-0.png")
        rect = image.get_rect(center=self._middle((point, point)))
        return Sprite(image, rect, self._foot(point)[1] + 0.01, True)


def _cliff(edge: Edge) -> Sprite:
    """A saw-toothed band, over whatever rocks the map has put there."""
    tooth, reach = CELL_PX // 5, 16
    image = clear((CELL_PX, 2 * reach + 1))
    for left in range(0, CELL_PX, tooth):
        middle = left + tooth // 2
        diamond = [(left, reach), (middle, 0), (left + tooth, reach), (middle, 2 * reach)]
        pygame.draw.polygon(image, CLIFF, diamond)
        pygame.draw.polygon(image, INK, diamond, 3)
    pygame.draw.line(image, CLIFF, (0, reach), (CELL_PX, reach), 7)
    (left, top), (right, bottom) = edge
    image = image if is_level(edge) else pygame.transform.rotate(image, 90)
    centre = ((left + right) * CELL_PX // 2, (top + bottom) * CELL_PX // 2)
    return Sprite(image, image.get_rect(center=centre), float("inf"), True)
