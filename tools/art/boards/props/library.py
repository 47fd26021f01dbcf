"""The Library and the Antique Shop."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, Triple, around, spread
from tools.art.boards.parts import BLACK, BOOKS, BRASS, CHROME, OAK, PAPER, STONE, WALNUT
from tools.art.boards.sprites import Light, prop

BINDINGS = "b03428 b03428 346098 3c7c48 d0a840 784070 a86030"
MAHOGANY = "7c3020"
PORCELAIN = "e8f0f8"
COBALT = "2850b0"


def _spines(m: Model, y: float, z: float, width: float) -> None:
    """A shelf of books in sets, each with a gilt band that shows from above."""
    paint, height = m.pick(BINDINGS), 0.1
    for x in spread(round(width / 0.04), width / 2 - 0.02):
        if m.rng.random() < 0.45:
            paint, height = m.pick(BINDINGS), m.rng.uniform(0.08, 0.12)
        m.box((x, y, z), (0.034, 0.085, height), paint, 0.004)
        m.box((x, y, z + height), (0.014, 0.062, 0.002), PAPER)
        m.box((x, y, z + height * 0.65), (0.03, 0.089, 0.01), BRASS, 0.002)


def _open_book(m: Model, place: Triple, **angles: float) -> None:
    with m.at(place, **angles):
        m.box((0, 0, 0), (0.18, 0.125, 0.008), m.pick(BINDINGS))
        for side in (-1, 1):
            with m.at((side * 0.042, 0, 0.01), roll=side * -8):
                m.box((0, 0, 0), (0.078, 0.11, 0.012), "fff8e4", 0.004)
                for y in spread(4, 0.034):
                    m.box((0, y, 0.012), (0.052, 0.006, 0.001), "605850")


def _book_pile(m: Model, place: Triple, count: int) -> None:
    x, y, z = place
    for level in range(count):
        with m.at((x, y, z + level * 0.03), m.jitter(35)):
            m.box((0, 0, 0.004), (0.095, 0.125, 0.02), PAPER, 0.002)
            m.box((0, 0, 0.023), (0.105, 0.135, 0.007), m.pick(BINDINGS), 0.002)


def _dial(m: Model, place: Triple, radius: float) -> None:
    """A clock's face, tipped back towards the viewer."""
    with m.at(place, tilt=30, scale=radius):
        m.lathe((0, 0, -0.6), [(1.15, 0), (1.15, 0.6)], BRASS)
        m.lathe((0, 0, 0), [(0.95, 0), (0.95, 0.06)], "fffcec")
        for x, y in around(12, 0.78):
            m.ball((x, y, 0.06), 0.07, BLACK, 6)
        for hand in ((0.1, 0.7, 0.1), (m.rng.choice((-0.5, 0.5)), m.jitter(0.3), 0.1)):
            m.rod((0, 0, 0.1), hand, 0.08, BLACK)


def _vase(m: Model, place: Triple, height: float, glaze: str, band: str) -> None:
    with m.at(place, scale=height):
        belly = [(0.16, 0), (0.33, 0.35), (0.33, 0.55), (0.12, 0.82), (0.19, 1), (0.08, 0.9)]
        m.lathe((0, 0, 0), belly, glaze)
        for z, radius in ((0.42, 0.32), (0.66, 0.24), (1, 0.18)):
            m.hoop((0, 0, z), radius, 0.035, band)


@prop(facings=2)
def book_stack(m: Model) -> None:
    m.box((0, 0, 0), (0.84, 0.3, 0.04), WALNUT)
    m.box((0, 0, 0), (0.84, 0.11, 0.22), WALNUT)
    for y, z in ((-0.1, 0.04), (0.1, 0.04), (0, 0.22)):
        _spines(m, y, z, 0.8)
    for x in (-0.42, 0.42):
        m.box((x, 0, 0), (0.03, 0.33, 0.33), WALNUT, taper=(1, 0.4))


