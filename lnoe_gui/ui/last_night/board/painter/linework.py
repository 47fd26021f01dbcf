"""Walls, doors, cliffs and the board's rim. Each frame draws them afresh, crisp at every zoom."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from pygame import FRect, Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cells_beside, edges_of, outline, straight_runs
from lnoe_gui.board.section import Edge
from lnoe_gui.tiled.art import BuildingLook, Colour
from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.last_night.board.grid import Box, Grid
from lnoe_gui.ui.last_night.board.painter.walls import (
    buildings_beside,
    doorways,
    fallen_walls,
    is_level,
)

WALL = (236, 228, 210)
DOORLIGHT = (255, 186, 56)
CLIFF = (240, 60, 48)
INK = (12, 10, 16)
FACES: Mapping[str, Colour] = {
    "brick": (128, 70, 54),
    "yellow-brick": (140, 112, 72),
    "stone": (108, 108, 112),
    "plaster": (96, 128, 122),
    "clapboard": (124, 132, 138),
    "timber": (108, 76, 46),
    "barn": (136, 48, 40),
    "steel": (90, 104, 118),
    "scrap": (116, 84, 58),
    "chrome": (60, 124, 128),
}
"""By a building's `wall` property, the colour of the side that faces the viewer."""
JAMB = 0.17
"""How much wall stands at each end of a door's edge."""
_CORNER_ARM = 0.28
_RIM = (84, 92, 112)
_TEETH = 3
_DIAMOND = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))

_Line = tuple[float, float, float, float]
"""From its top left end to the other, in cells."""


def _runs(edges: Iterable[Edge]) -> list[_Line]:
    return [(*run[0][0], *run[-1][1]) for run in straight_runs(edges)]


def _part(edge: Edge, start: float, end: float) -> _Line:
    (x, y), level = edge[0], is_level(edge)
    return (x + start, y, x + end, y) if level else (x, y + start, x, y + end)


def _near(line: _Line) -> FRect:
    """The part of the board in which it may be drawn, with its light."""
    left, top, right, bottom = line
    return FRect(left, top, right - left, bottom - top).inflate(1, 1)


def _joined(lines: list[_Line]) -> list[_Line]:
    """Those that run on from one another become one, to be drawn with fewer calls."""
    by_end: dict[tuple[float, float, bool], _Line] = {}
    for left, top, right, bottom in sorted(lines):
        earlier = by_end.pop((left, top, top == bottom), (left, top))
        by_end[right, bottom, top == bottom] = earlier[0], earlier[1], right, bottom
    return list(by_end.values())


def wall_width(cell: float) -> int:
    return max(1, round(cell * 0.07 + min(1.2, cell / 20)))


def wall_drop(cell: float) -> int:
    """How much of a wall's face shows below its top."""
    return round(cell * 0.06) if cell >= 40 else 0


@remembered
def _doorlight(length: int, *, level: bool) -> Surface:
    """Brightest on the sill, and fading into the zones on both sides."""
    glow = [(*DOORLIGHT, alpha) for alpha in (0, 14, 40, 84, 150)]
    depth = round(length * 0.42) * 2
    size = (length, depth) if level else (depth, length)
    return shapes.gradient(size, (*glow, (*DOORLIGHT, 240), *reversed(glow)), across=not level)


@remembered
def _tooth(side: int) -> Surface:
    tooth = shapes.polygon((side + 2, side + 2), _DIAMOND, INK).copy()
    tooth.blit(shapes.polygon((side, side), _DIAMOND, CLIFF), (1, 1))
    return tooth


