"""Flat pictures that lie on the ground and turn with their section."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from tools.art.boards import grounds
from tools.art.boards.model import Array
from tools.art.boards.texture import CELL, Canvas, mix, relief, rgb, shade, to_image

Painting = Callable[[Canvas], Image.Image]
ROAD_WHITE = "e0dcd0"
ROAD_YELLOW = "f0c040"


@dataclass(frozen=True)
class Decal:
    paint: Painting
    columns: float
    rows: float

    @property
    def name(self) -> str:
        return self.paint.__name__.replace("_", "-")

    def write(self, path: Path) -> None:
        canvas = Canvas(self.columns, self.rows, zlib.crc32(self.name.encode()))
        self.paint(canvas).save(path, optimize=True)


def decal(columns: float, rows: float) -> Callable[[Painting], Decal]:
    return lambda paint: Decal(paint, columns, rows)


def _inside(depth: Array) -> Array:
    """Coverage from a distance in cells that is positive inside a shape."""
    return np.clip(depth * CELL + 0.5, 0, 1)


def _box(c: Canvas, half_width: float, half_height: float, x: float = 0, y: float = 0) -> Array:
    return np.minimum(half_width - np.abs(c.u - x), half_height - np.abs(c.v - y))


def _line(depth: Array, width: float) -> Array:
    return _inside(width / 2 - np.abs(depth))


def _flat(c: Canvas, colour: str) -> Array:
    return shade(np.ones((*c.u.shape, 3)) * rgb(colour), 1 + 0.03 * c.noise(1.5))


def _worn_paint(c: Canvas, colour: str, cover: Array, strength: float = 0.85) -> Image.Image:
    wear = np.clip(1.05 + c.noise(1.2) * 0.2 + c.noise(9) * 0.22, 0, 1)
    return to_image(_flat(c, colour), cover * wear * strength)


def _blot(c: Canvas, grain: float, fray: float) -> Array:
    """Positive inside a ragged shape that never reaches the picture's edge."""
    reach = np.hypot(c.u / c.u.max(), c.v / c.v.max())
    return 0.58 - reach + np.clip(c.noise(grain) * fray + c.noise(2) * fray / 8, -0.38, 0.38)


def _strewn(c: Canvas, count: int, size: tuple[float, float], colours: str) -> Image.Image:
    """Small flat things, thickest in the middle."""
    width, height = (side * 3 for side in c.size)
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    for _ in range(count):
        middle = np.clip(c.rng.normal(0.5, 0.19, 2), 0.1, 0.9) * (width, height)
        angle = c.rng.uniform(0, np.pi)
        axes = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
        corners = middle + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size * 1.5 @ axes
        pen.polygon((corners + 3).ravel().tolist(), (0, 0, 0, 90))
        pen.polygon(corners.ravel().tolist(), f"#{c.rng.choice(colours.split())}")
    return image.resize(c.size, Image.Resampling.LANCZOS)


def _rug(c: Canvas, depth: Array, field: str, trim: str, pattern: Array) -> Image.Image:
    weave = mix(_flat(c, field), trim, pattern * _inside(depth - 0.11))
    weave = mix(weave, trim, _line(depth - 0.045, 0.022) + _line(depth - 0.085, 0.008))
    weave = shade(c.stained(weave, 0.1), np.clip(0.5 + depth * 40, 0.2, 1))
    return to_image(weave, _inside(depth + 0.008))


@decal(0.6, 0.5)
def blood_pool(c: Canvas) -> Image.Image:
    blot = _blot(c, 6, 0.16) - 0.1
    drops = (c.noise(1.6) - 2.1) * 3 * (blot > -0.5)
    colour = relief(mix("701416", "42080c", blot * 3), np.clip(blot * 9, 0, 1) * 0.4)
    return to_image(colour, np.clip(np.maximum(blot * 30, drops), 0, 0.88))


@decal(1.1, 0.3)
def blood_trail(c: Canvas) -> Image.Image:
    wander = np.abs(c.v - 0.04 * np.sin(c.u * 7))
    smear = 0.07 - wander + 0.04 * c.noise((0.8, 14)) - 0.05 * c.u - 14 * c.u**8
    return to_image(_flat(c, "581012"), np.clip(smear * 26, 0, 0.8) * (wander < 0.1))


@decal(0.6, 0.5)
def oil_stain(c: Canvas) -> Image.Image:
    return to_image(_flat(c, "141218"), np.clip(_blot(c, 7, 0.14) * 2.2, 0, 0.5))


