"""Hair, beards and marks, for `Face.extras`.

A place on the scalp is (bearing, height) in degrees. Bearing 0 is the forehead; height 90 is
the crown.
"""

import numpy as np

from tools.art.figures.clay import Clay
from tools.art.figures.faces import Face
from tools.art.figures.paints import BLOOD, shade, stained, streaked, tint
from tools.art.figures.space import SIDES, Array, Point, mix, unit, vec


def scalp(bearing: float, height: float, lift: float = 0) -> Array:
    around, up = np.radians((bearing, height))
    outward = vec(np.sin(around) * np.cos(up), -np.cos(around) * np.cos(up), np.sin(up))
    return vec(0, 0.01, 0.03) + outward * (vec(0.116, 0.132, 0.13) + lift)


def _tone(face: Face, seed: float) -> str:
    return tint(face.hair, "fff0d0", 0.04 + 0.04 * np.sin(seed * 12.9))


def _lock(
    clay: Clay,
    face: Face,
    places: list[Point],
    radius: float = 0.019,
    lift: float = 0.012,
    fall: float = 0,
    curl: float = 0,
) -> None:
    path = [scalp(bearing, height, lift) for bearing, height in places]
    if fall:
        outward = unit(path[-1] * (1, 1, 0))
        path.append(path[-1] + outward * 0.008 - (0, 0, fall * 0.55))
        path.append(path[-2] + outward * curl - (0, 0, fall))
    widths = radius * vec(0.7, 1, 1, 0.9, 0.3)
    clay.strand(path, widths, _tone(face, float(np.sum(places))), blend=0.004)
    for offset in (-4, 3):
        wisp = [
            scalp(bearing + offset, height + offset, lift + radius * 0.62)
            for bearing, height in places
        ]
        wisp += [point + (wisp[-1] - path[len(places) - 1]) * 0.8 for point in path[len(places) :]]
        clay.strand(wisp, widths * 0.42, _tone(face, offset + places[1][0]), blend=0.001)


def _cap(clay: Clay, face: Face, hairline: float = 0.098, thickness: float = 0.011) -> None:
    def above_hairline(points: Array) -> Array:
        edge = np.interp(
            points[:, 1],
            (-0.075, -0.045, -0.018, -0.012, 0.03, 0.07),
            (hairline, 0.05, -0.012, 0.028, 0.028, -0.07),
        )
        return (edge - points[:, 2]) * 0.6

    radii = vec(0.116, 0.132, 0.13) + thickness
    clay.ball(
        (0, 0.01, 0.03),
        radii,
        streaked(face.hair, (30, 8, 8)),
        keep=above_hairline,
        folds=(0.002, (30, 8, 8)),
    )


def cropped(clay: Clay, face: Face) -> None:
    _cap(clay, face)


def combed_back(clay: Clay, face: Face) -> None:
    _cap(clay, face)
    for bearing in range(-56, 57, 14):
        side = 1 if bearing > 0 else -1
        top = (side * 90, 90 - abs(bearing))
        _lock(
            clay,
            face,
            [(bearing, 36 - abs(bearing) / 6), top, (side * 180 - bearing, 15)],
            lift=0.008,
        )


def flat_top(clay: Clay, face: Face) -> None:
    _cap(clay, face, 0.092, 0.005)
    clay.box(
        (0, 0.005, 0.132), (0.096, 0.108, 0.046), face.hair, 0.035, blend=0.02, folds=(0.0016, 80)
    )


def tousled(clay: Clay, face: Face) -> None:
    _cap(clay, face)
    rng = np.random.default_rng(4)
    for height, count in ((28, 13), (48, 12), (68, 8), (84, 3)):
        for bearing in np.linspace(0, 360, count, endpoint=False) + rng.uniform(0, 20):
            root = scalp(bearing, height + 14)
            tip = scalp(bearing + 30, height - 8, rng.uniform(0.025, 0.045)) + vec(
                0.012, -0.012, 0.008
            )
            bend = scalp(bearing + 4, height + 5, 0.024)
            clay.strand([root, bend, tip], (0.022, 0.018, 0.003), _tone(face, bearing), blend=0.004)


def _parted(clay: Clay, face: Face, parting: float, fall: float = 0, curl: float = 0) -> None:
    _cap(clay, face)
    for side in SIDES:
        for bearing in range(74, 181, 15):
            start = (side * mix(20, 170, (bearing - 74) / 106), 78)
            _lock(
                clay,
                face,
                [start, (side * bearing, 42), (side * bearing, 2)],
                0.022,
                0.012,
                fall * (1 + 0.12 * np.sin(bearing)),
                curl,
            )
        for bearing, height in ((70, -8), (56, 10), (38, 22), (18, 27)):
            end = side * bearing + parting * (1 - bearing / 70)
            sweep = [(parting, 56 + bearing / 4), (mix(parting, end, 0.72), 44), (end, height)]
            _lock(clay, face, sweep, 0.02, 0.015)


