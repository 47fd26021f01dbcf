"""A heap of coloured quads, built from simple solids. One unit is one cell; the front faces -Y.

Solids are placed by the middle of their base, so z is what they stand on. Angles are in degrees.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Triple = Sequence[float]
EDGE_WEAR = 1.3
"""Bevels are painted lighter, as on a dry-brushed miniature."""


@dataclass(frozen=True)
class Glow:
    """A colour that gives off light."""

    colour: str
    strength: float = 1.0


Paint = str | Glow


def linear(colour: str) -> Array:
    return (np.array(list(bytes.fromhex(colour))) / 255) ** 2.2


def blend(dark: str, light: str, amounts: Array) -> Array:
    share = np.clip(amounts, 0, 1)
    return np.outer(1 - share, linear(dark)) + np.outer(share, linear(light))


def spread(count: int, half_length: float) -> Array:
    """Evenly spaced positions either side of 0."""
    return np.linspace(-half_length, half_length, count)


def around(count: int, radius: float) -> list[tuple[float, float]]:
    angles = np.arange(count) * 2 * np.pi / count
    return list(zip(radius * np.cos(angles), radius * np.sin(angles), strict=True))


def _unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


class Model:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self._parts: list[tuple[Array, Array, Array]] = []
        self._frame = np.eye(4)

    def arrays(self) -> tuple[Array, ...]:
        """Every quad's corners, linear colour and glow."""
        return tuple(np.concatenate(column) for column in zip(*self._parts, strict=True))

    def pick(self, colours: str) -> str:
        """One of several colours, given with spaces between."""
        return str(self.rng.choice(colours.split()))

    def jitter(self, reach: float) -> float:
        return self.rng.uniform(-reach, reach)

    @contextmanager
    def at(
        self, place: Triple, turn: float = 0, tilt: float = 0, roll: float = 0, scale: float = 1
    ) -> Iterator[None]:
        """Build in a frame that is tilted about X, rolled about Y, turned about Z and moved."""
        outer, inner = self._frame, np.eye(4)
        inner[:3, :3] = Rotation.from_euler("xyz", (tilt, roll, turn), True).as_matrix() * scale
        inner[:3, 3] = place
        self._frame = outer @ inner
        yield
        self._frame = outer

    def quads(self, corners: ArrayLike, paint: Paint | Array, tone: ArrayLike = 1) -> None:
        placed = np.reshape(corners, (-1, 4, 3)) @ self._frame[:3, :3].T + self._frame[:3, 3]
        colour, glow = (paint.colour, paint.strength) if isinstance(paint, Glow) else (paint, 0)
        rgb = linear(colour) if isinstance(colour, str) else colour
        colours = np.ones((len(placed), 3)) * rgb * np.reshape(tone, (-1, 1))
        self._parts.append((placed, np.minimum(colours, 1), np.full(len(placed), glow)))

    def loft(self, rings: ArrayLike, paint: Paint, tones: ArrayLike = 1) -> None:
        """Skin a run of closed rings and cap both ends. `tones` shade the bands, caps included."""
        loops = np.asarray(rings, float)
        caps = [np.broadcast_to(loops[end].mean(0), loops[:1].shape) for end in (0, -1)]
        loops = np.concatenate([caps[0], loops, caps[1]])
        following = np.roll(loops, -1, 1)
        corners = np.stack([loops[:-1], following[:-1], following[1:], loops[1:]], 2)
        self.quads(corners, paint, np.ones(corners.shape[:2]) * np.reshape(tones, (-1, 1)))

    def box(
        self,
        base: Triple,
        size: Triple,
        paint: Paint,
        bevel: float = 0.008,
        taper: Sequence[float] = (1, 1),
        **angles: float,
    ) -> None:
        """`taper` scales the top along X and Y; `angles` are those of `at`."""
        bevel = min(bevel, min(size) * 0.49)
        steps = 2 if bevel < 0.015 else 5
        arc = np.linspace(0, np.pi / 2, steps)
        sweep = np.concatenate([arc + quarter * np.pi / 2 for quarter in range(4)])
        signs = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps, 0)
        core = signs * (np.array(size[:2]) / 2 - bevel)
        profile = [(np.sin(a), bevel * (1 - np.cos(a))) for a in arc]
        profile += [(reach, size[2] - z) for reach, z in reversed(profile)]
        rings = []
        for reach, z in profile:
            flat = core + np.stack([np.cos(sweep), np.sin(sweep)], 1) * bevel * reach
            flat = flat * (1 + (np.array(taper) - 1) * z / size[2])
            rings.append(np.column_stack([flat, np.full(len(flat), z)]))
        tones = np.ones(len(rings) + 1)
        tones[-2] = EDGE_WEAR if steps == 2 else 1
        with self.at(base, **angles):
            self.loft(rings, paint, tones)

    def lathe(
        self,
        base: Triple,
        profile: Sequence[Sequence[float]],
        paint: Paint,
        sides: int = 28,
        **angles: float,
    ) -> None:
        """A solid of revolution from (radius, height) pairs."""
        with self.at(base, **angles):
            self.loft([[(*xy, z) for xy in around(sides, r)] for r, z in profile], paint)

    def drum(
        self, base: Triple, radius: float, height: float, paint: Paint, **angles: float
    ) -> None:
        bevel = min(0.008, radius / 3, height / 2)
        profile = [(radius, 0), (radius, height - bevel), (radius - bevel, height)]
        self.lathe(base, profile, paint, **angles)

    def rod(self, start: Triple, end: Triple, radius: float, paint: Paint, tip: float = 1) -> None:
        """`tip` scales the radius at the end."""
        along = _unit(np.subtract(end, start, dtype=float))
        across = _unit(np.cross(along, (0.013, 0.021, 1)))
        ring = np.array(around(12, radius)) @ np.array([across, np.cross(along, across)])
        self.loft([ring + start, ring * tip + end], paint)

    def pipe(self, points: Sequence[Triple], radius: float, paint: Paint) -> None:
        for index in range(1, len(points)):
            self.rod(points[index - 1], points[index], radius, paint)
        for point in points[1:-1]:
            self.ball(point, radius, paint, sides=8)

    def hoop(
        self, centre: Triple, radius: float, thickness: float, paint: Paint, **angles: float
    ) -> None:
        section = around(10, thickness)
        rings = [[(*xy, z) for xy in around(24, radius + out)] for out, z in section + section[:1]]
        loops = np.array(rings)
        following = np.roll(loops, -1, 1)
        with self.at(centre, **angles):
            self.quads(np.stack([loops[:-1], following[:-1], following[1:], loops[1:]], 2), paint)

    def ball(
        self,
        centre: Triple,
        radius: float | Triple,
        paint: Paint,
        sides: int = 20,
        rough: float = 0,
    ) -> None:
        latitudes = np.linspace(-1.4, 1.4, sides // 2 + 1)
        rings = np.array([[(*xy, np.sin(a)) for xy in around(sides, np.cos(a))] for a in latitudes])
        if rough:
            rings *= self.rng.uniform(1 - rough, 1 + rough, (*rings.shape[:2], 1))
        self.loft(rings * radius + centre, paint)

    def rock(self, centre: Triple, radius: float | Triple, paint: Paint) -> None:
        with self.at(centre, turn=self.jitter(25)):
            self.ball((0, 0, 0), radius, paint, sides=7, rough=0.17)

    def slab(
        self, outline: Sequence[Sequence[float]], z: float, height: float, paint: Paint
    ) -> None:
        """A convex outline, raised."""
        self.loft([[(x, y, level) for x, y in outline] for level in (z, z + height)], paint)

    def leaves(
        self, roots: Array, headings: Array, colours: Array, length: float, width: float
    ) -> None:
        along = _unit(headings)
        side = _unit(np.cross(along, self.rng.normal((0, 0, 1), 0.45, along.shape))) * width
        middle = roots + along * length * 0.45
        corners = [roots, middle + side, roots + along * length, middle - side]
        self.quads(np.stack(corners, 1), colours)
