"""Markers and symbols, each about 1 across and facing the front."""

import numpy as np

from tools.art.figures.clay import Clay, smoothed, star
from tools.art.figures.paints import BONE, GOLD, STEEL, WHITE, Finish, Paint, shade, stained
from tools.art.figures.space import SIDES, Array, at

STEP = 0.006
DARK = "14101a"


def _disc(rim: Paint, face: Paint) -> Clay:
    clay = Clay(STEP, wash=0.7)
    clay.rod((0, 0, 0), (0, 0.05, 0), 0.48, face)

    def hoop(points: Array) -> Array:
        return np.hypot(np.hypot(points[:, 0], points[:, 2]) - 0.47, points[:, 1]) - 0.042

    clay.shape(hoop, (-0.52, -0.05, -0.52), (0.52, 0.05, 0.52), rim)
    return clay


def _clawing_hand(clay: Clay, paint: Paint) -> None:
    clay.tube([(0.03, 0, -0.39), (0, 0, -0.12)], (0.085, 0.068), paint)
    clay.ball((0, -0.01, -0.04), (0.14, 0.07, 0.14), paint, blend=0.04)
    fingers = (
        ((-0.08, -0.09), (-0.22, -0.04), (-0.28, 0.07)),
        ((-0.08, 0.04), (-0.16, 0.19), (-0.14, 0.31)),
        ((-0.01, 0.06), (-0.02, 0.24), (0.025, 0.365)),
        ((0.06, 0.05), (0.12, 0.2), (0.18, 0.29)),
        ((0.1, 0), (0.22, 0.08), (0.295, 0.12)),
    )
    for finger in fingers:
        clay.tube([(x, -0.02, z) for x, z in finger], (0.046, 0.04, 0.02), paint, blend=0.012)


def taken_over() -> Clay:
    clay = _disc("e03028", "480c12")
    _clawing_hand(clay, "b8e090")
    return clay


def icon() -> Clay:
    clay = _disc("c82420", Finish(stained("f8e8b0", 0.7, "dcc488", 1.5), glow=0.25))
    _clawing_hand(clay, "182418")
    return clay


def lights_out() -> Clay:
    clay = _disc("f0c038", "181830")
    clay.ball((0, 0, 0.1), (0.23, 0.08, 0.23), "f4ecb8")
    clay.box((0, 0, -0.12), (0.1, 0.05, 0.08), "f4ecb8", 0.04, blend=0.06)
    for z, half in ((-0.225, 0.085), (-0.28, 0.08), (-0.335, 0.04)):
        clay.tube([(-half, -0.02, z), (half, -0.02, z)], 0.03, STEEL)
    clay.box((0, -0.07, 0), (0.45, 0.03, 0.046), "e02828", 0.02, (0, -45, 0))
    return clay


def heavy_rain() -> Clay:
    clay = _disc("58a8f0", "142848")
    for x, z, radius in (
        (-0.21, 0.1, 0.12),
        (-0.04, 0.19, 0.17),
        (0.13, 0.15, 0.13),
        (0.24, 0.08, 0.1),
        (0, 0.07, 0.1),
    ):
        clay.ball((x, -0.02, z), (radius * 1.1, 0.08, radius), "dce4f0", blend=0.02)
    for x, z in ((-0.22, -0.22), (-0.04, -0.3), (0.16, -0.24)):
        clay.tube(
            [(x, -0.01, z), (x + 0.07, -0.01, z + 0.16)], (0.048, 0.012), Finish("68c0ff", glow=0.3)
        )
    return clay


def cornered() -> Clay:
    clay = _disc("f08428", "402010")
    clay.slab(
        [
            (-0.29, 0.27),
            (-0.19, 0.27),
            (-0.19, -0.19),
            (0.27, -0.19),
            (0.27, -0.29),
            (-0.29, -0.29),
        ],
        0.05,
        WHITE,
        bevel=0.02,
    )
    clay.ball((-0.08, -0.02, -0.08), 0.085, GOLD)
    clay.frame = at((0.02, 0, 0.02), (0, 45, 0))
    arrow = [
        (0, 0),
        (0.19, 0.2),
        (0.07, 0.2),
        (0.07, 0.37),
        (-0.07, 0.37),
        (-0.07, 0.2),
        (-0.19, 0.2),
    ]
    clay.slab(arrow, 0.05, "f84030", bevel=0.02)
    return clay


def held() -> Clay:
    clay = _disc("a8b0c0", "303448")
    clay.ring((0, -0.02, 0.13), (0.14, 0.18), 0.042, STEEL)
    clay.box((0, -0.03, -0.11), (0.235, 0.07, 0.18), GOLD, 0.05)
    clay.tube([(0, -0.1, -0.06), (0, -0.1, -0.19)], (0.05, 0.025), DARK, mode="cut")
    return clay


