"""The forest. Its trees are drawn about their middles, to stay in their zones at every turn."""

import numpy as np

from tools.art.boards.model import Glow, Model, around, blend, spread
from tools.art.boards.parts import IRON, PINE
from tools.art.boards.props import nature
from tools.art.boards.sprites import Light, prop

BARK = "5c4630"
HEARTWOOD = "d0ac74"
TREE_FOOT = (0, -0.22, 0)


def _conifer(m: Model, reach: float, height: float, tiers: int, dark: str, light: str) -> None:
    with m.at(TREE_FOOT):
        m.rod((0, 0, 0), (0, 0, 0.3), 0.04, BARK)
        m.rod((0, 0, 0.16), (0, 0, height * 0.9), reach * 0.6, "081410", 0.01)
        for tier in range(tiers):
            share, count = tier / tiers, 12 - tier
            span = reach * (1 - share * 0.95)
            for bough in range(count):
                angle = (bough + m.jitter(0.2) + tier / 2) / count * 2 * np.pi
                out = np.array((np.cos(angle), np.sin(angle), -0.5))
                side = np.array((-out[1], out[0], 0))
                along, across = m.rng.random(70) ** 0.6, m.rng.uniform(-1, 1, 70)
                roots = np.outer(along * span * m.rng.uniform(0.85, 1.05), out)
                roots += np.outer(across * (1.04 - along) * span * 0.34, side)
                roots[:, 2] += 0.16 + share * height + span * 0.5
                tips = along**4 * m.rng.uniform(0.55, 1, 70) + share * 0.3
                headings = out + np.outer(across, side) * 0.7
                m.leaves(roots, headings, blend(dark, light, tips), 0.06, 0.011)


def _log(m: Model, y: float, z: float, half_length: float, radius: float) -> None:
    m.rod((-half_length, y, z), (half_length, y, z), radius, m.pick(f"{BARK} 6c5438 7c6040"))
    m.rod((-half_length - 0.012, y, z), (half_length + 0.012, y, z), radius * 0.85, HEARTWOOD)


@prop(facings=1)
def spruce(m: Model) -> None:
    _conifer(m, 0.3, 1.15, 6, "10282a", "84bca4")


@prop(facings=1)
def fir(m: Model) -> None:
    _conifer(m, 0.33, 1.05, 5, "142c18", "8cc070")


@prop(facings=1)
def black_pine(m: Model) -> None:
    _conifer(m, 0.26, 1.2, 7, "0c2018", "60987c")


@prop(facings=1)
def gold_tree(m: Model) -> None:
    with m.at(TREE_FOOT, scale=0.72):
        nature.maple.build(m)


@prop(facings=1)
def russet_tree(m: Model) -> None:
    with m.at(TREE_FOOT, scale=0.72):
        nature.red_maple.build(m)


@prop(facings=1)
def fern(m: Model) -> None:
    along = np.linspace(0.15, 1, 9)
    for x, y in around(8, 1):
        spine = np.outer(along * m.rng.uniform(0.13, 0.18), (x, y, 0))
        spine[:, 2] = 0.1 * np.sin(along * 2.2)
        for hand in (-1, 1):
            headings = np.tile((x * 0.7 - y * hand, y * 0.7 + x * hand, 0), (9, 1))
            m.leaves(spine, headings, blend("24502c", "78b05c", along), 0.04, 0.008)


@prop(facings=1)
def reeds(m: Model) -> None:
    roots = m.rng.normal(0, (0.04, 0.03, 0), (40, 3))
    headings = m.rng.normal((0, 0, 1), (0.22, 0.22, 0), (40, 3))
    m.leaves(roots, headings, blend("486c34", "a8b868", m.rng.random(40)), 0.26, 0.008)
    for x, y in around(5, 0.06):
        m.rod((x, y, 0.2), (x * 1.2, y * 1.2, 0.28), 0.012, "6c4020")


@prop(facings=1, light=Light("206860", 0.5))
def foxfire(m: Model) -> None:
    """Toadstools that glow."""
    for x, y, size in ((0, 0, 1), (0.07, 0.03, 0.7), (-0.05, -0.05, 0.6), (0.04, -0.06, 0.5)):
        with m.at((x, y, 0), scale=size):
            m.drum((0, 0, 0), 0.012, 0.07, "d8e0d0")
            m.lathe((0, 0, 0.06), [(0.045, 0), (0.035, 0.02), (0.01, 0.034)], Glow("70d8c8", 0.4))


