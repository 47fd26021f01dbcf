"""Flat painting with numpy: noise that wraps round, colour mixing, relief and brush marks."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.boards.model import Array

CELL = 160
"""Pixels to a cell, in every tile and prop."""

Mark = tuple[Sequence[Sequence[float]], Array, float]
"""A polyline about the brush's position, its colour and its width."""


def rgb(colour: str) -> Array:
    return np.array(list(bytes.fromhex(colour)), float)


def mix(one: str | Array, other: str | Array, share: Array) -> Array:
    first, second = (rgb(c) if isinstance(c, str) else c for c in (one, other))
    weight = np.clip(share, 0, 1)[..., None]
    return first * (1 - weight) + second * weight


def shade(picture: Array, factor: Array) -> Array:
    return picture * factor[..., None]


def relief(picture: Array, height: Array) -> Array:
    """Light a bumpy surface from the top left."""
    return shade(picture, 1 + np.roll(height, (-1, -1), (0, 1)) - height)


def to_image(picture: Array, alpha: Array | None = None) -> Image.Image:
    if alpha is not None:
        cover = np.clip(alpha, 0, 1)
        picture = np.dstack([picture * (cover > 0.01)[..., None], cover * 255])
    return Image.fromarray(np.clip(picture, 0, 255).astype("u1"))


class Canvas:
    """A patch of some cells, whose noise and brush marks wrap round its edges."""

    def __init__(self, columns: float, rows: float, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.size = (round(columns * CELL), round(rows * CELL))
        self.y, self.x = np.mgrid[: self.size[1], : self.size[0]]
        self.u = (self.x + 0.5) / CELL - columns / 2
        self.v = (self.y + 0.5) / CELL - rows / 2
        """With `u`, each pixel's place in cells from the middle."""

    def noise(self, grain: float | tuple[float, float]) -> Array:
        field = ndimage.gaussian_filter(self.rng.normal(size=self.x.shape), grain, mode="wrap")
        return (field - field.mean()) / field.std()

    def mottled(self, dark: str, light: str, grain: float = 24, contrast: float = 0.17) -> Array:
        return mix(dark, light, 0.5 + contrast * self.noise(grain) + 0.1 * self.noise(grain / 6))

    def stained(self, picture: Array, depth: float = 0.07) -> Array:
        stains = np.clip(self.noise(20) * 0.7 + self.noise(3) * 0.4, 0, 2)
        return shade(picture, 1 - depth * stains)

    def blocks(self, width: int, height: int, stagger: float | None = 0) -> tuple[Array, Array]:
        """A random tone for each block, and each pixel's distance from a joint.

        Each row is `stagger` of a block further along, or anywhere if it is None.
        """
        row = self.y // height
        rows = np.arange(row.max() + 1)
        shift = self.rng.random(len(rows)) if stagger is None else rows * stagger
        x = (self.x + (shift * width).astype(int)[row]) % self.size[0]
        tones = self.rng.random((len(rows), self.size[0] // width + 1))[row, x // width]
        across, down = x % width, self.y % height
        return tones, np.minimum.reduce([across, width - 1 - across, down, height - 1 - down])

    def scatter(
        self, picture: Array, per_cell: float, brush: Callable[["Canvas", Array], Iterable[Mark]]
    ) -> Array:
        """Dab a brush about. It is told the colour beneath."""
        width, height = self.size
        image = to_image(picture).resize((width * 2, height * 2))
        pen = ImageDraw.Draw(image)
        for _ in range(round(per_cell * width * height / CELL**2)):
            x, y = self.rng.uniform(0, width), self.rng.uniform(0, height)
            wrap_x, wrap_y = (
                width * (1 if x < width / 2 else -1),
                height * (1 if y < height / 2 else -1),
            )
            for points, colour, thickness in brush(self, picture[int(y), int(x)]):
                ink = tuple(int(min(channel, 255)) for channel in colour)
                for left in (x, x + wrap_x):
                    for top in (y, y + wrap_y):
                        line = [((left + a) * 2, (top + b) * 2) for a, b in points]
                        pen.line(line, ink, round(thickness * 2))
        return np.array(image.resize(self.size, Image.Resampling.LANCZOS), float)
