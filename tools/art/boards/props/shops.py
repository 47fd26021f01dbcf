"""The General Store, the Gun Shop, the Gas Station and the Diner."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, OAK, PAPER, PINE, RED, STEEL, WALNUT
from tools.art.boards.sprites import Light, prop

OLIVE = "687040"
MINT = "48a8a0"


def _till(m: Model, x: float, z: float) -> None:
    m.box((x, 0, z), (0.15, 0.14, 0.08), "b89848", taper=(1, 0.7))
    m.box((x, 0.035, z + 0.08), (0.11, 0.035, 0.045), BLACK)
    for across in spread(4, 0.045):
        for y in (-0.035, -0.005):
            m.ball((x + across, y, z + 0.082), 0.01, PAPER, 6)


def _stool(m: Model, x: float, y: float) -> None:
    m.lathe((x, y, 0), [(0.045, 0), (0.012, 0.02), (0.012, 0.12), (0.062, 0.13)], CHROME)
    m.ball((x, y, 0.145), (0.062, 0.062, 0.026), RED)


def _sauces(m: Model, x: float, y: float, z: float) -> None:
    for offset, paint in ((-0.018, RED), (0.018, "f0c830")):
        m.lathe((x + offset, y, z), [(0.015, 0), (0.015, 0.045), (0.003, 0.07)], paint, 10)


@prop()
def grocery_shelves(m: Model) -> None:
    parts.stepped_shelves(m, 0.74, WALNUT, parts.PACKAGING)


@prop()
def motor_oil_shelves(m: Model) -> None:
    parts.stepped_shelves(m, 0.6, "687078", "e8c030 c43828 303840 e8c030 3868a8")


@prop()
def produce_stand(m: Model) -> None:
    parts.legs(m, 0.56, 0.18, 0.13, WALNUT)
    for x, fruit in ((-0.2, "d03020"), (0, "88b838"), (0.2, "f09820")):
        with m.at((x, 0, 0.12), tilt=14):
            m.box((0, 0, 0), (0.195, 0.24, 0.05), PINE)
            for across in spread(3, 0.052):
                for along in spread(4, 0.078):
                    m.ball((across + m.jitter(0.008), along, 0.055), 0.027, fruit, 10)


@prop()
def shop_counter(m: Model) -> None:
    parts.cupboard(m, (0.66, 0.2, 0.21), "487058", 3, handle=BRASS)
    m.box((0, 0, 0.21), (0.7, 0.24, 0.025), OAK)
    _till(m, -0.2, 0.235)
    parts.goods(m, (0.2, 0.04, 0.235), 0.24)
    parts.papers(m, (-0.01, -0.03, 0.235), 1)


@prop(light=Light("70a8d0", 0.6))
def drinks_machine(m: Model) -> None:
    m.box((0, 0, 0), (0.27, 0.2, 0.42), RED, 0.02)
    m.box((-0.03, -0.1, 0.13), (0.16, 0.012, 0.24), Glow("d8f0ff", 0.7))
    m.box((0, -0.1, 0.04), (0.18, 0.014, 0.05), BLACK)
    m.drum((0, 0, 0.42), 0.065, 0.003, PAPER)
    for z in (0.16, 0.27):
        for x in spread(3, 0.05):
            m.drum((x - 0.03, -0.108, z), 0.015, 0.07, m.pick("58200c 389838 e87820"))


@prop()
def gun_rack(m: Model) -> None:
    m.box((0, 0, 0), (0.68, 0.24, 0.08), WALNUT)
    m.box((0, 0.11, 0), (0.68, 0.025, 0.3), WALNUT)
    with m.at((0, -0.005, 0.18), tilt=42):
        m.box((0, 0, 0), (0.68, 0.36, 0.015), WALNUT)
        m.box((0, 0, 0.005), (0.63, 0.32, 0.015), "90ac88")
        for x in spread(6, 0.255):
            parts.rifle(m, (x, -0.01, 0.02))


@prop()
def pistol_case(m: Model) -> None:
    parts.cupboard(m, (0.68, 0.24, 0.2), WALNUT, 3, handle=BRASS)
    m.box((-0.08, 0, 0.2), (0.48, 0.2, 0.006), "a83038")
    _till(m, 0.25, 0.2)
    for x in (-0.24, -0.09, 0.06):
        with m.at((x, 0, 0.206), turn=25):
            m.box((0, 0.025, 0), (0.12, 0.022, 0.018), CHROME, 0.004)
            m.box((-0.025, 0.018, 0), (0.04, 0.04, 0.024), CHROME)
            m.box((-0.055, -0.015, 0), (0.028, 0.065, 0.02), BLACK, turn=-18)


@prop()
def ammunition(m: Model) -> None:
    for place, turn in (((-0.1, 0.02, 0), 0), ((0.13, 0, 0), 80), ((-0.09, 0.03, 0.1), 14)):
        with m.at(place, turn):
            m.box((0, 0, 0), (0.24, 0.15, 0.1), OLIVE)
            m.box((0, 0, 0.05), (0.04, 0.154, 0.053), "e8c840", 0.002)
    for x in spread(5, 0.08):
        m.drum((x, -0.15 + m.jitter(0.02), 0.013), 0.012, 0.05, RED, tilt=90, turn=m.jitter(70))


@prop()
def shooting_target(m: Model) -> None:
    m.rod((0, 0.14, 0), (0, 0.05, 0.26), 0.012, PINE)
    for x in (-0.09, 0.09):
        m.rod((x, -0.09, 0), (x / 2, 0.03, 0.2), 0.012, PINE)
    for ring, paint in enumerate((PAPER, BLACK, PAPER, RED)):
        m.drum((0, 0, 0.2), 0.14 - ring * 0.034, 0.02 + ring * 0.003, paint, tilt=42)


@prop(facings=2, light=Light("d8b070", 0.85, 0.46))
def fuel_pump(m: Model) -> None:
    m.box((0, 0, 0), (0.38, 0.24, 0.035), "c0bcb0", 0.016)
    m.box((0, 0, 0.03), (0.19, 0.15, 0.35), RED, 0.03)
    m.box((0, 0, 0.22), (0.14, 0.158, 0.11), PAPER)
    m.box((0, 0, 0.26), (0.1, 0.162, 0.035), BLACK)
    m.ball((0, 0, 0.44), (0.06, 0.045, 0.06), Glow("fff0d0", 0.8))
    hose = [(0.09, 0, 0.32), (0.16, -0.02, 0.25), (0.17, -0.05, 0.08), (0.11, -0.06, 0.18)]
    m.pipe(hose, 0.012, BLACK)


@prop()
def fuel_cans(m: Model) -> None:
    for x, y, turn in ((-0.1, 0.02, 80), (0, 0.03, 95), (0.12, -0.02, 30)):
        with m.at((x, y, 0), turn):
            m.box((0, 0, 0), (0.15, 0.08, 0.15), RED, 0.018)
            m.rod((-0.05, 0, 0.165), (0.02, 0, 0.165), 0.01, IRON)
            m.rod((0.05, 0, 0.14), (0.08, 0, 0.2), 0.014, "f0c830")


@prop()
def diner_counter(m: Model) -> None:
    m.box((0, 0.05, 0), (1.2, 0.18, 0.21), MINT, 0.02)
    m.box((0, 0.05, 0.2), (1.25, 0.23, 0.022), CHROME)
    m.box((0, 0.05, 0.21), (1.22, 0.2, 0.02), "e8dcc0")
    for x in spread(5, 0.48):
        _stool(m, x, -0.16)
    for x in (-0.48, -0.02):
        parts.meal(m, (x, 0.03, 0.23))
    _sauces(m, -0.24, 0.09, 0.23)
    m.lathe((0.24, 0.05, 0.23), [(0.02, 0), (0.08, 0.03)], CHROME)
    m.drum((0.24, 0.05, 0.26), 0.062, 0.04, "f098a8")
    with m.at((0, 0.05, 0)):
        _till(m, 0.49, 0.23)


@prop(facings=2)
def diner_booth(m: Model) -> None:
    m.drum((0, 0, 0), 0.03, 0.2, CHROME)
    m.box((0, 0, 0.19), (0.27, 0.36, 0.02), CHROME)
    m.box((0, 0, 0.2), (0.25, 0.34, 0.018), "e8dcc0")
    parts.meal(m, (-0.04, -0.08, 0.218))
    _sauces(m, 0.02, 0.1, 0.218)
    for side in (-1, 1):
        m.box((side * 0.24, 0, 0), (0.17, 0.37, 0.13), RED, 0.025)
        for y in spread(3, 0.122):
            m.box((side * 0.32, y, 0), (0.06, 0.125, 0.26), RED if y else PAPER, 0.025)


@prop()
def grill(m: Model) -> None:
    parts.cupboard(m, (0.76, 0.21, 0.22), STEEL, 4)
    m.box((-0.17, 0, 0.22), (0.38, 0.18, 0.012), BLACK)
    for x in spread(4, 0.13):
        m.drum((x - 0.17, m.jitter(0.04), 0.232), 0.03, 0.012, m.pick("8c4424 f0d890"))
    m.box((0.13, -0.01, 0.22), (0.15, 0.13, 0.012), PINE)
    m.box((0.13, -0.01, 0.232), (0.09, 0.045, 0.006), "ffffff", turn=30)
    m.lathe((0.3, 0.01, 0.22), [(0.055, 0), (0.055, 0.13), (0.01, 0.17)], CHROME)


@prop(light=Light("ff50a0", 0.75, 0.25))
def jukebox(m: Model) -> None:
    m.box((0, 0, 0), (0.26, 0.16, 0.24), WALNUT)
    m.drum((0, 0.08, 0.24), 0.13, 0.16, WALNUT, tilt=90)
    for y, radius, colour in (
        (-0.08, 0.118, "ff5090"),
        (-0.085, 0.08, "ffc840"),
        (0.04, 0.124, "40d8e0"),
    ):
        m.hoop((0, y, 0.24), radius, 0.016, Glow(colour), tilt=90)
    m.box((0, -0.085, 0), (0.17, 0.04, 0.2), CHROME)
    for x in (-0.118, 0.118):
        m.rod((x, -0.08, 0), (x, -0.08, 0.24), 0.017, Glow("ff5090"))
