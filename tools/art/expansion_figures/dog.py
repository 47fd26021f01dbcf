"""Old Betsy: a hound grown grey at the muzzle. She faces -Y and is about 1 tall."""

from tools.art.figures.clay import Clay
from tools.art.figures.paints import GOLD, Finish, streaked
from tools.art.figures.space import SIDES, Frame, Point, at

COAT = streaked("c88438", (26, 8, 12), 0.05)
GREY = streaked("ece0cc", (30, 12, 20), 0.03)
NOSE = "201818"


def _add_head(clay: Clay) -> None:
    clay.ball((0, 0, 0), (0.125, 0.135, 0.12), COAT, blend=0.04)
    clay.box((0, -0.16, -0.035), (0.056, 0.095, 0.045), GREY, 0.04, blend=0.04)
    clay.tube([(0, -0.06, -0.09), (0, -0.2, -0.13)], (0.05, 0.03), GREY, blend=0.01)
    clay.tube([(0, -0.12, -0.088), (0, -0.225, -0.108), (0.01, -0.245, -0.15)], 0.024, "e06878")
    clay.ball((0, -0.255, -0.008), (0.038, 0.026, 0.027), NOSE)
    clay.tube([(0, -0.14, 0), (0, -0.08, 0.1)], (0.03, 0.012), GREY, mode="paint", blend=0.02)
    for side in SIDES:
        clay.ball((side * 0.042, -0.18, -0.062), (0.032, 0.068, 0.04), GREY, blend=0.012)
        clay.ball((side * 0.057, -0.101, 0.034), 0.026, "40220e")
        clay.ball((side * 0.06, -0.112, 0.035), 0.018, "0c0808")
        clay.ball((side * 0.06 - 0.007, -0.127, 0.044), 0.0055, Finish("ffffff", glow=1))
        clay.tube(
            [(side * 0.035, -0.1, 0.076), (side * 0.082, -0.082, 0.06)], 0.014, GREY, blend=0.012
        )
        ear = (side * 0.138, 0.01, -0.04)
        clay.ball(ear, (0.03, 0.07, 0.135), "784018", (0, side * -14, side * -22), blend=0.015)


def _add_leg(clay: Clay, joints: list[Point], radii: Point) -> None:
    clay.tube(joints, radii, COAT, blend=0.04)
    x, y, _ = joints[-1]
    clay.ball((x, y - 0.03, 0.035), (0.052, 0.075, 0.04), GREY, blend=0.025)


def old_betsy(step: float = 0.005) -> Clay:
    clay = Clay(step, wash=0.6)
    clay.tube([(0, -0.16, 0.49), (0, 0.1, 0.51), (0, 0.3, 0.52)], (0.17, 0.145, 0.125), COAT)
    clay.tube([(0, -0.2, 0.56), (0, -0.32, 0.78)], (0.125, 0.095), COAT, blend=0.04)
    clay.ball((0, -0.28, 0.49), (0.09, 0.08, 0.14), GREY, blend=0.03, folds=(0.01, (18, 18, 4)))
    clay.ball((0, 0.1, 0.65), (0.2, 0.24, 0.13), "583018", mode="paint", blend=0.06)
    for side in SIDES:
        x, step_ahead = side * 0.1, side * 0.035
        _add_leg(
            clay,
            [(x, -0.18, 0.46), (x, -0.17, 0.26), (x, -0.2 + step_ahead, 0.05)],
            (0.08, 0.048, 0.038),
        )
        hind = [(x, 0.3, 0.49), (x, 0.26, 0.31), (x, 0.39, 0.18), (x, 0.38 - step_ahead, 0.05)]
        _add_leg(clay, hind, (0.1, 0.068, 0.04, 0.037))
    clay.strand(
        [(0, 0.38, 0.57), (0, 0.53, 0.65), (0, 0.56, 0.86)], (0.04, 0.042, 0.014), COAT, blend=0.03
    )
    clay.ring((0, -0.265, 0.67), 0.113, 0.026, "d82828", (118, 0, 0))
    clay.ball((0, -0.385, 0.575), (0.032, 0.012, 0.032), GOLD)
    clay.frame = at((0, -0.36, 0.87), (-6, -7, -22), 1.2)
    _add_head(clay)
    clay.frame = Frame()
    return clay
