"""Things that appear only on these cards. Each faces the camera."""

import numpy as np

from tools.art.figures import tokens
from tools.art.figures.clay import Clay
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
from tools.art.figures.space import SIDES, Array, vec


def _round(count: int, radius: float) -> Array:
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.stack([np.sin(angles), 0 * angles, np.cos(angles)], 1) * radius


def sledgehammer() -> Clay:
    clay = Clay(0.005)
    clay.tube([(0, 0, -0.1), (0, 0, 0.8)], (0.036, 0.03), streaked("d8a860"))
    clay.rod((0, 0, -0.1), (0, 0, 0.16), 0.043, RUBBER)
    clay.box((0, 0, 0.7), (0.19, 0.085, 0.095), IRON, 0.02)
    for side in SIDES:
        clay.box((side * 0.17, 0, 0.7), (0.04, 0.1, 0.11), STEEL, 0.025)
    return clay


def boot() -> Clay:
    """Its toe is to the right and its sole at z = 0."""
    clay, hide = Clay(0.005), stained("8c5428", 1.4, "50301c", 7)
    clay.rod((-0.15, 0, 0.08), (-0.17, 0, 0.52), (0.135, 0.125), hide, folds=(0.006, (3, 3, 9)))
    clay.tube([(-0.15, 0, 0.16), (0.08, 0, 0.12), (0.23, 0, 0.12)], (0.13, 0.095), hide, blend=0.07)
    clay.ball((0.3, 0, 0.12), 0.12, "50301c", mode="paint")
    clay.box((0.02, 0, 0.05), (0.33, 0.135, 0.028), "d8b880", 0.025)
    for x in (-0.26, -0.19, -0.12, 0.04, 0.12, 0.2, 0.28):
        clay.box((x, 0, 0.01), (0.03, 0.135, 0.028), RUBBER)
    clay.ring((-0.17, 0, 0.52), 0.12, 0.026, "50301c", (90, 0, 0))
    clay.rod((-0.17, 0, 0.5), (-0.19, 0, 0.9), (0.11, 0.14), "4c78b4", folds=(0.01, (5, 5, 9)))
    for x, z in ((-0.07, 0.45), (-0.06, 0.38), (-0.04, 0.31), (0, 0.25), (0.06, 0.21)):
        eyelet = clay.front(x - 0.02, z - 0.01)
        clay.ball(eyelet, 0.018, GOLD)
        clay.strand([eyelet, (x + 0.035, -0.05, z + 0.02), (x + 0.05, 0.03, z + 0.03)], 0.01, WHITE)
    return clay


def grindstone() -> Clay:
    clay = Clay(0.006)
    clay.rod((0, -0.06, 0), (0, 0.06, 0), 0.26, stained("90949c", 0.8, "585c64", 18))
    clay.rod((0, -0.075, 0), (0, 0, 0), 0.07, IRON)
    clay.tube([(0, 0, 0), (0, -0.15, 0), (0.13, -0.15, 0.07), (0.13, -0.24, 0.07)], 0.02, GOLD)
    for side in SIDES:
        clay.tube([(0, -0.1, 0), (side * 0.22, -0.1, -0.45)], 0.035, streaked("784824"))
    return clay


def stump() -> Clay:
    """Its top is at z = 0."""
    clay, bark = Clay(0.006), streaked("5c3c24", (22, 22, 2), 0.2)
    clay.rod((0, 0, -0.4), (0, 0, 0), (0.31, 0.26), bark, folds=(0.008, (16, 16, 1)))
    for index, radius in enumerate(np.arange(0.235, 0.02, -0.026)):
        clay.rod((0, 0, -0.03), (0, 0, 0.04), radius, ("e8c488", "b88850")[index % 2], mode="paint")
    return clay


def rifle() -> Clay:
    """It points to the right."""
    clay, walnut = Clay(0.004), streaked("a0602c", (2, 30, 30))
    stock = [(-0.55, 0.0), (-0.3, 0.0), (-0.2, 0.035), (0.3, 0.035), (0.3, -0.01), (-0.17, -0.045)]
    clay.slab([*stock, (-0.27, -0.08), (-0.54, -0.17)], 0.028, walnut, bevel=0.02)
    clay.rod((-0.18, 0, 0.04), (0.62, 0, 0.04), (0.026, 0.016), IRON)
    clay.ring((-0.13, 0, -0.06), 0.036, 0.008, STEEL)
    for start, end, radii in ((-0.25, -0.12, (0.042, 0.024)), (0.02, 0.14, (0.024, 0.05))):
        clay.rod((start, 0, 0.125), (end, 0, 0.125), radii, RUBBER)
    clay.rod((-0.15, 0, 0.125), (0.05, 0, 0.125), 0.026, RUBBER)
    for x in (-0.11, 0.01):
        clay.box((x, 0, 0.1), (0.012, 0.031, 0.056), GOLD)
    return clay


