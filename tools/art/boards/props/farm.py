"""The Cornfield, the Barn and the yard."""

import numpy as np

from tools.art.boards import parts
from tools.art.boards.model import Model, Triple, around, blend, spread
from tools.art.boards.parts import IRON, OAK, PINE, RED, STEEL, STONE, WALNUT
from tools.art.boards.sprites import Light, prop

STRAW = "d8b454"


def _wisps(m: Model, roots: np.ndarray) -> None:
    headings = m.rng.normal(size=roots.shape) * (1, 0.6, 0.15)
    m.leaves(roots, headings, blend("a88030", "f8dc80", m.rng.random(len(roots))), 0.07, 0.004)


def _bale(m: Model, place: Triple, turn: float) -> None:
    with m.at(place, turn):
        m.box((0, 0, 0), (0.32, 0.19, 0.14), STRAW, 0.025)
        _wisps(m, m.rng.uniform((-0.14, -0.09, 0.135), (0.14, 0.09, 0.145), (130, 3)))
        for x in (-0.08, 0.08):
            m.box((x, 0, 0), (0.012, 0.196, 0.152), WALNUT, 0.004)


def _stalk(m: Model, x: float, y: float) -> None:
    height = m.rng.uniform(0.28, 0.38)
    lean = np.array((m.jitter(0.04), m.jitter(0.04), height))
    foot = np.array((x, y, 0))
    m.rod(foot, foot + lean, 0.009, "98a040")
    angles = np.arange(8) * 2.6 + m.jitter(3)
    roots = foot + np.outer(np.linspace(0.25, 0.9, 8), lean)
    out = np.stack([np.cos(angles), np.sin(angles), np.full(8, 0.5)], 1)
    m.leaves(
        roots, out, blend("70942c", "f0dc70", np.linspace(0, 0.8, 8) + m.jitter(0.2)), 0.16, 0.021
    )
    m.ball(foot + lean * 0.65 + (0.02, -0.02, 0), (0.015, 0.015, 0.045), "f8d040", 8)
    tassel = m.rng.normal((0, 0, 1), 0.5, (5, 3))
    m.leaves(
        np.tile(foot + lean, (5, 1)), tassel, blend("e8c870", "f8e8a0", np.ones(5)), 0.06, 0.005
    )


@prop(facings=2)
def corn_row(m: Model) -> None:
    for index, x in enumerate(spread(10, 0.38)):
        _stalk(m, x + m.jitter(0.02), index % 2 * 0.08 - 0.04)


@prop(facings=1)
def corn_clump(m: Model) -> None:
    for x, y in around(3, 0.075):
        _stalk(m, x, y)


@prop(facings=1)
def scarecrow(m: Model) -> None:
    m.rod((0, 0, 0), (0, 0, 0.6), 0.015, WALNUT)
    m.rod((-0.27, 0, 0.52), (0.27, 0, 0.56), 0.012, WALNUT)
    m.box((0, -0.01, 0.32), (0.16, 0.08, 0.25), "a83828", 0.03)
    for side in (-1, 1):
        m.rod((0, 0, 0.53), (side * 0.21, 0, 0.53 + side * 0.015), 0.04, "a83828", 0.8)
        m.rod((side * 0.04, -0.02, 0.34), (side * 0.06, -0.03, 0.12), 0.036, "48689c", 0.8)
        _wisps(m, m.rng.normal((side * 0.23, 0, 0.53), 0.008, (16, 3)))
        m.ball((side * 0.026, -0.088, 0.665), 0.014, parts.BLACK)
    m.ball((0, -0.03, 0.64), 0.068, "e0c898")
    m.lathe((0, 0.01, 0.69), [(0.11, 0), (0.05, 0.015), (0.025, 0.1)], "5c4834", tilt=-30)


@prop()
def hay_bales(m: Model) -> None:
    for place, turn in (((-0.17, 0.04, 0), 2), ((0.17, 0.03, 0), -5), ((-0.03, 0.05, 0.14), 12)):
        _bale(m, place, turn)


@prop(facings=2)
def hay_bale(m: Model) -> None:
    _bale(m, (0, 0, 0), 14)


@prop(facings=1)
def haystack(m: Model) -> None:
    m.ball((0, 0, 0), (0.24, 0.22, 0.24), "b8943c")
    out = m.rng.normal(size=(1500, 3))
    out[:, 2] = np.abs(out[:, 2])
    _wisps(m, out / np.linalg.norm(out, axis=1, keepdims=True) * (0.26, 0.24, 0.25))
    m.rod((0.06, 0, 0.2), (0.2, -0.05, 0.5), 0.01, OAK)


