"""Tokens, each about 1 across. No two share an outline."""

import numpy as np

from tools.art.expansion_figures.gear import add_petrol_can
from tools.art.figures import hair
from tools.art.figures.clay import Clay, Outline, smoothed, star
from tools.art.figures.faces import Face, head
from tools.art.figures.hands import add_hand
from tools.art.figures.paints import BONE, GOLD, IRON, STEEL, WHITE, Finish, Paint, rgb, streaked
from tools.art.figures.space import SIDES, Array, aimed, at, mix, vec
from tools.art.figures.tokens import _clawing_hand, _disc

STEP = 0.008
PLANK = streaked("c89050", (2, 20, 20))


def _plaque(outline: Outline, rim: Paint, face: Paint) -> Clay:
    clay = Clay(STEP, wash=0.6)
    clay.slab(outline, 0.03, face, y=0.03)
    clay.tube([(x, 0, z) for x, z in [*outline, outline[0]]], 0.04, rim)
    return clay


def gas() -> Clay:
    clay = Clay(STEP, wash=0.5)
    for x, y, radius in (
        (0.1, -0.2, 0.36),
        (-0.26, -0.1, 0.26),
        (0.36, 0.05, 0.2),
        (-0.1, -0.5, 0.18),
        (0.46, -0.5, 0.08),
    ):
        clay.ball((x, y, 0), (radius, radius, 0.03), Finish("e0b828", glow=0.15), blend=0.03)
    for radii, colour in (((0.24, 0.19), "b068d0"), ((0.17, 0.13), "48c8b8")):
        clay.ring((0.1, -0.27, 0.03), radii, 0.022, colour, (90, 0, 0), mode="paint", blend=0.02)
    clay.strand(
        [(0.26, 0.05, 0.36), (0.32, 0, 0.25), (0.32, -0.04, 0.02)], 0.03, "f0cc40", blend=0.03
    )
    clay.frame = at((-0.18, 0.08, 0.33), (-12, 38, 0), 1.1)
    add_petrol_can(clay)
    return clay


def fire() -> Clay:
    clay = Clay(STEP, wash=0)
    tongues = ((-0.24, 0.62, -0.18), (0, 1.05, 0.06), (0.24, 0.76, 0.16), (-0.12, 0.82, -0.1))
    for layer, (size, low, high) in enumerate(
        ((1, "f85810", "d01808"), (0.72, "ffa818", "ff7010"), (0.42, "fff4a0", "ffd030"))
    ):

        def heat(points: Array, low: str = low, high: str = high) -> Array:
            return mix(rgb(low), rgb(high), np.clip(points[:, 2:], 0, 1)) * 0.8

        clay.frame = at((0, -0.2 * layer, -0.03 * layer), scale=size)
        for x, height, lean in tongues:
            path = [
                (x * 0.6, 0, 0.12),
                (x * 1.15 - 0.03, 0, height * 0.4),
                (x + lean * 0.3 + 0.04, 0, height * 0.72),
                (x + lean, 0, height),
            ]
            clay.strand(path, (0.19, 0.15, 0.07, 0.008), Finish(heat, glow=0.75), blend=0.02)
    return clay


def experience() -> Clay:
    clay = Clay(STEP, wash=0.5)
    clay.slab(star((0, 0), 0.54, waist=0.52), 0.05, "2868d8", bevel=0.03)
    clay.slab(star((0, 0), 0.38, waist=0.5), 0.05, Finish("d8f0ff", glow=0.2), y=-0.04, bevel=0.04)
    return clay


def boost() -> Clay:
    clay = Clay(STEP, wash=0.5)
    for z, colour in ((0, "80f060"), (-0.4, "30b848")):
        chevron = vec(
            [(0, 0.5), (0.44, 0.14), (0.44, -0.14), (0, 0.2), (-0.44, -0.14), (-0.44, 0.14)]
        )
        clay.slab(chevron + vec(0, z), 0.06, colour, bevel=0.04)
    return clay


def spawn_point() -> Clay:
    clay = _plaque([(0, 0.56), (0.56, 0), (0, -0.56), (-0.56, 0)], "a858f0", "301050")
    clay.frame = at(scale=0.95)
    _clawing_hand(clay, "b8f080")
    return clay


def number() -> Clay:
    clay = _disc(WHITE, "2858b0")
    hook = [(-0.16, 0.14), (-0.09, 0.27), (0.08, 0.28), (0.16, 0.14), (0.03, 0.01), (0, -0.1)]
    clay.tube([(x, -0.02, z) for x, z in smoothed(hook, 20)], 0.058, "ffe058")
    clay.ball((0, -0.02, -0.28), 0.07, "ffe058")
    return clay


def salvage() -> Clay:
    clay = Clay(STEP)
    for z in np.linspace(-0.3, 0.3, 4):
        clay.box((0, 0, z), (0.38, 0.38, 0.096), streaked("a06c38", (2, 2, 20)), 0.015)
    for turn in ((0, 0, 0), (0, 0, 90), (0, 0, -90), (-90, 0, 0)):
        clay.frame = at(turn=turn)
        for side in SIDES:
            clay.box((side * 0.35, -0.39, 0), (0.06, 0.025, 0.41), "e0b068")
            clay.box((0, -0.39, side * 0.35), (0.41, 0.025, 0.06), "e0b068")
        clay.box((0, -0.385, 0), (0.46, 0.022, 0.055), "e0b068", turn=(0, -45, 0))
    return clay


