"""What a sculpted shape can be painted with: a hex colour, a finish, or a pattern in space."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.figures.space import Array, Point, mix, noise, vec


@dataclass(frozen=True)
class Finish:
    colour: "Paint"
    metal: float = 0
    glow: float = 0


Paint = str | Finish | Callable[[Array], Array]

STEEL = Finish("b8c2cc", metal=0.55)
IRON = Finish("545c68", metal=0.45)
GOLD = Finish("f8c840", metal=0.4)
BLOOD = "7c0e12"
BONE = "eee2bc"
LEATHER = "54321c"
RUBBER = "24242a"
WHITE = "f2efe6"


def rgb(colour: str) -> Array:
    return vec(list(bytes.fromhex(colour))) / 255


def tint(colour: str, towards: str, share: float) -> str:
    return bytes((mix(rgb(colour), rgb(towards), share) * 255).astype("u1")).hex()


def shade(colour: str, share: float = 0.35) -> str:
    return tint(colour, "140a10", share)


def sample(paint: Paint, points: Array) -> Array:
    """Red, green, blue, metal and glow at each point."""
    if isinstance(paint, Finish):
        values = sample(paint.colour, points)
        values[:, 3:] = paint.metal, paint.glow
        return values
    values = np.zeros((len(points), 5), "f4")
    values[:, :3] = paint(points) if callable(paint) else rgb(paint)
    return values


def stained(paint: Paint, rarity: float = 1.0, stain: str = BLOOD, grain: float = 4) -> Paint:
    """Mottled and splashed; the higher `rarity`, the fewer the splashes."""

    def pattern(points: Array) -> Array:
        splash = noise(points + 3, (grain, grain, grain / 2)) + 0.3 * noise(points, grain * 5)
        mottled = sample(paint, points)[:, :3] * (1 + 0.06 * noise(points, grain)[:, None])
        return mix(mottled, rgb(stain), np.clip((splash - rarity) * 4, 0, 0.88)[:, None])

    return pattern


def plaid(light: str, dark: str, checks: float = 9) -> Paint:
    def pattern(points: Array) -> Array:
        x, y, z = (points * checks).T
        bands = ((x + 0.6 * y) % 1 > 0.55) * 0.5 + (z % 1 > 0.55) * 0.5
        return mix(rgb(light), rgb(dark), bands[:, None])

    return pattern


def streaked(colour: str, grain: Point = (40, 40, 2), depth: float = 0.09) -> Paint:
    """Wood, straw or denim."""

    def pattern(points: Array) -> Array:
        return rgb(colour) * (1 + depth * noise(points, grain)[:, None])

    return pattern
