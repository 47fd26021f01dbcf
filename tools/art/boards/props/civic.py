"""The Police Station, the Bank, the High School and the Gym."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, around, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, OAK, PAPER, PINE, RED, STEEL, WALNUT
from tools.art.boards.sprites import Light, prop

BANKNOTE = "78b070"
SCHOOL_BLUE = "3864a8"
BASKETBALL = "e87424"


def _bankers_lamp(m: Model, x: float, y: float, z: float) -> None:
    m.lathe((x, y, z), [(0.03, 0), (0.006, 0.012), (0.006, 0.08)], BRASS)
    m.box((x, y - 0.01, z + 0.07), (0.11, 0.05, 0.035), Glow("28a060", 0.6), 0.016)


def _banknotes(m: Model, x: float, y: float, z: float) -> None:
    with m.at((x, y, z), turn=m.jitter(50)):
        m.box((0, 0, 0), (0.085, 0.045, 0.02), BANKNOTE, 0.003)
        m.box((0, 0, 0), (0.018, 0.047, 0.022), PAPER, 0.002)


@prop()
def office_desk(m: Model) -> None:
    parts.cupboard(m, (0.54, 0.25, 0.21), WALNUT, 3, 2, BRASS)
    m.box((0, 0, 0.21), (0.58, 0.29, 0.025), OAK)
    m.box((0, -0.04, 0.235), (0.15, 0.12, 0.045), IRON, taper=(1, 0.6))
    m.box((0, 0.01, 0.27), (0.09, 0.004, 0.07), PAPER, tilt=-35)
    parts.papers(m, (0.19, -0.02, 0.235))
    _bankers_lamp(m, -0.19, 0.07, 0.235)
    m.drum((-0.18, -0.07, 0.235), 0.022, 0.035, "ffffff")
    parts.chair(m, (0.03, -0.25, 0), 200, "487058")


@prop()
def filing_cabinets(m: Model) -> None:
    parts.cupboard(m, (0.36, 0.19, 0.34), "78887c", 2, 3)
    m.box((0.09, -0.15, 0.13), (0.15, 0.14, 0.08), "78887c")
    for y in spread(4, 0.045):
        m.box((0.09, y - 0.15, 0.15), (0.12, 0.012, 0.075), m.pick(f"{PAPER} e0c080"), 0.002)
    parts.papers(m, (-0.08, 0, 0.34))


@prop()
def police_radio(m: Model) -> None:
    parts.table(m, 0.5, 0.22, STEEL, IRON)
    m.box((-0.06, 0.03, 0.24), (0.3, 0.12, 0.11), "485048", taper=(1, 0.7))
    for x, colour in ((-0.15, "ffb040"), (-0.06, "60ff80"), (0.03, "ffb040")):
        m.box((x, -0.025, 0.28), (0.06, 0.014, 0.045), Glow(colour), tilt=-10)
    m.rod((0.06, 0.06, 0.34), (0.1, 0.07, 0.55), 0.005, CHROME)
    m.box((0.17, -0.02, 0.24), (0.11, 0.13, 0.02), "f0b0c0")
    for y in (-0.05, 0.01):
        m.hoop((0.17, y, 0.268), 0.018, 0.011, "8c4c28")


@prop()
def jail_cell(m: Model) -> None:
    """A cot behind bars that are open on one side, so that no one takes them for a wall."""
    with m.at((0, 0.06, 0)):
        parts.legs(m, 0.56, 0.22, 0.1, IRON)
        m.box((0, 0, 0.09), (0.6, 0.26, 0.045), "c8c4b0", 0.02)
        m.box((0.08, 0, 0.1), (0.38, 0.27, 0.045), "68707c", 0.02)
        m.box((-0.21, 0, 0.135), (0.12, 0.19, 0.035), PAPER, 0.016)
    bars = [(x, -0.16) for x in spread(10, 0.36)[:7]] + [
        (-0.36, y) for y in (-0.07, 0.02, 0.11, 0.2)
    ]
    for x, y in bars:
        m.rod((x, y, 0), (x, y, 0.38), 0.011, "c0c8d0")
    for z in (0.04, 0.38):
        m.pipe([(-0.36, 0.2, z), (-0.36, -0.16, z), (0.13, -0.16, z)], 0.015, IRON)


@prop()
def lockers(m: Model) -> None:
    for x in spread(5, 0.28):
        with m.at((x, 0, 0)):
            parts.cupboard(m, (0.137, 0.15, 0.38), m.pick(f"{SCHOOL_BLUE} 4474b8"), 1)
            for z in (0.28, 0.315):
                m.box((0, -0.086, z), (0.07, 0.004, 0.012), BLACK, 0.001)
    m.box((0.16, 0, 0.38), (0.11, 0.08, 0.03), RED, turn=20)


@prop()
def waiting_chairs(m: Model) -> None:
    for x in spread(3, 0.18):
        parts.chair(m, (x, 0, 0), 0, "d88838", STEEL)
    parts.papers(m, (0.18, -0.01, 0.15), 1)


@prop()
def vault(m: Model) -> None:
    m.box((0, 0.02, 0), (0.56, 0.3, 0.38), "586468", 0.025)
    m.box((0, 0.02, 0.38), (0.46, 0.2, 0.006), BRASS)
    m.box((0, 0.02, 0.382), (0.43, 0.17, 0.007), "485458")
    m.drum((0, -0.125, 0.19), 0.155, 0.01, BLACK, tilt=90)
    with m.at((0.2, -0.25, 0.17), turn=50, tilt=72):
        m.drum((0, 0, -0.03), 0.17, 0.06, CHROME)
        m.hoop((0, 0, 0.05), 0.08, 0.012, BRASS)
        for x, y in around(6, 0.115):
            m.rod((0, 0, 0.05), (x, y, 0.05), 0.009, BRASS)
    for x, y, z in ((-0.13, -0.2, 0), (-0.06, -0.2, 0), (-0.095, -0.2, 0.03), (-0.03, -0.3, 0)):
        m.box((x, y, z), (0.06, 0.11, 0.03), Glow("f8c030", 0.2), taper=(0.75, 0.85))


@prop()
def teller_counter(m: Model) -> None:
    parts.cupboard(m, (0.86, 0.19, 0.21), WALNUT, 4, handle=BRASS)
    m.box((0, 0, 0.21), (0.9, 0.24, 0.025), "487864")
    m.rod((-0.43, 0.02, 0.4), (0.43, 0.02, 0.4), 0.011, BRASS)
    for x in spread(15, 0.43):
        if abs(abs(x) - 0.215) > 0.07:
            m.rod((x, 0.02, 0.23), (x, 0.02, 0.4), 0.007, BRASS)
    _banknotes(m, -0.22, -0.05, 0.235)
    parts.papers(m, (0.22, -0.04, 0.235), 2)
    _bankers_lamp(m, 0, -0.05, 0.235)


@prop(facings=1)
def money_bags(m: Model) -> None:
    sack = [(0.05, 0), (0.08, 0.04), (0.07, 0.1), (0.02, 0.15), (0.04, 0.19)]
    for x, y in ((-0.07, 0.03), (0.08, 0.05)):
        m.lathe((x, y, 0), sack, "d8c8a0", 11, roll=x * 130)
        m.ball((x, y - 0.06, 0.085), (0.028, 0.02, 0.03), "388040")
    for x in spread(4, 0.13):
        _banknotes(m, x, -0.11 + m.jitter(0.04), 0)


@prop()
def school_desk(m: Model) -> None:
    with m.at((0, 0.06, 0), scale=0.85):
        parts.table(m, 0.3, 0.19, PINE, IRON)
        m.box((-0.06, 0, 0.24), (0.08, 0.11, 0.02), m.pick(parts.BOOKS), turn=12)
        parts.papers(m, (0.06, 0, 0.24), 1)
        parts.chair(m, (0, -0.16, 0), 172, SCHOOL_BLUE, IRON)


@prop()
def blackboard(m: Model) -> None:
    for x in (-0.32, 0.32):
        m.pipe([(x, -0.09, 0), (x, 0.06, 0.36), (x, 0.1, 0)], 0.014, OAK)
    with m.at((0, -0.01, 0.24), tilt=56):
        m.box((0, 0, 0), (0.7, 0.3, 0.016), OAK)
        m.box((0, 0, 0.004), (0.65, 0.255, 0.016), "28503c")
        for y in (0.07, 0, -0.07):
            scrawl = [(x - 0.1, y + m.jitter(0.016), 0.02) for x in spread(14, 0.17 + y / 3)]
            m.pipe(scrawl, 0.004, PAPER)
        m.hoop((0.2, 0, 0.02), 0.065, 0.005, PAPER)


@prop()
def science_bench(m: Model) -> None:
    parts.cupboard(m, (0.66, 0.21, 0.21), PINE, 3)
    m.box((0, 0, 0.21), (0.7, 0.24, 0.022), IRON)
    flask = [(0.042, 0), (0.012, 0.07), (0.012, 0.11)]
    for x, colour in ((-0.26, "60e060"), (-0.15, "e060b0"), (-0.04, "50b8f0")):
        m.lathe((x, m.jitter(0.05), 0.232), flask, Glow(colour, 0.4))
    m.ball((0.23, 0.01, 0.32), 0.07, "4888c8")
    for x, y in ((0.21, -0.02), (0.26, 0.02)):
        m.rock((x, y, 0.345), 0.04, "88b058")
    parts.papers(m, (0.09, -0.02, 0.232), 2)


@prop()
def basketball_hoop(m: Model) -> None:
    m.box((0, 0.06, 0), (0.16, 0.12, 0.1), SCHOOL_BLUE, 0.02)
    m.rod((0, 0.06, 0), (0, 0.04, 0.5), 0.018, STEEL)
    with m.at((0, 0.01, 0.5), tilt=70):
        for layer, (width, paint) in enumerate(
            ((0.38, RED), (0.35, PAPER), (0.15, RED), (0.11, PAPER))
        ):
            m.box((0, 0, layer * 0.003), (width, width * 0.66, 0.014), paint, 0.003)
    m.hoop((0, -0.12, 0.44), 0.07, 0.009, BASKETBALL)
    for x, y in around(10, 0.07):
        m.rod((x, y - 0.12, 0.44), (y / 2, -x / 2 - 0.12, 0.33), 0.004, PAPER)


@prop()
def bleachers(m: Model) -> None:
    for step in range(3):
        y, height = (step - 1) * 0.095, 0.06 + step * 0.07
        m.box((0, y, 0), (0.84, 0.09, height), "283c64")
        m.box((0, y, height), (0.88, 0.075, 0.02), "d8b070")
    m.box((0.2, 0, 0.15), (0.14, 0.07, 0.04), RED, 0.018, turn=10)
    m.drum((-0.25, 0.095, 0.22), 0.018, 0.05, PAPER)


@prop()
def sports_rack(m: Model) -> None:
    m.box((0, 0, 0), (0.48, 0.15, 0.1), IRON)
    for x in (-0.17, -0.05):
        m.ball((x, 0, 0.14), 0.058, BASKETBALL)
        m.hoop((x, 0, 0.14), 0.056, 0.004, BLACK, roll=70)
    for x in (0.06, 0.125, 0.19):
        m.rod((x, -0.1, 0.03), (x + m.jitter(0.03), 0.05, 0.36), 0.009, "e8c888", 2.6)


@prop(facings=1)
def basketball(m: Model) -> None:
    m.ball((0, 0, 0.058), 0.058, BASKETBALL)
    for turn in (20, 110):
        m.hoop((0, 0, 0.058), 0.056, 0.004, BLACK, roll=80, turn=turn)


@prop(facings=2)
def gym_mats(m: Model) -> None:
    for layer, paint in enumerate((SCHOOL_BLUE, RED, SCHOOL_BLUE)):
        m.box((0, 0, layer * 0.035), (0.44, 0.27, 0.035), paint, 0.016, turn=m.jitter(12))
    m.rod((-0.17, 0, 0.15), (0.17, 0, 0.15), 0.008, CHROME)
    for x in (-0.14, 0.11):
        m.drum((x, 0, 0.15), 0.05, 0.03, IRON, roll=90)


@prop(facings=1, light=Light("305878", 0.4))
def water_cooler(m: Model) -> None:
    m.box((0, 0, 0), (0.13, 0.13, 0.22), PAPER)
    m.lathe((0, 0, 0.22), [(0.02, 0), (0.058, 0.03), (0.058, 0.12), (0.04, 0.14)], "68b8e0")
