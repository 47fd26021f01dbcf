"""Weapons, with the grip at the origin. Handles run along Z, and barrels point along -Y."""

import numpy as np

from tools.art.figures.clay import Clay
from tools.art.figures.paints import GOLD, IRON, RUBBER, STEEL, Finish, Paint, stained, streaked
from tools.art.figures.space import SIDES, at

ASH = streaked("dcac68")
WALNUT = streaked("8c4c22", (4, 40, 40))
RED = Finish(stained("d42820", 1.7, "585058", 12), metal=0.15)
BLADE = Finish(stained("c4ccd4", 1.1, grain=8), metal=0.45)


def _side_on(step: float, scale: float = 1) -> Clay:
    """Clay for drawing a weapon in profile, with its business end towards +X."""
    clay = Clay(step * scale)
    clay.frame = at(turn=(0, 0, -90), scale=scale)
    return clay


def _trigger(clay: Clay, x: float, z: float) -> None:
    clay.ring((x, 0, z), (0.036, 0.03), 0.0055, IRON)
    clay.strand(
        [(x - 0.004, 0, z + 0.03), (x - 0.01, 0, z + 0.005), (x + 0.004, 0, z - 0.014)],
        0.005,
        STEEL,
    )


def _pistol_grip(clay: Clay, paint: Paint) -> None:
    outline = [
        (-0.02, 0.06),
        (0.035, 0.045),
        (0.018, -0.01),
        (0.016, -0.08),
        (-0.062, -0.075),
        (-0.05, 0),
    ]
    clay.slab(outline, 0.021, paint, bevel=0.016)
    clay.rod((-0.016, -0.023, -0.015), (-0.016, 0.023, -0.015), 0.008, GOLD)
    clay.strand([(-0.005, 0, 0.09), (-0.022, 0, 0.118), (-0.045, 0, 0.126)], (0.011, 0.006), IRON)
    _trigger(clay, 0.06, 0.018)


def revolver() -> Clay:
    clay = _side_on(0.0018, 1.35)
    _pistol_grip(clay, WALNUT)
    clay.slab(
        [(-0.025, 0.05), (0, 0.108), (0.03, 0.125), (0.14, 0.125), (0.14, 0.045), (0.03, 0.032)],
        0.015,
        STEEL,
    )
    clay.rod((0.035, 0, 0.08), (0.115, 0, 0.08), 0.038, Finish("8c98a8", metal=0.55))
    for angle in np.arange(6) * np.pi / 3 + 0.5:
        y, z = 0.042 * np.cos(angle), 0.08 + 0.042 * np.sin(angle)
        clay.tube([(0.068, y, z), (0.115, y, z)], 0.011, IRON, mode="cut")
    clay.rod((0.13, 0, 0.1), (0.32, 0, 0.1), 0.018, STEEL)
    clay.tube([(0.13, 0, 0.072), (0.23, 0, 0.074)], 0.009, IRON)
    clay.slab([(0.28, 0.11), (0.31, 0.138), (0.315, 0.11)], 0.005, IRON)
    clay.rod((0.28, 0, 0.1), (0.33, 0, 0.1), 0.01, "101010", mode="cut")
    return clay


def signal_flare() -> Clay:
    clay = _side_on(0.0018, 1.35)
    orange = Finish("f86818", metal=0.1)
    _pistol_grip(clay, RUBBER)
    clay.box((0.04, 0, 0.07), (0.06, 0.02, 0.036), orange, 0.014)
    clay.rod((0.03, 0, 0.095), (0.235, 0, 0.095), 0.038, orange)
    for x, paint in ((0.03, GOLD), (0.17, "f4f0e0"), (0.225, orange)):
        clay.rod((x, 0, 0.095), (x + 0.018, 0, 0.095), 0.043, paint)
    clay.rod((0.18, 0, 0.095), (0.26, 0, 0.095), 0.03, "301008", mode="cut")
    clay.rod((0.085, -0.024, 0.052), (0.085, 0.024, 0.052), 0.008, STEEL)
    return clay