def supplies() -> Clay:
    clay, canvas = Clay(STEP), "78983c"
    clay.box((0, 0, -0.08), (0.32, 0.18, 0.38), canvas, 0.15, folds=(0.012, 4))
    clay.box((0, -0.06, 0.13), (0.3, 0.17, 0.17), "587428", 0.1)
    clay.rod((-0.42, 0, 0.38), (0.42, 0, 0.38), 0.13, "e86830", folds=(0.008, (8, 2, 2)))
    clay.box((0, -0.18, -0.26), (0.2, 0.06, 0.13), "98b454", 0.05)
    for side in SIDES:
        clay.box((side * 0.37, 0, -0.22), (0.09, 0.11, 0.18), canvas, 0.07)
        clay.box((side * 0.16, -0.225, 0.08), (0.035, 0.02, 0.19), "684020")
        clay.rod((side * 0.125, 0, 0.38), (side * 0.195, 0, 0.38), 0.145, "684020")
        clay.box((side * 0.16, -0.245, -0.02), (0.05, 0.016, 0.04), GOLD)
    return clay


def survivor() -> Clay:
    """A bust, waving for help."""
    face = Face("f0bc94", "784420", (hair.tousled,), eyes=1.2, mood="shout")
    clay, shirt = head(face), "28b8c8"
    clay.step = 0.003
    clay.tube([(0, 0.01, -0.1), (0, 0.01, -0.2)], 0.048, face.skin)
    clay.ball((0, 0.01, -0.3), (0.19, 0.1, 0.14), shirt, keep=lambda points: -0.32 - points[:, 2])
    clay.ring((0, 0, -0.175), 0.055, 0.014, WHITE, (105, 0, 0))
    arm = [(-0.13, 0, -0.24), (-0.25, 0, -0.19), (-0.26, 0, -0.06)]
    clay.tube(arm, (0.058, 0.042), shirt, blend=0.02)
    clay.frame = aimed((-0.265, -0.01, 0.02), (-0.1, 0, 1), (0, 1, 0))
    add_hand(clay, "open", -1, face.skin)
    return clay


def flight_plan() -> Clay:
    clay = Clay(STEP, wash=0.5)
    for index, x in enumerate((-0.32, 0, 0.32)):
        low, high = (-0.04, 0.04) if index % 2 else (0.04, -0.04)
        fold = [
            (x - 0.165, low - 0.38),
            (x + 0.165, high - 0.38),
            (x + 0.165, high + 0.38),
            (x - 0.165, low + 0.38),
        ]
        clay.slab(fold, 0.016, "d8c898" if index % 2 else "f4ead0", y=0.016)
    for x, z in smoothed([(-0.38, -0.26), (-0.3, -0.05), (-0.16, -0.14)], 4):
        clay.spot(x, z, 0.032, "d82820")
    clay.frame = at((0.1, 0, 0.05), (0, 50, 0))
    half = [
        (0.03, 0.3),
        (0.055, 0.12),
        (0.31, -0.02),
        (0.31, -0.09),
        (0.05, -0.04),
        (0.035, -0.19),
        (0.13, -0.25),
        (0.13, -0.3),
    ]
    clay.slab([*half, *((-x, z) for x, z in half[::-1])], 0.025, "1850b0", bevel=0.012)
    return clay


def camp() -> Clay:
    clay = Clay(STEP, wash=0.7)
    clay.slab([(-0.5, 0), (0.5, 0), (0, 0.76)], 0.4, "f88820", bevel=0.02, folds=(0.008, (2, 5, 1)))
    clay.slab([(-0.22, -0.02), (0.22, -0.02), (0, 0.56)], 0.2, "30140c", y=-0.4, mode="cut")
    for side in SIDES:
        clay.tube([(0, -0.41, 0.58), (side * 0.27, -0.42, 0.03)], (0.02, 0.045), "ffd878")
        clay.tube([(0, side * 0.4, 0.6), (0, side * 0.4, 0.85)], 0.02, BONE)
    return clay


def ruin() -> Clay:
    clay, rng = Clay(STEP), np.random.default_rng(3)
    clay.ball((0, 0, 0), (0.52, 0.48, 0.07), "403428", folds=(0.03, 5))
    for index in range(24):
        reach, angle = 0.4 * (index / 23) ** 0.6, index * 2.4
        place = (reach * np.cos(angle), reach * np.sin(angle), 0.3 - reach * 0.6)
        stone = str(rng.choice(("b0b0b0", "888c94", "c8c0b0")))
        clay.box(place, rng.uniform(0.06, 0.12, 3), stone, 0.02, rng.uniform(0, 90, 3))
    clay.box((-0.2, 0, 0.36), (0.05, 0.02, 0.26), PLANK, turn=(0, -32, 0))
    clay.box((0.24, 0.05, 0.32), (0.045, 0.02, 0.22), "785030", turn=(0, 40, 0))
    return clay


def barricade() -> Clay:
    clay = Clay(STEP)
    for y, z, slant, paint in (
        (0.06, 0.26, -4, "986434"),
        (0.06, -0.26, 5, "986434"),
        (0, 0, 36, PLANK),
        (-0.06, 0, -33, PLANK),
    ):
        clay.frame = at((0, y, z), (0, slant, 0))
        clay.box((0, 0, 0), (0.54 if z == 0 else 0.48, 0.03, 0.1), paint, 0.012)
        for side in SIDES:
            clay.ball((side * 0.42, -0.03, 0), (0.032, 0.016, 0.032), STEEL if z else IRON)
    return clay
