"""Winter hats and vampire features for `Face.extras`, and winter clothes for `Build.dress`."""

import numpy as np

from tools.art.figures import clothes
from tools.art.figures.body import Body
from tools.art.figures.clay import Clay
from tools.art.figures.faces import EYE_X, EYE_Z, Face
from tools.art.figures.paints import BLOOD, GOLD, WHITE, Finish, Paint, shade, streaked
from tools.art.figures.space import SIDES, Frame, at


def fur_hat(clay: Clay, face: Face, colour: str) -> None:
    fur, tufts = streaked(colour, (40, 40, 14), 0.12), (0.007, (30, 30, 14))
    clay.box((0, 0.005, 0.135), (0.142, 0.15, 0.066), fur, 0.062, folds=tufts)
    for side in SIDES:
        clay.ball((side * 0.13, 0.01, 0.01), (0.034, 0.07, 0.11), fur, folds=tufts)


def bobble(clay: Clay, face: Face) -> None:
    clay.ball((0, 0.04, 0.235), 0.045, WHITE, folds=(0.006, 36))


def helmet(clay: Clay, face: Face) -> None:
    clay.ball((0, 0.005, 0.075), (0.136, 0.15, 0.125), "e8b020", keep=lambda p: 0.075 - p[:, 2])
    clay.ball((0, -0.015, 0.078), (0.16, 0.19, 0.012), "c89018")
    clay.rod((0, -0.1, 0.135), (0, -0.165, 0.135), 0.044, "404048")
    clay.ball((0, -0.165, 0.135), (0.035, 0.014, 0.035), Finish("fff4c0", glow=3))


def toque(clay: Clay, face: Face, colour: str = WHITE) -> None:
    clay.rod((0, 0.005, 0.08), (0, 0.015, 0.17), 0.126, colour)
    for angle in np.arange(7) * 0.9:
        clay.ball((0.095 * np.sin(angle), 0.095 * np.cos(angle), 0.2), 0.066, colour, blend=0.01)


def hood(clay: Clay, face: Face, colour: str, lining: str) -> None:
    def open_front(points: np.ndarray) -> np.ndarray:
        x, y, z = points.T
        return np.minimum((1 - np.hypot(x / 0.105, (z + 0.03) / 0.135)) * 0.1, 0.02 - y)

    clay.ball(
        (0, 0.02, 0), (0.165, 0.165, 0.205), colour, keep=open_front, folds=(0.004, (9, 3, 3))
    )
    clay.ring((0, -0.088, -0.028), (0.11, 0.137), 0.019, lining, (4, 0, 0))
    for side in SIDES:
        clay.tube([(side * 0.11, 0.04, 0), (side * 0.16, 0.05, -0.2)], 0.055, colour, blend=0.03)


def bun(clay: Clay, face: Face) -> None:
    clay.ball((0, 0.04, 0.195), (0.07, 0.065, 0.055), streaked(face.hair, (40, 8, 8), 0.14))


def mitre(clay: Clay, face: Face) -> None:
    outline = [(-0.115, 0.08), (0.115, 0.08), (0.14, 0.2), (0, 0.35), (-0.14, 0.2)]
    clay.slab(outline, 0.125, "602878", bevel=0.03)
    for z, half in (
        (0.1, (0.15, 0.2, 0.016)),
        (0.22, (0.014, 0.2, 0.13)),
        (0.22, (0.06, 0.2, 0.013)),
    ):
        clay.box((0, 0, z), half, GOLD, mode="paint")


def tiara(clay: Clay, face: Face) -> None:
    for across in np.linspace(-1, 1, 5):
        x, y = across * 0.085, -0.085 + 0.04 * across**2
        clay.tube([(x, y, 0.13), (x * 1.4, y, 0.25 - 0.05 * abs(across))], (0.022, 0.003), GOLD)
    clay.ball((0, -0.108, 0.15), 0.017, Finish("ff1830", glow=1))


