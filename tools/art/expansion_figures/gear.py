"""Items, with the grip at the origin. Those drawn in profile point along -Y, as weapons do."""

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
    stained,
    streaked,
)
from tools.art.figures.space import SIDES, Array, at, vec
from tools.art.figures.supplies import flame
from tools.art.figures.weapons import ASH, BLADE, RED, WALNUT, _side_on, _trigger

GAUZE = streaked("f4eee0", (6, 6, 70), 0.03)
CAN_RED = Finish(stained("d82820", 1.9, "584038", 9), metal=0.1)


def lighter() -> Clay:
    clay = Clay(0.002)
    clay.box((0, 0, 0), (0.07, 0.026, 0.075), GOLD, 0.014)
    clay.slab([(0, 0.045), (0.035, -0.005), (0, -0.052), (-0.035, -0.005)], 0.03, "b82020")
    clay.box((0, 0, 0.08), (0.062, 0.02, 0.012), STEEL)
    clay.box((-0.012, 0, 0.115), (0.032, 0.019, 0.032), STEEL, 0.01)
    for x, z in ((-0.029, 0.13), (-0.012, 0.13), (0.005, 0.13), (-0.02, 0.11), (-0.003, 0.11)):
        clay.spot(x, z, 0.0055, RUBBER)
    clay.rod((0.043, -0.012, 0.118), (0.043, 0.012, 0.118), 0.019, IRON)
    clay.box((-0.128, 0, 0.108), (0.07, 0.026, 0.042), GOLD, 0.014, (0, 70, 0))
    clay.rod((-0.074, -0.018, 0.064), (-0.074, 0.018, 0.064), 0.014, STEEL)
    flame(clay, (-0.012, 0, 0.15), 0.16)
    return clay


def dynamite() -> Clay:
    clay = Clay(0.003)
    for x, y, z in ((-0.056, 0.02, 0), (0.056, 0.02, -0.01), (0, -0.025, 0.012)):
        clay.rod((x, y, z - 0.12), (x, y, z + 0.3), 0.038, streaked("dc3024", depth=0.05))
        clay.rod((x, y, z + 0.295), (x, y, z + 0.306), 0.031, "e0c898")
    for z in (0, 0.2):
        clay.box((0, 0, z), (0.11, 0.08, 0.02), RUBBER, mode="paint")
    fuse = [(0, -0.025, 0.31), (0.005, -0.025, 0.38), (0.06, -0.025, 0.41), (0.11, -0.025, 0.39)]
    clay.strand(fuse, 0.008, "d8c8a0")
    for index, angle in enumerate(np.linspace(0, 2 * np.pi, 10, endpoint=False)):
        ray = vec(np.cos(angle), 0, np.sin(angle)) * (0.045 + 0.03 * (index % 2))
        clay.tube([fuse[-1], fuse[-1] + ray], (0.014, 0.003), Finish("ffd040", glow=1.3))
    return clay


def add_petrol_can(clay: Clay) -> None:
    body = [(-0.19, -0.24), (0.19, -0.24), (0.19, 0.11), (0.1, 0.2), (-0.19, 0.2)]
    clay.slab(body, 0.085, CAN_RED, bevel=0.035)
    for side in SIDES:
        groove = [(side * -0.12, -0.09, -0.17), (side * 0.12, -0.09, 0.08)]
        clay.tube(groove, 0.016, "981814", mode="cut", blend=0.008)
    clay.ball((0, -0.085, -0.06), (0.055, 0.016, 0.055), "ffd030")
    clay.slab([(-0.046, -0.035), (0.046, -0.035), (0, 0.05)], 0.01, "ffd030", y=-0.088)
    clay.tube(
        [(-0.16, 0, 0.19), (-0.14, 0, 0.28), (0.03, 0, 0.28), (0.06, 0, 0.19)], 0.022, CAN_RED
    )
    clay.rod((0.13, 0, 0.14), (0.175, 0, 0.19), 0.048, RUBBER)
    clay.strand([(0.17, 0, 0.185), (0.22, 0, 0.25), (0.31, 0, 0.29)], (0.028, 0.02), "f8c828")


def gasoline() -> Clay:
    clay = Clay(0.004)
    add_petrol_can(clay)
    return clay