@decal(0.8, 0.5)
def puddle(c: Canvas) -> Image.Image:
    blot = _blot(c, 11, 0.13)
    water = mix("343c48", "78889c", 0.4 + 0.2 * c.noise((3, 16)) - c.v)
    return to_image(
        mix("181a20", water, blot * 22), np.clip(blot * 3 + 0.45, 0, 0.6) * (blot > -0.15)
    )


@decal(1.1, 1.0)
def fallen_leaves(c: Canvas) -> Image.Image:
    return _strewn(c, 110, (5, 3.2), "d88828 b85c20 e8b040 8c4c1c")


@decal(0.7, 0.6)
def loose_papers(c: Canvas) -> Image.Image:
    return _strewn(c, 6, (15, 11), "e8e0cc d8d4c8 e0d0a0")


@decal(0.9, 0.8)
def straw(c: Canvas) -> Image.Image:
    return _strewn(c, 330, (14, 0.9), "d8b454 b89440 f0d478")


@decal(0.7, 0.6)
def litter(c: Canvas) -> Image.Image:
    return _strewn(c, 16, (7, 4.5), "b84030 d8c060 5880a8 d8d0c0 788088")


@decal(0.9, 0.8)
def wildflowers(c: Canvas) -> Image.Image:
    return _strewn(c, 36, (2.4, 2.4), "f0f0e0 f0d860 c8b8f0")


@decal(2.2, 1.3)
def mist(c: Canvas) -> Image.Image:
    fade = np.clip(1 - np.hypot(c.u / c.u.max(), c.v / c.v.max()), 0, 1)
    wisps = np.clip(0.6 + 0.3 * c.noise((9, 30)) + 0.08 * c.noise((3, 12)), 0, 1)
    return to_image(np.ones((*fade.shape, 3)) * rgb("e8f0f8"), fade * wisps * 0.75)


@decal(1.3, 0.8)
def trodden_path(c: Canvas) -> Image.Image:
    return to_image(grounds.dirt(c), np.clip((_blot(c, 6, 0.07) + 0.2) * 3.5, 0, 0.92))


def _winding(c: Canvas, half_width: float, sway: float, bends: float) -> Array:
    """Positive within a band that snakes along the picture and narrows away at both ends."""
    along = c.u / c.u.max()
    taper = half_width * (1 - along**12 * 1.6)
    return taper - np.abs(c.v - sway * np.sin(along * np.pi * bends)) + c.noise(9) * 0.018


def _water(c: Canvas, depth: Array) -> Image.Image:
    water = mix("88a8a4", "3c6470", depth * 6)
    water = mix(water, "c0e0e8", (c.noise((1.2, 8)) - 1.5) * 0.7)
    bank = mix("5c5440", "242820", depth * 16 + 1)
    return to_image(mix(bank, water, _inside(depth)), depth * 22 + 1.9)


@decal(3.0, 0.8)
def trail(c: Canvas) -> Image.Image:
    depth = _winding(c, 0.17, 0.12, 1) + c.noise(2) * 0.012
    return to_image(grounds.dirt(c) * (1.2, 1.14, 1), np.clip(depth * 14 + 0.5, 0, 0.95))


@decal(5.8, 1.0)
def creek(c: Canvas) -> Image.Image:
    return _water(c, _winding(c, 0.18, 0.16, 2))


@decal(1.4, 1.0)
def pond(c: Canvas) -> Image.Image:
    return _water(c, _blot(c, 16, 0.07) * 0.5)


@decal(1.0, 0.36)
def mine_rails(c: Canvas) -> Image.Image:
    sleepers = _line(c.u % 0.125 - 0.0625, 0.055) * _line(c.v, 0.3)
    track = np.abs(c.v) - 0.085
    steel = mix("18181c", "c0c4c8", _line(track, 0.018))
    rails = _line(track, 0.036)
    return to_image(mix(_flat(c, "5c4028"), steel, rails), np.maximum(sleepers, rails))


@decal(5.8, 1.7)
def runway_markings(c: Canvas) -> Image.Image:
    from_end = 2.9 - np.abs(c.u)
    edges = _line(np.abs(c.v) - 0.8, 0.04)
    keys = _line(c.v % 0.22 - 0.11, 0.11) * _line(c.v, 1.32) * _line(from_end - 0.35, 0.55)
    dashes = _line(c.u % 0.6 - 0.3, 0.34) * _line(c.v, 0.06) * (from_end > 0.8)
    return _worn_paint(c, ROAD_WHITE, np.maximum.reduce([edges, keys, dashes]), 0.75)


