"""The Plant, the Junkyard, the Hangar and any back yard."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, around, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, OAK, PAPER, PINE, RED, RUST, STEEL
from tools.art.boards.sprites import Light, prop

HAZARD = "e8bc28"
SLIME = Glow("78e030", 0.7)
MACHINE = "4c8078"


def _valve(m: Model, x: float, y: float, z: float) -> None:
    m.hoop((x, y, z), 0.05, 0.01, RED)
    for across, along in around(4, 0.05):
        m.rod((x, y, z - 0.015), (x + across, y + along, z), 0.007, RED)


@prop()
def crates(m: Model) -> None:
    parts.crate(m, (-0.09, 0.04, 0), 0.27, 6)
    parts.crate(m, (0.16, -0.03, 0), 0.19, -18)


@prop(facings=2)
def oil_drums(m: Model) -> None:
    parts.barrel(m, (-0.1, 0.04, 0), "b03824")
    parts.barrel(m, (0.11, -0.03, 0), "40688c")


@prop(light=Light("50b018", 0.8))
def leaking_drums(m: Model) -> None:
    parts.barrel(m, (-0.12, 0.08, 0), HAZARD)
    m.drum((-0.12, 0.08, 0.274), 0.08, 0.008, SLIME)
    parts.barrel(m, (0.08, 0.16, 0.1), HAZARD, tilt=90, turn=20)
    for x, y in ((0.17, -0.15), (0.07, -0.18), (0.12, -0.2)):
        m.ball((x, y, 0), (0.09, 0.06, 0.008), SLIME)


@prop(facings=2)
def tyres(m: Model) -> None:
    for x, y, count in ((-0.1, 0.04, 4), (0.13, 0, 2)):
        for level in range(count):
            parts.tyre(m, (x + m.jitter(0.015), y + m.jitter(0.015), 0.035 + level * 0.062))
        m.hoop((x, y, 0.006 + count * 0.062), 0.066, 0.009, "a8a8a0")


@prop()
def workbench(m: Model) -> None:
    parts.table(m, 0.72, 0.24, OAK, IRON)
    m.box((0, 0.115, 0.24), (0.72, 0.02, 0.14), "a89068")
    m.box((-0.22, 0.01, 0.24), (0.19, 0.1, 0.07), RED)
    m.rod((-0.27, 0.01, 0.32), (-0.17, 0.01, 0.32), 0.008, CHROME)
    m.box((0.29, -0.08, 0.24), (0.07, 0.12, 0.06), "40688c")
    for x in spread(3, 0.09):
        with m.at((x + 0.06, -0.01, 0.24), turn=m.jitter(30)):
            m.box((0, 0, 0), (0.016, 0.14, 0.01), CHROME, 0.003)
            m.box((0, 0.06, 0), (0.05, 0.03, 0.02), m.pick(f"{CHROME} {IRON}"))


@prop()
def tool_chest(m: Model) -> None:
    parts.cupboard(m, (0.3, 0.18, 0.27), RED, 1, 4)
    m.box((0, 0, 0.27), (0.26, 0.14, 0.004), BLACK)
    m.box((0, 0, 0.274), (0.17, 0.02, 0.01), CHROME, turn=20)


@prop()
def generator(m: Model) -> None:
    m.box((0, 0, 0), (0.76, 0.34, 0.04), IRON)
    m.drum((-0.34, 0, 0.18), 0.14, 0.42, MACHINE, roll=90)
    for x in spread(6, 0.17):
        m.hoop((x - 0.13, 0, 0.18), 0.14, 0.011, "c07840", roll=90)
    m.box((0.22, 0, 0.04), (0.24, 0.28, 0.24), HAZARD, 0.02)
    for y in spread(5, 0.08):
        m.box((0.19, y, 0.28), (0.12, 0.018, 0.004), BLACK)
    m.drum((0.3, 0.08, 0.28), 0.026, 0.14, IRON)
    m.ball((0.3, -0.08, 0.285), 0.02, Glow("ff3020", 2))


@prop(facings=1, light=Light("48a818", 0.9, 0.3))
def chemical_vat(m: Model) -> None:
    m.drum((0, 0, 0), 0.22, 0.27, STEEL)
    for z, paint in ((0.05, IRON), (0.16, HAZARD), (0.275, CHROME)):
        m.hoop((0, 0, z), 0.215, 0.02, paint)
    m.drum((0, 0, 0.27), 0.2, 0.005, Glow("48a020", 0.5))
    for _ in range(9):
        m.ball((m.jitter(0.12), m.jitter(0.12), 0.272), m.rng.uniform(0.012, 0.032), SLIME)
    m.pipe([(0.24, 0.12, 0), (0.24, 0.12, 0.4), (0.08, 0.05, 0.4), (0.08, 0.05, 0.3)], 0.026, RUST)


@prop(facings=2)
def conveyor(m: Model) -> None:
    parts.legs(m, 0.96, 0.2, 0.14, IRON)
    m.box((0, 0, 0.12), (1.1, 0.26, 0.04), HAZARD)
    for x in spread(18, 0.51):
        m.rod((x, -0.105, 0.155), (x, 0.105, 0.155), 0.024, "585c64")
    for x in (-0.4, -0.14, 0.42):
        with m.at((x, 0, 0.18), turn=m.jitter(16)):
            m.box((0, 0, 0), (0.15, 0.14, 0.1), "b88c54")
            m.box((0, 0, 0.1), (0.15, 0.03, 0.002), PAPER)
    m.box((0.14, 0, 0.1), (0.22, 0.31, 0.24), MACHINE, 0.02)
    _valve(m, 0.14, 0, 0.36)


@prop()
def control_panel(m: Model) -> None:
    parts.cupboard(m, (0.56, 0.2, 0.2), MACHINE, 2)
    with m.at((0, 0, 0.225), tilt=24):
        m.box((0, 0, -0.02), (0.58, 0.23, 0.04), "788888")
        for x in spread(4, 0.2):
            m.drum((x, 0.045, 0.02), 0.043, 0.008, PAPER)
            m.box((x, 0.05, 0.028), (0.008, 0.055, 0.003), BLACK, turn=m.jitter(70))
        for x in spread(8, 0.23):
            m.ball((x, -0.06, 0.022), 0.017, Glow(m.pick("ff3020 40e060 ffc030")), 8)


@prop(facings=2)
def pipework(m: Model) -> None:
    for y, z, paint in ((-0.045, 0.09, RUST), (0.045, 0.15, STEEL)):
        m.pipe([(-0.36, y, 0), (-0.36, y, z), (0.36, y, z), (0.36, y, 0)], 0.036, paint)
        for x in (-0.22, 0.2):
            m.drum((x, y, z), 0.05, 0.025, IRON, roll=90)
    _valve(m, 0, 0.045, 0.22)
    m.drum((0.1, -0.045, 0.12), 0.034, 0.03, BRASS)


@prop()
def scrap_heap(m: Model) -> None:
    m.ball((0, 0, 0), (0.33, 0.22, 0.15), "40342c", 12, 0.12)
    for _ in range(48):
        x, y = m.jitter(0.28), m.jitter(0.17)
        z = 0.17 - 1.1 * x * x - 2.4 * y * y
        size = (m.rng.uniform(0.06, 0.19), m.rng.uniform(0.03, 0.11), m.rng.uniform(0.01, 0.05))
        paint = m.pick(f"{RUST} {RUST} {STEEL} 78503c 587880 a89868 a03828 {IRON}")
        m.box((x, y, max(z, 0.02)), size, paint, turn=m.jitter(90), tilt=m.jitter(35))
    parts.tyre(m, (0.17, -0.1, 0.15), tilt=30)
    m.pipe([(-0.3, -0.1, 0.05), (-0.1, 0, 0.28), (0.08, 0.08, 0.27)], 0.016, CHROME)


@prop()
def dead_appliances(m: Model) -> None:
    with m.at((-0.1, 0.02, 0), turn=12):
        m.box((0, 0, 0), (0.23, 0.22, 0.24), "d0ccbc", 0.02)
        m.drum((0, -0.01, 0.24), 0.075, 0.004, BLACK)
        m.hoop((0, -0.01, 0.244), 0.078, 0.009, CHROME)
        parts.splash(m, (0.08, 0.07, 0.24), 0.04, RUST)
    with m.at((0.15, -0.04, 0.02), turn=-20, tilt=-25):
        m.box((0, 0, 0), (0.2, 0.15, 0.16), parts.WALNUT)
        m.box((-0.015, -0.07, 0.02), (0.13, 0.025, 0.12), "688884", 0.012)


@prop(facings=2)
def pallet(m: Model) -> None:
    for x in (-0.16, 0, 0.16):
        m.box((x, 0, 0), (0.04, 0.34, 0.035), OAK)
    for y in spread(5, 0.145):
        m.box((0, y, 0.035), (0.38, 0.052, 0.014), PINE, 0.004)
    m.box((-0.06, 0.04, 0.05), (0.19, 0.17, 0.12), "b88c54", turn=8)
    m.box((-0.06, 0.04, 0.17), (0.19, 0.035, 0.002), PAPER, turn=8)


@prop(facings=1)
def windsock(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.06, 0), (0.012, 0.03), (0.012, 0.62)], STEEL)
    for band in range(5):
        start, end = ((n * 0.065, -n * 0.01, 0.6 - n * n * 0.005) for n in (band, band + 1))
        m.rod(start, end, 0.058 - band * 0.007, ("f06820", PAPER)[band % 2], 0.88)