@prop(facings=2)
def fallen_log(m: Model) -> None:
    with m.at((0, 0, 0), turn=12):
        _log(m, 0, 0.06, 0.33, 0.065)
        for x, lean in ((-0.14, 0.14), (0.15, -0.13)):
            m.rod((x, 0, 0.08), (x + 0.07, lean, 0.16), 0.022, BARK, 0.5)
        for _ in range(9):
            m.ball((m.jitter(0.26), m.jitter(0.025), 0.112), (0.04, 0.028, 0.016), "587c34", 8)


@prop(facings=2)
def log_pile(m: Model) -> None:
    for level, count in enumerate((4, 3, 2)):
        for y in spread(count, 0.052 * (count - 1)):
            _log(m, y, 0.05 + level * 0.085, 0.34 + m.jitter(0.04), 0.05)
    for x in (-0.22, 0.22):
        for y in (-0.22, 0.22):
            m.rod((x, y, 0), (x, y, 0.22), 0.014, PINE)


@prop(facings=2)
def boulder(m: Model) -> None:
    m.rock((0, 0, 0.08), (0.21, 0.17, 0.19), "8c908c")
    m.rock((0.18, -0.1, 0.03), 0.09, "7c807c")
    m.rock((-0.05, 0.02, 0.2), (0.11, 0.09, 0.06), "5c7c44")


@prop(facings=1)
def standing_stone(m: Model) -> None:
    m.rock((0, -0.05, 0.17), (0.09, 0.07, 0.26), "a0a4a0")
    m.rock((0.06, -0.1, 0.01), 0.05, "5c7c44")


@prop(facings=2)
def crag(m: Model) -> None:
    """One cell's length of cliff."""
    for y, height in ((-0.15, 0.1), (0.15, 0.1), (-0.05, 0.2), (0.06, 0.2)):
        for x in spread(7, 0.45):
            spot = (x + m.jitter(0.04), y + m.jitter(0.025), 0)
            size = (0.17, 0.13, height * m.rng.uniform(0.7, 1.3))
            colour = m.pick("a09c94 84827e 70706e")
            m.box(spot, size, colour, 0.012, (0.7, 0.65), turn=m.jitter(35))


@prop(facings=2)
def tent(m: Model) -> None:
    ends = [[(x, -0.22, 0), (x, 0.22, 0), (x, 0, 0.3)] for x in (-0.26, 0.26)]
    m.loft(ends, "c87030")
    m.loft([[(x * 1.01, y * 0.4, z * 0.85) for x, y, z in end] for end in ends], "20140c")
    m.rod((-0.29, 0, 0.3), (0.29, 0, 0.3), 0.01, PINE)
    for x in (-1, 1):
        m.rod((x * 0.28, 0, 0.3), (x * 0.42, 0, 0), 0.005, "e0d8c0")


@prop(facings=2)
def canoe(m: Model) -> None:
    hull = [(0.38 * x, 0.085 * y * abs(y) ** 0.5) for x, y in around(20, 1)]
    m.slab(hull, 0, 0.07, "b03828")
    m.slab([(x * 0.88, y * 0.75) for x, y in hull], 0.07, 0.003, "4c3420")
    for x in (-0.14, 0.14):
        m.box((x, 0, 0.072), (0.045, 0.13, 0.01), PINE)


@prop(facings=2)
def footbridge(m: Model) -> None:
    for x in spread(9, 0.32):
        m.box((x, 0, 0.05 - x * x * 0.4), (0.072, 0.36, 0.02), m.pick("a07c4c 8c6c40 b08c58"))
    for y in (-0.18, 0.18):
        m.pipe([(-0.33, y, 0), (-0.3, y, 0.14), (0.3, y, 0.14), (0.33, y, 0)], 0.013, BARK)


@prop(facings=1, light=Light("e09848", 0.9, 0.3))
def trail_lantern(m: Model) -> None:
    m.pipe([(-0.08, 0, 0), (-0.08, 0, 0.44), (0.03, 0, 0.44)], 0.016, "7c6040")
    m.drum((0, 0, 0.26), 0.035, 0.08, Glow("ffc060", 2))
    m.lathe((0, 0, 0.34), [(0.036, 0), (0.005, 0.06)], IRON)
