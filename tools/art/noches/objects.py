"""Objects, each sculpted facing the front, at any size: `display` frames it."""

import numpy as np

from tools.art.figures import supplies, weapons
from tools.art.figures.clay import Clay
from tools.art.figures.meshing import Sculptor, mesh_of
from tools.art.figures.paints import (
    BONE,
    GOLD,
    IRON,
    RUBBER,
    STEEL,
    WHITE,
    Finish,
    stained,
    streaked,
)
from tools.art.figures.space import SIDES, Point, at
from tools.art.figures.weapons import ASH, WALNUT
from tools.art.noches import sky
from tools.art.noches.sky import GLACIER, HEARTH, POLAR, VIOLET
from tools.art.noches.snow_set import SnowSet

STEP = 0.005
SILVER = Finish("e4ecf8", metal=0.25)


def display(sculptor: Sculptor, night: sky.Night, turn: Point, aura: str) -> SnowSet:
    """The object fills the middle of the card, in front of a glow."""
    points = at(turn=turn)(mesh_of(sculptor).vertices)
    low, high = points.min(0), points.max(0)
    width, _, height = high - low
    stage = SnowSet(night, (low + high) / 2, float(max(height, width * 0.88)) * 1.16, lens=110)
    stage.put(sculptor, (0, 0, 0), turn)
    stage.aura, stage.ambient = aura, 0.6
    return stage


def kitchen_knife() -> Clay:
    clay = Clay(0.004)
    blade = [(-0.1, 0.07), (0.35, 0.07), (0.58, 0.04), (0.45, -0.05), (0.25, -0.11), (-0.1, -0.13)]
    clay.slab(blade, 0.01, STEEL)
    clay.decal([(0.58, 0.04), *blade[3:], (-0.1, -0.09), (0.25, -0.07), (0.44, -0.02)], "ffffff")
    clay.box((-0.27, 0, 0.02), (0.18, 0.028, 0.052), WALNUT, 0.025)
    for x in (-0.38, -0.27, -0.16):
        clay.ball((x, -0.024, 0.02), 0.015, GOLD)
    return clay


def wood_axe() -> Clay:
    clay = Clay(0.006)
    clay.rod(
        (0, 0, -0.3), (0, 0, -0.02), (0.3, 0.26), streaked("785030"), folds=(0.014, (12, 12, 1))
    )
    clay.ball((0, 0, -0.02), (0.27, 0.27, 0.045), "f0f4ff", folds=(0.008, 6))
    clay.frame = at((-0.04, -0.05, 0.2), (0, -24, 0))
    clay.strand(
        [(-0.1, 0, 0.05), (0.25, 0, 0.06), (0.5, 0, 0.03), (0.66, 0, 0.05)], (0.034, 0.04), ASH
    )
    clay.slab(
        [
            (-0.08, 0.14),
            (0.08, 0.14),
            (0.07, -0.03),
            (0.17, -0.2),
            (0, -0.24),
            (-0.16, -0.2),
            (-0.07, -0.03),
        ],
        0.045,
        STEEL,
        bevel=0.02,
    )
    clay.box((0, 0, 0.07), (0.09, 0.06, 0.1), "d02828", mode="paint")
    return clay


def tinned_food() -> Clay:
    clay = Clay(STEP)
    for x, z, label in ((-0.18, 0, "d83028"), (0.18, 0, "389048"), (0, 0.33, "f0a828")):
        clay.rod((x, 0, z), (x, 0, z + 0.31), 0.16, STEEL)
        clay.rod((x, 0, z + 0.05), (x, 0, z + 0.26), 0.164, label)
        for rim in (0.01, 0.31):
            clay.ring((x, 0, z + rim), 0.16, 0.011, STEEL, (90, 0, 0))
        clay.ball((x, -0.16, z + 0.155), (0.085, 0.06, 0.05), BONE, mode="paint")
        clay.decal([(x + 0.05, z + 0.155), (x + 0.12, z + 0.2), (x + 0.12, z + 0.11)], BONE)
    return clay


