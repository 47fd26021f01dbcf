"""Colours and small assemblies that many props share."""

import numpy as np

from tools.art.boards.model import Glow, Model, Triple, around, spread

OAK = "a87440"
WALNUT = "6c4024"
PINE = "c8a064"
STEEL = "9aa4ac"
CHROME = "d8dee4"
IRON = "34383e"
BLACK = "1c1c20"
BRASS = "e8b840"
STONE = "b0b2ae"
PAPER = "f0ead8"
RED = "c42c24"
BLOOD = "741012"
RUST = "94502a"
GLASS = "30505e"
EARTH = "5e4630"
PACKAGING = "c43828 e8c050 4878a8 ece4cc 58904c d87830"
BOOKS = "8c2c24 2c5078 38643c c8a858 5c3458 d8ccb0"
FLAME = Glow("ffb040", 3)


def legs(m: Model, width: float, depth: float, height: float, paint: str) -> None:
    for x in (-width / 2, width / 2):
        for y in (-depth / 2, depth / 2):
            m.box((x, y, 0), (0.03, 0.03, height), paint, 0.004)


def table(m: Model, width: float, depth: float, top: str, frame: str = WALNUT) -> None:
    """Its top is 0.24 up."""
    legs(m, width - 0.05, depth - 0.05, 0.21, frame)
    m.box((0, 0, 0.21), (width, depth, 0.03), top)


def chair(m: Model, place: Triple, turn: float, seat: str, frame: str = WALNUT) -> None:
    with m.at(place, turn):
        legs(m, 0.12, 0.12, 0.12, frame)
        m.box((0, 0, 0.12), (0.16, 0.16, 0.03), seat, 0.012)
        m.box((0, 0.075, 0.14), (0.16, 0.028, 0.15), frame, tilt=-8)


def cupboard(
    m: Model, size: Triple, paint: str, columns: int, rows: int = 1, handle: str = CHROME
) -> None:
    """A carcass with a grid of doors or drawers on its front."""
    width, depth, height = size
    m.box((0, 0, 0), size, paint)
    for x in spread(columns, width / 2 - width / columns / 2):
        for row in range(rows):
            z, panel = 0.015 + row * (height - 0.02) / rows, (height - 0.02) / rows - 0.016
            m.box((x, -depth / 2, z), (width / columns - 0.022, 0.022, panel), paint, 0.006)
            m.box((x, -depth / 2 - 0.014, z + panel * 0.55), (0.05, 0.014, 0.016), handle, 0.003)


def goods(m: Model, middle: Triple, width: float, colours: str = PACKAGING) -> None:
    """A row of packets and tins, with gaps where people have helped themselves."""
    x, y, z = middle
    for along in spread(round(width / 0.072), width / 2 - 0.04):
        roll, colour, height = m.rng.random(), m.pick(colours), m.rng.uniform(0.06, 0.1)
        if roll < 0.55:
            m.box((x + along, y, z), (0.058, 0.07, height), colour, 0.005, turn=m.jitter(8))
        elif roll < 0.9:
            m.drum((x + along, y, z), 0.029, height * 0.8, colour)
            m.drum((x + along, y, z + height * 0.8), 0.02, 0.006, CHROME)


def stepped_shelves(m: Model, width: float, paint: str, colours: str) -> None:
    """Each shelf stands back from the one below, so that all show from above."""
    m.box((0, 0.115, 0), (width, 0.02, 0.36), paint)
    for step in range(3):
        y, z = -0.09 + step * 0.08, 0.04 + step * 0.115
        m.box((0, (y + 0.075) / 2, z), (width, 0.165 - y, 0.02), paint)
        goods(m, (0, y, z + 0.02), width - 0.03, colours)
        for x in (-width / 2, width / 2):
            m.box((x, (y + 0.075) / 2, 0), (0.025, 0.175 - y, z + 0.08), paint)


def papers(m: Model, place: Triple, count: int = 3) -> None:
    x, y, z = place
    for sheet in range(count):
        spot = (x + m.jitter(0.03), y + m.jitter(0.02), z + sheet * 0.003)
        m.box(spot, (0.075, 0.1, 0.003), PAPER, turn=m.jitter(35))


def candle(m: Model, place: Triple, height: float = 0.09) -> None:
    x, y, z = place
    m.drum(place, 0.016, height, PAPER)
    m.ball((x, y, z + height + 0.02), (0.014, 0.014, 0.028), FLAME, 8)


def flames(m: Model, place: Triple, reach: float) -> None:
    x, y, z = place
    for tongue in range(12):
        root = np.array((x + m.jitter(reach), y + m.jitter(reach * 0.7), z))
        tip = root + np.array((m.jitter(0.03), 0, m.rng.uniform(0.08, 0.2)))
        m.rod(root, tip, 0.032, Glow(("ff5810", "ffb030")[tongue % 2], 1.6), 0.05)