def pump_shotgun() -> Clay:
    clay = _side_on(0.0032)
    stock = [
        (0.06, 0.085),
        (-0.04, 0.05),
        (-0.09, 0.055),
        (-0.33, 0.02),
        (-0.32, -0.125),
        (-0.07, -0.025),
        (-0.03, -0.04),
        (0.06, 0.01),
    ]
    clay.slab(stock, 0.028, WALNUT, bevel=0.022)
    clay.box((-0.33, 0, -0.052), (0.014, 0.03, 0.078), RUBBER, turn=(0, -4, 0))
    clay.box((0.15, 0, 0.054), (0.11, 0.028, 0.046), IRON, 0.014)
    clay.box((0.17, 0, 0.066), (0.045, 0.03, 0.014), STEEL)
    clay.rod((0.24, 0, 0.078), (0.8, 0, 0.078), 0.023, Finish("8894a4", metal=0.55))
    clay.rod((0.24, 0, 0.03), (0.7, 0, 0.03), 0.019, IRON)
    clay.box((0.66, 0, 0.054), (0.012, 0.025, 0.048), IRON, 0.012)
    for x in np.linspace(0.36, 0.56, 8):
        clay.ball((x, 0, 0.026), (0.02, 0.04, 0.04), WALNUT, blend=0.006)
    clay.ball((0.775, 0, 0.104), 0.008, GOLD)
    clay.rod((0.75, 0, 0.078), (0.82, 0, 0.078), 0.015, "101010", mode="cut")
    _trigger(clay, 0.08, -0.012)
    return clay


def baseball_bat() -> Clay:
    clay = Clay(0.0035)
    clay.tube(
        [(0, 0, z) for z in np.linspace(-0.2, 0.68, 6)],
        (0.024, 0.025, 0.034, 0.052, 0.063, 0.064),
        ASH,
    )
    clay.ball((0, 0, -0.215), (0.042, 0.042, 0.02), ASH)
    for z in np.arange(-0.18, 0.08, 0.03):
        clay.ball((0, 0, z), (0.031, 0.031, 0.024), "384058", (0, 14, 0))
    clay.rod((0, 0, 0.3), (0, 0, 0.33), 0.07, "b82820", mode="paint")
    clay.ball(
        (0.02, -0.02, 0.68), (0.08, 0.08, 0.13), "80121a", mode="paint", folds=(0.05, (14, 14, 4))
    )
    return clay


def meat_cleaver() -> Clay:
    clay = _side_on(0.0025)
    clay.box((0, 0, 0), (0.028, 0.019, 0.115), WALNUT, 0.016)
    for z in (-0.065, 0, 0.065):
        clay.rod((0, -0.021, z), (0, 0.021, z), 0.008, GOLD)
    clay.slab(
        [
            (-0.028, 0.1),
            (0.02, 0.1),
            (0.04, 0.135),
            (0.175, 0.135),
            (0.195, 0.3),
            (0.19, 0.46),
            (-0.035, 0.44),
        ],
        0.008,
        BLADE,
    )
    clay.box(
        (0.185, 0, 0.3),
        (0.032, 0.02, 0.18),
        Finish(stained("f4f8fc", 0.2, grain=9), metal=0.3),
        mode="paint",
    )
    clay.rod((0.008, -0.02, 0.395), (0.008, 0.02, 0.395), 0.017, IRON, mode="cut")
    return clay


def pitchfork(shaft: float = 1.08) -> Clay:
    clay = Clay(0.004)
    clay.tube([(0, 0, -shaft), (0, 0, 0.45)], 0.025, ASH)
    clay.rod((0, 0, 0.36), (0, 0, 0.52), (0.034, 0.026), RED)
    clay.frame = at(turn=(0, 0, 40))
    for x in (-0.17, -0.06, 0.06, 0.17):
        clay.strand(
            [(0, 0, 0.5), (x * 0.85, 0, 0.56), (x, -0.01, 0.74), (x, -0.04, 0.98)],
            (0.02, 0.019, 0.016, 0.007),
            STEEL,
            blend=0.01,
        )
    return clay


def fire_axe() -> Clay:
    clay = _side_on(0.003)
    clay.strand(
        [(0.015, 0, -0.24), (-0.012, 0, -0.1), (0.004, 0, 0.2), (0, 0, 0.6)],
        (0.033, 0.024, 0.026, 0.028),
        ASH,
    )
    clay.box((0, 0, -0.19), (0.06, 0.05, 0.11), RUBBER, mode="paint")
    outline = [
        (-0.24, 0.49),
        (-0.05, 0.575),
        (0.07, 0.575),
        (0.22, 0.625),
        (0.245, 0.51),
        (0.21, 0.385),
        (0.07, 0.465),
        (-0.05, 0.475),
    ]
    clay.slab(outline, 0.015, RED, bevel=0.008)
    clay.box((0, 0, 0.522), (0.052, 0.035, 0.058), RED, 0.018, blend=0.025)
    clay.box((0.235, 0, 0.5), (0.055, 0.04, 0.15), STEEL, mode="paint")
    return clay