def fire_extinguisher() -> Clay:
    clay = Clay(0.003)
    clay.tube([(0, 0, -0.19), (0, 0, 0.1)], 0.095, CAN_RED)
    clay.rod((0, 0, -0.29), (0, 0, -0.22), 0.1, RUBBER)
    clay.box((0, -0.08, -0.05), (0.062, 0.05, 0.085), WHITE, mode="paint")
    fire = [
        (-0.02, -0.11),
        (0.025, -0.11),
        (0.04, -0.07),
        (0.012, 0.01),
        (-0.008, -0.045),
        (-0.024, -0.025),
        (-0.04, -0.075),
    ]
    clay.decal(fire, "f06818")
    clay.rod((0, 0, 0.18), (0, 0, 0.27), 0.028, STEEL)
    for end in (0.23, 0.33):
        clay.tube([(0.01, 0, 0.27), (-0.05, 0, 0.27), (-0.15, 0, end)], 0.014, IRON)
    clay.rod((0, -0.05, 0.23), (0, 0, 0.23), 0.033, GOLD)
    clay.spot(0, 0.23, 0.023, WHITE)
    clay.strand([(0.02, 0, 0.24), (0.12, 0, 0.25), (0.19, 0, 0.14)], 0.017, "38383e")
    clay.rod((0.185, 0, 0.15), (0.23, 0, -0.05), (0.02, 0.058), "38383e")
    return clay


def hunting_rifle() -> Clay:
    clay = _side_on(0.0034)
    stock = [
        (0.56, 0.06),
        (0.02, 0.07),
        (-0.06, 0.035),
        (-0.12, 0.06),
        (-0.33, 0.04),
        (-0.33, -0.12),
        (-0.09, -0.03),
        (-0.04, -0.05),
        (0.04, 0),
        (0.54, 0.015),
    ]
    clay.slab(stock, 0.028, streaked("b06c30", (4, 40, 40)), bevel=0.02)
    clay.box((-0.335, 0, -0.04), (0.012, 0.03, 0.082), RUBBER)
    clay.rod((0.03, 0, 0.075), (0.88, 0, 0.075), (0.024, 0.014), Finish("78849c", metal=0.5))
    clay.tube([(0.07, 0, 0.08), (0.06, -0.05, 0.05)], (0.008, 0.015), STEEL)
    for start, end, radii in (
        (-0.02, 0.06, (0.032, 0.02)),
        (0.05, 0.26, 0.02),
        (0.24, 0.36, (0.02, 0.04)),
    ):
        clay.rod((start, 0, 0.145), (end, 0, 0.145), radii, IRON)
    clay.ball((0.36, 0, 0.145), (0.01, 0.034, 0.034), Finish("70c8ff", glow=0.6))
    for x in (0.09, 0.21):
        clay.box((x, 0, 0.125), (0.011, 0.025, 0.048), STEEL, 0.01)
    clay.strand([(-0.24, 0, -0.08), (0.12, 0, -0.16), (0.48, 0, 0.02)], 0.011, "687840")
    _trigger(clay, 0.06, -0.018)
    return clay


def pickaxe() -> Clay:
    clay = _side_on(0.0035)
    clay.tube([(0, 0, -0.2), (0, 0, 0.56)], (0.025, 0.032), ASH)
    for side in SIDES:
        tine = [(0, 0, 0.51), (side * 0.18, 0, 0.49), (side * 0.37, 0, 0.38)]
        clay.strand(tine, (0.044, 0.032, 0.006), Finish(stained("a0acbc", 1.2, "885030", 9), 0.45))
    clay.box((0, 0, 0.505), (0.052, 0.046, 0.058), IRON, 0.014)
    return clay


def hatchet() -> Clay:
    clay = _side_on(0.0028)
    haft = [(0.02, 0, -0.13), (-0.008, 0, -0.04), (0.008, 0, 0.15), (0, 0, 0.36)]
    clay.strand(haft, (0.03, 0.022, 0.024), WALNUT)
    for z in np.arange(-0.07, 0.08, 0.026):
        clay.ball((-0.003, 0, z), (0.029, 0.029, 0.018), "d8b880", (0, 14, 0))
    head = [
        (-0.07, 0.34),
        (0.06, 0.34),
        (0.185, 0.37),
        (0.205, 0.27),
        (0.165, 0.16),
        (0.11, 0.18),
        (0.06, 0.255),
        (-0.07, 0.26),
    ]
    clay.slab(head, 0.012, Finish("78869c", metal=0.45), bevel=0.006)
    clay.box((-0.015, 0, 0.3), (0.058, 0.03, 0.044), IRON, 0.012, blend=0.015)
    clay.box((0.2, 0, 0.26), (0.045, 0.04, 0.14), BLADE, mode="paint")
    return clay


