"""Objects from the village's kitchens and sheds. `objects.display` frames them."""

import numpy as np

from tools.art.expansion_figures import gear
from tools.art.figures import supplies, weapons
from tools.art.figures.clay import Clay
from tools.art.figures.paints import BONE, GOLD, IRON, STEEL, WHITE, Finish, stained, streaked
from tools.art.figures.space import SIDES, at
from tools.art.figures.weapons import ASH, WALNUT
from tools.art.hunger import grave_gear
from tools.art.noches.sky import GLACIER, HEARTH, POLAR, VIOLET

STEP = 0.006


def frying_pan() -> Clay:
    clay = Clay(STEP)
    clay.rod((0, 0.05, 0), (0, -0.05, 0), (0.26, 0.31), "585c68")
    clay.rod((0, 0.02, 0), (0, -0.06, 0), (0.235, 0.29), "383840", mode="cut")
    clay.tube([(0.3, -0.03, 0), (0.42, -0.04, 0)], 0.025, STEEL)
    clay.tube([(0.42, -0.04, 0), (0.72, -0.05, 0)], 0.04, WALNUT)
    clay.ball((0, 0.01, 0), (0.16, 0.02, 0.14), WHITE, folds=(0.008, 7))
    clay.ball((0.02, -0.005, 0.01), (0.06, 0.035, 0.06), "ffb820")
    return clay


def loaf() -> Clay:
    clay = Clay(STEP)
    clay.ball((0, 0, 0), (0.48, 0.2, 0.21), stained("d08c40", 0.6, "a86428"), folds=(0.004, 9))
    for x in (-0.24, -0.08, 0.08, 0.24):
        clay.ball(
            (x, -0.2 + abs(x) / 8, 0.02), (0.03, 0.05, 0.13), "f8e4b0", (0, 24, 0), mode="cut"
        )
    return clay


def garlic() -> Clay:
    clay = Clay(STEP)
    for x, z in ((-0.19, -0.2), (0.19, -0.16), (0, 0.1)):
        for angle in np.arange(7) * 0.9:
            centre = x + 0.085 * np.sin(angle), 0.085 * np.cos(angle) + z / 3, z
            clay.ball(centre, (0.09, 0.09, 0.13), streaked("f0e4e8", (30, 30, 2), 0.08))
        clay.tube([(x, z / 3, z + 0.08), (x * 0.8, 0.05, z + 0.26)], (0.07, 0.02), BONE)
        clay.strand([(x * 0.8, 0.05, z + 0.24), (x / 3, 0.1, 0.36), (0, 0.1, 0.48)], 0.018, ASH)
    return clay


def cheese() -> Clay:
    clay = Clay(STEP)
    clay.slab([(-0.45, -0.2), (0.4, -0.2), (0.4, 0.26), (-0.45, -0.02)], 0.16, "f8c840", bevel=0.02)
    clay.box((0.41, 0, 0), (0.04, 0.3, 0.4), "c83028", mode="paint")
    for x, z, radius in (
        (0.22, 0.08, 0.07),
        (0.02, -0.08, 0.06),
        (-0.24, -0.1, 0.04),
        (0.26, -0.13, 0.04),
    ):
        clay.ball((x, -0.16, z), radius, "d89820", mode="cut")
    return clay


def brandy() -> Clay:
    clay, spirit = Clay(STEP, 0.5), Finish("c86018", glow=0.3)
    clay.box((0, 0, -0.1), (0.22, 0.12, 0.27), spirit, 0.09)
    clay.rod((0, 0, 0.14), (0, 0, 0.4), 0.06, spirit, blend=0.05)
    clay.rod((0, 0, 0.36), (0, 0, 0.47), 0.07, "b02028")
    clay.box((0, -0.118, -0.1), (0.15, 0.008, 0.14), BONE)
    for x in (-0.085, 0, 0.085):
        clay.spot(x, -0.1, 0.032, GOLD)
    return clay


def lamp_oil() -> Clay:
    clay = Clay(STEP)
    clay.rod((0, 0, -0.3), (0, 0, 0.08), 0.24, "388858")
    clay.rod((0, 0, 0.08), (0, 0, 0.22), (0.24, 0.07), "388858")
    clay.rod((0, 0, 0.22), (0, 0, 0.28), 0.07, GOLD)
    clay.tube([(-0.2, 0, -0.12), (-0.48, 0, 0.26)], (0.05, 0.018), GOLD)
    clay.ring((0.27, 0, -0.06), (0.13, 0.16), 0.02, IRON)
    clay.spot(0, -0.15, 0.08, "ffc030")
    clay.decal([(-0.07, -0.11), (0.07, -0.11), (0.01, 0.04)], "ffc030")
    return clay


def rosary() -> Clay:
    clay = Clay(0.004)
    for angle in np.arange(22) * np.pi / 11:
        width = 0.27 + 0.07 * np.cos(angle)
        clay.ball((width * np.sin(angle), 0, 0.18 + 0.26 * np.cos(angle)), 0.038, "d04858")
    for z in (-0.14, -0.2):
        clay.ball((0, 0, z), 0.03, BONE)
    clay.box((0, 0, -0.38), (0.028, 0.018, 0.16), GOLD, 0.012)
    clay.box((0, 0, -0.33), (0.11, 0.018, 0.028), GOLD, 0.012)
    return clay


def skis() -> Clay:
    clay = Clay(0.005)
    for side in SIDES:
        clay.frame = at((0, side * 0.03, 0), (0, side * 30, 0))
        outline = [(-0.055, -0.52), (0.055, -0.52), (0.06, 0.42), (0, 0.56), (-0.06, 0.42)]
        clay.slab(outline, 0.014, "e03830")
        clay.box((0, 0, 0.3), (0.08, 0.02, 0.035), WHITE, mode="paint")
        clay.box((0, -0.02, -0.2), (0.05, 0.02, 0.05), STEEL, 0.015)
    return clay


def flare_gun() -> Clay:
    return weapons.signal_flare()


DISPLAYS = {
    frying_pan: (GLACIER, (0, -35, 10), "80b0d0"),
    loaf: (GLACIER, (0, -24, 0), "4888a8"),
    garlic: (VIOLET, (0, 8, 0), "6058b0"),
    cheese: (POLAR, (16, 0, -18), "305890"),
    brandy: (POLAR, (0, 12, 14), "4878b0"),
    lamp_oil: (HEARTH, (10, 0, 0), "c08050"),
    rosary: (GLACIER, (0, 14, 0), "4888a8"),
    skis: (POLAR, (0, 0, 0), "4878b0"),
    flare_gun: (POLAR, (14, 0, 80), "c05838"),
    supplies.lantern: (VIOLET, (6, 8, 0), "f0a040"),
    grave_gear.sickle: (VIOLET, (0, 20, 0), "7068c0"),
    gear.pickaxe: (GLACIER, (30, 0, 80), "4888a8"),
    gear.hunting_rifle: (POLAR, (32, 0, 84), "4878b0"),
}
