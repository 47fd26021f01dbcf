"""The Heroes and Townsfolk of Growing Hunger."""

from functools import partial

import numpy as np

from tools.art.figures import clothes, hair, hats, poses, supplies, weapons
from tools.art.figures.body import Body, Build, Character
from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face
from tools.art.figures.paints import GOLD, IRON, RUBBER, STEEL, WHITE, Finish, Paint, stained
from tools.art.figures.poses import ON_HIP, STRIDE, Hand, Pose
from tools.art.figures.space import SIDES, Frame, at, vec

SWEEP_THE_ROOM = Pose(
    (
        Hand((-0.5, -0.52, 1.32), forward=(-0.7, -0.7, 0.08)),
        Hand((0.5, -0.2, 1.46), forward=(0.25, -1, 0.1), elbow=(1, 0, -1)),
    ),
    STRIDE,
    look=(-14, 0, -4),
)
WAVE = Pose(
    (
        Hand((-0.54, -0.2, 1.56), "open", up=(0, 1, 0.1), forward=(-0.3, -0.1, 1)),
        Hand((0.33, -0.24, 1.08), up=(0.55, -0.2, 1)),
    ),
    ((-0.1, -0.14, 0, -8), (0.12, 0.06, 0, 15)),
    (-3, 3, 4),
    (-14, -5, 0),
)
THROW_A_TIN = Pose(
    (
        Hand((-0.56, -0.06, 1.6), up=(0.2, 0, 1), elbow=(-1, 0, -0.8)),
        Hand((0.3, -0.36, 0.98), up=(0, 0, 1), forward=(-0.6, -1, 0), elbow=(1, 0.2, -0.4)),
    ),
    STRIDE,
    (0, 3, -4),
    (-14, 3, 0),
)
BRANDISH = Pose(
    (
        Hand((-0.62, -0.24, 1.24), up=(-0.3, -0.05, 1), forward=(0, -1, 0)),
        Hand((0.4, -0.1, 0.98), elbow=(1, 0.3, 0)),
    ),
    ((-0.28, -0.06, 0, -25), (0.28, 0.06, 0, 25)),
    (-2, 0, 0),
    (-12, 0, -4),
)


def _grocery_bag() -> Clay:
    clay = Clay(0.006)
    clay.frame = at((0, 0.02, 0.19), (0, 8, 20))
    clay.box((0, 0, 0), (0.15, 0.1, 0.19), "d0a060", 0.015, folds=(0.005, 7))
    clay.tube([(0.05, 0, 0.1), (0.14, 0.02, 0.44)], 0.045, "e8b050")
    clay.ball((-0.07, 0, 0.23), 0.085, "58b838", folds=(0.012, 18))
    clay.ball((0.03, -0.06, 0.21), 0.05, "e03020")
    return clay


def tin() -> Clay:
    clay = Clay(0.004)
    clay.rod((0, -0.02, 0), (0, -0.02, 0.19), 0.068, STEEL)
    clay.rod((0, -0.02, 0.025), (0, -0.02, 0.165), 0.07, "e03028")
    clay.rod((0, -0.02, 0.07), (0, -0.02, 0.12), 0.08, WHITE, mode="paint")
    return clay


def _bouquet() -> Clay:
    clay = Clay(0.005)
    clay.rod((0, 0, -0.12), (0, 0, 0.2), (0.02, 0.11), "388838", folds=(0.01, 16))
    for index in range(8):
        out = vec(np.cos(index * 2.4), np.sin(index * 2.4), 0) * 0.042 * index**0.5
        clay.ball(out + vec(0, 0, 0.29 - index * 0.011), 0.052, "e82040", folds=(0.007, 30))
    return clay


def _frying_pan() -> Clay:
    clay = Clay(0.005)
    clay.tube([(0, 0, -0.1), (0, 0, 0.24)], 0.028, "784020")
    clay.rod((0, 0.04, 0.44), (0, -0.03, 0.44), (0.19, 0.235), IRON)
    clay.rod((0, 0.02, 0.44), (0, -0.04, 0.44), (0.17, 0.215), "383c44", mode="cut")
    clay.ball((0, 0.015, 0.44), (0.12, 0.016, 0.105), "ffffff", folds=(0.004, 9))
    clay.ball((0.015, 0, 0.45), (0.048, 0.025, 0.048), "ffc020")
    return clay


