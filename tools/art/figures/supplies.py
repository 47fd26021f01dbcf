"""Things to carry that are not weapons, with the grip at the origin."""

import numpy as np

from tools.art.figures.clay import Clay
from tools.art.figures.paints import (
    GOLD,
    IRON,
    LEATHER,
    RUBBER,
    STEEL,
    WHITE,
    Finish,
    rgb,
    stained,
    streaked,
)
from tools.art.figures.space import SIDES, Array, Point, at, mix, vec


def cross() -> Clay:
    clay = Clay(0.0035)
    clay.frame = at(turn=(0, 0, 20))
    clay.box((0, 0, 0.2), (0.033, 0.022, 0.32), GOLD, 0.01)
    clay.box((0, 0, 0.34), (0.17, 0.022, 0.033), GOLD, 0.01)
    for x, z in ((-0.17, 0.34), (0.17, 0.34), (0, 0.52)):
        clay.ball((x, 0, z), (0.044, 0.026, 0.044), GOLD)
    clay.ball((0, 0, 0.34), 0.038, "d82030")
    return clay


def book() -> Clay:
    clay = Clay(0.0035)
    clay.frame = at((0, -0.03, 0.07), (0, 0, 60))
    clay.box((0, 0, 0), (0.1, 0.038, 0.135), "962024")
    clay.box((0.008, 0, 0), (0.096, 0.024, 0.138), "f0e0b0")
    for half in ((0.011, 0.041, 0.07), (0.045, 0.041, 0.011)):
        clay.box((0, 0, 0.03 - half[2] / 2), half, GOLD)
    return clay


def flashlight() -> Clay:
    clay = Clay(0.003)
    clay.rod((0, 0.1, 0), (0, -0.16, 0), 0.036, STEEL)
    clay.rod((0, -0.14, 0), (0, -0.25, 0), (0.04, 0.075), "f0c020")
    clay.ball((0, -0.25, 0), (0.066, 0.022, 0.066), Finish("fff4c0", glow=3))
    return clay


def first_aid_kit() -> Clay:
    clay = Clay(0.003)
    clay.frame = at((0, -0.2, 0), (-90, 0, 0)).carry(at(turn=(0, 0, 90)))
    clay.box((0, 0, 0), (0.19, 0.068, 0.14), stained("d82828", 2, "601818", 10), 0.028)
    clay.box((0, 0, 0), (0.194, 0.006, 0.144), STEEL, 0.006)
    for half in ((0.092, 0.072, 0.03), (0.03, 0.072, 0.092)):
        clay.box((0, 0, 0), half, WHITE, 0.004)
    clay.strand(
        [(-0.07, 0, 0.135), (-0.052, 0, 0.195), (0.052, 0, 0.195), (0.07, 0, 0.135)], 0.014, RUBBER
    )
    for side in SIDES:
        clay.box((side * 0.128, 0, 0.134), (0.02, 0.042, 0.013), STEEL)
    return clay


def flame(clay: Clay, foot: Point, size: float) -> None:
    foot = vec(foot)

    def heat(points: Array) -> Array:
        height = np.clip((points[:, 2:] - foot[2]) / size, 0, 1)
        return mix(rgb("ffe468"), rgb("ff4c10"), height**0.8)

    for angle in np.arange(7) * 2.4:
        out = vec(np.cos(angle), np.sin(angle), 0) * (0.03 + angle / 85)
        height = 1.1 - angle / 26
        path = [
            out * 0.3,
            out + vec(0, 0, height * 0.3),
            out * 0.7 + (0.07, 0, height * 0.65),
            out * 1.1 + (0.02, 0, height),
        ]
        clay.strand(
            foot + vec(path) * size,
            vec(0.1, 0.14, 0.07, 0.006) * size,
            Finish(heat, glow=1.3),
            blend=0.02 * size,
        )


def torch() -> Clay:
    clay = Clay(0.0035)
    clay.strand(
        [(0, 0, -0.2), (0.01, 0, 0.05), (0, 0, 0.36)],
        (0.024, 0.034),
        streaked("a06c38"),
        folds=(0.004, (20, 20, 3)),
    )
    for index, z in enumerate(np.arange(0.25, 0.42, 0.036)):
        clay.ring(
            (0, 0, z),
            0.04,
            0.022,
            stained("c8b898", 1.4 - index * 0.5, "201814", 12),
            (90 + 14 * (-1) ** index, 0, index * 50),
        )
    flame(clay, (0, 0, 0.41), 0.38)
    return clay


def ammo() -> Clay:
    clay = Clay(0.002)
    clay.box((0, 0, 0), (0.15, 0.08, 0.075), stained("3c6838", 1.6, "a89868", 14))
    clay.box((0, 0, -0.005), (0.11, 0.09, 0.042), "f0dca0", mode="paint")
    clay.box((0, 0, -0.005), (0.075, 0.09, 0.014), "b82820", 0.014, mode="paint")
    for x in np.linspace(-0.112, 0.112, 5):
        for y in (-0.036, 0.036):
            clay.rod((x, y, 0.05), (x, y, 0.135 + y / 2), 0.023, GOLD)
            clay.ball((x, y, 0.135 + y / 2), (0.02, 0.02, 0.046), Finish("d88050", metal=0.4))
    for place, turn in (((0.17, -0.13, -0.075), (0, 0, 0)), ((0.03, -0.17, -0.045), (0, -90, 15))):
        clay.frame = at(place, turn)
        clay.rod((0, 0, 0), (0, 0, 0.155), 0.03, "d82820")
        clay.rod((0, 0, 0), (0, 0, 0.045), 0.032, GOLD)
        clay.rod((0, 0, 0), (0, 0, 0.008), 0.036, GOLD)
    return clay


