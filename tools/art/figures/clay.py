"""Sculpting with distance fields: a list of shapes, each added, cut away or painted on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any, Literal

import numpy as np
from scipy.interpolate import CubicSpline

from tools.art.figures.paints import Paint
from tools.art.figures.space import Array, Frame, Point, length, noise, rotation, vec

Field = Callable[[Array], Array]
Outline = Sequence[Sequence[float]] | Array
FAR = 0.2


@dataclass(frozen=True)
class Shape:
    """`blend` is the width of the join, or of a painted edge. `folds` is (depth, frequency).

    Only the part where `keep` is negative is used.
    """

    field: Field
    frame: Frame
    low: Array
    high: Array
    paint: Paint | None
    mode: Literal["add", "cut", "paint"] = "add"
    blend: float = 0.003
    opacity: float = 1
    folds: tuple[float, float | Point] | None = None
    keep: Field | None = None

    def distance(self, points: Array) -> Array:
        local = self.frame.local(points)
        distance = self.field(local)
        if self.folds:
            depth, frequency = self.folds
            distance = distance + depth * (np.minimum(abs(noise(local, frequency)), 1.4) - 0.8)
        if self.keep:
            distance = np.maximum(distance, self.keep(local))
        return distance * self.frame.scale

    def near(self, points: Array, margin: float) -> Array:
        """The indices of the points within reach; `points` are sorted by X."""
        low, high = self.low - margin, self.high + margin
        first, last = np.searchsorted(points[:, 0], vec(low[0], high[0]))
        _, y, z = points[first:last].T
        return first + np.flatnonzero((y > low[1]) & (y < high[1]) & (z > low[2]) & (z < high[2]))

    def joined(self, so_far: Array, distance: Array) -> Array:
        sign = 1 if self.mode == "add" else -1
        overlap = np.maximum(self.blend - abs(sign * so_far - distance), 0)
        return sign * (np.minimum(sign * so_far, distance) - overlap**2 / (4 * self.blend))


def segment_distance(points: Array, start: Array, end: Array, radii: Point = (0, 0)) -> Array:
    along = end - start
    share = np.clip((points - start) @ along / (along @ along + 1e-12), 0, 1)
    return length(points - start - share[:, None] * along) - (
        radii[0] + (radii[1] - radii[0]) * share
    )


def outline_distance(points: Array, outline: Array) -> Array:
    """The signed distance from flat points to a polygon."""
    nearest, inside = np.full(len(points), 9, "f4"), np.zeros(len(points), bool)
    x, y = points.T
    for start, end in pairwise([*outline, outline[0]]):
        nearest = np.minimum(nearest, segment_distance(points, start, end))
        crossing = start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1] + 1e-9)
        inside ^= ((start[1] > y) != (end[1] > y)) & (x < crossing)
    return np.where(inside, -nearest, nearest)


def smoothed(points: Outline, count: int) -> Array:
    return vec(CubicSpline(np.linspace(0, 1, len(points)), points)(np.linspace(0, 1, count)))


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.48) -> Array:
    angles = np.arange(points * 2) * np.pi / points
    reach = radius * np.tile((1, waist), points)
    return vec(centre) + np.stack([np.sin(angles), np.cos(angles)], 1) * reach[:, None]


class Clay:
    """Shapes are placed in `frame`, and take the options of `Shape` as keywords.

    `step` is the size of the finest detail, and `wash` how strongly hollows and edges are painted.
    """

    def __init__(self, step: float, wash: float = 1) -> None:
        self.step, self.wash = step, wash
        self.shapes: list[Shape] = []
        self.frame = Frame()

    def distance(self, points: Array, margin: float) -> Array:
        """`points` are sorted by X. Beyond `margin` the result is only a sign."""
        total = np.full(len(points), FAR, "f4")
        for shape in self.shapes:
            if shape.mode != "paint":
                near = shape.near(points, margin)
                total[near] = shape.joined(total[near], shape.distance(points[near]))
        return total

    def front(self, x: float, z: float, proud: float = 0) -> Array:
        """The point of the surface that is seen at (x, z) from the front of the frame."""
        ray = vec([(x, y, z) for y in np.arange(-0.5, 0.1, 0.002)])
        points = self.frame(ray)
        order = np.argsort(points[:, 0])
        depths = np.empty(len(ray))
        depths[order] = self.distance(points[order], 0.02)
        return ray[np.argmax(depths <= max(depths.min(), 0))] - vec(0, proud, 0)

    def shape(
        self, field: Field, low: Point, high: Point, paint: Paint | None, **style: Any
    ) -> None:
        corners = self.frame(list(product(*zip(low, high, strict=True))))
        margin = style.get("blend", 0) + style.get("folds", (0,))[0] * self.frame.scale
        bounds = corners.min(0) - margin, corners.max(0) + margin
        self.shapes.append(Shape(field, self.frame, *bounds, paint, **style))

    def ball(
        self,
        centre: Point,
        radii: float | Point,
        paint: Paint | None,
        turn: Point | None = None,
        **style: Any,
    ) -> None:
        centre, radii = vec(centre), vec(radii) * vec(1, 1, 1)
        axes = rotation(turn or (0, 0, 0))

        def field(points: Array) -> Array:
            scaled = (points - centre) @ axes / radii + 1e-6
            reach = length(scaled)
            return reach * (reach - 1) / length(scaled / radii)

        extent = length(axes * radii)
        self.shape(field, centre - extent, centre + extent, paint, **style)

    def box(
        self,
        centre: Point,
        half: Point,
        paint: Paint | None,
        bevel: float = 0.006,
        turn: Point = (0, 0, 0),
        **style: Any,
    ) -> None:
        centre, half, axes = vec(centre), vec(half), rotation(turn)
        bevel = min(bevel, float(half.min()))

        def field(points: Array) -> Array:
            outside = abs((points - centre) @ axes) - half + bevel
            return length(np.maximum(outside, 0)) + np.minimum(outside.max(-1), 0) - bevel

        extent = abs(axes) @ half
        self.shape(field, centre - extent, centre + extent, paint, **style)

    def rod(
        self, start: Point, end: Point, radii: float | Point, paint: Paint | None, **style: Any
    ) -> None:
        """A cylinder or cone with flat ends."""
        start, end, (first, last) = vec(start), vec(end), vec(radii) * vec(1, 1)
        along = end - start

        def field(points: Array) -> Array:
            share = (points - start) @ along / (along @ along)
            radius = first + (last - first) * np.clip(share, 0, 1)
            side = length(points - start - share[:, None] * along) - radius
            return np.maximum(side, (abs(share - 0.5) - 0.5) * length(along))

        reach = max(first, last)
        self.shape(
            field, np.minimum(start, end) - reach, np.maximum(start, end) + reach, paint, **style
        )

    def tube(self, path: Outline, radii: float | Point, paint: Paint | None, **style: Any) -> None:
        """Straight runs with round ends; `radii` are spread evenly along the path."""
        path, radii = vec(path), np.atleast_1d(radii)
        widths = vec(np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(radii)), radii))

        def field(points: Array) -> Array:
            runs = zip(pairwise(path), pairwise(widths), strict=True)
            return np.min([segment_distance(points, *ends, width) for ends, width in runs], 0)

        self.shape(field, path.min(0) - widths.max(), path.max(0) + widths.max(), paint, **style)

    def strand(
        self, path: Outline, radii: float | Point, paint: Paint | None, **style: Any
    ) -> None:
        """A tube that curves through its points."""
        self.tube(smoothed(path, len(path) * 3), radii, paint, **style)

    def ring(
        self,
        centre: Point,
        radii: float | Point,
        thickness: float,
        paint: Paint,
        turn: Point = (0, 0, 0),
        **style: Any,
    ) -> None:
        """A hoop that faces the front until it is turned."""
        angles = np.linspace(0, 2 * np.pi, 21)
        hoop = np.stack([np.cos(angles), np.sin(angles)], 1) * radii
        self.tube(
            vec(centre) + np.insert(hoop, 1, 0, 1) @ rotation(turn).T, thickness, paint, **style
        )

    def slab(
        self,
        outline: Outline,
        half: float,
        paint: Paint | None,
        y: float = 0,
        bevel: float = 0.004,
        **style: Any,
    ) -> None:
        """An outline of (x, z) points, `half` thick on each side of `y`."""
        outline = vec(outline)

        def field(points: Array) -> Array:
            outside = (
                np.stack(
                    [outline_distance(points[:, ::2], outline), abs(points[:, 1] - y) - half], 1
                )
                + bevel
            )
            return length(np.maximum(outside, 0)) + np.minimum(outside.max(-1), 0) - bevel

        low, high = np.insert(outline.min(0), 1, y - half), np.insert(outline.max(0), 1, y + half)
        self.shape(field, low, high, paint, **style)

    def decal(self, outline: Outline, paint: Paint, **style: Any) -> None:
        """Paint an outline on everything in the front half."""
        self.slab(outline, 0.2, paint, y=-0.2, bevel=0, mode="paint", **{"blend": 0.001, **style})

    def spot(self, x: float, z: float, radius: float, paint: Paint, **style: Any) -> None:
        """A round decal."""
        self.rod((x, -0.4, z), (x, 0, z), radius, paint, mode="paint", **{"blend": 0.001, **style})

    def skirt(
        self,
        heights: Point,
        radii: Point,
        paint: Paint,
        depth: float = 0.8,
        pleat: float = 0.02,
        sway: Point = (0, 0),
        rags: float = 0,
        **style: Any,
    ) -> None:
        """A pleated cone, from top to hem; `depth` squashes it from front to back."""
        (top, hem), (narrow, wide) = heights, radii

        def field(points: Array) -> Array:
            x, y, z = points.T
            down = np.clip((top - z) / (top - hem), 0, 1)
            x, y = x - sway[0] * down**2, (y - sway[1] * down**2) / depth
            angle = np.arctan2(y, x)
            wave = pleat * np.sin(angle * 10 + 1.6 * np.sin(angle * 3 + 1) + down * 1.8)
            side = (np.hypot(x, y) - narrow - (wide - narrow) * down**0.85 - down * wave) * 0.8
            tears = rags * (abs((angle * 2.9 + np.sin(angle * 4)) % 2 - 1) - 0.5)
            return np.maximum(side, np.maximum(z - top, (hem - z + 0.4 * wave + tears) * 0.7))

        reach = (max(radii) + pleat) * max(depth, 1) + max(map(abs, sway))
        self.shape(field, (-reach, -reach, hem - rags - pleat), (reach, reach, top), paint, **style)