class _Strokes:
    """The linework in a box of cells, at one size of cell, in pixels from the board's corner."""

    def __init__(self, lines: "Linework", cell: float, box: Box) -> None:
        self._cell = cell
        within = FRect(box).collidelistall
        walls = [lines.walls[index] for index in within(lines.wall_boxes)]
        doors = [lines.doors[index] for index in within(lines.door_boxes)]
        cliffs = [lines.cliff_edges[index] for index in within(lines.cliff_boxes)]
        width, ink = wall_width(cell), 1 if cell < 40 else 2
        rim = self._thick(lines.rim, max(1, width // 3))
        drop = wall_drop(cell)
        tops = self._thick((line for line, _ in walls), width)
        sides = [Rect(top.x, top.y, top.w, top.h + drop) for top in tops]
        self.ledges = ledges = self._thick(lines.cliffs, max(2, width // 2))
        self.colours = [_RIM] * len(rim) + [INK] * (len(tops) + len(ledges))
        self.colours += [face for _, face in walls] if drop else []
        self.colours += [WALL] * len(tops)
        self.fills = rim + [rect.inflate(2 * ink, 2 * ink) for rect in (*sides, *ledges)]
        self.fills += [Rect(top.x, top.bottom, top.w, drop) for top in tops] if drop else []
        self.fills += tops
        # Sizes move in steps, so that a zoom makes few pictures.
        step = 1 + int(cell) // 24
        gap = max(2, round(cell * (1 - 2 * JAMB) / step) * step)
        lights = {level: _doorlight(gap, level=level) for level in (True, False)}
        self.doors = [self._on(lights[is_level(edge)], edge, 0.5) for edge in doors]
        tooth = _tooth(max(6, round(cell / 10) * 2))
        self.teeth = [
            self._on(tooth, edge, (index + 0.5) / _TEETH)
            for edge in cliffs
            for index in range(_TEETH)
        ]

    def _thick(self, lines: Iterable[_Line], width: int) -> list[Rect]:
        cell, near, far, rects = self._cell, 0.5 - width // 2, 0.5 + width - width // 2, []
        for left, top, right, bottom in lines:
            x, y = (left * cell + near) // 1, (top * cell + near) // 1
            rects.append(Rect(x, y, right * cell + far - x, bottom * cell + far - y))
        return rects

    def _on(self, picture: Surface, edge: Edge, along: float) -> tuple[Surface, int, int]:
        x, y, *_ = _part(edge, along, along)
        left, top = x * self._cell - picture.width / 2, y * self._cell - picture.height / 2
        return picture, round(left), round(top)


_strokes = lru_cache(maxsize=2)(_Strokes)


class Linework:
    def __init__(
        self,
        board: Board,
        looks: Mapping[int, BuildingLook],
        ruined: frozenset[int],
        cut: frozenset[Edge],
    ) -> None:
        """`cut` are the doors that have been made in play."""
        fallen = fallen_walls(board, ruined)
        standing = board.walls - fallen - board.cliffs
        self.doors = sorted((doorways(board) | cut) & standing)
        self.rim = _runs(outline(board.zone_at))
        self.cliff_edges, self.cliffs = sorted(board.cliffs), _runs(board.cliffs)
        faces: dict[Colour, set[Edge]] = {}
        for edge in standing:
            owners = [site for site in buildings_beside(board, edge) if site is not None]
            style = looks[owners[0]].wall if owners else "stone"
            faces.setdefault(FACES.get(style, FACES["brick"]), set()).add(edge)
        self.walls: list[tuple[_Line, Colour]] = []
        for face, edges in sorted(faces.items()):
            pieces = _runs(edges.difference(self.doors))
            for door in sorted(edges.intersection(self.doors)):
                pieces += [_part(door, 0, JAMB), _part(door, 1 - JAMB, 1)]
            self.walls += [(piece, face) for piece in _joined(pieces)]
        for x, y in sorted(board.corner_walls):
            # A cross of short walls shows that both diagonals are shut.
            cells = (*cells_beside(((x - 1, y), (x, y))), *cells_beside(((x, y), (x + 1, y))))
            if all(fallen.isdisjoint(edges_of(cell)) for cell in cells):
                arm = _CORNER_ARM
                cross = (x - arm, y, x + arm, y), (x, y - arm, x, y + arm)
                self.walls += [(line, FACES["stone"]) for line in cross]
        self.wall_boxes = [_near(line) for line, _ in self.walls]
        self.door_boxes = [_near(_part(door, 0, 1)) for door in self.doors]
        self.cliff_boxes = [_near(_part(edge, 0, 1)) for edge in self.cliff_edges]

    def draw(self, surface: Surface, grid: Grid) -> None:
        clip, left, top = surface.get_clip(), round(grid.left), round(grid.top)
        x, y, width, height = grid.cells_in(clip)
        strokes, seen = _strokes(self, grid.cell, (x, y, width, height)), clip.move(-left, -top)
        surface.fblits([(light, (x + left, y + top)) for light, x, y in strokes.doors])
        for index in seen.collidelistall(strokes.fills):
            surface.fill(strokes.colours[index], strokes.fills[index].clip(seen).move(left, top))
        surface.fblits([(tooth, (x + left, y + top)) for tooth, x, y in strokes.teeth])
        for ledge in seen.collideobjectsall(strokes.ledges):
            surface.fill(CLIFF, ledge.clip(seen).move(left, top))