def keys() -> Clay:
    clay = Clay(0.0018)
    clay.ring((0, 0, 0.06), 0.068, 0.008, STEEL)
    for swing, y, paint in ((38, 0.012, STEEL), (-4, -0.014, GOLD)):
        clay.frame = at((-swing / 900, y, swing / 3000), (0, swing, 12))
        clay.ring((0, 0, -0.03), 0.034, 0.014, paint)
        teeth = [(0.036 - 0.018 * (index % 2), -0.26 + index * 0.018) for index in range(7)]
        clay.slab(
            [(-0.016, -0.07), (-0.016, -0.27), (0.004, -0.285), *teeth, (0.018, -0.07)],
            0.008,
            paint,
        )
        clay.box((-0.002, -0.009, -0.18), (0.003, 0.004, 0.085), IRON, mode="cut")
    clay.frame = at((0.05, 0.014, 0.012), (0, -42, 0))
    clay.slab(
        [(-0.018, 0.01), (0.018, 0.01), (0.052, -0.1), (0, -0.2), (-0.052, -0.1)],
        0.009,
        "c82c28",
        bevel=0.008,
    )
    clay.spot(0, -0.1, 0.024, WHITE)
    return clay


def spanner() -> Clay:
    clay = Clay(0.003)
    clay.box((0, 0, 0.12), (0.028, 0.014, 0.26), STEEL, 0.012)
    clay.rod((0, -0.018, 0.42), (0, 0.018, 0.42), 0.085, STEEL, blend=0.02)
    clay.box((0.014, 0, 0.48), (0.036, 0.04, 0.075), IRON, turn=(0, 14, 0), mode="cut")
    return clay


def hammer() -> Clay:
    clay = Clay(0.003)
    clay.tube([(0, 0, -0.12), (0, 0, 0.36)], 0.023, streaked("d0a060"))
    clay.rod((-0.13, 0, 0.36), (0.04, 0, 0.36), (0.046, 0.036), STEEL)
    clay.strand([(0.03, 0, 0.36), (0.11, 0, 0.35), (0.17, 0, 0.29)], (0.034, 0.008), STEEL)
    return clay


def loudhailer() -> Clay:
    clay = Clay(0.0035)
    clay.box((0, 0, 0.02), (0.022, 0.028, 0.08), RUBBER, 0.016)
    clay.rod((0, 0.09, 0.13), (0, -0.05, 0.13), 0.055, "c82820")
    clay.rod((0, -0.04, 0.13), (0, -0.3, 0.13), (0.05, 0.16), WHITE)
    clay.rod((0, -0.28, 0.13), (0, -0.305, 0.13), 0.168, "c82820")
    clay.rod((0, -0.08, 0.13), (0, -0.32, 0.13), (0.03, 0.148), "a8a8a8", mode="cut")
    return clay


def syringe() -> Clay:
    clay = Clay(0.003)
    clay.rod((0, 0, -0.03), (0, 0, 0.24), 0.038, Finish("70f0c0", glow=0.5))
    for low, high, radius in (
        (0.24, 0.28, 0.041),
        (0.28, 0.44, 0.007),
        (-0.13, 0, 0.012),
        (-0.14, -0.125, 0.04),
    ):
        clay.rod((0, 0, low), (0, 0, high), radius, STEEL)
    return clay


def lantern() -> Clay:
    clay = Clay(0.0035)
    clay.ring((0, 0, -0.09), (0.08, 0.1), 0.008, IRON)
    clay.rod((0, 0, -0.1), (0, 0, -0.17), (0.03, 0.085), LEATHER)
    clay.ball((0, 0, -0.25), (0.072, 0.072, 0.1), Finish("ffd070", glow=2.5))
    clay.rod((0, 0, -0.32), (0, 0, -0.38), 0.085, LEATHER)
    for side in SIDES:
        clay.tube([(side * 0.085, 0, -0.16), (side * 0.085, 0, -0.33)], 0.009, IRON)
    return clay


def bandage() -> Clay:
    clay = Clay(0.003)
    clay.rod((0, -0.03, 0.03), (0, -0.03, 0.14), 0.055, WHITE)
    for z in np.linspace(0.05, 0.12, 5):
        clay.strand(
            [(0.04, -0.03, z), (0.08, -0.15, z - 0.07), (0.16, -0.24, z - 0.12)],
            0.011,
            WHITE,
            blend=0.01,
        )
    return clay


def snapped_cross() -> Clay:
    clay = cross()
    clay.box(
        (0.17, 0, 0.36), (0.1, 0.1, 0.1), "806020", turn=(0, 30, 0), mode="cut", folds=(0.015, 20)
    )
    clay.box((0.26, -0.05, -0.1), (0.08, 0.022, 0.033), GOLD, 0.01, (0, 15, 20))
    return clay


def blaze() -> Clay:
    """A fire about 1 tall."""
    clay = Clay(0.012)
    for x, size in ((-0.3, 0.65), (0, 1), (0.32, 0.75)):
        flame(clay, (x, x * x, 0), size)
    return clay
