"""The items of Growing Hunger, and props for its cards."""

import numpy as np

from tools.art.figures.clay import Clay, smoothed
from tools.art.figures.hands import add_hand
from tools.art.figures.paints import GOLD, IRON, RUBBER, STEEL, WHITE, Finish, stained, streaked
from tools.art.figures.space import SIDES, at
from tools.art.figures.weapons import BLADE, RED, WALNUT


def flashlight() -> Clay:
    clay = Clay(0.003)
    clay.rod((0, 0.17, 0), (0, -0.16, 0), 0.04, STEEL)
    for y in np.arange(-0.05, 0.13, 0.025):
        clay.rod((0, y, 0), (0, y + 0.014, 0), 0.045, RUBBER)
    clay.rod((0, 0.15, 0), (0, 0.19, 0), 0.048, "f0c020")
    clay.box((0, -0.095, 0.042), (0.016, 0.026, 0.014), RED)
    clay.rod((0, -0.14, 0), (0, -0.23, 0), (0.044, 0.085), "f0c020")
    clay.rod((0, -0.23, 0), (0, -0.27, 0), 0.09, STEEL)
    clay.ball((0, -0.268, 0), (0.076, 0.018, 0.076), Finish("fff4c0", glow=2))
    return clay


def prayer_beads() -> Clay:
    clay = Clay(0.003, wash=0.6)
    loop = [(0, -0.2), (-0.11, -0.11), (-0.13, 0.02), (0, 0.09), (0.14, 0.02), (0.1, -0.12)]
    for index, (x, z) in enumerate(smoothed([*loop, loop[0]], 21)[:-1]):
        clay.ball((x, 0, z), 0.022, "b85830" if index % 5 else "f4e8c8")
    clay.ball((0, 0, -0.235), 0.018, "b85830")
    clay.box((0, 0, -0.36), (0.018, 0.012, 0.11), GOLD)
    clay.box((0, 0, -0.325), (0.07, 0.012, 0.018), GOLD)
    return clay


def rusty_keys() -> Clay:
    clay, rust = Clay(0.0025), stained("c87838", 0.5, "683018", 22)
    clay.ring((0, 0, 0.07), 0.085, 0.01, stained("808088", 0.2, "a05828", 20))
    for swing, y in ((36, 0.014), (0, -0.014), (-38, 0.014)):
        clay.frame = at((-swing / 750, y, abs(swing) / 2200), (0, swing, 10))
        clay.ring((0, 0, -0.035), 0.036, 0.012, rust)
        clay.tube([(0, 0, -0.075), (0, 0, -0.3)], 0.013, rust)
        clay.ball((0, 0, -0.1), (0.022, 0.022, 0.011), rust)
        clay.box((0.035, 0, -0.255), (0.03, 0.008, 0.034), rust)
        clay.box((0.056, 0, -0.255), (0.022, 0.02, 0.009), None, 0.001, mode="cut")
    return clay


def fence_post() -> Clay:
    clay, paint = Clay(0.005), stained(streaked("e8e4d4"), 1, "88643c", 7)
    clay.slab([(-0.08, -0.2), (0.08, -0.2), (0.08, 0.68), (0, 0.78), (-0.08, 0.68)], 0.036, paint)
    clay.ball((0, 0, -0.2), 0.13, "604428", mode="paint", folds=(0.04, 12))
    clay.box((0, -0.048, 0.17), (0.17, 0.016, 0.048), streaked("b08048", (3, 40, 40)))
    rail = [(-0.17, 0.44), (0.2, 0.44), (0.15, 0.48), (0.23, 0.54), (-0.2, 0.54), (-0.14, 0.5)]
    clay.slab(rail, 0.016, streaked("b08048", (3, 40, 40)), y=-0.048)
    for x in (-0.03, 0.03):
        clay.tube([(x, -0.04, 0.49), (x * 2.5, -0.15, 0.5 + x)], (0.014, 0.008), IRON)
    return clay