@decal(1.0, 0.5)
def paved_path(c: Canvas) -> Image.Image:
    depth = 0.23 - np.abs(c.v)
    setts = mix("b0aca0", grounds.cobbles(c), _inside(depth - 0.035))
    return to_image(shade(setts, np.clip(0.4 + depth * 60, 0.2, 1)), _inside(depth + 0.015))


@decal(1.0, 0.4)
def stepping_stones(c: Canvas) -> Image.Image:
    stones = [
        0.11 - np.hypot(c.u - x, (c.v - y) * 0.85)
        for x, y in ((-0.33, 0.03), (0, -0.03), (0.33, 0.02))
    ]
    depth = np.max(stones, 0) + c.noise(7) * 0.012
    stone = shade(c.mottled("88867c", "b0aca0", 8), np.clip(0.55 + depth * 30, 0.2, 1))
    return to_image(stone, _inside(depth + 0.012))


@decal(1.8, 1.8)
def plaza(c: Canvas) -> Image.Image:
    radius, angle = np.hypot(c.u, c.v), np.arctan2(c.v, c.u)
    ring = (radius / 0.088).astype(int)
    along = (angle / 2 / np.pi + 1) * (ring * 5 + 4) + ring * 0.37
    tones = c.rng.random((16, 97))[ring, along.astype(int) % (ring * 5 + 4)]
    setts = mix("8c6c58", "b0947c", tones)
    setts = mix(setts, mix("98968c", "bcb8ac", tones), np.isin(ring, (5, 9)))
    joints = np.minimum(radius % 0.088, along % 1 * 0.1)
    setts = shade(setts, np.where(joints < 0.011, 0.72, 1))
    for turn, length in ((np.pi / 4, 0.3), (0, 0.44)):
        off_axis = (angle + turn + np.pi / 4) % (np.pi / 2) - np.pi / 4
        point = (length - radius * np.cos(off_axis)) * 0.24 - radius * np.abs(np.sin(off_axis))
        setts = mix(setts, mix("50585c", "d0c090", off_axis > 0), _inside(point))
    setts = shade(c.stained(setts, 0.08), 1 + 0.03 * c.noise(1))
    return to_image(shade(setts, np.clip((0.89 - radius) * 60, 0.2, 1)), _inside(0.89 - radius))


@decal(0.5, 1.1)
def zebra_crossing(c: Canvas) -> Image.Image:
    return _worn_paint(
        c, ROAD_WHITE, _line((c.v + 0.11) % 0.22 - 0.11, 0.11) * _inside(_box(c, 0.23, 0.5)), 0.7
    )


@decal(1.0, 0.1)
def road_dashes(c: Canvas) -> Image.Image:
    return _worn_paint(c, ROAD_YELLOW, _line(np.abs(c.u) - 0.25, 0.28) * _line(c.v, 0.045))


@decal(1.1, 1.1)
def road_bend(c: Canvas) -> Image.Image:
    """Dashes round a quarter circle of one cell's radius."""
    x, y = 0.55 - c.u, 0.55 - c.v
    dashes = _line(np.arctan2(y, x) % (np.pi / 6) - np.pi / 12, 0.28)
    return _worn_paint(c, ROAD_YELLOW, dashes * _line(np.hypot(x, y) - 1, 0.045))


@decal(1.1, 0.5)
def dropped_kerb(c: Canvas) -> Image.Image:
    """Lays asphalt over a pavement, where a side road joins."""
    flare = 0.42 + np.clip(c.v, 0, 1) ** 2 * 2 - np.abs(c.u)
    return to_image(grounds.asphalt(c), _inside(flare) * np.clip((0.25 - np.abs(c.v)) * 30, 0, 1))


@decal(1.3, 0.75)
def parking_bay(c: Canvas) -> Image.Image:
    return _worn_paint(c, ROAD_WHITE, _line(_box(c, 0.62, 0.34), 0.03) * (c.u < 0.55), 0.7)


@decal(1.5, 0.6)
def skid_marks(c: Canvas) -> Image.Image:
    tracks = _line(np.abs(c.v + 0.07 - 0.22 * c.u**2) - 0.16, 0.06)
    return _worn_paint(c, "121216", tracks * np.clip(c.u + 0.75, 0, 1) * (c.u < 0.72), 0.55)


