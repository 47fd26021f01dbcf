"""Scenery from boxes, poles and prisms, gathered into one mesh so that thousands cost little."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

import numpy as np

from tools.art import studio
from tools.art.figures.clay import Outline
from tools.art.figures.paints import rgb
from tools.art.figures.space import Array, Frame, Point, aimed, at, vec

BOX_CORNERS = vec(list(product((-0.5, 0.5), repeat=3)))
BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


class Blocks:
    """Each block's colour varies a little, which is what makes planks and bricks show."""

    def __init__(self) -> None:
        self.rng = np.random.default_rng(7)
        self.frame = Frame()
        self._triangles: list[Array] = []
        self._paint: list[Array] = []

    @contextmanager
    def at(self, place: Point, turn: float | Point = 0, scale: float = 1) -> Iterator[None]:
        outer = self.frame
        self.frame = outer.carry(placed(place, turn, scale))
        yield
        self.frame = outer

    def solid(
        self, corners: Outline, faces: Sequence[Sequence[int]], colour: str, glow: float = 0
    ) -> None:
        fans = [
            index
            for face in faces
            for n in range(2, len(face))
            for index in (face[0], face[n - 1], face[n])
        ]
        tone = (rgb(colour) * self.rng.uniform(0.86, 1.06)) ** 2.2
        self._triangles.append(self.frame(corners)[fans])
        self._paint.append(np.tile((*tone, glow), (len(fans), 1)))

    def box(
        self, centre: Point, size: Point, colour: str, turn: Point | None = None, glow: float = 0
    ) -> None:
        corners = BOX_CORNERS * size
        self.solid((at(turn=turn)(corners) if turn else corners) + centre, BOX_FACES, colour, glow)

    def _loft(self, near: Array, far: Array, colour: str, glow: float) -> None:
        count = len(near)
        walls = [(n, (n + 1) % count, (n + 1) % count + count, n + count) for n in range(count)]
        self.solid([*near, *far], [range(count), range(count, 2 * count), *walls], colour, glow)

    def pole(
        self,
        start: Point,
        end: Point,
        radii: float | Point,
        colour: str,
        sides: int = 8,
        glow: float = 0,
    ) -> None:
        angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
        across = aimed((0, 0, 0), vec(end) - vec(start), (0.001, 1, 0.01))
        hoop = across(np.stack([np.cos(angles), 0 * angles, np.sin(angles)], 1))
        first, last = vec(radii) * vec(1, 1)
        self._loft(hoop * first + start, hoop * last + end, colour, glow)

    def prism(
        self, outline: Outline, front: float, back: float, colour: str, glow: float = 0
    ) -> None:
        """A convex outline of (x, z) points, from y = `front` to `back`."""
        self._loft(*(np.insert(vec(outline), 1, y, 1) for y in (front, back)), colour, glow)

    def blade(self, root: Point, tip: Point, width: float, colour: str) -> None:
        side = vec(width, 0, 0)
        self.solid([vec(root) - side, vec(root) + side, tip], [(0, 1, 2)], colour)

    def build(self) -> studio.Object:
        points, paint = np.concatenate(self._triangles), np.concatenate(self._paint)
        faces = np.arange(len(points)).reshape(-1, 3)
        return studio.painted_mesh(
            points, faces, paint[:, :3], glow=paint[:, 3], smooth=False, roughness=0.8
        )


def placed(place: Point, turn: float | Point = 0, scale: float = 1, mirror: bool = False) -> Frame:
    """A frame from (x, y) or (x, y, z), and a turn about Z or about all three axes."""
    angles = (0, 0, turn) if np.isscalar(turn) else turn
    return Frame(vec((*place, 0)[:3]), at(turn=angles, mirror=mirror).axes, scale)
