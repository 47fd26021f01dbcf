"""Tokens for Growing Hunger's special rules, each about 1 across."""

import numpy as np

from tools.art.expansion_figures.gear import add_petrol_can
from tools.art.expansion_figures.markers import STEP, _plaque
from tools.art.figures.clay import Clay
from tools.art.figures.paints import GOLD, IRON, STEEL, WHITE, Finish, stained, streaked
from tools.art.figures.space import SIDES, at, vec
from tools.art.figures.tokens import DARK, _disc


def free_search() -> Clay:
    clay = _disc("48c860", "103820")
    clay.frame = at((-0.07, -0.03, 0.07))
    clay.rod((0, 0, 0), (0, 0.02, 0), 0.22, Finish("58a0d8", glow=0.1))
    clay.ring((0, 0, 0), 0.23, 0.042, GOLD)
    clay.tube([(0.18, 0, -0.18), (0.33, 0, -0.33)], (0.045, 0.06), GOLD)
    for half in ((0.13, 0.02, 0.036), (0.036, 0.02, 0.13)):
        clay.box((0, -0.01, 0), half, WHITE)
    return clay


def exploration() -> Clay:
    square = [(-0.44, -0.44), (-0.44, 0.44), (0.44, 0.44), (0.44, -0.44)]
    clay = _plaque(square, "e8c878", "203858")
    hook = [(-0.16, 0.16), (-0.09, 0.28), (0.08, 0.29), (0.16, 0.15), (0.02, 0.01), (0, -0.1)]
    clay.strand([(x, -0.02, z) for x, z in hook], 0.058, "fff0c0")
    clay.ball((0, -0.02, -0.28), 0.072, "fff0c0")
    return clay


def door() -> Clay:
    clay = Clay(STEP)
    clay.box((0, 0.03, 0.02), (0.37, 0.04, 0.52), "e0d8c0", 0.015)
    clay.box((0, 0, -0.02), (0.29, 0.04, 0.48), streaked("b87038", (20, 20, 2)), 0.01)
    for side in SIDES:
        for z, half in ((0.22, 0.16), (-0.27, 0.14)):
            clay.box((side * 0.12, -0.045, z), (0.075, 0.025, half), "884820", mode="cut")
    clay.ball((0.2, -0.08, -0.04), 0.055, GOLD)
    return clay


def locked_door_token() -> Clay:
    clay = door()
    for side in SIDES:
        clay.box((0, -0.09, 0), (0.54, 0.02, 0.05), "d82820", 0.01, (0, side * 42, 0))
    clay.ring((0, -0.16, 0.1), (0.125, 0.17), 0.04, STEEL)
    clay.box((0, -0.17, -0.11), (0.22, 0.06, 0.17), GOLD, 0.05)
    clay.tube([(0, -0.23, -0.06), (0, -0.23, -0.19)], (0.048, 0.025), DARK, mode="cut")
    return clay


def fallen() -> Clay:
    """The burnt shell of a house."""
    clay, rng = Clay(STEP), np.random.default_rng(6)
    wall = [(-0.42, -0.36), (-0.42, 0.16), (-0.1, 0.46), (-0.04, 0.24), (0.07, 0.2), (0.04, 0.02)]
    wall += [(0.22, -0.08), (0.3, 0.1), (0.42, 0.14), (0.42, -0.36)]
    clay.slab(wall, 0.05, stained("b06048", 0.5, "282024", 5), bevel=0.01)
    for z in np.arange(-0.28, 0.4, 0.09):
        clay.box((0, -0.055, z), (0.5, 0.015, 0.007), "302428", mode="cut")
    clay.box((-0.21, -0.03, 0), (0.09, 0.035, 0.11), Finish("ff8020", glow=0.9))
    clay.box((-0.28, -0.04, 0.33), (0.3, 0.07, 0.035), "484450", turn=(0, -43, 0))
    clay.box((0.24, -0.1, 0.02), (0.4, 0.03, 0.032), "383030", turn=(0, -58, 0))
    for x in np.linspace(-0.44, 0.44, 13):
        where = (x, -0.12, -0.36 + rng.uniform(0, 0.14) * (1 - abs(x)))
        paint = rng.choice(("a05840", "88848c", "58545c"))
        clay.box(where, (0.075, 0.05, 0.045), paint, turn=rng.uniform(-40, 40, 3))
    return clay


def soaked() -> Clay:
    """A can, on a drop of gasoline."""
    belly = [(0.42 * np.sin(a), 0.42 * np.cos(a) - 0.1) for a in np.linspace(0.95, 5.33, 17)]
    clay = _plaque([(0, 0.6), *belly], IRON, Finish("f8c828", glow=0.2))
    clay.frame = at(vec(0, -0.08, -0.12), scale=1.05)
    add_petrol_can(clay)
    return clay


TOKENS = (free_search, exploration, door, locked_door_token, fallen, soaked)