def cartridge() -> Clay:
    clay = Clay(0.004)
    clay.rod((0, 0, 0), (0, 0, 0.24), 0.056, GOLD)
    clay.rod((0, 0, 0), (0, 0, 0.02), 0.068, GOLD)
    clay.ball((0, 0, 0.24), (0.05, 0.05, 0.11), Finish("d88050", metal=0.4))
    return clay


def revolver_cylinder() -> Clay:
    """Five of its six chambers are loaded."""
    clay = Clay(0.005)
    clay.rod((0, 0, 0), (0, 0.26, 0), 0.28, Finish("8490a0", metal=0.5))
    clay.rod((0, -0.02, 0), (0, 0.1, 0), 0.045, IRON)
    for flute in _round(12, 0.315)[1::2]:
        clay.tube([flute, flute + vec(0, 0.3, 0)], 0.07, IRON, mode="cut")
    for index, chamber in enumerate(_round(6, 0.175)):
        front, back = chamber - vec(0, 0.02, 0), chamber + vec(0, 0.2, 0)
        if index == 1:
            clay.rod(front, back, 0.066, "101018", mode="cut")
            continue
        clay.rod(front, back, 0.07, GOLD)
        clay.ball(front, (0.026, 0.01, 0.026), "a85830")
    return clay


def light_bulb() -> Clay:
    clay, glass = Clay(0.005), Finish("ffd850", glow=0.7)
    clay.ball((0, 0, 0), 0.16, glass)
    clay.rod((0, 0, -0.05), (0, 0, -0.21), (0.1, 0.065), glass, blend=0.04)
    for z in (-0.22, -0.255, -0.29):
        clay.ring((0, 0, z), 0.055, 0.02, STEEL, (90, 0, 0))
    filament = [(-0.02, -0.19), (-0.06, 0.02), (-0.03, -0.02), (0, 0.03), (0.03, -0.02)]
    path = [clay.front(x, z) for x, z in (*filament, (0.06, 0.02), (0.02, -0.19))]
    clay.tube(path, 0.009, "c05810")
    return clay


def iron_heart() -> Clay:
    clay = tokens.heart()
    clay.wash = 0.8
    clay.ball((0, 0, 0), 1, stained("98a4b4", 1.3, "606878", 6), mode="paint")
    clay.box((0, 0, 0.05), (0.6, 0.3, 0.075), IRON, mode="paint")
    clay.box((0, -0.15, -0.05), (0.007, 0.02, 0.5), "202028", mode="cut")
    band = [(x, 0.05) for x in (0.08, 0.23, 0.38)]
    for x, z in (*band, (0.1, 0.25), (0.23, 0.34), (0.36, 0.26), (0.24, -0.14), (0.07, -0.3)):
        for side in SIDES:
            clay.ball(clay.front(side * x, z), 0.028, GOLD)
    return clay


def eye() -> Clay:
    clay, across = Clay(0.005, wash=0.3), np.linspace(-1, 1, 17)
    lids = [
        np.stack([across * 0.46, -0.07 * (1 - across**2), side * 0.23 * (1 - across**2)], 1)
        for side in SIDES
    ]
    clay.slab([*lids[0][:, ::2], *lids[1][-2:0:-1, ::2]], 0.04, WHITE, bevel=0.03)
    for radius, paint in (
        (0.195, "583008"),
        (0.175, streaked("f0a828", (25,) * 3)),
        (0.09, RUBBER),
    ):
        clay.spot(0, 0.02, radius, paint)
    clay.spot(-0.065, 0.085, 0.036, Finish("ffffff", glow=1))
    for lid in lids:
        clay.tube(lid, (0.018, 0.036, 0.018), GOLD)
    for root in lids[1][2:-2:2]:
        clay.tube([root, root + vec(root[0] * 0.25, 0, 0.11)], (0.022, 0.004), GOLD)
    return clay


def bone() -> Clay:
    clay, paint = Clay(0.007), stained(BONE, 1.1)
    clay.tube([(0, 0, -0.5), (0, 0, 0), (0, 0, 0.5)], (0.045, 0.034, 0.045), paint)
    for end in SIDES:
        for side in SIDES:
            clay.ball((side * 0.045, 0, end * 0.52), 0.06, paint, blend=0.025)
    return clay


