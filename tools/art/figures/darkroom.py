"""Work on finished pictures: outlines, glows, grading and saving."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from tools.art.figures.paints import rgb
from tools.art.figures.space import Array, mix

INK = (12, 9, 16)


def to_array(picture: Image.Image) -> Array:
    return np.asarray(picture, "f4") / 255


def to_picture(values: Array) -> Image.Image:
    return Image.fromarray((np.clip(values, 0, 1) * 255 + 0.5).astype("u1"))


def blurred(values: Array, radius: float) -> Array:
    return to_array(to_picture(values).filter(ImageFilter.GaussianBlur(radius)))


def clouds(size: tuple[int, int], cells: tuple[int, int], seed: int, octaves: int = 5) -> Array:
    """Fractal noise around 0, with about `cells` blobs across and down."""
    rng, total = np.random.default_rng(seed), np.zeros(size[::-1], "f4")
    for octave in range(octaves):
        lattice = rng.normal(size=(cells[1] << octave, cells[0] << octave)).astype("f4")
        total += np.asarray(Image.fromarray(lattice).resize(size, Image.BICUBIC)) * 0.52**octave
    return total


def distance_from(size: tuple[int, int], x: float, y: float) -> Array:
    """The distance of each pixel, in picture heights, from a point given as shares of the size."""
    rows, columns = np.ogrid[: size[1], : size[0]]
    return (np.hypot(columns - x * size[0], rows - y * size[1]) / size[1]).astype("f4")


def screen(values: Array, light: Array) -> Array:
    return 1 - (1 - values) * (1 - np.clip(light, 0, 1))


def halo(size: tuple[int, int], inner: str, outer: str, seed: int = 0) -> Image.Image:
    """A smoky backdrop, brightest behind the head."""
    fade = distance_from(size, 0.5, 0.42) * 1.45 + 0.07 * clouds(size, (4, 4), seed)
    return to_picture(mix(rgb(inner), rgb(outer), np.clip(fade, 0, 1)[..., None])).convert("RGBA")


def sharpened(picture: Image.Image) -> Image.Image:
    return picture.filter(ImageFilter.UnsharpMask(1.3, 45, 2))


def outlined(picture: Image.Image, width: float = 2) -> Image.Image:
    gap = ndimage.distance_transform_edt(np.asarray(picture.getchannel("A")) < 128)
    line = Image.new("RGBA", picture.size, INK)
    line.putalpha(to_picture(ndimage.gaussian_filter(np.clip(width + 0.5 - gap, 0, 1), 0.6)))
    return Image.alpha_composite(line, picture)


def save(paint: Callable[[], Image.Image], path: Path, quality: int = 88) -> None:
    paint().save(path, quality=quality, method=4)