def crowbar() -> Clay:
    clay = Clay(0.003)
    clay.frame = at(turn=(0, 0, 200))
    clay.tube([(0.035, 0, -0.3), (0, 0, -0.2), (0, 0, 0.44)], 0.022, RED)
    clay.strand([(0, 0, 0.44), (0.018, 0, 0.54), (0.095, 0, 0.58), (0.165, 0, 0.52)], 0.022, RED)
    clay.slab(
        [(0.14, 0.525), (0.18, 0.55), (0.225, 0.42), (0.195, 0.46), (0.175, 0.41)],
        0.016,
        STEEL,
        blend=0.01,
    )
    clay.slab(
        [(0.008, -0.29), (0.052, -0.27), (0.1, -0.375), (0.045, -0.395)], 0.012, STEEL, blend=0.012
    )
    return clay


def chainsaw() -> Clay:
    clay = _side_on(0.004)
    clay.strand(
        [(0.12, 0, 0.1), (-0.03, 0, 0.05), (-0.05, 0, -0.07), (0.12, 0, -0.09)], 0.021, RUBBER
    )
    clay.box((0.27, 0, 0), (0.18, 0.09, 0.115), stained("f88c14", 1.6), 0.04)
    clay.box((0.24, 0, 0.11), (0.12, 0.072, 0.035), RUBBER, 0.02)
    clay.rod((0.24, -0.105, 0), (0.24, 0.105, 0), 0.08, RUBBER)
    for z in (-0.036, 0, 0.036):
        clay.box((0.24, 0, z), (0.052, 0.11, 0.007), STEEL)
    hoop = [
        (0.39, side * y, z)
        for side in SIDES
        for y, z in ((0.11, -0.08), (0.13, 0.12), (0.06, 0.23))[::-side]
    ]
    clay.strand(hoop, 0.019, RUBBER)
    clay.box((0.72, 0, -0.01), (0.3, 0.014, 0.07), BLADE)
    clay.rod((1.02, -0.014, -0.01), (1.02, 0.014, -0.01), 0.07, BLADE)
    teeth = [(x, side * 0.074) for x in np.arange(0.48, 1.04, 0.06) for side in SIDES]
    for x, z in [*teeth, (1.072, 0.05), (1.094, 0), (1.072, -0.05)]:
        clay.box((x, 0, z - 0.01), (0.019, 0.017, 0.019), IRON, 0.003, (0, 35, 0))
    return clay


def welding_torch() -> Clay:
    clay = _side_on(0.0025)
    clay.tube(
        [(0, 0, -0.12), (0, 0, 0.1)], 0.068, Finish(stained("2468c8", 1.8, "404858", 10), metal=0.2)
    )
    clay.rod((0, 0, -0.19), (0, 0, -0.14), 0.07, IRON)
    clay.rod((0, 0, -0.05), (0, 0, 0.05), 0.08, "f4ecd8", mode="paint")
    clay.slab([(-0.035, -0.032), (0.035, -0.032), (0, 0.038)], 0.08, "e04818", mode="paint")
    clay.rod((0, 0, 0.15), (0, 0, 0.23), 0.026, GOLD)
    clay.rod((-0.03, 0, 0.2), (-0.065, 0, 0.2), 0.028, RED)
    clay.strand([(0, 0, 0.22), (0.008, 0, 0.29), (0.09, 0, 0.345)], 0.013, GOLD)
    clay.rod((0.08, 0, 0.34), (0.15, 0, 0.37), 0.022, STEEL)
    clay.tube(
        [(0.16, 0, 0.374), (0.21, 0, 0.396), (0.35, 0, 0.456)],
        (0.014, 0.03, 0.003),
        Finish("48a0ff", glow=1.4),
    )
    clay.ball(
        (0.18, 0, 0.383),
        (0.055, 0.04, 0.02),
        Finish("e0f8ff", glow=2),
        (0, -23, 0),
        mode="paint",
        blend=0.02,
    )
    return clay