def forefinger(skin: str) -> Clay:
    """Held as gear, it turns a fist into a pointing hand."""
    clay = Clay(0.004)
    clay.tube([(-0.015, -0.02, 0.04), (-0.01, -0.17, 0.045)], (0.021, 0.016), skin)
    return clay


def padlock() -> Clay:
    clay = Clay(0.004)
    clay.ring((0, 0, 0.13), (0.095, 0.14), 0.026, STEEL)
    clay.box((0, 0, -0.02), (0.16, 0.05, 0.135), GOLD, 0.035)
    clay.spot(0, 0.01, 0.036, "140c08")
    clay.decal([(-0.01, 0), (0.01, 0), (0.028, -0.1), (-0.028, -0.1)], "140c08")
    return clay


def chain_link() -> Clay:
    clay = Clay(0.004)
    clay.ring((0, 0, 0), (0.062, 0.036), 0.014, STEEL)
    return clay


def clock() -> Clay:
    """Stopped just short of midnight, with a cracked face."""
    clay = Clay(0.008, wash=0.4)
    clay.rod((0, 0, 0), (0, 0.1, 0), 0.5, Finish("e8e0b0", glow=0.45))
    clay.ring((0, 0, 0), 0.52, 0.045, IRON)
    for mark in _round(12, 1):
        clay.tube([mark * 0.37, mark * 0.44], 0.016, RUBBER)
    for tip, width in (((-0.15, -0.03, 0.36), 0.024), ((-0.005, -0.03, 0.27), 0.034)):
        clay.tube([(0, -0.03, 0), tip], (width, 0.01), RUBBER)
    clay.tube([(0.44, 0, -0.2), (0.27, 0, -0.08), (0.2, 0, -0.2), (0.05, 0, -0.14)], 0.008, RUBBER)
    return clay


def storm_cloud() -> Clay:
    clay = Clay(0.007)
    for x, z, radius in (
        (-0.24, 0, 0.08),
        (-0.11, 0.03, 0.11),
        (0.06, 0.04, 0.12),
        (0.22, 0, 0.09),
    ):
        clay.ball((x, 0, z), radius, "505468", blend=0.02, folds=(0.008, 6))
    bolt = [
        (0, 0),
        (0.09, 0),
        (0.06, -0.08),
        (0.13, -0.08),
        (0.03, -0.26),
        (0.05, -0.14),
        (-0.01, -0.14),
    ]
    clay.slab(vec(bolt) + vec(0.17, -0.02), 0.012, Finish("ffe040", glow=1.2), y=-0.1)
    return clay


def roots() -> Clay:
    """They coil round the legs of someone who stands at the origin."""
    clay, bark = Clay(0.011), streaked("8c6438", (12, 12, 12), 0.16)
    for index, (x, y) in enumerate(((-1.3, 0.4), (1.2, -0.1), (-0.9, -0.5), (0.8, 0.6))):
        way, top = np.sign(x), 1.1 - index * 0.2
        turns = np.linspace(0, 7, 9) * way + np.arctan2(y, x)
        coil = np.stack([np.cos(turns), np.sin(turns), 0 * turns], 1) * (0.3, 0.25, 0)
        coil[:, 2] = np.linspace(0.15, top, 9)
        path = [(x, y, -0.05), (x * 0.75, y * 0.7, 0.3), (x * 0.5, y * 0.5, 0.08), *coil]
        clay.strand(path, (0.11, 0.06, 0.045, 0.016), bark)
        curl = [(x, y, 0), (x * 0.85, y, top * 0.5), (x, y, top * 0.8), (x * 0.75, y, top)]
        clay.strand(curl, (0.08, 0.045, 0.008), bark)
    return clay


def handprint() -> Clay:
    clay, blood = Clay(0.004, wash=0), Finish("d01018", glow=0.35)
    clay.ball((0, 0, 0), (0.08, 0.014, 0.085), blood)
    for x, z in ((-0.15, 0.07), (-0.075, 0.2), (-0.005, 0.225), (0.06, 0.205), (0.12, 0.15)):
        clay.tube([(x * 0.5, 0, z * 0.35), (x, 0, z)], 0.017, blood)
    for x, run in ((-0.04, 0.2), (0.005, 0.32), (0.05, 0.15)):
        clay.tube([(x, 0, 0), (x, 0, -run)], (0.012, 0.006, 0.013), blood)
    return clay