def garden_shears() -> Clay:
    clay = Clay(0.0035)
    for side in SIDES:
        clay.frame = at((0, side * 0.008, 0), (0, 19, 0), mirror=side < 0)
        blade = [(-0.02, -0.08), (0.025, -0.08), (0.06, 0.08), (0.045, 0.3), (-0.02, 0.48)]
        clay.slab(blade, 0.008, BLADE)
        clay.tube([(0, 0, -0.06), (0, 0, -0.16)], 0.016, IRON)
        clay.tube([(0, 0, -0.16), (0, 0, -0.38)], (0.027, 0.035), "38a048")
        clay.rod((0, 0, -0.125), (0, 0, -0.165), 0.03, GOLD)
    clay.rod((0, -0.035, 0), (0, 0.035, 0), 0.024, GOLD)
    return clay


def crossbow() -> Clay:
    """Seen from above, with its bolt along Z."""
    clay = Clay(0.004)
    stock = [(-0.06, -0.36), (0.06, -0.36), (0.03, -0.12), (0.035, 0.42), (-0.035, 0.42)]
    clay.slab([*stock, (-0.03, -0.12)], 0.034, WALNUT, bevel=0.018)
    for side in SIDES:
        tip = (side * 0.4, -0.02, 0.22)
        clay.strand([(0, -0.02, 0.37), (side * 0.22, -0.02, 0.34), tip], (0.03, 0.016), STEEL)
        clay.tube([tip, (0, -0.045, -0.02)], 0.007, WHITE)
        clay.slab([(0, 0.13), (side * 0.05, 0.05), (side * 0.05, 0), (0, 0.02)], 0.006, RED, -0.05)
    clay.box((0, 0, 0.36), (0.05, 0.04, 0.036), IRON)
    clay.tube([(0, -0.05, 0), (0, -0.05, 0.5)], 0.011, "e8c880")
    clay.slab([(-0.04, 0.48), (0.04, 0.48), (0, 0.6)], 0.009, STEEL, -0.05)
    return clay


def painkillers() -> Clay:
    clay = Clay(0.0025, wash=0.6)
    clay.rod((0, 0, 0), (0, 0, 0.24), 0.085, Finish("f08018", glow=0.1))
    clay.rod((0, 0, 0.235), (0, 0, 0.295), 0.097, WHITE)
    clay.rod((0, 0, 0.05), (0, 0, 0.19), 0.087, WHITE)
    for half in ((0.046, 0.04, 0.015), (0.015, 0.04, 0.046)):
        clay.box((0, -0.08, 0.12), half, "d82828", 0.001, mode="paint")
    for x, y, turn in ((0.13, -0.08, 30), (0.02, -0.15, -20), (-0.13, -0.09, 60)):
        clay.frame = at((x, y, 0.02), (0, 0, turn))
        clay.tube([(-0.032, 0, 0), (0.032, 0, 0)], 0.022, WHITE)
        clay.box((0.04, 0, 0), (0.04, 0.03, 0.03), "d82828", 0.001, mode="paint")
    return clay


def duct_tape() -> Clay:
    clay, tape = Clay(0.003, wash=0.6), Finish(streaked("b0b8c4", (4, 60, 4), 0.05), metal=0.3)
    clay.rod((0, -0.06, 0), (0, 0.06, 0), 0.18, tape)
    clay.rod((0, -0.062, 0), (0, 0.062, 0), 0.118, "c09860")
    clay.rod((0, -0.1, 0), (0, 0.1, 0), 0.104, "c09860", mode="cut")
    clay.box((0.15, 0, -0.176), (0.16, 0.06, 0.005), tape)
    for y in (-0.04, 0, 0.04):
        clay.box((0.315, y, -0.176), (0.016, 0.016, 0.02), None, 0.001, (0, 0, 45), mode="cut")
    return clay


