"""Vectors, rotations and frames. Z is up, and a figure faces -Y."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage
from scipy.spatial.transform import Rotation

Array = np.ndarray
Point = Sequence[float] | Array
SIDES = (-1, 1)


def vec(*values: ArrayLike) -> Array:
    return np.array(values[0] if len(values) == 1 else values, "f4")


def length(vectors: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def unit(vector: Point) -> Array:
    return vec(vector) / length(vec(vector))


def mix(start: ArrayLike, end: ArrayLike, share: ArrayLike) -> Array:
    start = np.asarray(start, "f4")
    return start + (np.asarray(end, "f4") - start) * share


def rotation(angles: Point) -> Array:
    return Rotation.from_euler("xyz", angles, degrees=True).as_matrix().astype("f4")


@functools.cache
def _noise_lattice() -> Array:
    lattice = ndimage.gaussian_filter(
        np.random.default_rng(1).normal(size=(64,) * 3), 2, mode="wrap"
    )
    return (np.pad(lattice, (0, 1), "wrap") / lattice.std()).astype("f4")


def noise(points: Array, frequency: float | Point) -> Array:
    """Smooth noise with a standard deviation of 1."""
    cells = (points * vec(frequency) * 4 + 31) % 64
    return ndimage.map_coordinates(_noise_lattice(), np.moveaxis(cells, -1, 0), order=1)


@dataclass(frozen=True)
class Frame:
    """An origin, three axes (the columns) and a scale. Calling it takes a point out of it."""

    origin: Array = field(default_factory=lambda: vec(0, 0, 0))
    axes: Array = field(default_factory=lambda: np.eye(3, dtype="f4"))
    scale: float = 1

    def __call__(self, *point: ArrayLike) -> Array:
        return self.origin + vec(*point) @ self.axes.T * self.scale

    def local(self, points: Array) -> Array:
        return (points - self.origin) @ self.axes / self.scale

    def carry(self, inner: "Frame") -> "Frame":
        return Frame(self(inner.origin), self.axes @ inner.axes, self.scale * inner.scale)

    def matrix(self) -> Array:
        matrix = np.eye(4)
        matrix[:3, :3], matrix[:3, 3] = self.axes * self.scale, self.origin
        return matrix


def at(
    origin: Point = (0, 0, 0), turn: Point = (0, 0, 0), scale: float = 1, mirror: bool = False
) -> Frame:
    """`mirror` swaps left and right after the turn."""
    flip = vec(-1 if mirror else 1, 1, 1)[:, None]
    return Frame(vec(origin), flip * rotation(turn), scale)


def aimed(origin: Point, forward: Point, up: Point = (0, 0, 1), scale: float = 1) -> Frame:
    """The frame whose -Y is `forward`, and whose Z is as near to `up` as that allows."""
    back = -unit(forward)
    across = unit(np.cross(back, vec(up)))
    return Frame(vec(origin), np.stack([across, back, np.cross(across, back)], 1), scale)
