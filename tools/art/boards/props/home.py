"""The furniture of a house."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, around, blend, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, OAK, PAPER, WALNUT
from tools.art.boards.sprites import Light, prop


def _upholstered(m: Model, seats: int, paint: str) -> None:
    width = seats * 0.19
    m.box((0, 0, 0.02), (width + 0.08, 0.25, 0.09), paint, 0.02)
    for x in spread(seats, (width - 0.19) / 2):
        m.box((x, -0.025, 0.1), (0.185, 0.2, 0.05), paint, 0.022)
        m.box((x, 0.095, 0.1), (0.19, 0.075, 0.17), paint, 0.03, tilt=-8)
    for side in (-1, 1):
        m.box((side * (width / 2 + 0.03), 0, 0.02), (0.065, 0.26, 0.18), paint, 0.03)


@prop()
def quilted_bed(m: Model) -> None:
    m.box((0, 0, 0.04), (0.42, 0.66, 0.12), PAPER, 0.03)
    for x in spread(5, 0.176):
        for y in spread(5, 0.18):
            patch = m.pick("b84838 e8d8b0 487098 d8a848")
            m.box((x, y - 0.09, 0.08), (0.092, 0.094, 0.1), patch, 0.014)
    m.box((0, 0.23, 0.16), (0.28, 0.14, 0.05), "ffffff", 0.024, turn=4)
    for y, height in ((0.34, 0.3), (-0.34, 0.2)):
        m.box((0, y, 0), (0.44, 0.03, height), WALNUT)
        for x in (-0.22, 0.22):
            m.ball((x, y, height + 0.01), 0.028, OAK)


@prop()
def sofa(m: Model) -> None:
    _upholstered(m, 3, "58784c")
    m.box((-0.19, 0.02, 0.16), (0.11, 0.05, 0.1), "e0b858", 0.022, tilt=-30, turn=20)


@prop()
def armchair(m: Model) -> None:
    _upholstered(m, 1, "9c4030")


@prop(light=Light("ff8030", 1, 0.1))
def fireplace(m: Model) -> None:
    m.box((0, -0.06, 0), (0.56, 0.28, 0.025), "787470")
    m.box((0, 0.05, 0), (0.44, 0.06, 0.3), BLACK)
    for row in range(4):
        for x in (-0.21, 0.21):
            m.box((x, 0.01, row * 0.075), (0.12, 0.15, 0.07), m.pick("a09c90 8c8884 b0a898"))
    m.box((0, 0.03, 0.3), (0.6, 0.12, 0.035), WALNUT)
    parts.flames(m, (0, -0.08, 0.02), 0.07)
    m.drum((0, 0.05, 0.375), 0.042, 0.04, BRASS, tilt=90)
    for x in (-0.22, 0.22):
        parts.candle(m, (x, 0.03, 0.335), 0.06)


@prop()
def kitchen_range(m: Model) -> None:
    parts.cupboard(m, (0.66, 0.22, 0.22), "d8d0b0", 3)
    m.box((0, 0, 0.22), (0.68, 0.24, 0.018), OAK)
    m.box((-0.2, 0, 0.225), (0.25, 0.225, 0.02), "f0f0e8")
    for x, y in around(4, 0.07):
        m.drum((x - 0.2, y, 0.245), 0.034, 0.005, BLACK)
    m.drum((-0.13, 0, 0.25), 0.045, 0.06, "c86838")
    m.box((0.17, -0.01, 0.225), (0.22, 0.16, 0.018), CHROME)
    m.box((0.17, -0.01, 0.241), (0.18, 0.12, 0.004), "50707c")
    m.pipe([(0.17, 0.09, 0.24), (0.17, 0.09, 0.31), (0.17, 0.03, 0.3)], 0.009, CHROME)


@prop()
def fridge(m: Model) -> None:
    m.box((0, 0, 0), (0.24, 0.22, 0.42), "b8dcd0", 0.035)
    m.box((0, -0.11, 0.27), (0.22, 0.006, 0.008), IRON)
    m.box((0.07, -0.115, 0.14), (0.016, 0.02, 0.1), CHROME)


@prop(facings=2)
def dining_table(m: Model) -> None:
    parts.table(m, 0.48, 0.3, OAK)
    m.box((0, 0, 0.24), (0.485, 0.1, 0.003), PAPER)
    for side in (-1, 1):
        parts.meal(m, (side * 0.13 - 0.02, 0, 0.243))
        parts.chair(m, (side * 0.29, 0, 0), side * -90 + m.jitter(14), OAK)


@prop()
def bookcase(m: Model) -> None:
    m.box((0, 0.05, 0), (0.5, 0.04, 0.4), WALNUT)
    for x in (-0.25, 0.25):
        m.box((x, 0, 0), (0.025, 0.15, 0.36), WALNUT)
    for y, z in ((-0.05, 0.02), (-0.02, 0.16), (0.01, 0.3)):
        m.box((0, y + 0.01, z), (0.5, 0.12, 0.018), WALNUT)
        for x in spread(12, 0.21):
            size = (0.035, 0.08, m.rng.uniform(0.08, 0.115))
            m.box((x, y, z + 0.018), size, m.pick(parts.BOOKS), 0.004)


@prop(facings=1)
def pot_plant(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.05, 0), (0.072, 0.11)], "c06c40")
    roots = m.rng.normal((0, 0, 0.12), 0.008, (46, 3))
    headings = m.rng.normal((0, 0, 0.8), (0.7, 0.7, 0.3), (46, 3))
    m.leaves(roots, headings, blend("28602c", "78b850", m.rng.random(46)), 0.17, 0.02)


@prop(facings=1, light=Light("ffc070", 0.7, 0.38))
def standard_lamp(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.055, 0), (0.01, 0.025), (0.01, 0.34)], BRASS)
    m.lathe((0, 0, 0.32), [(0.09, 0), (0.045, 0.11)], Glow("e8b868", 0.5))


@prop()
def fallen_chair(m: Model) -> None:
    with m.at((0, 0.06, 0.09), turn=30, roll=88):
        parts.chair(m, (0, 0, -0.1), 0, OAK)
