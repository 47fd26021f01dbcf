"""Flat shapes, each bevelled like poured enamel. Points are (x, y) from 0 to 100, y down."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageDraw

from tools.art.figures import darkroom
from tools.art.figures.clay import Outline, smoothed
from tools.art.figures.paints import rgb
from tools.art.figures.space import Array, Point, mix, vec

OVERSAMPLE = 3


class Enamel:
    """A colour of None cuts the shape out of what is already there."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._colour, self._alpha = np.zeros((size, size, 3), "f4"), np.zeros((size, size), "f4")
        self._turn, self._shift = 1 + 0j, 0j

    @contextmanager
    def moved(self, turn: float = 0, scale: float = 1, by: Point = (0, 0)) -> Iterator[None]:
        """Turn clockwise and scale about the middle, then shift."""
        self._turn, self._shift = scale * np.exp(1j * np.radians(turn)), complex(*by)
        yield
        self._turn, self._shift = 1 + 0j, 0j

    def shape(self, colour: str | None, *outlines: Outline) -> None:
        canvas = Image.new("L", (self.size * OVERSAMPLE,) * 2)
        for outline in outlines:
            points = (vec(outline) - 50) @ (1, 1j) * self._turn + self._shift
            points = (points * 0.0094 + 0.5 + 0.5j) * canvas.width
            ImageDraw.Draw(canvas).polygon([(point.real, point.imag) for point in points], 255)
        mask = darkroom.to_array(canvas.reduce(OVERSAMPLE))
        if colour is None:
            self._alpha *= 1 - mask
            return
        soft = darkroom.blurred(mask, self.size / 55)
        down, across = np.gradient(soft)
        slope = ((down + 0.6 * across) * self.size / 40)[..., None]
        paint = rgb(colour) * np.linspace(1.1, 0.84, self.size)[:, None, None]
        paint = mix(paint, 1, np.clip(slope, 0, 0.7)) * (1 + np.clip(slope, -0.6, 0))
        shadow = 1 - 0.55 * np.roll(soft, self.size // 80, 0)[..., None]
        self._colour = mix(self._colour * shadow, paint, mask[..., None])
        self._alpha = np.maximum(self._alpha, mask)

    def picture(self) -> Image.Image:
        values = np.dstack([self._colour, self._alpha])
        return darkroom.outlined(darkroom.to_picture(values), 2 + self.size / 100)


Emblem = Callable[[Enamel], None]


def enamelled(emblem: Emblem, size: int) -> Image.Image:
    enamel = Enamel(size)
    emblem(enamel)
    return enamel.picture()


def points(*numbers: float) -> Array:
    return vec(numbers).reshape(-1, 2)


def curve(*numbers: float) -> Array:
    return smoothed(points(*numbers), 40)


def mirrored(half: Array) -> Array:
    return np.concatenate([half, half[::-1] * (-1, 1) + (100, 0)])


def oval(x: float, y: float, across: float, down: float = 0, arc: Point = (0, 360)) -> Array:
    angles = np.radians(np.linspace(*arc, 48))
    return np.stack([x + across * np.cos(angles), y + (down or across) * np.sin(angles)], 1)


def block(left: float, top: float, right: float, bottom: float) -> Array:
    return points(left, top, right, top, right, bottom, left, bottom)


def stroke(width: float, path: Array) -> list[Array]:
    """The outlines that make up a thick line with round ends."""
    along = np.diff(path, axis=0)
    sides = along[:, ::-1] * (1, -1) * width / 2 / np.hypot(*along.T)[:, None]
    runs = zip(path, path[1:], sides, strict=False)
    joints = [oval(x, y, width / 2) for x, y in path]
    return [*joints, *(vec([a + side, b + side, b - side, a - side]) for a, b, side in runs)]
