"""The Church and its Graveyard."""

from tools.art.boards import parts
from tools.art.boards.model import Model, around, spread
from tools.art.boards.parts import BLACK, BRASS, EARTH, OAK, PAPER, STONE, WALNUT
from tools.art.boards.sprites import Light, prop

VELVET = "94222c"


def _mound(m: Model) -> None:
    m.ball((0, -0.13, 0), (0.095, 0.12, 0.04), EARTH, 14, 0.08)


def _cross(m: Model, height: float, beam: float, paint: str) -> None:
    m.box((0, 0, 0), (beam, beam * 0.85, height), paint)
    m.box((0, 0, height * 0.62), (height * 0.6, beam * 0.8, beam), paint)


@prop()
def pew(m: Model) -> None:
    m.box((0, 0, 0.1), (0.68, 0.15, 0.025), "8c5430")
    m.box((0, -0.005, 0.125), (0.62, 0.11, 0.02), VELVET)
    m.box((0, 0.08, 0.1), (0.68, 0.03, 0.14), "8c5430", tilt=-8)
    for x in (-0.34, 0.34):
        m.box((x, 0.01, 0), (0.035, 0.19, 0.22), WALNUT, 0.016)
    m.box((0.15, -0.01, 0.145), (0.05, 0.07, 0.015), BLACK, turn=20)


@prop(light=Light("ffb050", 0.8, 0.3))
def altar(m: Model) -> None:
    m.box((0, -0.02, 0), (0.7, 0.36, 0.03), STONE)
    m.box((0, 0, 0), (0.54, 0.22, 0.21), "b8b0a0")
    m.box((0, 0, 0.2), (0.6, 0.26, 0.025), PAPER)
    m.box((0, 0, 0.09), (0.17, 0.272, 0.14), "782860")
    with m.at((0, 0.05, 0.23)):
        _cross(m, 0.3, 0.036, BRASS)
    for x in (-0.24, -0.16, 0.16, 0.24):
        parts.candle(m, (x, 0.02, 0.225))


@prop()
def organ(m: Model) -> None:
    m.box((0, 0.02, 0), (0.56, 0.2, 0.22), WALNUT)
    m.box((0, -0.1, 0.14), (0.46, 0.1, 0.03), "fffcf0")
    for x in spread(12, 0.2):
        m.box((x, -0.085, 0.17), (0.016, 0.05, 0.008), BLACK, 0.002)
    for x in spread(9, 0.23):
        height = 0.34 - abs(x) * 0.9
        m.drum((x, 0.05, 0.22), 0.026, height, BRASS)
        m.drum((x, 0.05, 0.22 + height), 0.017, 0.002, BLACK)
    m.box((0, -0.23, 0), (0.3, 0.09, 0.11), VELVET, 0.016)


@prop(facings=1)
def font(m: Model) -> None:
    m.lathe(
        (0, 0, 0), [(0.09, 0), (0.045, 0.04), (0.045, 0.14), (0.12, 0.2), (0.12, 0.24)], STONE, 8
    )
    m.drum((0, 0, 0.24), 0.085, 0.003, "58a0b8")


@prop(facings=1, light=Light("ffa040", 0.6, 0.32))
def candle_stand(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.06, 0), (0.012, 0.04), (0.012, 0.22), (0.085, 0.24)], BRASS)
    for x, y in around(5, 0.062):
        parts.candle(m, (x, y, 0.24), m.rng.uniform(0.04, 0.09))


@prop(facings=1)
def headstone(m: Model) -> None:
    """It always faces the viewer: edge on, it would be a sliver."""
    _mound(m)
    m.box((0, 0.02, 0), (0.27, 0.12, 0.04), "8c908c")
    with m.at((0, 0.02, 0.03), tilt=-8):
        m.box((0, 0, 0), (0.21, 0.06, 0.2), STONE)
        m.drum((0, 0.029, 0.2), 0.105, 0.058, STONE, tilt=90)
        for z, width in ((0.21, 0.1), (0.15, 0.14), (0.09, 0.11)):
            m.box((0, 0, z), (width, 0.064, 0.018), "484c50", 0.002)


@prop(facings=1)
def grave_cross(m: Model) -> None:
    _mound(m)
    m.box((0, 0.02, 0), (0.18, 0.13, 0.06), "8c908c")
    with m.at((0, 0.02, 0.04), roll=7, tilt=-6):
        _cross(m, 0.38, 0.062, "c0c0b8")
    for x, y in around(5, 0.028):
        m.ball((x, y - 0.13, 0.05), 0.017, m.pick("f8f0e0 e8c050"))


@prop()
def tomb(m: Model) -> None:
    """Its lid has been pushed aside from within."""
    m.box((0, 0, 0), (0.33, 0.56, 0.04), "8c908c")
    m.box((0, 0, 0), (0.27, 0.5, 0.15), "a0a29c")
    m.box((0, 0, 0.15), (0.21, 0.44, 0.003), "080808")
    with m.at((0.05, 0.04, 0.155), turn=16):
        m.box((0, 0, 0), (0.29, 0.52, 0.04), "bcbcb4", 0.014)
        with m.at((0, -0.17, 0.045), tilt=-90):
            _cross(m, 0.33, 0.036, "888c88")


@prop(facings=1)
def obelisk(m: Model) -> None:
    m.box((0, 0, 0), (0.24, 0.24, 0.05), "8c908c")
    m.box((0, 0, 0.05), (0.17, 0.17, 0.12), STONE)
    m.box((0, 0, 0.17), (0.12, 0.12, 0.38), "c0c0b8", taper=(0.65, 0.65))
    m.box((0, 0, 0.55), (0.078, 0.078, 0.07), "c0c0b8", 0.002, (0.05, 0.05))


@prop()
def open_coffin(m: Model) -> None:
    outline = [
        (-0.06, -0.27),
        (0.06, -0.27),
        (0.115, 0.13),
        (0.07, 0.27),
        (-0.07, 0.27),
        (-0.115, 0.13),
    ]
    m.slab(outline, 0, 0.1, WALNUT)
    m.slab([(x * 0.78, y * 0.91) for x, y in outline], 0.1, 0.003, "c8b0b0")
    parts.splash(m, (0, 0.08, 0.103), 0.06)
    with m.at((0.17, -0.02, 0.06), turn=-10, roll=32):
        m.slab(outline, 0, 0.02, OAK)
        parts.plus(m, (0, 0.1, 0.02), 0.11, BRASS)
