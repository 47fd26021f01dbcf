"""The Mine Shaft, the Stone Crusher, the Radio Tower and the Airstrip."""

from itertools import pairwise

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, Triple, around, spread
from tools.art.boards.parts import BLACK, CHROME, IRON, PAPER, RED, RUST, STEEL
from tools.art.boards.sprites import Light, prop

TIMBER = "8c6838"
YELLOW = "d8a428"


def _heap(m: Model, place: Triple, radius: float, colours: str, count: int) -> None:
    with m.at(place):
        m.lathe((0, 0, 0), [(radius * 0.9, 0), (0.01, radius * 0.7)], "4c4a48", 12)
        for index in range(count):
            out = (index / count) ** 0.5
            x, y = around(34, radius * out)[index * 13 % 34]
            m.rock((x, y, (1 - out) * radius * 0.7), m.rng.uniform(0.022, 0.045), m.pick(colours))


@prop(facings=1, light=Light("ff3020", 0.6, 1.15))
def radio_mast(m: Model) -> None:
    with m.at((0, -0.36, 0), turn=20):
        m.box((0, 0, 0), (0.56, 0.56, 0.04), "8c8c88")
        levels = [
            [(x, y, 0.04 + level * 0.28) for x, y in ((-r, -r), (r, -r), (r, r), (-r, r))]
            for level, r in enumerate((0.23, 0.175, 0.13, 0.095, 0.065, 0.04))
        ]
        for level, (low, high) in enumerate(pairwise(levels)):
            paint = (RED, PAPER)[level % 2]
            for leg in range(4):
                m.rod(low[leg], high[leg], 0.02, paint)
                for start, end in ((low, high), (high, low), (high, high)):
                    m.rod(start[leg], end[leg - 1], 0.009, paint)
        m.rod((0, 0, 1.4), (0, 0, 1.75), 0.012, CHROME)
        m.ball((0, 0, 1.76), 0.04, Glow("ff2818", 2))
        m.lathe(
            (0.1, -0.1, 0.95), [(0.02, 0), (0.12, 0.05), (0.02, 0.02)], CHROME, tilt=60, turn=30
        )


@prop()
def stone_crusher(m: Model) -> None:
    m.box((-0.25, 0, 0), (0.56, 0.46, 0.06), IRON)
    m.box((-0.25, 0, 0.06), (0.4, 0.32, 0.22), YELLOW)
    m.box((-0.25, 0, 0.28), (0.28, 0.24, 0.16), RUST, taper=(1.6, 1.6))
    m.box((-0.25, 0, 0.44), (0.38, 0.32, 0.004), BLACK)
    _heap(m, (-0.25, 0, 0.44), 0.12, "b0b0a8 8c8c88", 9)
    for y in (-0.22, 0.22):
        m.hoop((-0.25, y, 0.2), 0.15, 0.024, RED, tilt=90)
        for x, z in around(6, 0.15):
            m.rod((-0.25, y, 0.2), (x - 0.25, y, z + 0.2), 0.012, RED)
    with m.at((0.17, 0, 0.17), roll=-16):
        m.box((0, 0, 0), (0.52, 0.15, 0.03), BLACK)
        for y in (-0.085, 0.085):
            m.box((0, y, 0), (0.54, 0.025, 0.05), YELLOW)
        for x in spread(7, 0.21):
            m.rock((x, m.jitter(0.03), 0.045), 0.028, "b0b0a8")
    _heap(m, (0.46, 0, 0), 0.17, "b0b0a8 989890 c4c0b4", 34)


@prop(facings=2)
def headframe(m: Model) -> None:
    """The winding gear, over the black mouth of the shaft."""
    m.box((0, 0, 0), (0.66, 0.66, 0.01), Glow("020204", 0))
    for side in (-0.33, 0.33):
        m.box((side, 0, 0), (0.08, 0.78, 0.06), TIMBER)
        m.box((0, side, 0), (0.78, 0.08, 0.07), TIMBER)
        for other in (-0.33, 0.33):
            m.rod((side, other, 0), (side * 0.5, other * 0.2, 0.56), 0.026, "b08850")
    m.rod((-0.22, 0, 0.56), (0.22, 0, 0.56), 0.026, "b08850")
    with m.at((0, 0, 0.62), turn=25):
        m.hoop((0, 0, 0), 0.16, 0.02, RED, tilt=90)
        for x, z in around(8, 0.16):
            m.rod((0, 0, 0), (x, 0, z), 0.008, STEEL)
        m.rod((0.16, 0, 0), (0.16, 0, -0.6), 0.008, CHROME)


@prop(facings=2)
def ore_cart(m: Model) -> None:
    for x in (-0.09, 0.09):
        for y in (-0.09, 0.09):
            parts.wheel(m, x, y, 0.04, STEEL)
    m.box((0, 0, 0.05), (0.26, 0.17, 0.14), RUST, taper=(1.25, 1.3))
    _heap(m, (0, 0, 0.19), 0.09, "48484c 686868 d8b040", 14)


@prop(facings=1)
def spoil_heap(m: Model) -> None:
    _heap(m, (0, 0, 0), 0.24, "a8a8a0 8c8c88 b8b4a8 74726e", 60)


@prop(facings=2)
def fuel_tank(m: Model) -> None:
    for x in (-0.18, 0.18):
        m.box((x, 0, 0), (0.06, 0.28, 0.12), IRON)
    profile = [(0.08, -0.36), (0.15, -0.31), (0.15, 0.31), (0.08, 0.36)]
    m.lathe((0, 0, 0.2), profile, "c8ccd0", roll=90)
    m.rod((-0.07, 0, 0.2), (0.07, 0, 0.2), 0.154, RED)
    m.drum((0.18, 0, 0.34), 0.04, 0.03, IRON)


@prop(facings=1, light=Light("d8b068", 0.5, 0.06))
def runway_light(m: Model) -> None:
    m.drum((0, 0, 0), 0.045, 0.03, YELLOW)
    m.ball((0, 0, 0.06), 0.035, Glow("fff0c0", 2.5))
