"""Walls, doors and cliffs. They come from the rules, so the picture cannot disagree with them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, edges_of, outline, straight_runs
from lnoe_gui.board.section import Edge, Point
from lnoe_gui.tiled.art import BuildingLook, Pair
from lnoe_gui.ui.last_night.board.painter.images import ART, CELL_PX, Images, clear

BUILDING_STYLE = "brick"
OPEN_AIR_STYLE = "stone"
SINK = 0.075
"""A wall's foot is drawn this far down, so that the wall as seen straddles its line."""
INSETS = (0.13, 0.085, 0.085, 0.145)
"""Walls on the board's top, left, right and bottom rim move in this much, to be seen whole."""
CLEARANCES = (0.13, 0.03, 0.03, 0.02)
"""How far a prop stands back from a wall above, left of, right of and below it."""
SHADOW_PX = 20
STUB = 0.3
"""How much wall stands at each end of an open side, and on each side of a corner wall."""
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


def fallen_walls(board: Board, ruined: frozenset[int]) -> frozenset[Edge]:
    """The walls of burnt buildings, but for those that a sound building shares."""
    owners = {edge: set(buildings_beside(board, edge)) - {None} for edge in board.walls}
    return frozenset(edge for edge, sites in owners.items() if sites and sites <= ruined)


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
    def __init__(
        self,
        board: Board,
        looks: Mapping[int, BuildingLook],
        images: Images,
        ruined: frozenset[int],
    ) -> None:
        self._board, self._images, self._cell_px = board, images, images.cell_px
        self._fallen = fallen_walls(board, ruined)
        rim = outline(board.zone_at)
        self._open_sides = [
            run
            for site in board.sites
            if site.is_one_zone_building and site.id not in ruined
            for run in straight_runs(outline(site.cells))
            if not rim.issuperset(run)
        ]
        self._open = {edge for run in self._open_sides for edge in run}
        known = {folder.name for folder in (ART / "walls").iterdir()}
        self._styles: dict[Edge, str] = {}
        for edge in sorted(board.walls - self._fallen):
            owners = [site for site in buildings_beside(board, edge) if site is not None]
            style = looks[owners[0]].wall if owners else OPEN_AIR_STYLE
            self._styles[edge] = style if style in known else BUILDING_STYLE

    def paint_footings(self, ground: Surface) -> None:
        """What lies flat: the walls' shadows, and the sills of doors."""
        small = clear((self._board.width * SHADOW_PX, self._board.height * SHADOW_PX))
        gaps = self._styles.keys() & (self._board.doors | self._open)
        for edge in self._styles.keys() - gaps:
            left, top = (round(n * SHADOW_PX) for n in self._foot(edge[0]))
            size = (SHADOW_PX + 2, 4) if is_level(edge) else (5, SHADOW_PX + 1)
            small.fill((4, 2, 12, 190), ((left - 1 - (not is_level(edge)), top - 2), size))
        blurred = pygame.transform.gaussian_blur(small, 2)
        half = pygame.transform.smoothscale_by(blurred, self._cell_px / SHADOW_PX / 2)
        ground.blit(pygame.transform.scale(half, ground.size))
        for edge in gaps:
            span = (0.72, 0.2) if is_level(edge) else (0.2, 0.8)
            if edge in self._open:
                span = (1, 0.13) if is_level(edge) else (0.13, 1)
            sill = clear((round(span[0] * self._cell_px), round(span[1] * self._cell_px)))
            sill.fill(SILL)
            ground.blit(sill, sill.get_rect(center=self._middle(edge)).move(0, -6))
        for edge in sorted(self._fallen - self._board.doors):
            rubble = self._images.fitted(ART / f"rubble-{int(not is_level(edge))}.png")
            ground.blit(rubble, rubble.get_rect(center=self._middle(edge)).move(0, -6))

    def sprites(self) -> Iterator[Sprite]:
        meeting: defaultdict[Point, list[Edge]] = defaultdict(list)
        for edge, style in self._styles.items():
            if edge not in self._open:
                yield self._stretch(edge, style)
            for point in edge:
                meeting[point].append(edge)
        for point, edges in meeting.items():
            if len(edges) != 2 or is_level(edges[0]) != is_level(edges[1]):
                yield self._post(point, self._styles[edges[0]])
        for run in self._open_sides:
            yield from self._open_side(sorted(run))
        for point in sorted(self._board.corner_walls):
            yield from self._corner_wall(point)
        yield from (_cliff(edge, self._cell_px) for edge in sorted(self._board.cliffs))

    def _open_side(self, run: list[Edge]) -> Iterator[Sprite]:
        """One wide doorway, with a little wall at each end if there is room."""
        stub = STUB if len(run) > 1 else 0
        for edge, end in ((run[0], 0), (run[-1], 1)):
            style = self._styles[edge]
            if stub:
                yield self._end_of("wall", edge, style, end, stub + 0.04)
            yield self._end_of("door", edge, style, end, 0.3, stub)

    def _corner_wall(self, point: Point) -> Iterator[Sprite]:
        """A cross of short walls, which shows that both diagonals are shut."""
        x, y = point
        arms = [(((x - 1, y), point), 1), (((x, y - 1), point), 1)]
        arms += [((point, (x + 1, y)), 0), ((point, (x, y + 1)), 0)]
        cells = {cell for edge, _ in arms for cell in cells_beside(edge)}
        if all(self._fallen.isdisjoint(edges_of(cell)) for cell in cells):
            for edge, end in arms:
                if edge not in self._board.walls:
                    yield self._end_of("wall", edge, OPEN_AIR_STYLE, end, STUB)
            yield self._post(point, OPEN_AIR_STYLE)

    def _end_of(
        self, piece: str, edge: Edge, style: str, end: int, length: float, inset: float = 0
    ) -> Sprite:
        """So much of a piece from its start (0) or its end (1), moved `inset` along the edge."""
        axis = int(not is_level(edge))
        image = self._images.fitted(ART / "walls" / style / f"{piece}-{axis}.png")
        inward = -1 if end else 1
        foot, kept = list(self._foot(edge[end])), [0, 0, *image.size]
        foot[axis] += inward * inset
        middle = [n * self._cell_px for n in foot]
        middle[axis] += inward * self._cell_px / 2
        # An upright piece is seen end on, so its height adds to its length.
        cut = image.size[axis] / 2 - inward * (0.5 - length) * self._cell_px
        cut = round(cut - axis * end * 2 * SINK * self._cell_px)
        kept[axis], kept[axis + 2] = (cut, image.size[axis] - cut) if end else (0, cut)
        part = Rect(kept)
        rect = part.move(image.get_rect(center=[round(n) for n in middle]).topleft)
        depth = foot[1] + (inward * length / 2 if axis else 0)
        return Sprite(image.subsurface(part), rect, depth, True)

    def _foot(self, point: Point) -> Pair:
        top, left, right, bottom = INSETS
        x = min(max(point[0], left), self._board.width - right)
        y = min(max(point[1], top), self._board.height - bottom)
        return x, y + SINK

    def _middle(self, edge: Edge) -> tuple[int, int]:
        (left, top), (right, bottom) = map(self._foot, edge)
        return round((left + right) / 2 * self._cell_px), round((top + bottom) / 2 * self._cell_px)

    def _has_window(self, edge: Edge) -> bool:
        """Only the outside of a wall that faces the viewer shows its windows."""
        above, below = buildings_beside(self._board, edge)
        return is_level(edge) and above is not None and below is None

    def _stretch(self, edge: Edge, style: str) -> Sprite:
        piece = "window" if self._has_window(edge) else "wall"
        piece = "door" if edge in self._board.doors else piece
        image = self._images.fitted(
            ART / "walls" / style / f"{piece}-{int(not is_level(edge))}.png"
        )
        (left, top), (right, bottom) = map(self._foot, edge)
        squeeze = (right - left, 1) if is_level(edge) else (1, bottom - top + 0.06)
        if min(squeeze) < 0.99:
            image = pygame.transform.smoothscale_by(image, squeeze)
        return Sprite(image, image.get_rect(center=self._middle(edge)), (top + bottom) / 2, True)

    def _post(self, point: Point, style: str) -> Sprite:
        image = self._images.fitted(ART / "walls" / style / "post-0.png")
        rect = image.get_rect(center=self._middle((point, point)))
        return Sprite(image, rect, self._foot(point)[1] + 0.01, True)


def _cliff(edge: Edge, cell_px: int) -> Sprite:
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
    image = pygame.transform.smoothscale_by(image, cell_px / CELL_PX)
    image = image if is_level(edge) else pygame.transform.rotate(image, 90)
    centre = ((left + right) * cell_px // 2, (top + bottom) * cell_px // 2)
    return Sprite(image, image.get_rect(center=centre), float("inf"), True)
