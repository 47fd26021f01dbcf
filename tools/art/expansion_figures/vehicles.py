"""Ways out of town, side on with their fronts towards +X."""

from tools.art.figures.clay import Clay
from tools.art.figures.paints import IRON, RUBBER, STEEL, WHITE, Finish, stained, streaked
from tools.art.figures.space import SIDES, Frame, Point, at, vec

GLASS = Finish("284868", metal=0.3)


def _wheel(clay: Clay, centre: Point, radius: float) -> None:
    axle = vec(0, radius * 0.36, 0)
    clay.ring(centre, radius * 0.68, radius * 0.34, "303036")
    clay.rod(centre - axle, centre + axle, radius * 0.56, WHITE)
    clay.ball(centre, vec(0.3, 0.55, 0.3) * radius, STEEL)


def truck() -> Clay:
    clay, paint = Clay(0.011), Finish(stained("c83828", 1.35, "704428", 3), metal=0.15)
    clay.box((-0.56, 0, 0.48), (0.46, 0.36, 0.17), paint, 0.025)
    clay.box((-0.56, 0, 0.62), (0.41, 0.31, 0.2), streaked("987040", (1, 14, 1), 0.16), mode="cut")
    clay.box((0.17, 0, 0.48), (0.26, 0.38, 0.22), paint, 0.06)
    clay.slab([(-0.09, 0.6), (0.43, 0.6), (0.33, 1.02), (-0.07, 1.02)], 0.35, paint, bevel=0.07)
    clay.box((0.14, 0, 1.03), (0.3, 0.4, 0.07), "e8e0c8", mode="paint")
    clay.slab([(0, 0.72), (0.32, 0.72), (0.27, 0.93), (0, 0.93)], 0.4, GLASS, mode="paint")
    clay.box((0.68, 0, 0.52), (0.32, 0.27, 0.18), paint, 0.12, blend=0.03)
    clay.box((1, 0, 0.46), (0.03, 0.19, 0.11), RUBBER)
    for z in (0.39, 0.46, 0.53):
        clay.tube([(1.03, -0.18, z), (1.03, 0.18, z)], 0.018, STEEL)
    for side in SIDES:
        clay.box((0.39, side * 0.15, 0.83), (0.07, 0.135, 0.1), GLASS, 0.03, mode="paint")
        clay.box((side * 1.06, 0, 0.28), (0.03, 0.44, 0.04), STEEL, 0.025)
        clay.box((0.08, side * 0.4, 0.25), (0.38, 0.07, 0.018), IRON)
        clay.box((0.03, side * 0.385, 0.62), (0.045, 0.015, 0.012), STEEL)
        clay.ball((0.97, side * 0.33, 0.5), 0.07, Finish("fff0b0", glow=0.9))
        for x in (-0.6, 0.7):
            clay.box(
                (x, side * 0.35, 0.37),
                (0.3, 0.11, 0.17),
                paint,
                0.11,
                keep=lambda points: 0.28 - points[:, 2],
            )
            clay.rod((x, side * 0.3, 0.2), (x, side * 0.5, 0.2), 0.235, RUBBER, mode="cut")
            _wheel(clay, vec(x, side * 0.39, 0.2), 0.21)
    clay.box((-0.34, 0.12, 0.56), (0.13, 0.14, 0.14), streaked("e0bc58", (3, 25, 25), 0.14), 0.04)
    return clay


def plane() -> Clay:
    clay, yellow, red = Clay(0.011, wash=0.7), stained("f8c828", 2, "a07830", 3), "d03028"
    spine = [(-1.05, 0, 0.52), (-0.3, 0, 0.52), (0.25, 0, 0.54), (0.72, 0, 0.52)]
    clay.tube(spine, (0.05, 0.16, 0.22, 0.18), yellow)
    clay.box((-0.1, 0, 0.5), (1, 0.3, 0.03), red, mode="paint")
    clay.box((0.84, 0, 0.52), (0.16, 0.3, 0.3), red, 0.001, mode="paint")
    clay.ball((0.14, 0, 0.73), (0.3, 0.15, 0.17), Finish("58a0d8", metal=0.3))
    clay.ring((0.2, 0, 0.73), (0.146, 0.166), 0.014, WHITE, (0, 0, 90))
    clay.slab([(-1.12, 0.52), (-0.72, 0.56), (-0.96, 0.98), (-1.12, 0.98)], 0.024, red, bevel=0.02)
    clay.box((-0.98, 0, 0.55), (0.12, 0.42, 0.02), yellow, 0.02)
    for side in SIDES:
        clay.tube([(0.36, side * 0.26, 0.38), (0.44, side * 0.36, 0.12)], 0.022, IRON)
        _wheel(clay, vec(0.44, side * 0.39, 0.11), 0.12)
        clay.frame = at((0, 0, 0.4), (-90 + side * 4, 0, 0))
        wing = [(-0.06, 0), (0.52, 0), (0.44, 1.1), (0.36, 1.2), (0.18, 1.2), (0.1, 1.1)]
        clay.slab(vec(wing) * (1, side), 0.03, yellow, bevel=0.028)
        for z, half in ((1.14, 0.1), (0.93, 0.03)):
            clay.box((0.25, 0, side * z), (0.3, 0.06, half), red, mode="paint")
        clay.frame = Frame()
    clay.rod((0.88, 0, 0.52), (1.04, 0, 0.52), (0.08, 0.015), STEEL)
    for side in SIDES:
        clay.ball(
            (0.94, side * 0.13, 0.52 + side * 0.19), (0.018, 0.05, 0.22), "584030", (-34, 0, 0)
        )
    return clay