def plaster() -> Clay:
    clay = Clay(STEP)
    for y, turn in ((0, 38), (-0.03, -38)):
        clay.frame = at((0, y, 0), (0, turn, 0))
        clay.box((0, 0, 0), (0.34, 0.012, 0.11), "e8b080")
        for side in SIDES:
            clay.rod((side * 0.34, -0.012, 0), (side * 0.34, 0.012, 0), 0.11, "e8b080")
            for x in (0.22, 0.29, 0.36):
                for z in (-0.04, 0.04):
                    clay.spot(side * x, z, 0.012, "a06840")
    clay.box((0, -0.012, 0), (0.12, 0.014, 0.085), WHITE, 0.012)
    return clay


def shotgun() -> Clay:
    clay = Clay(0.004)
    for z in (0.03, 0.082):
        clay.rod((-0.05, 0, z), (0.56, 0, z), 0.028, STEEL)
    clay.box((-0.08, 0, 0.04), (0.09, 0.034, 0.068), GOLD, 0.02)
    clay.box((0.15, 0, 0), (0.14, 0.036, 0.036), WALNUT, 0.025)
    clay.slab(
        [
            (-0.15, 0.09),
            (-0.28, 0.03),
            (-0.56, 0.02),
            (-0.56, -0.19),
            (-0.28, -0.06),
            (-0.15, -0.02),
        ],
        0.034,
        WALNUT,
        bevel=0.025,
    )
    clay.ring((-0.12, 0, -0.05), (0.055, 0.04), 0.009, STEEL)
    return clay


def cartridges() -> Clay:
    clay = Clay(STEP)
    clay.box((0, 0, 0), (0.33, 0.1, 0.14), "c8a060")
    clay.box((0, 0, 0), (0.34, 0.2, 0.055), "305838", mode="paint")
    for x, top in ((-0.24, 0.38), (-0.08, 0.46), (0.08, 0.4), (0.24, 0.5)):
        for low, high, radius, paint in (
            (0.1, top, 0.064, "e02828"),
            (top - 0.08, top, 0.068, GOLD),
            (top, top + 0.015, 0.076, GOLD),
        ):
            clay.rod((x, 0, low), (x, 0, high), radius, paint)
    return clay


def smoked_ham() -> Clay:
    clay = Clay(0.006)
    clay.tube(
        [(0, 0, 0), (0.42, 0, 0)], (0.25, 0.07), stained("b05828", 0.6, "783018"), folds=(0.005, 9)
    )
    clay.box((-0.34, 0, 0), (0.25, 0.4, 0.4), "f8e8d0", mode="cut")
    clay.rod((-0.12, 0, 0), (-0.08, 0, 0), 0.195, stained("e06868", 0.8, "f8c8b8", 9))
    clay.tube([(-0.09, 0, 0), (0.6, 0, 0)], 0.04, BONE)
    for side in SIDES:
        clay.ball((0.62, 0, side * 0.04), 0.052, BONE)
    clay.ring((0.44, 0, 0), 0.072, 0.014, "e0d0a0", (0, 0, 90))
    return clay


def crucifix() -> Clay:
    clay = Clay(0.004)
    clay.box((0, 0, -0.1), (0.055, 0.025, 0.36), SILVER, 0.02)
    clay.box((0, 0, 0.04), (0.24, 0.025, 0.055), SILVER, 0.02)
    for x, z in ((-0.24, 0.04), (0.24, 0.04), (0, 0.26), (0, -0.46)):
        clay.ball((x, 0, z), (0.075, 0.035, 0.075), SILVER)
    clay.ball((0, -0.02, 0.04), 0.048, Finish("e02038", glow=0.4))
    for angle in np.linspace(0, 5.2, 30):
        clay.ball((0.42 * np.sin(angle), 0.06, 0.35 * np.cos(angle)), 0.02, GOLD)
    return clay