@prop(facings=2)
def trough(m: Model) -> None:
    m.box((0, 0, 0), (0.46, 0.15, 0.12), OAK, taper=(1.08, 1.3))
    m.box((0, 0, 0.12), (0.44, 0.14, 0.003), "40748c")
    for x in (-0.15, 0.15):
        m.box((x, 0, 0), (0.02, 0.16, 0.118), IRON, taper=(1, 1.3))


@prop(facings=2)
def rail_fence(m: Model) -> None:
    for x in (-0.36, 0, 0.36):
        m.box((x, 0, 0), (0.05, 0.05, 0.24), "8c6c48")
    for z in (0.08, 0.17):
        m.box((0, 0, z), (0.8, 0.028, 0.04), "b08c5c", roll=m.jitter(2))


@prop()
def farm_tools(m: Model) -> None:
    m.box((0, 0.06, 0), (0.52, 0.05, 0.26), WALNUT)
    for x in (-0.17, 0, 0.17):
        m.rod((x, -0.1, 0.08), (x, 0.05, 0.42), 0.011, PINE)
    for x in spread(4, 0.042):
        m.pipe([(-0.17, -0.1, 0.09), (x - 0.17, -0.11, 0.07), (x - 0.17, -0.2, 0)], 0.006, "d8dee4")
    m.box((0, -0.15, 0.03), (0.09, 0.13, 0.008), STEEL, tilt=35)
    m.box((0.17, -0.11, 0.04), (0.14, 0.025, 0.03), RED)


@prop(facings=2)
def pumpkins(m: Model) -> None:
    for x, y, size in ((-0.09, 0.03, 0.075), (0.08, 0.05, 0.06), (0.02, -0.08, 0.05)):
        for across, along in around(8, size * 0.48):
            m.ball(
                (x + across, y + along, size * 0.7),
                (size * 0.58, size * 0.58, size * 0.78),
                "f08020",
                10,
            )
        m.rod((x, y, size), (x + 0.01, y, size * 1.4 + 0.03), 0.01, "507028")


@prop(facings=2)
def sacks(m: Model) -> None:
    for x, y, z, turn in ((-0.09, 0, 0, 6), (0.09, 0, 0, -8), (0, 0.01, 0.075, 70)):
        with m.at((x, y, z), turn):
            m.box((0, 0, 0), (0.17, 0.26, 0.085), m.pick("d0bc90 c0a878"), 0.04)
            m.drum((0, 0, 0.084), 0.04, 0.003, "a84030")


@prop(facings=1)
def well(m: Model) -> None:
    m.drum((0, 0, 0), 0.16, 0.12, "0c141c")
    for z in (0.03, 0.085, 0.135):
        for x, y in around(12, 0.165):
            m.rock((x, y, z), (0.05, 0.05, 0.036), m.pick(f"{STONE} 8c8e8c"))
    m.pipe([(-0.18, 0, 0.1), (-0.18, 0, 0.4), (0.18, 0, 0.4), (0.18, 0, 0.1)], 0.018, OAK)
    m.rod((-0.06, 0, 0.4), (0.06, 0, 0.4), 0.032, "d0bc90")
    m.lathe((0, 0, 0.22), [(0.035, 0), (0.048, 0.07)], STEEL)


@prop(facings=2)
def woodpile(m: Model) -> None:
    for row in range(3):
        for x in spread(5 - row, 0.17 - row * 0.042):
            y, z = m.jitter(0.02), 0.042 + row * 0.07
            m.rod((x, y - 0.11, z), (x, y + 0.11, z), 0.042, m.pick("6c4c30 7c5838 5c4028"))
            m.rod((x, y - 0.113, z), (x, y + 0.113, z), 0.033, "e0bc80")


@prop(facings=1, light=Light("ffa848", 0.9, 0.26))
def lantern_keg(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.08, 0), (0.1, 0.07), (0.1, 0.13), (0.08, 0.2)], OAK, 14)
    for z in (0.05, 0.15):
        m.hoop((0, 0, z), 0.094, 0.008, IRON)
    m.drum((0, 0, 0.2), 0.036, 0.09, parts.FLAME)
    m.lathe((0, 0, 0.29), [(0.034, 0), (0.008, 0.03)], IRON)
