"""The painted distance behind every picture: stars, aurora, mountains, pines and snow."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from tools.art.figures import darkroom
from tools.art.figures.paints import rgb, tint
from tools.art.figures.space import Array, Point, mix

Size = tuple[int, int]


@dataclass(frozen=True)
class Night:
    """`snow` is the colour of lying snow; `key` lights faces and `rim` edges."""

    zenith: str
    haze: str
    aurora: str
    snow: str
    key: str = "ffe4c4"
    rim: str = "a0d8ff"
    moon: str = "e8f0ff"


POLAR = Night("040a20", "244c80", "30f0a8", "7c9ccc")
VIOLET = Night("0c0828", "443c88", "d868e8", "8c90cc", rim="d0b8ff")
GLACIER = Night("04182c", "287090", "70e8ff", "88b8d8")
BLOOD = Night("10020a", "701424", "f02038", "885068", "dce4ff", "ff4848", "f85040")
HEARTH = Night("0c0c24", "70403c", "e08030", "a08490", rim="ffb868")
SUNRISE = Night("4870b8", "ffc080", "603020", "f0c8c0", "ffd8b8", "ffc070", "fffce8")


def _profile(width: int, cells: int, seed: int, octaves: int = 4) -> Array:
    return darkroom.clouds((width, 1), (cells, 1), seed, octaves)


def _aurora(size: Size, colour: str, horizon: float, seed: int) -> Array:
    """Curtains with a bright hem, which fade upwards in rays."""
    down = np.linspace(0, 1 / horizon, size[1], dtype="f4")[:, None]
    across = np.linspace(-1, 1, size[0], dtype="f4")
    light = np.zeros((*size[::-1], 3), "f4")
    for index, (level, slant) in enumerate(((0.42, 0.16), (0.62, -0.1))):
        own = seed * 7 + index
        above = level + slant * across + 0.08 * _profile(size[0], 5, own, 2) - down
        rays = _profile(size[0], 50, own + 2, 3)
        veil = np.exp(np.minimum(above * 45, -above / np.maximum(0.17 + 0.03 * rays, 0.05)))
        veil *= np.clip(0.55 + 0.25 * _profile(size[0], 4, own + 4, 2) + 0.06 * rays, 0.05, 1)
        crown = rgb(tint(colour, "8040e0", 0.7))
        light += veil[..., None] * mix(rgb(colour), crown, np.clip(above * 2.6, 0, 1)[..., None])
    return light


def _moon(values: Array, night: Night, moon: Point) -> Array:
    size = values.shape[1::-1]
    reach = darkroom.distance_from(size, *moon[:2])[..., None] / moon[2]
    values = darkroom.screen(values, np.exp(-reach * 0.8) * rgb(night.moon) * 0.8)
    seas = darkroom.clouds(size, (int(3 / moon[2]), int(2 / moon[2])), 5, 4)[..., None]
    face = rgb(night.moon) * (0.97 - 0.12 * np.clip(seas, -0.2, 1.3) * (night != SUNRISE))
    return mix(values, face, np.clip((1 - reach) * moon[2] * size[1] / 1.5, 0, 1))


def _mountains(values: Array, night: Night, horizon: float, seed: int) -> Array:
    size = values.shape[1::-1]
    down = np.linspace(0, 1, size[1], dtype="f4")[:, None]
    valley = 0.35 + abs(np.linspace(-1, 1, size[0], dtype="f4"))
    for index, (height, light) in enumerate(((0.2, 0.62), (0.1, 0.42))):
        crest = horizon - height * valley * (
            1.1 - 0.42 * abs(_profile(size[0], 7, seed + index, 6))
        )
        crags = abs(darkroom.clouds(size, (14, 7), seed + index, 5))
        facing = np.tanh(np.gradient(crags, axis=1) * size[0] / 14)[..., None]
        rock = mix(rgb(night.haze) * 0.55, rgb(night.snow), light * (0.62 + 0.38 * facing))
        misty = mix(rock, rgb(night.haze), np.clip((down - crest) / height * 0.9, 0, 1)[..., None])
        values = mix(values, misty, np.clip((down - crest) * size[1], 0, 1)[..., None])
    return values


def _pines(size: Size, horizon: float, seed: int) -> Array:
    canvas, rng = Image.new("L", (size[0] * 2, size[1] * 2)), np.random.default_rng(seed)
    pen = ImageDraw.Draw(canvas)
    for share in rng.random(150):
        x, tall = share * canvas.width, canvas.height * rng.uniform(0.03, 0.08)
        tall *= 0.5 + 2 * abs(share - 0.5)
        for tier in np.linspace(0.25, 1, 5):
            foot, half = canvas.height * (horizon + 0.01) - tall * (1 - tier), tall * tier * 0.22
            pen.polygon([(x - half, foot), (x + half, foot), (x, foot - tall * 0.38)], 255)
    return darkroom.to_array(canvas.reduce(2))[..., None]


def landscape(
    size: Size, night: Night, horizon: float, seed: int, moon: Point | None = None
) -> Array:
    """`horizon` is a share of the height, and `moon` is (x, y, radius) in shares of the size."""
    down = np.linspace(0, 1, size[1], dtype="f4")[:, None, None]
    values = mix(rgb(night.zenith), rgb(night.haze), np.minimum(down / horizon, 1) ** 1.5)
    stars = np.random.default_rng(seed).random(size[::-1], "f4")[..., None] ** (size[0] * 2)
    values = values + stars * 0.7 * (night != SUNRISE)
    values = darkroom.screen(values, _aurora(size, night.aurora, horizon, seed))
    if moon:
        values = _moon(values, night, moon)
    values = _mountains(values, night, horizon, seed)
    values = mix(values, rgb(tint(night.haze, night.zenith, 0.6)), _pines(size, horizon, seed))
    drifts = darkroom.clouds(size, (4, 22), seed, 3)[..., None]
    near = np.clip((down - horizon) / max(1 - horizon, 0.1), 0, 1) ** 0.5
    snow = mix(rgb(night.haze), rgb(night.snow), 0.3 + 0.6 * near + 0.07 * drifts)
    return mix(values, snow, np.clip((down - horizon) * size[1] / 3, 0, 1))


def snowfall(size: Size, seed: int, count: int, wind: float = 0) -> Array:
    """Light to screen over a picture. `wind` draws each flake out into a streak."""
    canvas, rng = Image.new("L", (size[0] * 2, size[1] * 2)), np.random.default_rng(seed)
    pen = ImageDraw.Draw(canvas)
    for x, y, near in rng.random((count, 3)) * (*canvas.size, 1):
        radius, tone = 1.2 + 3.5 * near**4, int(110 + 120 * near)
        if wind:
            pen.line((x, y, x + wind * radius, y + wind * radius / 3), tone, round(radius))
        else:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), tone)
    return darkroom.blurred(darkroom.to_array(canvas.reduce(2)), 0.7)[..., None] * rgb("e0ecff")


def glow(size: Size, centre: Point, radius: float, colour: str) -> Array:
    return np.exp(-darkroom.distance_from(size, *centre)[..., None] / radius) * rgb(colour)


def graded(values: Array) -> Image.Image:
    """Bloom and dark corners."""
    size = values.shape[1::-1]
    bloom = darkroom.blurred(np.clip(values - 0.68, 0, 1), size[1] / 45)
    corners = darkroom.distance_from(size, 0.5, 0.5) / np.hypot(0.5, size[0] / size[1] / 2)
    return darkroom.to_picture(
        darkroom.screen(values, bloom) * (1 - 0.45 * corners[..., None] ** 3)
    )