def holy_water() -> Clay:
    clay = Clay(STEP, 0.4)
    clay.ball((0, 0, 0), 0.26, "c8e4f4")
    clay.rod((0, 0, 0.2), (0, 0, 0.42), 0.07, "c8e4f4", blend=0.05)
    clay.box((0, 0, -0.1), (0.3, 0.3, 0.23), Finish("40b0ff", glow=0.6), mode="paint")
    clay.ring((0, 0, 0.41), 0.075, 0.02, GOLD, (90, 0, 0))
    clay.rod((0, 0, 0.42), (0, 0, 0.52), (0.055, 0.07), ASH)
    for half in ((0.026, 0.03, 0.14), (0.09, 0.03, 0.026)):
        clay.box((0, -0.25, 0.05 - half[2] / 2), half, GOLD)
    return clay


def stake() -> Clay:
    clay = Clay(STEP)
    clay.tube([(-0.3, 0.08, -0.34), (0.22, 0.08, 0.22)], 0.032, WALNUT)
    clay.rod((0.1, 0.08, 0.35), (0.36, 0.08, 0.11), 0.1, WALNUT)
    clay.rod((-0.3, -0.04, 0.34), (0.1, -0.04, -0.12), 0.07, ASH)
    clay.rod((0.1, -0.04, -0.12), (0.34, -0.04, -0.4), (0.07, 0.004), "f4dca8")
    clay.ball((0.34, -0.04, -0.4), 0.15, "b01018", mode="paint", folds=(0.02, 14))
    return clay


def blood_bag() -> Clay:
    clay = Clay(STEP, 0.5)
    clay.box((0, 0, 0.03), (0.25, 0.012, 0.34), "d8e4ec", 0.012)
    clay.box((0, 0, 0), (0.22, 0.08, 0.28), Finish("c81020", glow=0.15), 0.08)
    clay.rod((0, -0.1, 0.325), (0, 0.1, 0.325), 0.025, None, mode="cut")
    clay.box((0, -0.078, 0.02), (0.13, 0.008, 0.12), WHITE)
    clay.spot(0, -0.005, 0.052, "c81020")
    clay.decal([(-0.046, 0.02), (0.046, 0.02), (0, 0.11)], "c81020")
    clay.strand(
        [(0, 0, -0.3), (0.06, 0, -0.42), (0.3, 0, -0.38), (0.38, 0, -0.1), (0.42, 0, 0.12)],
        0.017,
        "d82030",
    )
    return clay


def adrenaline() -> Clay:
    clay, dose = Clay(STEP), Finish("ffc830", glow=0.5)
    clay.tube([(0.3, 0, -0.32), (0.3, 0, -0.16)], 0.08, dose)
    clay.tube([(0.3, 0, -0.12), (0.3, 0, 0.04)], (0.035, 0.022), "d8ecf4", blend=0.03)
    clay.frame = at(turn=(0, 42, 0))
    clay.rod((0, 0, -0.2), (0, 0, 0.22), 0.075, dose)
    for low, high, radius in (
        (0.22, 0.28, 0.06),
        (0.28, 0.56, 0.011),
        (-0.42, -0.2, 0.024),
        (-0.45, -0.42, 0.09),
        (-0.23, -0.2, 0.13),
    ):
        clay.rod((0, 0, low), (0, 0, high), radius, SILVER)
    for z in np.linspace(-0.12, 0.15, 5):
        clay.box((-0.03, -0.07, z), (0.035, 0.04, 0.007), RUBBER, mode="paint")
    return clay


def sun_lamp() -> Clay:
    clay = Clay(0.006)
    clay.ball((0, 0.05, -0.5), (0.22, 0.16, 0.05), WHITE)
    clay.strand([(0, 0.05, -0.5), (0.08, 0.1, -0.3), (0, 0.12, 0)], 0.03, STEEL)
    clay.rod((0, 0.16, 0), (0, -0.06, 0), (0.1, 0.3), WHITE)
    clay.ring((0, -0.06, 0), 0.3, 0.024, STEEL)
    clay.ball((0, -0.06, 0), (0.28, 0.015, 0.28), Finish("9848ff", glow=1))
    clay.ball((0, -0.08, 0), 0.11, Finish("f0e0ff", glow=2))
    return clay


