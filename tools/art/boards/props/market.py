"""The Supermarket, its Freezer and the Drug Store."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, around, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, PAPER, RED, STEEL
from tools.art.boards.sprites import Light, prop

ENAMEL = "eceae0"
FROST = "e8f6ff"
ICE = "98cce8"
MEAT = "c04848"
CHEMIST = "28a060"
BRANDS = "e03020 f4c020 2868c8 f08020 38a040"
MEDICINES = "ffffff ffffff d88020 d88020 40a8d8 38b070 f090a8"


def _trolley(m: Model, load: int) -> None:
    """Its handle is towards -X."""
    for x in (-0.11, 0.11):
        for y in (-0.065, 0.065):
            m.ball((x, y, 0.02), 0.022, BLACK, 8)
            m.rod((x, y, 0.02), (x * 0.8, y, 0.11), 0.007, STEEL)
    m.box((0, 0, 0.1), (0.26, 0.15, 0.006), IRON)
    for z, grow in ((0.11, 1), (0.17, 1.08), (0.23, 1.16)):
        rim = [(-0.13, -0.085), (0.13, -0.068), (0.13, 0.068), (-0.13, 0.085), (-0.13, -0.085)]
        m.pipe([(x * grow, y * grow, z) for x, y in rim], 0.007, CHROME)
    for x in spread(7, 0.13):
        half = 0.0765 - x * 0.065
        rib = [(x, -half, 0.11), (x, half, 0.11)]
        tops = [(x * 1.16, y * 1.16, 0.23) for _, y, _ in rib]
        m.pipe([tops[0], *rib, tops[1]], 0.0045, CHROME)
    for y in (-0.095, 0.095):
        m.rod((-0.15, y, 0.23), (-0.21, y, 0.28), 0.007, CHROME)
    m.rod((-0.21, -0.11, 0.28), (-0.21, 0.11, 0.28), 0.017, RED)
    for x in spread(load, 0.06):
        size = (0.06, 0.08, m.rng.uniform(0.07, 0.13))
        m.box((x, m.jitter(0.025), 0.11), size, m.pick(BRANDS), turn=m.jitter(30))


def _brands(m: Model, y: float, z: float, width: float) -> None:
    """Goods in blocks of one colour, which tell from afar where single packets do not."""
    for x in spread(4, width * 0.375):
        parts.goods(m, (x, y, z), width / 4, m.pick(BRANDS))


def _rime(m: Model, width: float, y: float, z: float) -> None:
    """Frost along an edge, with icicles under it."""
    for x in spread(round(width / 0.045), width / 2):
        m.ball((x, y, z), (0.034, m.rng.uniform(0.014, 0.03), 0.012), FROST, 8)
        m.rod((x, y - 0.012, z), (x, y - 0.012, z - m.rng.uniform(0.04, 0.11)), 0.011, FROST, 0.1)


@prop()
def shopping_trolley(m: Model) -> None:
    with m.at((0, 0, 0), turn=24, scale=1.15):
        _trolley(m, 2)


@prop()
def trolley_rank(m: Model) -> None:
    for x in spread(4, 0.16):
        with m.at((x, 0, 0), scale=1.1):
            _trolley(m, 0)


@prop(facings=2)
def aisle_shelves(m: Model) -> None:
    for depth, z, y in ((0.36, 0, 0.135), (0.21, 0.14, 0.06)):
        m.box((0, 0, z), (0.84, depth, 0.06), ENAMEL)
        for side in (-1, 1):
            m.box((0, side * depth / 2, z + 0.03), (0.84, 0.012, 0.034), RED, 0.002)
            _brands(m, side * y, z + 0.06, 0.82)
    m.box((0, 0, 0), (0.86, 0.025, 0.32), ENAMEL)


@prop(light=Light("406070", 0.7))
def dairy_case(m: Model) -> None:
    parts.stepped_shelves(m, 0.74, ENAMEL, "ffffff ffffff f4d040 58a8e8 f09028")
    m.rod((-0.36, 0.115, 0.37), (0.36, 0.115, 0.37), 0.014, Glow("c8ecff"))


@prop()
def checkout(m: Model) -> None:
    m.box((0, 0, 0), (0.7, 0.22, 0.19), RED)
    m.box((0, 0, 0.19), (0.73, 0.25, 0.02), CHROME)
    m.box((-0.15, 0, 0.21), (0.39, 0.18, 0.005), BLACK)
    parts.goods(m, (-0.17, 0, 0.215), 0.24, BRANDS)
    m.box((0.13, 0.02, 0.21), (0.14, 0.16, 0.07), "d8ccb0", taper=(1, 0.7))
    m.box((0.13, 0.055, 0.28), (0.11, 0.035, 0.035), Glow("58e878", 0.6))
    m.box((0.13, -0.005, 0.28), (0.1, 0.05, 0.006), IRON)
    m.box((0.285, 0, 0.21), (0.1, 0.13, 0.11), "b88c54")
    m.rock((0.285, 0.02, 0.33), 0.04, "58a838")


@prop(facings=1)
def tin_pyramid(m: Model) -> None:
    for level, (count, radius) in enumerate(((11, 0.125), (7, 0.075), (3, 0.035))):
        for x, y in around(count, radius):
            m.drum((x, y, level * 0.07), 0.033, 0.066, RED)
            m.drum((x, y, level * 0.07 + 0.066), 0.022, 0.005, CHROME)


@prop(facings=2)
def meat_rail(m: Model) -> None:
    m.pipe([(-0.36, 0, 0), (-0.36, 0, 0.48), (0.36, 0, 0.48), (0.36, 0, 0)], 0.013, STEEL)
    _rime(m, 0.7, 0, 0.49)
    for x in spread(3, 0.22):
        with m.at((x, 0, 0), turn=m.jitter(25)):
            m.rod((0, 0, 0.48), (0, 0, 0.36), 0.018, PAPER)
            m.ball((0, 0, 0.31), (0.06, 0.07, 0.1), "e8a090")
            m.ball((0, 0, 0.19), (0.085, 0.12, 0.15), MEAT)
            for z, radius in ((0.14, 0.108), (0.19, 0.116), (0.24, 0.108)):
                m.ball((0, 0, z), (radius * 0.72, radius + 0.012, 0.014), "f8dcd0")


@prop(light=Light("3878c0", 0.8))
def chest_freezer(m: Model) -> None:
    m.box((0, 0, 0), (0.62, 0.27, 0.18), ENAMEL, 0.02)
    m.box((0, 0, 0.05), (0.625, 0.275, 0.04), "2868c8")
    m.box((0, 0, 0.18), (0.55, 0.2, 0.004), Glow("3890d0", 0.4))
    for x in spread(5, 0.21):
        for y in (-0.045, 0.045):
            paint = m.pick(f"{FROST} {ICE} e898b0 88c878")
            m.box((x, y, 0.184), (0.08, 0.06, 0.02), paint, turn=m.jitter(14))
    for y in (-0.125, 0.125):
        _rime(m, 0.58, y, 0.185)


@prop(facings=2)
def ice_blocks(m: Model) -> None:
    m.ball((0, 0, 0), (0.2, 0.15, 0.03), FROST, rough=0.08)
    for x, y, z in ((-0.08, 0.02, 0), (0.08, -0.01, 0), (-0.01, 0.02, 0.12)):
        with m.at((x, y, z), turn=m.jitter(25)):
            m.box((0, 0, 0), (0.14, 0.14, 0.12), Glow(ICE, 0.15), 0.012)
            parts.splash(m, (0, 0, 0.12), 0.055, FROST)


@prop()
def medicine_shelves(m: Model) -> None:
    parts.stepped_shelves(m, 0.7, "58a888", MEDICINES)


@prop()
def dispensary(m: Model) -> None:
    parts.cupboard(m, (0.8, 0.22, 0.2), CHEMIST, 4, 2, BRASS)
    m.box((0, 0, 0.2), (0.84, 0.26, 0.025), ENAMEL)
    parts.plus(m, (0, 0, 0.225), 0.2, CHEMIST)
    for x, colour in ((-0.33, "e83030"), (-0.2, "2890e8")):
        m.ball((x, 0.02, 0.28), 0.056, Glow(colour, 0.4))
        m.lathe((x, 0.02, 0.32), [(0.016, 0), (0.016, 0.05), (0.024, 0.06), (0.004, 0.09)], BRASS)
    m.lathe((0.19, 0.03, 0.225), [(0.03, 0), (0.055, 0.06), (0.045, 0.06), (0.02, 0.02)], STEEL)
    m.rod((0.19, 0.03, 0.25), (0.23, 0.07, 0.34), 0.011, PAPER)
    for x, y in ((0.3, 0.06), (0.36, 0), (0.29, -0.06)):
        m.drum((x, y, 0.225), 0.025, 0.055, "d88020")
        m.drum((x, y, 0.28), 0.019, 0.014, "ffffff")


@prop(facings=2)
def pill_display(m: Model) -> None:
    """A giant capsule over a table of remedies."""
    m.drum((0, 0, 0), 0.19, 0.12, "58a888")
    for x, y in around(11, 0.15):
        m.drum((x, y, 0.12), 0.026, 0.05, m.pick(MEDICINES))
    m.drum((0, 0, 0.12), 0.014, 0.12, CHROME)
    with m.at((0, 0, 0.27), turn=35):
        for side, paint in ((-1, RED), (1, "ffffff")):
            m.rod((0, 0, 0), (side * 0.09, 0, 0), 0.06, paint)
            m.ball((side * 0.09, 0, 0), 0.06, paint)


@prop(facings=1, light=Light("20a858", 0.8, 0.4))
def chemists_cross(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.06, 0), (0.015, 0.03), (0.015, 0.36)], IRON)
    with m.at((0, -0.02, 0.4), tilt=40):
        parts.plus(m, (0, 0, 0), 0.3, "ffffff")
        for size in ((0.26, 0.065, 0.012), (0.065, 0.26, 0.013)):
            m.box((0, 0, 0.004), size, Glow("18c858", 0.8))