def _trench_coat(body: Body) -> None:
    clothes.skirt(body, body.build.top, 0.4, 0.35, is_open=True)
    clothes.shirt_front(body, WHITE, 0.3)
    clothes.collar(body, "681830", 1.35)
    clothes.belt(body, "301820")
    body.box(body.front(0.125, 0.42), (0.034, 0.012, 0.042), GOLD, 0.012, (0, 0, 20))
    clothes.bands(body, body.legs, 1.3, 2, 0.104, body.build.shoes)


def _fedora(clay: Clay, face: Face) -> None:
    hats._brimmed(clay, "686c7c", "a02848", 0.205, -0.3)
    clay.frame = Frame()


def _ball_gown(body: Body) -> None:
    clothes.skirt(body, "a8f0f0", 0.08, 0.48)
    clothes.skirt(body, body.build.top, 0.3, 0.48, rags=0.1)
    body.box((0, 0, 0.58), (0.17, 0.16, 0.09), body.skin, 0.05, mode="paint")
    for side in SIDES:
        body.ball((side * 0.21, 0, 0.5), 0.095, body.build.top, folds=(0.008, 12))
    clothes.panel(body, [(-0.21, 0.48), (-0.13, 0.56), (0.19, 0.2), (0.14, 0.1)], "ffffff")
    body.ball(body.front(0.1, 0.2), (0.042, 0.02, 0.042), GOLD)
    clothes.neckline(body, WHITE, 0.011)
    clothes.bands(body, body.arms, 1.2, 1.98, 0.068, "ffffff")


def _tiara(clay: Clay, face: Face) -> None:
    for bearing in range(-60, 61, 20):
        root = hair.scalp(bearing, 50, 0.03)
        tip = root + vec(root[0] * 0.25, -0.008, 0.095 - abs(bearing) / 1300)
        clay.tube([root, tip], (0.02, 0.006), GOLD, blend=0.01)
        clay.ball(tip, 0.012, WHITE if bearing else Finish("ff4890", glow=0.4))


def _apron(body: Body, paint: Paint, bib: float) -> None:
    """Painted on the chest up to the height `bib`, and hanging from the waist."""
    width = body.width
    outline = vec([(-0.11, bib), (0.11, bib), (0.18, 0.04), (-0.18, 0.04)]) * (width, 1)
    clothes.panel(body, outline, paint)
    body.skirt(
        (0.14, -0.38),
        (0.2 * width, 0.29 * width),
        paint,
        0.9,
        0.008,
        keep=lambda points: points[:, 1] + 0.05,
    )
    for side in SIDES:
        clothes.strap(body, [(side * 0.1 * width, bib), (side * 0.09 * width, 0.59)], 0.015, paint)


def _shop_uniform(body: Body) -> None:
    _apron(body, "f88018", 0.48)
    clothes.collar(body, WHITE)
    knot = body.front(0, 0.55, 0.012)
    for side in SIDES:
        body.rod(knot, knot + vec(side * 0.06, 0, 0), (0.01, 0.03), "208848")
    body.box(body.front(0.04, 0.4), (0.04, 0.008, 0.02), WHITE)


def _paper_cap(clay: Clay, face: Face) -> None:
    clay.frame = at((0.015, 0.01, 0.15), (-10, 12, 0))
    clay.ball((0, 0, 0), (0.098, 0.15, 0.1), WHITE, keep=lambda points: -0.02 - points[:, 2])
    clay.box((0, 0, 0.02), (0.11, 0.16, 0.013), "f88018", mode="paint")
    clay.tube([(0, -0.12, 0.1), (0, 0.12, 0.1)], 0.018, None, mode="cut", blend=0.015)
    clay.frame = Frame()


def _cooks_whites(body: Body) -> None:
    _apron(body, stained(WHITE, 1.4, "b88040", 7), 0.46)
    clothes.neckline(body, "d83028", 0.028)
    body.tube([body.front(0, 0.58), body.front(0.03, 0.49, 0.01)], (0.036, 0.01), "d83028")


def _toque(clay: Clay, face: Face) -> None:
    clay.frame = at((0, 0.012, 0.085), (-10, 0, 0))
    clay.skirt((0.09, 0), (0.122, 0.124), WHITE, 1.1, pleat=0)
    for angle in np.arange(7) * 2 * np.pi / 7:
        clay.ball((0.085 * np.sin(angle), 0.09 * np.cos(angle), 0.125), 0.07, WHITE, blend=0.008)
    clay.ball((0, 0, 0.15), (0.09, 0.09, 0.06), WHITE)
    clay.frame = Frame()


