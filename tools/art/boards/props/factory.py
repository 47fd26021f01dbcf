"""The Factory's production line and its yard."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, Triple, around, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, PAPER, RED, RUST, STEEL
from tools.art.boards.sprites import Light, prop

SAFETY_ORANGE = "e87820"
SAFETY_YELLOW = "e8bc28"
ENGINE_BLUE = "3c6498"


def _cog(m: Model, place: Triple, radius: float, paint: str) -> None:
    with m.at(place, m.jitter(20), scale=radius):
        m.lathe((0, 0, 0), [(0.8, 0), (0.8, 0.25)], paint)
        for tooth in range(5):
            m.box((0, 0, 0), (2.05, 0.28, 0.24 - tooth * 0.004), paint, turn=tooth * 36)
        m.lathe((0, 0, 0.25), [(0.3, 0), (0.3, 0.04)], BLACK)


def _chevrons(m: Model, y: float, z: float, width: float) -> None:
    count = round(width / 0.06)
    for index, x in enumerate(spread(count, width / 2 - 0.03)):
        m.box((x, y, z), (width / count, 0.035, 0.03), (SAFETY_YELLOW, BLACK)[index % 2], 0.002)


@prop(facings=2)
def assembly_belt(m: Model) -> None:
    parts.legs(m, 0.9, 0.2, 0.14, IRON)
    m.box((0, 0, 0.12), (1, 0.22, 0.04), "2c2c30")
    for x in spread(16, 0.47):
        m.box((x, 0, 0.16), (0.012, 0.22, 0.003), "585c64")
    for y in (-0.125, 0.125):
        _chevrons(m, y, 0.14, 1)
    for x in spread(4, 0.375):
        _cog(m, (x, 0, 0.163), 0.08, m.pick(f"{CHROME} {BRASS}"))


@prop(facings=2, light=Light("803018", 0.6, 0.45))
def stamping_press(m: Model) -> None:
    m.box((0, 0, 0), (0.42, 0.38, 0.15), ENGINE_BLUE, 0.02)
    for x in (-0.15, 0.15):
        for y in (-0.14, 0.14):
            m.drum((x, y, 0.15), 0.024, 0.18, CHROME)
    m.drum((0, 0, 0.15), 0.1, 0.02, Glow("ff7020"))
    m.box((0, 0, 0.3), (0.38, 0.35, 0.08), ENGINE_BLUE, 0.012)
    for y in (-0.17, 0.17):
        _chevrons(m, y, 0.355, 0.38)
    _cog(m, (-0.055, 0, 0.38), 0.125, STEEL)
    _cog(m, (0.12, 0.04, 0.38), 0.07, BRASS)
    m.ball((0.13, -0.09, 0.4), 0.026, Glow("ff3020", 2))


@prop(light=Light("ff6820", 1, 0.15))
def furnace(m: Model) -> None:
    m.box((0, 0, 0), (0.48, 0.42, 0.05), IRON)
    m.lathe((0, 0, 0.05), [(0.19, 0), (0.21, 0.14), (0.16, 0.27), (0.12, 0.27)], RUST)
    for z, radius in ((0.12, 0.2), (0.22, 0.2), (0.32, 0.15)):
        m.hoop((0, 0, z), radius, 0.017, IRON)
    for x, y in around(14, 0.185):
        m.ball((x, y, 0.26), 0.012, STEEL, 6)
    m.drum((0, 0, 0.32), 0.135, 0.006, Glow("ff5810", 1.3))
    m.ball((0, 0, 0.325), (0.08, 0.08, 0.008), Glow("ffc040", 1.6), rough=0.15)
    m.box((0, -0.19, 0.06), (0.15, 0.05, 0.08), Glow("ff7020", 1.5))
    m.pipe([(0.12, 0.1, 0.2), (0.2, 0.17, 0.26), (0.2, 0.17, 0.5)], 0.04, IRON)


@prop()
def metal_lathe(m: Model) -> None:
    parts.cupboard(m, (0.68, 0.22, 0.16), ENGINE_BLUE, 3)
    for y in (-0.05, 0.05):
        m.rod((-0.3, y, 0.17), (0.33, y, 0.17), 0.012, CHROME)
    m.box((-0.24, 0, 0.16), (0.2, 0.22, 0.16), ENGINE_BLUE, 0.02)
    m.drum((-0.24, 0, 0.32), 0.05, 0.008, PAPER)
    m.box((-0.24, 0, 0.328), (0.008, 0.07, 0.003), RED, turn=30)
    m.rod((-0.14, 0, 0.25), (-0.08, 0, 0.25), 0.075, STEEL)
    m.rod((-0.08, 0, 0.25), (0.22, 0, 0.25), 0.028, BRASS)
    m.box((0.26, 0, 0.16), (0.1, 0.13, 0.13), SAFETY_ORANGE, 0.02)
    m.hoop((0.06, -0.11, 0.22), 0.045, 0.01, RED, tilt=45)


@prop(facings=2)
def cog_pallet(m: Model) -> None:
    for y in spread(5, 0.135):
        m.box((0, y, 0), (0.4, 0.055, 0.04), parts.PINE)
    for level in range(3):
        _cog(m, (-0.07, 0.02, 0.04 + level * 0.034), 0.125, STEEL)
    _cog(m, (0.12, -0.06, 0.04), 0.08, BRASS)


@prop()
def forklift(m: Model) -> None:
    """Its forks are towards +X."""
    for x in (-0.24, 0.02):
        for y in (-0.14, 0.14):
            parts.wheel(m, x, y, 0.07, SAFETY_YELLOW)
    m.box((-0.12, 0, 0.05), (0.44, 0.27, 0.11), SAFETY_ORANGE, 0.03)
    m.box((-0.27, 0, 0.14), (0.14, 0.27, 0.08), SAFETY_ORANGE, 0.03)
    m.box((-0.13, 0, 0.16), (0.12, 0.15, 0.04), BLACK, 0.018)
    m.hoop((0, 0, 0.25), 0.045, 0.009, BLACK, roll=-30)
    for y in (-0.11, 0.11):
        m.pipe([(-0.2, y, 0.2), (-0.19, y, 0.4), (0.03, y, 0.4), (0.07, y, 0.15)], 0.011, IRON)
        m.box((0.125, y * 0.8, 0.02), (0.03, 0.03, 0.44), IRON)
        m.box((0.28, y * 0.8, 0.04), (0.3, 0.035, 0.014), CHROME)
    for x in spread(3, 0.09):
        m.rod((x - 0.08, -0.11, 0.4), (x - 0.08, 0.11, 0.4), 0.009, SAFETY_YELLOW)
    parts.crate(m, (0.27, 0, 0.055), 0.21, 0)