def snowshoes() -> Clay:
    clay = Clay(STEP)
    for side in SIDES:
        clay.frame = at((side * 0.2, side * 0.03, 0), (0, side * 16, 0))
        rim = [(0, 0, -0.48), (-0.1, 0, -0.2), (-0.17, 0, 0.1), (-0.11, 0, 0.32), (0, 0, 0.38)]
        for flip in SIDES:
            clay.strand(np.multiply(rim, (flip, 1, 1)), 0.024, ASH)
        for z, half in (
            (-0.2, 0.1),
            (-0.1, 0.13),
            (0, 0.155),
            (0.1, 0.165),
            (0.2, 0.155),
            (0.29, 0.12),
        ):
            clay.tube([(-half, 0, z), (half, 0, z)], 0.009, BONE)
        for x, low, high in ((-0.08, -0.24, 0.34), (0, -0.44, 0.38), (0.08, -0.24, 0.34)):
            clay.tube([(x, 0, low), (x, 0, high)], 0.009, BONE)
        clay.box((0, -0.02, 0.05), (0.12, 0.02, 0.045), "c83028", 0.02)
    return clay


def camp_stove() -> Clay:
    clay = Clay(STEP)
    clay.box((0, 0, -0.25), (0.2, 0.18, 0.13), "d84028", 0.1)
    clay.rod((0, 0, -0.14), (0, 0, -0.02), (0.04, 0.1), GOLD)
    for angle in np.arange(9) * 0.7:
        x, y = np.sin(angle), np.cos(angle)
        clay.tube(
            [(x * 0.09, y * 0.09, 0), (x * 0.17, y * 0.17, 0.13)],
            (0.03, 0.008),
            Finish("50b8ff", glow=2),
        )
    for side in SIDES:
        clay.tube(
            [(side * 0.15, 0, -0.16), (side * 0.23, 0, 0), (side * 0.22, 0, 0.15)], 0.012, IRON
        )
    clay.rod((0, 0, 0.15), (0, 0, 0.33), (0.24, 0.27), STEEL)
    clay.rod((0, 0, 0.3), (0, 0, 0.34), 0.245, "e89830", mode="cut")
    clay.tube([(0.27, 0, 0.29), (0.52, 0, 0.35)], 0.026, RUBBER)
    return clay


def lost_days() -> Clay:
    clay = Clay(0.006)
    clay.rod((0, -0.04, 0), (0, 0.08, 0), 0.3, BONE)
    clay.ring((0, -0.04, 0), 0.31, 0.036, GOLD)
    for angle in np.arange(12) * np.pi / 6:
        clay.spot(0.235 * np.sin(angle), 0.235 * np.cos(angle), 0.016, RUBBER)
    clay.tube([(-0.1, -0.05, 0.09), (0, -0.05, 0), (0.03, -0.05, 0.21)], 0.014, RUBBER)
    for side in SIDES:
        clay.ball((side * 0.22, 0, 0.33), (0.12, 0.1, 0.065), GOLD, (0, side * 35, 0))
    for x, z, turn in ((-0.42, -0.24, -25), (0.36, -0.26, 20), (0.5, 0.04, 50)):
        clay.frame = at((x, -0.12, z), (0, turn, 15))
        clay.box((0, 0, 0), (0.1, 0.01, 0.12), WHITE)
        clay.box((0, 0, 0.09), (0.11, 0.02, 0.035), "d82830", mode="paint")
    return clay