def _tracksuit(body: Body) -> None:
    clothes.shirt_front(body, WHITE, 0.42)
    clothes.collar(body, WHITE)
    clothes.strap(body, [(-0.08, 0.58), (0, 0.33), (0.08, 0.58)], 0.008, "f8d030")
    body.ball(body.front(0, 0.3, 0.012), (0.035, 0.024, 0.024), STEEL)
    clothes.bands(body, body.arms, 0.4, 0.55, 0.09, WHITE)


def _twinset(body: Body) -> None:
    clothes.skirt(body, "584838", 0.3, 0.28)
    clothes.shirt_front(body, WHITE, 0.3)
    clothes.neckline(body, WHITE)
    body.ball(body.front(0, 0.52), 0.024, GOLD)


def _bun(clay: Clay, face: Face) -> None:
    hair._parted(clay, face, 0)
    clay.ball((0, 0.05, 0.2), 0.06, face.hair, folds=(0.004, (8, 30, 30)))


RACHELLE = Character(
    Face(
        "e0a884",
        "281818",
        (hair.bob, _fedora),
        "487858",
        "a02038",
        jaw=0.88,
        chin=0.8,
        cheeks=0.9,
        nose=0.9,
        nose_width=0.85,
        lips=1.2,
        brows=0.85,
        frown=1,
    ),
    Build("a82850", "383848", "201820", _trench_coat, width=0.88, bust=True),
    SWEEP_THE_ROOM,
    (weapons.revolver, supplies.flashlight),
)
AMANDA = Character(
    Face(
        "f0bc98",
        "78381c",
        (hair.long_hair, _tiara),
        "3890a0",
        "e04070",
        jaw=0.8,
        chin=0.4,
        nose=0.7,
        nose_width=0.8,
        eyes=1.22,
        lips=1.25,
        brows=0.7,
        frown=0,
        mood="smile",
    ),
    Build("30c8d8", "f0bc98", WHITE, _ball_gown, sleeves=0, trousers=0, width=0.82, bust=True),
    WAVE,
    (None, _bouquet),
)
KENNY = Character(
    Face(
        "e8b888",
        "201c20",
        (hair.combed_back, _paper_cap, partial(hats.spectacles, rims=RUBBER, thickness=0.0045)),
        jaw=0.88,
        chin=0.7,
        nose=0.9,
        eyes=1.1,
        lips=0.9,
        frown=-0.4,
    ),
    Build(WHITE, "306848", "c83028", _shop_uniform, sleeves=0.65, width=0.9, limbs=0.92),
    THROW_A_TIN,
    (tin, _grocery_bag),
)
SAM = Character(
    Face(
        "8c5838",
        "282020",
        (hair.cropped, hair.stubble, hair.moustache, _toque),
        jaw=1.42,
        chin=1.3,
        cheeks=1.3,
        nose=1.15,
        nose_width=1.45,
        eyes=0.85,
        lips=1.2,
        brows=1.45,
        frown=1,
    ),
    Build("78a0c8", "40404c", RUBBER, _cooks_whites, sleeves=0.55, width=1.32, belly=1.3),
    BRANDISH,
    (_frying_pan, None),
)
PACKER = Character(
    Face(
        "dc9c78",
        "a08050",
        (hair.cropped, hair.moustache, partial(hats.peaked_cap, colour="c82828")),
        jaw=1.35,
        brows=1.4,
        frown=1.1,
        mood="shout",
    ),
    Build("c82828", "c82828", WHITE, _tracksuit, width=1.16),
    poses.HALT,
    (None, weapons.baseball_bat),
)
MISS_ALDER = Character(
    Face(
        "ecbca0",
        "b8b4b8",
        (_bun, hats.spectacles),
        "587890",
        "b05060",
        jaw=0.82,
        nose=1.05,
        nose_width=0.8,
        brows=0.7,
        aged=True,
    ),
    Build("58906c", "584838", RUBBER, _twinset, width=0.84, bust=True),
    Pose((Hand((-0.4, -0.34, 1.36), up=(-0.1, 0, 1)), ON_HIP), look=(-8, 4, -6)),
    (supplies.book, None),
)