@prop()
def library_shelves(m: Model) -> None:
    m.box((0, 0.125, 0), (0.8, 0.02, 0.34), WALNUT)
    for step in range(3):
        y, z = -0.09 + step * 0.08, 0.04 + step * 0.12
        m.box((0, y, 0), (0.8, 0.11, z), WALNUT)
        _spines(m, y, z, 0.76)
        for x in (-0.4, 0.4):
            m.box((x, y, 0), (0.028, 0.11, z + 0.11), WALNUT)


@prop(facings=2, light=Light("a89850", 0.7, 0.32))
def reading_table(m: Model) -> None:
    parts.table(m, 0.62, 0.28, OAK)
    m.box((0, 0, 0.24), (0.56, 0.22, 0.003), "305c40")
    m.drum((0, 0, 0.24), 0.012, 0.1, BRASS)
    m.ball((0, 0, 0.34), (0.06, 0.06, 0.035), Glow("30b058", 0.6))
    for side in (-1, 1):
        _open_book(m, (side * 0.18, 0, 0.243), turn=m.jitter(16))
        parts.chair(m, (side * 0.17, side * 0.19, 0), 90 - side * 90 + m.jitter(14), "9c4030")


@prop()
def issue_desk(m: Model) -> None:
    parts.cupboard(m, (0.56, 0.22, 0.21), OAK, 5, 3, BRASS)
    m.box((0, 0, 0.21), (0.6, 0.25, 0.022), WALNUT)
    _open_book(m, (0, -0.01, 0.232))
    _book_pile(m, (-0.2, 0.01, 0.232), 3)
    m.ball((0.2, 0, 0.236), 0.035, BRASS)


@prop(facings=2)
def fallen_books(m: Model) -> None:
    _book_pile(m, (-0.13, 0.06, 0), 4)
    _book_pile(m, (0.17, 0.08, 0), 1)
    _open_book(m, (0.03, -0.07, 0), turn=20)


@prop(facings=1)
def globe(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.08, 0), (0.02, 0.04), (0.03, 0.14)], WALNUT)
    m.ball((0, 0, 0.23), 0.11, "3888b0")
    m.hoop((0, 0, 0.22), 0.125, 0.012, BRASS)
    for x, y, z in ((-0.04, -0.03, 0.28), (0.04, 0.02, 0.285), (0.03, -0.055, 0.25)):
        m.rock((x, y, z), 0.056, "b8b860")


@prop()
def stone_lion(m: Model) -> None:
    m.box((0, 0, 0), (0.19, 0.36, 0.09), "8c8c88")
    m.ball((0, 0.05, 0.14), (0.062, 0.12, 0.06), STONE)
    m.ball((0, -0.05, 0.21), 0.078, "989488", 12, 0.1)
    m.ball((0, -0.11, 0.23), (0.04, 0.055, 0.04), "d0d0c8")
    for x in (-0.05, 0.05):
        m.rod((x, -0.04, 0.11), (x, -0.17, 0.11), 0.022, STONE)
        m.ball((x, 0.1, 0.12), (0.035, 0.055, 0.04), STONE)


@prop()
def clock_cabinet(m: Model) -> None:
    parts.cupboard(m, (0.74, 0.22, 0.17), MAHOGANY, 3, 2, BRASS)
    for x, radius, height in ((-0.26, 0.075, 0.07), (-0.04, 0.11, 0.13), (0.23, 0.09, 0.08)):
        m.box((x, 0.02, 0.17), (radius * 2, 0.13, height), WALNUT)
        _dial(m, (x, 0, 0.22 + height), radius)