def nail_gun() -> Clay:
    clay, yellow = _side_on(0.0028), stained("f8c020", 1.9, "605040", 10)
    clay.box((0, 0, 0), (0.032, 0.026, 0.1), RUBBER, 0.022, (0, 8, 0))
    clay.box((0.07, 0, 0.135), (0.145, 0.05, 0.062), yellow, 0.04)
    clay.rod((-0.1, 0, 0.135), (-0.05, 0, 0.135), 0.058, IRON)
    for x in (0.02, 0.05, 0.08):
        clay.box((x, 0, 0.14), (0.007, 0.06, 0.03), RUBBER, mode="paint")
    clay.rod((0.2, 0, 0.125), (0.3, 0, 0.125), (0.036, 0.016), STEEL)
    clay.box((0.01, 0, -0.115), (0.075, 0.04, 0.028), yellow, 0.014)
    clay.box((0.165, 0, -0.02), (0.034, 0.016, 0.155), IRON, 0.008, (0, 24, 0))
    for z in np.arange(-0.12, 0.08, 0.024):
        clay.tube([(0.15 + z * 0.445, -0.017, z), (0.196 + z * 0.445, -0.017, z)], 0.005, GOLD)
    clay.box((0.045, 0, 0.05), (0.012, 0.012, 0.028), RED)
    return clay


def climbing_rope() -> Clay:
    def twist(points: Array) -> Array:
        x, _, z = points.T
        is_light = np.sin(np.arctan2(z, x) * 26 + np.hypot(x, z) * 130)[:, None] > 0.3
        return np.where(is_light, vec(0.98, 0.82, 0.4), vec(0.92, 0.42, 0.12))

    clay = Clay(0.0035)
    for index in range(5):
        radii = (0.11 + index % 3 * 0.03, 0.2 + index % 3 * 0.022)
        clay.ring(
            (0, index * 0.014, -0.03 - index % 3 * 0.015),
            radii,
            0.018,
            twist,
            (0, index * 4 - 8, 0),
        )
    for x in np.linspace(-0.045, 0.045, 4):
        clay.ring((x, 0.025, 0.18), 0.045, 0.016, "f0a038", (0, 0, 90))
    clay.strand([(0.05, -0.03, 0.17), (0.19, -0.03, 0.12), (0.25, -0.03, -0.04)], 0.018, twist)
    clay.ring((0.26, -0.03, -0.13), (0.048, 0.09), 0.013, Finish("58a8f0", metal=0.4), (0, -8, 0))
    clay.rod((0.306, -0.03, -0.16), (0.306, -0.03, -0.1), 0.019, STEEL)
    return clay


def bandages() -> Clay:
    clay = Clay(0.0028)
    clay.rod((-0.11, 0.1, -0.1), (-0.11, 0.1, 0.15), 0.085, GAUZE)
    clay.rod((-0.11, 0.1, -0.03), (-0.11, 0.1, 0.11), 0.088, "20a0a0")
    for half in ((0.045, 0.04, 0.015), (0.015, 0.04, 0.045)):
        clay.box((-0.11, 0.02, 0.04), half, WHITE, mode="paint")
    clay.frame = at(turn=(0, 0, -24))
    clay.rod((0.06, -0.08, 0), (0.06, 0.08, 0), 0.1, GAUZE)
    turns = np.linspace(4, 24, 50)
    spiral = np.stack(
        [0.06 + np.cos(turns) * turns / 270, 0 * turns - 0.082, np.sin(turns) * turns / 270], 1
    )
    clay.tube(spiral, 0.005, "b0a488", mode="cut")
    clay.rod((0.06, -0.1, 0), (0.06, 0.1, 0), 0.018, LEATHER, mode="cut")
    tail = [
        (0.06, -0.1),
        (0.06, -0.086),
        (0.19, -0.08),
        (0.24, -0.058),
        (0.3, -0.088),
        (0.3, -0.1),
        (0.24, -0.072),
        (0.19, -0.094),
    ]
    clay.slab(tail, 0.078, GAUZE)
    return clay
