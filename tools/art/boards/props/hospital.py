"""The Hospital and its Morgue."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, spread
from tools.art.boards.parts import BLACK, CHROME, IRON, PAPER, STEEL
from tools.art.boards.sprites import Light, prop

LINEN = "f0f0ec"
SURGICAL = "48a0a0"
DEAD_SKIN = "a8b89c"


def _ward_bed(m: Model) -> None:
    m.box((0, 0, 0.1), (0.36, 0.66, 0.08), LINEN, 0.03)
    m.box((0, 0.23, 0.18), (0.25, 0.14, 0.05), "ffffff", 0.024, turn=5)
    parts.cloth(m, (0, -0.11, 0.195), (0.41, 0.43, 0.08), SURGICAL)
    m.box((0, 0.1, 0.17), (0.38, 0.06, 0.04), LINEN, 0.016)
    for y, height in ((0.34, 0.32), (-0.34, 0.24)):
        m.pipe([(-0.18, y, 0), (-0.18, y, height), (0.18, y, height), (0.18, y, 0)], 0.012, CHROME)
        for x in spread(3, 0.09):
            m.rod((x, y, 0.1), (x, y, height), 0.008, CHROME)


def _steel_table(m: Model) -> None:
    parts.legs(m, 0.24, 0.56, 0.17, STEEL)
    m.box((0, 0, 0.16), (0.33, 0.7, 0.03), CHROME)


@prop()
def ward_bed(m: Model) -> None:
    _ward_bed(m)


@prop()
def bloody_bed(m: Model) -> None:
    _ward_bed(m)
    parts.splash(m, (0.03, -0.03, 0.205), 0.12)
    parts.splash(m, (-0.02, 0.22, 0.23), 0.06)


@prop()
def mortuary_slab(m: Model) -> None:
    _steel_table(m)
    parts.cloth(m, (0, 0.02, 0.2), (0.36, 0.62, 0.06), LINEN, lump=0.06)
    parts.splash(m, (0.02, 0.09, 0.262), 0.06)
    for x in (-0.045, 0.045):
        m.ball((x, -0.3, 0.225), (0.026, 0.022, 0.046), DEAD_SKIN)
    m.pipe([(0.12, 0.1, 0.21), (0.2, 0.03, 0.19), (0.22, -0.03, 0.08)], 0.021, DEAD_SKIN)


@prop()
def mortuary_drawers(m: Model) -> None:
    parts.cupboard(m, (0.66, 0.2, 0.34), STEEL, 3, 2, IRON)
    m.box((0.22, -0.2, 0.18), (0.17, 0.24, 0.02), CHROME)
    m.box((0.22, -0.19, 0.2), (0.14, 0.2, 0.06), "282c34", 0.028)
    parts.goods(m, (-0.14, 0, 0.34), 0.28, "98c870 c8b870")


@prop()
def medicine_cabinet(m: Model) -> None:
    parts.cupboard(m, (0.52, 0.19, 0.27), LINEN, 3, 2)
    parts.goods(m, (0.1, 0.02, 0.27), 0.28, "c87828 ffffff 68a8d0")
    m.box((-0.15, 0, 0.27), (0.17, 0.13, 0.05), parts.RED, 0.014)
    parts.plus(m, (-0.15, 0, 0.32), 0.095, "ffffff")


@prop(light=Light("308858", 0.5))
def heart_monitor(m: Model) -> None:
    parts.cupboard(m, (0.18, 0.16, 0.19), LINEN, 1, 2)
    with m.at((0, 0, 0.22), tilt=40):
        m.box((0, 0, 0), (0.17, 0.13, 0.05), IRON)
        m.box((0, 0, 0.05), (0.13, 0.012, 0.004), Glow("50ff90", 2))


@prop(facings=1)
def drip_stand(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.06, 0), (0.008, 0.02), (0.008, 0.46)], CHROME, 5)
    m.rod((-0.06, 0, 0.45), (0.06, 0, 0.45), 0.006, CHROME)
    for x, paint in ((-0.05, "b01820"), (0.05, "d0e8e8")):
        m.box((x, 0, 0.32), (0.055, 0.03, 0.11), paint, 0.014)


@prop()
def wheelchair(m: Model) -> None:
    with m.at((0, 0, 0), turn=25, scale=1.15):
        parts.chair(m, (0, 0, 0), 0, "304868", STEEL)
        for x in (-0.1, 0.1):
            m.hoop((x, 0.03, 0.1), 0.092, 0.011, BLACK, roll=90)
            m.hoop((x * 1.15, 0.03, 0.1), 0.07, 0.006, CHROME, roll=90)
            m.pipe(
                [(x * 0.8, 0.15, 0.29), (x * 0.8, 0.08, 0.22), (x * 0.8, -0.1, 0.2)], 0.008, CHROME
            )


@prop(facings=2)
def instrument_trolley(m: Model) -> None:
    parts.table(m, 0.28, 0.18, CHROME, STEEL)
    m.box((0, 0, 0.24), (0.24, 0.14, 0.004), SURGICAL)
    for x in spread(4, 0.05):
        m.box((x - 0.04, 0, 0.244), (0.012, 0.1, 0.006), "ffffff", turn=m.jitter(14))
    m.drum((0.075, 0, 0.244), 0.036, 0.02, PAPER)
    m.drum((0.075, 0, 0.264), 0.027, 0.002, parts.BLOOD)