def killing_frost() -> Clay:
    clay, ice = Clay(0.006, 0.5), Finish("b8e4ff", glow=0.2)
    clay.box((0, 0, -0.06), (0.13, 0.02, 0.42), WALNUT, 0.02)
    clay.tube([(0, -0.03, -0.3), (0, -0.03, 0.26)], 0.036, WHITE)
    clay.tube([(0, -0.04, -0.35), (0, -0.04, -0.22)], (0.08, 0.034), Finish("2878ff", glow=0.6))
    for z in np.linspace(-0.18, 0.22, 6):
        clay.box((0.085, 0, z), (0.03, 0.04, 0.008), WHITE, mode="paint")
    clay.tube([(-0.48, 0, 0.38), (0.48, 0, 0.38)], 0.07, "f0f4ff", folds=(0.02, 5))
    for x, long in ((0.2, 0.55), (0.3, 0.3), (0.39, 0.45), (0.48, 0.2)):
        for side in SIDES:
            clay.tube(
                [(side * x, 0, 0.34), (side * x, 0, 0.34 - long - side * 0.07)], (0.048, 0.004), ice
            )
    return clay


def damp_powder() -> Clay:
    clay, water = Clay(0.006), Finish("60c0ff", glow=0.4)
    staves = streaked("a06c38", (16, 16, 0.5), 0.16)
    clay.ball((0, 0, 0), (0.28, 0.28, 0.46), staves, keep=lambda points: abs(points[:, 2]) - 0.28)
    for z in (-0.19, 0.19):
        clay.ring((0, 0, z), 0.255, 0.022, IRON, (90, 0, 0))
    clay.spot(0, -0.02, 0.09, RUBBER)
    clay.decal([(0.02, 0.05), (0.1, 0.13), (0.12, 0.11), (0.05, 0.02)], RUBBER)
    clay.ball((0, 0, 0.28), (0.2, 0.2, 0.05), "303038", folds=(0.008, 20))
    clay.ball((0, 0, -0.29), (0.48, 0.36, 0.018), water)
    for x, z in ((0, 0.44), (-0.2, 0.52), (0.22, 0.5), (-0.38, 0.2), (0.39, 0.12)):
        clay.tube([(x, 0, z), (x, 0, z + 0.11)], (0.042, 0.003), water)
    return clay


def sack() -> Clay:
    clay = Clay(0.01)
    clay.box(
        (0, 0, 0), (0.42, 0.24, 0.17), streaked("c8a870", (30, 30, 30)), 0.16, folds=(0.015, 4)
    )
    clay.ball((-0.1, -0.24, 0), (0.14, 0.06, 0.08), "483018", mode="cut", folds=(0.02, 12))
    clay.rod((-0.1, -0.28, -0.2), (-0.1, -0.2, 0), (0.26, 0.05), "f8d878", folds=(0.008, 30))
    return clay


# Each one's night, its turn, and the glow behind it.
DISPLAYS = {
    kitchen_knife: (POLAR, (0, -32, 8), "305890"),
    wood_axe: (POLAR, (8, 0, 0), "4878b0"),
    supplies.torch: (POLAR, (0, 24, 0), "f07820"),
    weapons.revolver: (VIOLET, (14, 0, 80), "6058b0"),
    tinned_food: (GLACIER, (12, 0, 0), "4888a8"),
    plaster: (GLACIER, (0, 0, 10), "307890"),
    shotgun: (VIOLET, (0, -30, 6), "7068c0"),
    cartridges: (VIOLET, (12, 6, -16), "7068c0"),
    smoked_ham: (GLACIER, (0, -28, 32), "4888a8"),
    crucifix: (POLAR, (0, 14, 12), "403860"),
    holy_water: (VIOLET, (0, 10, 0), "60a8f0"),
    stake: (POLAR, (0, 0, 0), "4878b0"),
    blood_bag: (GLACIER, (0, -8, 10), "58a0b8"),
    adrenaline: (POLAR, (0, 0, 0), "305890"),
    sun_lamp: (POLAR, (0, 0, -20), "b060ff"),
    snowshoes: (POLAR, (0, 0, 0), "305890"),
    camp_stove: (HEARTH, (10, 0, 0), "605080"),
    lost_days: (VIOLET, (0, -8, 0), "6058b0"),
    killing_frost: (POLAR, (0, 0, 0), "3878c0"),
    damp_powder: (POLAR, (12, 0, 0), "305890"),
}