@decal(0.3, 0.3)
def manhole(c: Canvas) -> Image.Image:
    depth = 0.135 - np.hypot(c.u, c.v)
    studs = (c.x % 6 < 3) & (c.y % 6 < 3) & (depth > 0.04)
    iron = mix(mix("4c443c", "7c7468", studs), "1c1c20", _line(depth - 0.025, 0.012))
    return to_image(iron, _inside(depth))


@decal(1.0, 0.12)
def hazard_stripe(c: Canvas) -> Image.Image:
    stripes = mix("202024", ROAD_YELLOW, _line((c.u + c.v) % 0.2 - 0.1, 0.1))
    return to_image(stripes, _line(c.v, 0.09) * np.clip(0.8 + c.noise(3) * 0.2, 0, 0.85))


@decal(0.56, 2.2)
def aisle_carpet(c: Canvas) -> Image.Image:
    diamonds = _line(np.abs(c.u) + np.abs(c.v % 0.3 - 0.15) - 0.08, 0.015)
    return _rug(c, _box(c, 0.26, 1.08), "6c2028", "c89c48", diamonds * 0.6)


@decal(1.1, 0.8)
def persian_rug(c: Canvas) -> Image.Image:
    medallion = np.sin((np.abs(c.u) * 0.7 + np.abs(c.v)) * 48) * np.cos(c.u * 40) > 0.45
    return _rug(c, _box(c, 0.53, 0.38), "702830", "c0a070", medallion * 0.55)


@decal(1.1, 0.7)
def green_rug(c: Canvas) -> Image.Image:
    return _rug(c, _box(c, 0.53, 0.33), "2c5444", "c0a860", np.zeros_like(c.u))


@decal(0.9, 0.9)
def rag_rug(c: Canvas) -> Image.Image:
    radius = np.hypot(c.u, c.v)
    return _rug(c, 0.43 - radius, "486078", "c0a884", _line(radius % 0.09 - 0.045, 0.035) * 0.7)


@decal(2.7, 1.5)
def basketball_court(c: Canvas) -> Image.Image:
    court, from_end = _box(c, 1.3, 0.7), 1.3 - np.abs(c.u)
    key, circle = np.minimum(0.5 - from_end, 0.2 - np.abs(c.v)), 0.24 - np.hypot(c.u, c.v)
    arcs = (0.2 - np.hypot(from_end - 0.5, c.v), 0.62 - np.hypot(from_end - 0.22, c.v))
    lines = np.max([_line(shape, 0.018) for shape in (court, key, circle, *arcs)], 0)
    filled = np.maximum(_inside(key), _inside(circle))
    paint = mix("30548c", "8c2824", lines)
    return to_image(paint, np.maximum(lines, filled) * _inside(court + 0.01) * 0.75)


@decal(0.7, 0.7)
def medical_emblem(c: Canvas) -> Image.Image:
    cross = np.maximum(_box(c, 0.2, 0.065), _box(c, 0.065, 0.2))
    ring = _line(np.hypot(c.u, c.v) - 0.3, 0.035)
    return _worn_paint(c, "287c78", np.maximum(_inside(cross), ring), 0.7)


@decal(0.8, 0.8)
def sheriff_star(c: Canvas) -> Image.Image:
    radius = np.hypot(c.u, c.v)
    off_axis = (np.arctan2(c.v, c.u) + np.pi / 6) % (np.pi / 3) - np.pi / 6
    star = (0.28 - radius * np.cos(off_axis)) * 0.5 - radius * np.abs(np.sin(off_axis))
    inlay = mix("34486c", "c8a850", _inside(star) + _line(radius - 0.33, 0.025))
    return to_image(c.stained(inlay), _inside(0.37 - radius) * 0.8)


@decal(1.0, 0.4)
def hopscotch(c: Canvas) -> Image.Image:
    squares = [
        (-0.36, 0),
        (-0.18, 0),
        (0, -0.09),
        (0, 0.09),
        (0.18, 0),
        (0.36, -0.09),
        (0.36, 0.09),
    ]
    chalk = np.max([_line(_box(c, 0.09, 0.09, x, y), 0.013) for x, y in squares], 0)
    return _worn_paint(c, "f0d8e0", chalk, 0.7)
