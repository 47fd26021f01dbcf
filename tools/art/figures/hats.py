"""Hats and spectacles, for `Face.extras`. Bind their colours with functools.partial."""

import numpy as np

from tools.art.figures.clay import Clay, star
from tools.art.figures.faces import EYE_X, EYE_Z, Face
from tools.art.figures.paints import GOLD, RUBBER, STEEL, WHITE, Paint, shade, streaked
from tools.art.figures.space import SIDES, Array, Frame, at


def _upper_half(points: Array) -> Array:
    return -points[:, 2]


def _brimmed(clay: Clay, paint: Paint, band: str, reach: float, curl: float) -> None:
    def brim(points: Array) -> Array:
        x, y, z = points.T
        return np.maximum(
            np.hypot(x, y) - reach, (abs(z - curl * (18 * x**4 + 0.3 * x**2)) - 0.008) * 0.8
        )

    clay.frame = at((0, 0.012, 0.1), (-13, 0, 0))
    clay.shape(brim, (-reach, -reach, -0.04), (reach, reach, 0.13), paint)
    clay.ball((0, 0, 0.035), (0.126, 0.143, 0.125), paint, keep=_upper_half)
    clay.tube([(0, -0.08, 0.175), (0, 0.08, 0.175)], 0.036, None, mode="cut", blend=0.03)
    clay.skirt((0.04, 0.008), (0.129, 0.129), band, depth=1.14, pleat=0)


def stetson(clay: Clay, face: Face) -> None:
    _brimmed(clay, "8a5a2e", "281a10", 0.245, 1)
    clay.slab(star((0, 0.062), 0.032), 0.007, GOLD, y=-0.146)
    clay.frame = Frame()


def straw_hat(clay: Clay, face: Face) -> None:
    _brimmed(clay, streaked("dcb860", (50, 50, 90), 0.12), "a82820", 0.26, -0.25)
    clay.frame = Frame()


def peaked_cap(clay: Clay, face: Face, colour: str, badge: Paint = WHITE) -> None:
    clay.frame = at((0, 0.008, 0.082), (-12, 0, 0))
    clay.ball((0, 0, 0.01), (0.131, 0.146, 0.108), colour, keep=_upper_half)
    clay.ball((0, -0.13, 0.006), (0.104, 0.11, 0.011), shade(colour))
    clay.spot(0, 0.056, 0.027, badge)
    clay.frame = Frame()


def beanie(clay: Clay, face: Face, colour: str) -> None:
    clay.frame = at((0, 0.012, 0.072), (-15, 0, 0))
    clay.ball(
        (0, 0.008, 0.025),
        (0.128, 0.143, 0.115),
        colour,
        keep=_upper_half,
        folds=(0.004, (14, 14, 2)),
    )
    for angle in np.linspace(0, 2 * np.pi, 44, endpoint=False):
        x, y = 0.122 * np.sin(angle), 0.138 * np.cos(angle)
        clay.tube([(x, y, 0.004), (x, y, 0.042)], 0.0125, colour)
    clay.frame = Frame()


def nurse_cap(clay: Clay, face: Face) -> None:
    clay.frame = at((0, -0.045, 0.178), (-20, 0, 0))
    clay.slab(
        [(-0.08, -0.04), (0.08, -0.04), (0.108, 0.045), (0, 0.062), (-0.108, 0.045)],
        0.036,
        "ffffff",
        bevel=0.014,
    )
    for half in ((0.034, 0.06, 0.011), (0.011, 0.06, 0.034)):
        clay.box((0, 0, 0.014), half, "109898", 0.001, mode="paint")
    clay.frame = Frame()


def headband(clay: Clay, face: Face, colour: str) -> None:
    clay.frame = at((0, 0.008, 0.066), (-10, 0, 0))
    clay.skirt((0.024, -0.01), (0.124, 0.129), colour, depth=1.1, pleat=0)
    clay.skirt((0.011, 0.003), (0.14, 0.14), WHITE, depth=1.1, pleat=0, mode="paint")
    clay.frame = Frame()


def head_mirror(clay: Clay, face: Face) -> None:
    clay.ring((0, 0.008, 0.085), (0.112, 0.128), 0.008, RUBBER, (80, 0, 0))
    clay.rod((0.03, -0.122, 0.115), (0.033, -0.136, 0.118), 0.043, STEEL)
    clay.ball((0.033, -0.137, 0.118), 0.008, RUBBER)


def spectacles(clay: Clay, face: Face, rims: Paint = GOLD, thickness: float = 0.0032) -> None:
    for side in SIDES:
        clay.ring((side * EYE_X, -0.134, EYE_Z), (0.035, 0.029), thickness, rims, (0, 0, side * 9))
        clay.tube(
            [(side * 0.084, -0.128, 0.014), (side * 0.112, -0.07, 0.02), (side * 0.12, 0, 0.02)],
            thickness,
            rims,
        )
    clay.tube([(-0.014, -0.14, 0.016), (0.014, -0.14, 0.016)], thickness, rims)