@prop(facings=1)
def grandfather_clock(m: Model) -> None:
    for z, width, height in ((0, 0.22, 0.1), (0.1, 0.16, 0.3), (0.38, 0.23, 0.08)):
        m.box((0, 0, z), (width, width * 0.7, height), MAHOGANY)
    m.box((0, -0.056, 0.13), (0.09, 0.006, 0.22), BLACK)
    m.rod((0, -0.064, 0.35), (0.01, -0.064, 0.18), 0.006, BRASS)
    m.ball((0.01, -0.064, 0.18), (0.032, 0.01, 0.032), BRASS)
    _dial(m, (0, -0.02, 0.52), 0.095)


@prop()
def chaise_longue(m: Model) -> None:
    parts.legs(m, 0.5, 0.17, 0.07, BRASS)
    m.box((0, 0, 0.06), (0.6, 0.25, 0.03), BRASS)
    m.box((0, 0, 0.08), (0.57, 0.22, 0.07), "783078", 0.03)
    m.rod((-0.26, -0.12, 0.2), (-0.26, 0.12, 0.2), 0.06, "783078")
    m.ball((-0.08, 0.105, 0.18), (0.2, 0.035, 0.1), "783078")
    m.box((-0.15, -0.01, 0.15), (0.1, 0.12, 0.04), "e0b858", 0.02, turn=20)
    for x in spread(4, 0.12):
        for y in (-0.05, 0.03):
            m.ball((x + 0.1, y, 0.15), 0.009, BRASS, 6)


@prop(facings=1)
def gramophone(m: Model) -> None:
    parts.cupboard(m, (0.22, 0.2, 0.2), MAHOGANY, 1, 2, BRASS)
    m.drum((0, -0.01, 0.2), 0.085, 0.008, BLACK)
    m.drum((0, -0.01, 0.208), 0.028, 0.003, parts.RED)
    m.pipe([(0.02, 0, 0.22), (0.07, 0.09, 0.24), (0.06, 0.1, 0.33)], 0.012, BRASS)
    bell = [(0.014, 0), (0.04, 0.1), (0.115, 0.17), (0.035, 0.11), (0.005, 0.04)]
    m.lathe((0.06, 0.1, 0.32), bell, BRASS, 10, tilt=45, turn=-35)


@prop(facings=2)
def curio_table(m: Model) -> None:
    parts.table(m, 0.56, 0.28, MAHOGANY)
    m.box((0, 0, 0.24), (0.42, 0.2, 0.003), "d8ccb0")
    _vase(m, (-0.18, 0.02, 0.243), 0.19, PORCELAIN, COBALT)
    _vase(m, (0.2, 0.04, 0.243), 0.14, "48a080", BRASS)
    m.drum((0.09, -0.06, 0.243), 0.055, 0.008, CHROME)
    m.drum((0, 0.05, 0.243), 0.012, 0.07, BRASS)
    m.rod((-0.06, 0.05, 0.31), (0.06, 0.05, 0.31), 0.008, BRASS)
    for x in spread(3, 0.06):
        parts.candle(m, (x, 0.05, 0.31), 0.05)


@prop(facings=1)
def china_vases(m: Model) -> None:
    _vase(m, (-0.06, 0.03, 0), 0.3, PORCELAIN, COBALT)
    _vase(m, (0.1, -0.04, 0), 0.2, "b03428", BRASS)


@prop()
def oil_painting(m: Model) -> None:
    m.rod((0, 0.15, 0), (0, 0.06, 0.24), 0.012, WALNUT)
    for x in (-0.11, 0.11):
        m.rod((x, -0.11, 0), (x / 2, 0.03, 0.2), 0.012, WALNUT)
    with m.at((0, 0, 0.21), tilt=38):
        m.box((0, 0, 0), (0.28, 0.32, 0.022), BRASS)
        m.box((0, 0, 0.022), (0.21, 0.25, 0.002), "283c34")
        m.ball((0, -0.065, 0.024), (0.08, 0.058, 0.004), m.pick(BOOKS))
        m.ball((0, 0.05, 0.024), (0.052, 0.058, 0.004), WALNUT)
        m.ball((0, 0.03, 0.026), (0.036, 0.046, 0.005), "f0c8a0")