def meal(m: Model, place: Triple) -> None:
    x, y, z = place
    m.drum(place, 0.052, 0.01, "ffffff")
    m.ball((x, y, z + 0.018), (0.03, 0.03, 0.02), m.pick("b86828 d8a040 a03820"), 10)
    m.drum((x + 0.07, y + 0.03, z), 0.017, 0.035, m.pick("ffffff 58b0b0"))


def crate(m: Model, place: Triple, side: float, turn: float) -> None:
    with m.at(place, turn, scale=side):
        for y in spread(4, 0.36):
            m.box((0, y, 0), (0.96, 0.22, 0.94), m.pick("96703e 8a6436 a07a48"), 0.014)
        for edge in (-0.44, 0.44):
            for z in (0, 0.86):
                m.box((0, edge, z), (1, 0.14, 0.14), PINE, 0.014)
                m.box((edge, 0, z), (0.14, 0.99, 0.135), PINE, 0.014)
            for other in (-0.44, 0.44):
                m.box((edge, other, 0), (0.135, 0.135, 0.98), PINE, 0.014)
        m.box((0, 0, 0.9), (1.15, 0.13, 0.08), PINE, 0.014, turn=45)


def barrel(m: Model, place: Triple, paint: str, **angles: float) -> None:
    with m.at(place, **angles):
        m.drum((0, 0, 0), 0.1, 0.27, paint)
        for z in (0.09, 0.18, 0.272):
            m.hoop((0, 0, z), 0.098, 0.009, paint)
        m.drum((0.045, 0.02, 0.27), 0.018, 0.01, IRON)


def tyre(m: Model, centre: Triple, radius: float = 0.11, **angles: float) -> None:
    m.hoop(centre, radius * 0.7, radius * 0.32, "2c2c30", **angles)


def wheel(m: Model, x: float, y: float, radius: float, hub: str = CHROME) -> None:
    """On an axle that runs along Y."""
    tyre(m, (x, y, radius), radius, tilt=90)
    m.rod((x, y - radius * 0.3, radius), (x, y + radius * 0.3, radius), radius * 0.52, hub)


def rifle(m: Model, place: Triple, **angles: float) -> None:
    """Lying flat, with its muzzle towards +Y."""
    with m.at(place, **angles):
        m.slab([(-0.022, -0.17), (0.03, -0.17), (0.012, -0.04), (-0.01, -0.04)], 0, 0.02, "a85c28")
        m.box((0, -0.01, 0), (0.028, 0.08, 0.024), IRON, 0.004)
        m.box((0, 0.06, 0), (0.026, 0.07, 0.02), "a85c28", 0.004)
        m.rod((-0.004, 0, 0.018), (-0.004, 0.2, 0.018), 0.008, BLACK)


def cloth(m: Model, place: Triple, size: Triple, paint: str, lump: float = 0) -> None:
    """A rumpled cover that hangs down at its sides. `lump` is the height of whoever is under it."""
    v, u = np.mgrid[-1:1:30j, -1:1:24j]
    z = 0.008 * np.sin(u * 6 + v * 5 + 2 * np.sin(v * 4)) - np.abs(u) ** 8 * size[2]
    for x, y, across, along in ((0, 0.15, 0.55, 0.5), (0, 0.78, 0.3, 0.16)):
        z += lump * np.exp(-(((u - x) / across) ** 4) - ((v - y) / along) ** 4)
    z += lump * np.exp(-(((np.abs(u) - 0.24) / 0.18) ** 2) - ((v + 0.8) / 0.1) ** 2)
    z += lump * 0.5 * np.exp(-(((np.abs(u) - 0.24) / 0.2) ** 2) - ((v + 0.5) / 0.25) ** 4)
    grid = np.stack([u * size[0] / 2, v * size[1] / 2, z], -1) + place
    m.quads(np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], 2), paint)


def splash(m: Model, place: Triple, reach: float, paint: str = BLOOD) -> None:
    for x, y in [(0, 0), *around(7, reach * 0.7)]:
        spot = (place[0] + x * m.rng.random(), place[1] + y * m.rng.random(), place[2])
        size = reach * m.rng.uniform(0.25, 0.6)
        m.ball(spot, (size, size, 0.008), paint, 10)


def plus(m: Model, place: Triple, size: float, paint: str = RED, **angles: float) -> None:
    with m.at(place, **angles):
        m.box((0, 0, 0), (size, size / 3, 0.006), paint)
        m.box((0, 0, 0), (size / 3, size, 0.007), paint)
