"""Trees, shrubs and stones."""

import numpy as np

from tools.art.boards.model import Model, Triple, around, blend, spread
from tools.art.boards.parts import EARTH, STONE
from tools.art.boards.sprites import prop

BARK = "54402c"


def _foliage(m: Model, centre: Triple, radius: float, dark: str, light: str) -> None:
    m.rock(centre, radius * 0.75, "141c0c")
    count = round(radius**2 * 13000)
    out = m.rng.normal(size=(count, 3))
    out /= np.linalg.norm(out, axis=1, keepdims=True)
    roots = centre + out * radius * m.rng.uniform(0.8, 1.05, (count, 1))
    headings = out * (1, 1, 0.1) + m.rng.normal(size=(count, 3)) * 0.35
    sunlit = np.clip(out[:, 2], 0, 1) ** 2 * m.rng.uniform(0.3, 1, count)
    m.leaves(roots, headings, blend(dark, light, sunlit), 0.052, 0.018)


def _crown(m: Model, reach: float, height: float, dark: str, light: str, clumps: int) -> None:
    for clump in range(clumps):
        out = (clump / (clumps - 1)) ** 0.5
        x, y = reach * out * np.cos(clump * 2.4), reach * out * np.sin(clump * 2.4)
        z = height - out**2 * reach * 0.8 + m.jitter(reach * 0.15)
        _foliage(m, (x, y, z), m.rng.uniform(0.07, 0.1) + reach * 0.13, dark, light)


def _broadleaf(m: Model, dark: str, light: str) -> None:
    m.lathe((0, 0, 0), [(0.11, 0), (0.06, 0.08), (0.045, 0.6)], BARK)
    _crown(m, 0.31, 0.8, dark, light, 18)


def _blooms(m: Model, spots: list[tuple[float, float]], z: float, colours: str) -> None:
    for x, y in spots:
        m.ball((x + m.jitter(0.03), y + m.jitter(0.03), z + m.jitter(0.02)), 0.02, m.pick(colours))


def _branch(m: Model, start: np.ndarray, heading: np.ndarray, length: float, girth: float) -> None:
    end = start + heading / np.linalg.norm(heading) * length
    m.rod(start, end, girth, "7c6c5c", 0.68)
    if girth > 0.008:
        twist = m.rng.uniform(0, 6)
        for fork in range(3 if girth > 0.03 else 2):
            swerve = np.array((np.cos(twist + fork * 2.3), np.sin(twist + fork * 2.3), 0.1))
            onward = heading / np.linalg.norm(heading) + swerve * 0.95
            _branch(m, end, onward, length * 0.68, girth * 0.62)


@prop(facings=1)
def oak(m: Model) -> None:
    _broadleaf(m, "24461e", "94b84c")


@prop(facings=1)
def maple(m: Model) -> None:
    _broadleaf(m, "80380e", "ffa830")


@prop(facings=1)
def red_maple(m: Model) -> None:
    _broadleaf(m, "601c12", "e8642c")


@prop(facings=1)
def pine(m: Model) -> None:
    m.rod((0, 0, 0), (0, 0, 0.4), 0.05, BARK)
    m.rod((0, 0, 0.2), (0, 0, 1.05), 0.22, "0c1c14", 0.01)
    for tier in range(7):
        reach, count = 0.43 * (1 - tier / 7.4), 13 - tier
        for bough in range(count):
            angle = (bough + m.jitter(0.25) + tier / 2) / count * 2 * np.pi
            out = np.array((np.cos(angle), np.sin(angle), -0.42))
            side = np.array((-out[1], out[0], 0))
            along, across = m.rng.random(90) ** 0.7, m.rng.uniform(-1, 1, 90)
            roots = np.outer(along * reach * m.rng.uniform(0.82, 1.05), out)
            roots += np.outer(across * (1.04 - along) * reach * 0.3, side)
            roots[:, 2] += 0.24 + tier * 0.145 + reach * 0.45
            tips = along**3 * m.rng.uniform(0.5, 1, 90) + tier * 0.03
            headings = out + np.outer(across, side) * 0.9
            m.leaves(roots, headings, blend("143024", "68a468", tips), 0.07, 0.01)


@prop(facings=1)
def dead_tree(m: Model) -> None:
    for x, y in around(5, 0.16):
        m.rod((0, 0, 0.08), (x, y, 0), 0.04, "6c5c4c", 0.3)
    _branch(m, np.zeros(3), np.array((0.1, 0, 1)), 0.36, 0.07)


@prop(facings=1)
def bush(m: Model) -> None:
    _crown(m, 0.1, 0.16, "24461e", "8cb04c", 7)


@prop(facings=1)
def rose_bush(m: Model) -> None:
    _crown(m, 0.08, 0.14, "1c4028", "6ca05c", 6)
    _blooms(m, around(8, 0.12), 0.18, "e87898 f8e0e0")
    _blooms(m, around(3, 0.05), 0.235, "e87898 f8e0e0")


@prop(facings=2)
def hedge(m: Model) -> None:
    for x in spread(10, 0.38):
        _foliage(m, (x, m.jitter(0.012), 0.11 + m.jitter(0.012)), 0.085, "204420", "78a448")


@prop(facings=2)
def flower_bed(m: Model) -> None:
    m.box((0, 0, 0), (0.62, 0.2, 0.06), "a86448")
    m.box((0, 0, 0.01), (0.57, 0.15, 0.055), EARTH)
    for x in spread(7, 0.23):
        _foliage(m, (x, 0, 0.08), 0.05, "24461e", "78a848")
    rows = [(x, y) for x in spread(8, 0.24) for y in (-0.03, 0.03)]
    _blooms(m, rows, 0.14, "f8c830 f08830 f8f0e0 b868c8")


@prop(facings=1)
def weeds(m: Model) -> None:
    for x, y in ((0, 0), (0.1, 0.04), (-0.08, 0.05)):
        roots = m.rng.normal((x, y, 0), (0.018, 0.018, 0), (34, 3))
        headings = m.rng.normal((0, 0, 1), (0.45, 0.45, 0), (34, 3))
        m.leaves(roots, headings, blend("5c7c34", "d0c874", m.rng.random(34)), 0.17, 0.008)


@prop(facings=2)
def rocks(m: Model) -> None:
    for x, y, size in (
        (0, 0.02, 0.11),
        (0.13, -0.03, 0.07),
        (-0.1, -0.07, 0.05),
        (0.04, -0.12, 0.03),
    ):
        m.rock((x, y, size * 0.3), size, m.pick(f"{STONE} 8c8e8c 98948c"))


@prop(facings=2)
def cliff_rocks(m: Model) -> None:
    for x in spread(8, 0.44):
        for y in (-0.07, 0.07):
            size = (0.11, 0.09, m.rng.uniform(0.08, 0.16))
            m.rock((x + m.jitter(0.03), y + m.jitter(0.03), 0.03), size, m.pick("8c8a84 787670"))


@prop(facings=1)
def stump(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.13, 0), (0.09, 0.04), (0.085, 0.12)], BARK, 11)
    m.drum((0, 0, 0.12), 0.072, 0.004, "d0ac74")
    m.hoop((0, 0, 0.123), 0.04, 0.004, "98744c")
    m.rod((0.02, 0, 0.15), (0.2, -0.04, 0.27), 0.011, "c8a064")
    m.box((0.02, 0, 0.11), (0.05, 0.012, 0.08), "c8ccd0", roll=-25)