def ponytail(clay: Clay, face: Face) -> None:
    _parted(clay, face, -22)
    clay.ball((0.03, 0.085, 0.165), 0.036, "e83c8c")
    for angle in np.arange(7) * 0.9:
        spread = vec(np.cos(angle), np.sin(angle), np.sin(angle) * 0.6) * 0.026
        path = vec(
            [
                (0.03, 0.085, 0.16),
                (0.1, 0.13, 0.21),
                (0.185, 0.14, 0.1),
                (0.19, 0.13, -0.04),
                (0.24, 0.12, -0.14),
            ]
        )
        clay.strand(
            path + spread * vec(0.2, 0.8, 1.2, 1, 0.5)[:, None],
            (0.016, 0.028, 0.026, 0.005),
            _tone(face, angle),
        )


def braids(clay: Clay, face: Face) -> None:
    _parted(clay, face, 0)
    for side in SIDES:
        for knot in range(8):
            place = mix((side * 0.118, 0.03, -0.025), (side * 0.16, -0.095, -0.225), knot / 7)
            lean = 1 - knot % 2 * 2
            clay.ball(
                place + vec(lean * 0.008, 0, 0),
                (0.021, 0.025, 0.032),
                _tone(face, knot),
                (0, lean * 35, 0),
            )
        clay.ball(place - (0, 0, 0.026), (0.024, 0.024, 0.012), "38a058")
        clay.tube([place - (0, 0, 0.048), place - (0, 0.01, 0.095)], (0.021, 0.005), face.hair)


def bob(clay: Clay, face: Face) -> None:
    _parted(clay, face, 24, 0.13, -0.014)


def long_hair(clay: Clay, face: Face) -> None:
    _parted(clay, face, -8, 0.24, 0.025)


def shaggy(clay: Clay, face: Face) -> None:
    _cap(clay, face)
    for bearing in range(68, 293, 14):
        _lock(
            clay,
            face,
            [(bearing, 30), (bearing, 5)],
            0.019,
            0.008,
            0.12 + 0.03 * np.sin(bearing),
            0.028,
        )


def fringe_only(clay: Clay, face: Face) -> None:
    """Bald on top."""
    for side in SIDES:
        for bearing in range(68, 170, 17):
            for height in (4, 20):
                _lock(
                    clay,
                    face,
                    [
                        (side * bearing, height + 6),
                        (side * (bearing + 16), height),
                        (side * (bearing + 32), height - 12),
                    ],
                    0.017,
                    0.006,
                )


def moustache(clay: Clay, face: Face) -> None:
    whiskers = [
        [
            clay.front(side * x, z + rise, 0.004)
            for x, z in ((0.005, -0.058), (0.032, -0.066), (0.05 + rise, -0.098))
        ]
        for side in SIDES
        for rise in (-0.004, 0.004)
    ]
    for path in whiskers:
        clay.strand(path, (0.008, 0.011, 0.004), _tone(face, path[0][2] * 99))


def stubble(clay: Clay, face: Face) -> None:
    def off_the_lips(points: Array) -> Array:
        return (1 - np.hypot(points[:, 0] / 0.036, (points[:, 2] + 0.082) / 0.016)) * 0.04

    grain = streaked(tint(face.skin, face.hair, 0.7), (90, 90, 90), 0.14)
    clay.ball(
        (0, -0.05, -0.125),
        (0.135, 0.13, 0.076),
        grain,
        mode="paint",
        blend=0.016,
        opacity=0.8,
        keep=off_the_lips,
    )


def beard(clay: Clay, face: Face) -> None:
    for across in np.linspace(-1, 1, 13):
        root = vec(
            0.097 * np.sin(across * 1.45),
            -0.012 - 0.093 * np.cos(across * 1.45),
            -0.118 + 0.08 * across**2,
        )
        tip = root * (0.6, 1.1, 1) - (0, 0, 0.085 - 0.02 * abs(across))
        clay.strand(
            [root, mix(root, tip, 0.5) * (1.12, 1.08, 1), tip],
            (0.015, 0.022, 0.007),
            _tone(face, across),
            blend=0.005,
        )
    moustache(clay, face)


def freckles(clay: Clay, face: Face) -> None:
    for x, z in np.random.default_rng(2).uniform((-0.08, -0.042), (0.08, -0.016), (30, 2)):
        clay.spot(x, z, 0.002, shade(tint(face.skin, "b05020", 0.7), 0.1), opacity=0.75)


def scar(clay: Clay, face: Face) -> None:
    path = [clay.front(x, z) for x, z in ((0.074, -0.012), (0.068, -0.03), (0.058, -0.05))]
    clay.strand(path, (0.001, 0.0028, 0.001), tint(face.skin, "a03038", 0.55))


def eye_black(clay: Clay, face: Face) -> None:
    for side in SIDES:
        clay.decal(
            [
                (side * x, z)
                for x, z in ((0.034, -0.018), (0.078, -0.014), (0.078, -0.025), (0.036, -0.028))
            ],
            "f4f0e8",
        )


def open_skull(clay: Clay, face: Face) -> None:
    clay.ball((0.05, -0.05, 0.145), (0.065, 0.07, 0.05), BLOOD, mode="cut", folds=(0.01, 24))
    clay.ball((0.034, -0.03, 0.1), 0.062, stained("e0909c", 1.2, grain=20), folds=(-0.007, 26))