def telephone() -> Clay:
    """A wall telephone. Its receiver dangles, and its line is torn."""
    clay, red = Clay(0.004), "c82820"
    clay.box((0, 0, 0), (0.13, 0.07, 0.2), red, 0.04)
    clay.rod((0, -0.06, 0.02), (0, -0.085, 0.02), 0.1, WHITE)
    for angle in np.linspace(0.6, 5.4, 9):
        clay.spot(0.07 * np.sin(angle), 0.02 + 0.07 * np.cos(angle), 0.016, RUBBER)
    clay.spot(0, 0.02, 0.03, GOLD)
    cord = smoothed([(0.08, -0.04, -0.19), (0.2, -0.08, -0.26), (0.36, -0.1, -0.2)], 60)
    turns = np.arange(60) * 1.1
    clay.tube(cord + np.stack([0 * turns, np.cos(turns), np.sin(turns)], 1) * 0.016, 0.006, RUBBER)
    clay.strand([(0, 0, 0.19), (-0.03, -0.02, 0.28), (-0.18, -0.04, 0.27)], 0.012, RUBBER)
    for rise in (-0.03, 0, 0.03):
        clay.tube([(-0.18, -0.04, 0.27), (-0.24, -0.04, 0.26 + rise)], 0.004, GOLD)
    clay.frame = at((0.4, -0.1, -0.04), (0, 14, 0))
    clay.strand([(0, 0, -0.14), (0.045, 0, 0), (0, 0, 0.14)], 0.028, red)
    for side in SIDES:
        clay.rod((0.01, 0, side * 0.14), (-0.06, 0, side * 0.135), (0.035, 0.06), red)
    return clay


def rat() -> Clay:
    clay, fur, pink = Clay(0.004), streaked("786860", (40, 6, 40), 0.16), "e09890"
    clay.ball((0, 0.05, 0.1), (0.095, 0.17, 0.1), fur)
    clay.tube([(0, -0.1, 0.12), (0, -0.26, 0.09)], (0.066, 0.018), fur, blend=0.03)
    clay.ball((0, -0.278, 0.092), 0.014, pink)
    clay.strand(
        [(0, 0.2, 0.07), (0.03, 0.33, 0.06), (0, 0.42, 0.16), (0, 0.52, 0.2)], (0.018, 0.006), pink
    )
    for side in SIDES:
        clay.ball((side * 0.055, -0.1, 0.19), (0.036, 0.012, 0.04), pink, (0, 0, side * 25))
        clay.ball((side * 0.034, -0.185, 0.132), 0.013, Finish("ff2010", glow=3))
        clay.box((side * 0.007, -0.255, 0.062), (0.005, 0.004, 0.016), WHITE)
        for y in (-0.08, 0.12):
            clay.tube([(side * 0.06, y, 0.05), (side * 0.08, y - 0.05, 0.008)], (0.02, 0.012), pink)
    return clay


def bite_mark() -> Clay:
    """A hand and bare forearm along X, with a ring of tooth marks."""
    clay, skin = Clay(0.004, wash=0.6), "e8b088"
    clay.tube([(-0.4, 0, 0), (-0.15, 0, 0), (0.26, 0, 0)], (0.095, 0.1, 0.058), skin)
    clay.rod((-0.3, 0, 0), (-0.9, 0, 0), (0.125, 0.14), "4878b0", folds=(0.014, (9, 4, 4)))
    clay.ball((-0.03, -0.08, 0), (0.15, 0.1, 0.1), "786880", mode="paint", blend=0.09, opacity=0.8)
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        if abs(np.cos(angle)) > 0.1:
            tooth = clay.front(0.08 * np.cos(angle) - 0.03, 0.06 * np.sin(angle))
            clay.ball(tooth, 0.02, "c01018", mode="paint")
            clay.ball(tooth, (0.015, 0.014, 0.01), "500408", mode="cut")
    for x, drop in ((-0.09, 0.19), (0.03, 0.14)):
        drip = [clay.front(x, -0.04), clay.front(x, -0.07), (x, -0.04, -drop)]
        clay.tube(drip, (0.007, 0.008, 0.013), "c01018")
    clay.frame = at((0.36, 0, 0), (0, -70, 90), 1.7)
    add_hand(clay, "claw", 1, skin)
    return clay