def wound() -> Clay:
    clay = Clay(STEP, wash=0.5)
    clay.ball((0, 0, -0.15), 0.33, "d81c24")
    clay.rod((0, 0, 0), (0, 0, 0.54), (0.285, 0.004), "d81c24", blend=0.03)
    clay.strand(
        [(-0.2, -0.26, -0.16), (-0.17, -0.27, -0.04), (-0.1, -0.24, 0.08)],
        (0.025, 0.04, 0.02),
        "ffc8c0",
        mode="paint",
        blend=0.02,
    )
    return clay


def _heart_outline() -> Array:
    half = smoothed(
        [(0, 0.26), (0.2, 0.44), (0.44, 0.35), (0.48, 0.1), (0.28, -0.2), (0, -0.46)], 18
    )
    return np.concatenate([half, half[-2:0:-1] * (-1, 1)], dtype="f4")


def heart() -> Clay:
    clay = Clay(STEP, wash=0)
    clay.slab(_heart_outline(), 0.15, "e82430", bevel=0.15)
    clay.ball(
        (-0.27, -0.14, 0.27), (0.1, 0.1, 0.05), "ffd8d0", (0, -35, 0), mode="paint", blend=0.03
    )
    return clay


def heart_empty() -> Clay:
    clay, outline = Clay(STEP, wash=0), _heart_outline() * 0.93
    clay.slab(outline, 0.01, "241820")
    clay.tube(np.insert([*outline, outline[0]], 1, 0, 1), 0.036, "907078")
    return clay


def sun() -> Clay:
    clay = Clay(STEP, wash=0.4)
    clay.slab(star((0, 0), 0.54, 12, 0.6), 0.03, Finish("f89018", glow=0.2), bevel=0.015)
    clay.ball((0, -0.02, 0), (0.3, 0.12, 0.3), Finish("ffd848", glow=0.25))
    return clay


def moon() -> Clay:
    clay, pale = Clay(STEP, wash=0.6), "dce8fc"
    clay.ball((0, 0, 0), (0.5, 0.16, 0.5), Finish(pale, glow=0.15))
    clay.rod((0.25, -0.3, 0.14), (0.25, 0.3, 0.14), 0.39, shade(pale, 0.1), mode="cut", blend=0.04)
    for x, z, radius in ((-0.32, 0.1, 0.06), (-0.2, -0.24, 0.075), (0.05, -0.37, 0.04)):
        clay.ball(
            clay.front(x, z), (radius, 0.025, radius), shade(pale, 0.2), mode="cut", blend=0.015
        )
    return clay


def skull() -> Clay:
    clay = Clay(STEP, wash=0.3)
    clay.ball((0, 0, 0.13), (0.4, 0.3, 0.37), BONE)
    clay.box((0, -0.08, -0.22), (0.21, 0.16, 0.12), BONE, 0.08, blend=0.06)
    for side in SIDES:
        clay.ball((side * 0.27, -0.12, -0.1), (0.11, 0.11, 0.085), BONE, blend=0.04)
        clay.ball(
            (side * 0.165, -0.26, 0.03),
            (0.125, 0.16, 0.11),
            DARK,
            (0, side * -22, 0),
            mode="cut",
            blend=0.02,
        )
    clay.slab([(0, -0.06), (0.06, -0.2), (-0.06, -0.2)], 0.1, DARK, y=-0.27, mode="cut")
    for x in (-0.15, -0.05, 0.05, 0.15):
        clay.box((x, -0.19, -0.37), (0.043, 0.04, 0.085), WHITE, 0.03)
    return clay


def search() -> Clay:
    clay = Clay(STEP, wash=0.5)
    clay.rod((0, 0, 0), (0, 0.02, 0), 0.28, Finish("78b8e0", glow=0.1))
    clay.ring((0, 0, 0), 0.29, 0.05, GOLD)
    clay.strand(
        [(-0.18, 0, 0.02), (-0.13, 0, 0.13), (-0.02, 0, 0.18)], 0.028, "ffffff", mode="paint"
    )
    clay.frame = at(turn=(0, -45, 0))
    clay.tube([(0, 0, -0.32), (0, 0, -0.42)], 0.045, GOLD)
    clay.tube([(0, 0, -0.47), (0, 0, -0.76)], (0.066, 0.078), "a86030")
    return clay


TOKENS = (
    taken_over,
    lights_out,
    heavy_rain,
    cornered,
    wound,
    heart,
    heart_empty,
    sun,
    moon,
    skull,
    search,
    held,
    icon,
)