def vampiric(clay: Clay, face: Face, ears: float = 1, eyes: str = "ff2818") -> None:
    """Burning eyes, long fangs and pointed ears, on a face whose mouth is open."""
    for side in SIDES:
        clay.spot(side * EYE_X, -0.012, 0.02, "503058", blend=0.016, opacity=0.45)
        clay.spot(side * (EYE_X - 0.002), EYE_Z + 0.001, 0.0115, Finish(eyes, glow=1.6))
        clay.spot(side * (EYE_X - 0.002), EYE_Z + 0.001, 0.0035, "200408")
        root = clay.front(side * 0.02, -0.068, 0.001)
        clay.tube(
            [root - (0, 0, 0.007), root - (0, 0.004, 0.04)],
            (0.007, 0.0015),
            Finish("ffffff", glow=0.4),
        )
        if ears:
            tip = (side * (0.12 + 0.055 * ears), 0.02, 0.07 * ears)
            clay.tube(
                [(side * 0.12, 0, -0.005), tip], (0.024 * ears**0.6, 0.003), face.skin, blend=0.01
            )
    drip = [clay.front(x, z) for x, z in ((0.032, -0.092), (0.033, -0.11), (0.028, -0.13))]
    clay.tube(drip, (0.0045, 0.003, 0.0045), "b00c18")


def tears(clay: Clay, face: Face) -> None:
    for side in SIDES:
        trail = [
            clay.front(side * x, z) for x, z in ((0.055, -0.008), (0.06, -0.03), (0.06, -0.06))
        ]
        clay.tube(trail, (0.003, 0.003, 0.005), BLOOD)


def muffler(body: Body, paint: Paint) -> None:
    for z, radius in ((0.635, 0.095), (0.59, 0.12)):
        body.ring((0, -0.01, z), radius * body.width, 0.04, paint, (104, 0, 0), folds=(0.005, 14))
    body.box(body.front(0.08, 0.42), (0.05, 0.022, 0.16), paint, 0.02, (-10, -6, 10))


def fur_collar(body: Body, colour: str, sling: bool = False) -> None:
    clothes.buttons(body, GOLD)
    if sling:
        clothes.strap(body, [(0.17, 0.54), (0.03, 0.38), (-0.13, 0.18)], 0.022, "54321c")
    fur = streaked(colour, (20, 20, 9), 0.12)
    body.ring((0, -0.01, 0.575), 0.145 * body.width, 0.056, fur, (112, 0, 0), folds=(0.012, 18))


def cape(body: Body, colour: str, shirt: str, clasp: Paint = GOLD) -> None:
    body.ball(
        (0, 0.01, 0.36),
        (0.39 * body.width, 0.2 * body.width, 0.27),
        colour,
        folds=(0.008, (9, 9, 1)),
    )
    body.decal([(-0.02, 0.6), (0.02, 0.6), (0.11, 0.05), (-0.11, 0.05)], shirt)
    clothes.neckline(body, shirt, 0.026)
    body.ball(body.front(0, 0.53), 0.028, clasp)


def high_collar(body: Body, colour: str, lining: str) -> None:
    cape(body, colour, lining, Finish("ff1830", glow=0.7))
    half = [(0.12, 0.55), (0.24, 0.72), (0.4, 1.02), (0.27, 0.96), (0.24, 1.1), (0, 1)]
    for side in SIDES:
        body.frame = body.torso.carry(at((0, 0.15, 0), (0, 0, -20), mirror=side < 0))
        body.slab([(0, 0.55), *half], 0.016, lining, bevel=0.012)
    body.frame = body.torso


def apron(body: Body, paint: Paint, kerchief: str) -> None:
    clothes.dungarees(body, paint)
    clothes.neckline(body, kerchief, 0.034)
    body.frame = Frame()


def cassock(body: Body) -> None:
    muffler(body, shade("606878"))
    clothes.neckline(body, WHITE, 0.03)
    for half in ((0.012, 0.012, 0.06), (0.04, 0.012, 0.012)):
        body.box(body.front(-0.06, 0.42) - (0, 0.01, half[2] / 3), half, GOLD)
