"""What stands along a small town's pavements."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, around, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, IRON, OAK, PAPER, RED, RUST, STEEL, STONE
from tools.art.boards.sprites import Light, prop


@prop(facings=1, light=Light("ffc474", 1.5, 0.8))
def street_lamp(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.07, 0), (0.06, 0.05), (0.032, 0.1), (0.02, 0.2), (0.017, 0.7)], IRON)
    m.lathe((0, 0, 0.7), [(0.04, 0), (0.082, 0.06), (0.082, 0.16)], Glow("ffc060", 1.0), 6)
    m.lathe((0, 0, 0.86), [(0.06, 0), (0.02, 0.05), (0.008, 0.1)], IRON, 6)


@prop()
def bench(m: Model) -> None:
    for y in (-0.06, -0.01, 0.04):
        m.box((0, y, 0.11), (0.52, 0.042, 0.018), OAK, 0.005)
    for z in (0.16, 0.22):
        m.box((0, 0.045 + z * 0.22, z), (0.52, 0.02, 0.045), OAK, 0.005, tilt=-14)
    for x in (-0.24, 0.24):
        m.pipe([(x, -0.08, 0), (x, -0.08, 0.17), (x, 0.08, 0.18), (x, 0.1, 0)], 0.012, IRON)


@prop(facings=1)
def hydrant(m: Model) -> None:
    m.lathe((0, 0, 0), [(0.06, 0), (0.042, 0.02), (0.042, 0.15), (0.056, 0.16)], RED)
    m.ball((0, 0, 0.16), 0.044, "e8c050")
    m.rod((-0.075, 0, 0.11), (0.075, 0, 0.11), 0.022, RED)


@prop()
def mailbox(m: Model) -> None:
    parts.legs(m, 0.12, 0.12, 0.06, IRON)
    m.box((0, 0, 0.05), (0.16, 0.16, 0.16), "3060a8")
    m.rod((-0.079, 0, 0.2), (0.079, 0, 0.2), 0.08, "3060a8")
    m.box((0, -0.08, 0.1), (0.1, 0.008, 0.06), PAPER)
    m.box((0, -0.062, 0.23), (0.11, 0.03, 0.02), BLACK)


@prop()
def dustbins(m: Model) -> None:
    m.lathe((-0.1, 0.02, 0), [(0.07, 0), (0.085, 0.2), (0.092, 0.21), (0.03, 0.235)], STEEL, 16)
    m.box((-0.1, 0.02, 0.235), (0.06, 0.014, 0.016), IRON)
    m.lathe((0.06, 0.08, 0.08), [(0.07, 0), (0.085, 0.21)], "889098", 16, tilt=90, turn=25)
    m.ball((0.2, 0.07, 0.06), 0.07, "30343c", 10, 0.12)
    for _ in range(7):
        spot = (0.17 + m.jitter(0.08), -0.16 + m.jitter(0.05), 0.012)
        m.rock(spot, 0.022, m.pick(parts.PACKAGING))


@prop()
def dumpster(m: Model) -> None:
    m.box((0, 0, 0.03), (0.5, 0.27, 0.24), "38704c", taper=(1.04, 1.1))
    for x in spread(4, 0.2):
        m.box((x, 0, 0.05), (0.02, 0.31, 0.18), "2c5c40")
    m.box((-0.13, 0, 0.27), (0.26, 0.3, 0.02), IRON)
    for _ in range(14):
        spot = (0.13 + m.jitter(0.09), m.jitter(0.1), 0.27)
        m.rock(spot, m.rng.uniform(0.03, 0.055), m.pick("30343c 282c30 d8d0b8 a88450"))


@prop(light=Light("6088b0", 0.7, 0.5))
def phone_box(m: Model) -> None:
    m.box((0, 0, 0), (0.21, 0.21, 0.5), Glow("5890a8", 0.5))
    parts.legs(m, 0.21, 0.21, 0.52, CHROME)
    for z, height in ((0, 0.12), (0.3, 0.015), (0.48, 0.07)):
        m.box((0, 0, z), (0.235, 0.235, height), "2858a0")
    m.box((0, 0, 0.55), (0.17, 0.17, 0.02), CHROME)


@prop(facings=2, light=Light("ff8820", 0.55, 0.3))
def road_barrier(m: Model) -> None:
    for index, x in enumerate(spread(7, 0.24)):
        m.box((x, 0, 0.14), (0.08, 0.05, 0.08), ("f07820", PAPER)[index % 2], 0.002)
    for x in (-0.23, 0.23):
        m.pipe([(x, -0.09, 0), (x, 0, 0.2), (x, 0.09, 0)], 0.014, PAPER)
    m.ball((0, 0, 0.26), 0.034, Glow("ffa020", 2))


@prop(facings=2)
def traffic_cones(m: Model) -> None:
    for place, tilt in (((-0.08, 0.03, 0), 0), ((0.09, 0.02, 0.05), 100)):
        with m.at(place, 35, tilt):
            m.box((0, 0, 0), (0.11, 0.11, 0.012), "f06820")
            m.lathe((0, 0, 0), [(0.044, 0), (0.01, 0.16)], "f06820")
            m.lathe((0, 0, 0.07), [(0.031, 0), (0.024, 0.035)], PAPER)


@prop(facings=1)
def road_sign(m: Model) -> None:
    for x in (-0.12, 0.12):
        m.rod((x, 0.02, 0), (x, 0.02, 0.4), 0.012, STEEL)
    with m.at((0, -0.03, 0.4), tilt=62):
        m.box((0, 0, 0), (0.38, 0.22, 0.01), PAPER)
        m.box((0, 0, 0.004), (0.35, 0.19, 0.01), "247848")
        for y, width in ((0.04, 0.26), (-0.035, 0.17)):
            m.box((0, y, 0.012), (width, 0.032, 0.006), PAPER)


@prop(facings=2)
def picket_fence(m: Model) -> None:
    for z in (0.05, 0.14):
        m.box((0, 0, z), (0.9, 0.03, 0.025), "c0b8a4")
    for x in spread(9, 0.4):
        size = (0.055, 0.04, m.rng.uniform(0.2, 0.24))
        m.box((x, 0, 0), size, "e4dcc8", taper=(0.6, 1), roll=m.jitter(6), tilt=m.jitter(7))


@prop(facings=2)
def iron_railing(m: Model) -> None:
    for z in (0.05, 0.2):
        m.rod((-0.45, 0, z), (0.45, 0, z), 0.01, "50545c")
    for x in spread(11, 0.38):
        m.lathe((x, 0, 0), [(0.008, 0), (0.008, 0.23), (0.018, 0.24), (0, 0.29)], "60646c", 6)
    for x in (-0.45, 0.45):
        m.box((x, 0, 0), (0.075, 0.075, 0.25), STONE)
        m.ball((x, 0, 0.28), 0.036, STONE)


@prop(facings=1, light=Light("406878", 0.7))
def fountain(m: Model) -> None:
    m.drum((0, 0, 0), 0.3, 0.07, STONE)
    m.hoop((0, 0, 0.08), 0.28, 0.036, "c4c4bc")
    m.drum((0, 0, 0.07), 0.26, 0.008, Glow("307c98", 0.25))
    for radius in (0.16, 0.21):
        m.hoop((0, 0, 0.077), radius, 0.004, "98d8e8")
    m.lathe((0, 0, 0.07), [(0.06, 0), (0.03, 0.06), (0.035, 0.15), (0.12, 0.2)], "c4c4bc")
    m.drum((0, 0, 0.27), 0.1, 0.004, Glow("58a8c0", 0.25))
    for x, y in around(7, 1):
        arc = [(0, 0.3), (0.04, 0.39), (0.1, 0.37), (0.15, 0.26), (0.18, 0.08)]
        m.pipe([(x * out, y * out, z) for out, z in arc], 0.004, Glow("c8f0ff", 0.3))


@prop()
def memorial_cannon(m: Model) -> None:
    m.box((0, 0, 0), (0.4, 0.46, 0.05), STONE)
    m.rod((0, 0.1, 0.17), (0, -0.25, 0.27), 0.052, "4c7c6c", 0.66)
    m.ball((0, 0.1, 0.17), 0.052, "4c7c6c")
    m.box((0, 0.1, 0.05), (0.09, 0.24, 0.07), parts.WALNUT)
    for x in (-0.11, 0.11):
        m.hoop((x, 0, 0.16), 0.1, 0.015, parts.WALNUT, roll=90)
        for y, z in around(8, 0.1):
            m.rod((x, 0, 0.16), (x, y, 0.16 + z), 0.007, OAK)
    for x, y, z in ((0.12, -0.18, 0), (0.165, -0.17, 0), (0.14, -0.14, 0.02)):
        m.ball((x, y, 0.075 + z), 0.025, IRON)


@prop(facings=1)
def flagpole(m: Model) -> None:
    m.drum((0, 0, 0), 0.08, 0.04, STONE)
    m.rod((0, 0, 0), (0, 0, 0.95), 0.012, CHROME)
    m.ball((0, 0, 0.96), 0.022, BRASS)
    ripple = (0, 0.02, 0.01, -0.02, -0.03, -0.01, 0)
    for column in range(6):
        for row in range(7):
            steps = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
            corners = [(a * 0.05, ripple[a] - b * 0.012, 0.92 - b * 0.026) for a, b in steps]
            m.quads(corners, "284890" if column < 3 and row < 4 else (RED, PAPER)[row % 2])


@prop(facings=1, light=Light("ff7820", 1.1, 0.36))
def burning_barrel(m: Model) -> None:
    parts.barrel(m, (0, 0, 0), RUST)
    m.drum((0, 0, 0.275), 0.088, 0.008, Glow("c02808"))
    parts.flames(m, (0, 0, 0.27), 0.05)


@prop()
def newspaper_boxes(m: Model) -> None:
    for x, paint in ((-0.08, "e8b830"), (0.08, RED)):
        m.box((x, 0, 0), (0.135, 0.13, 0.21), paint)
        m.box((x, -0.066, 0.09), (0.1, 0.008, 0.095), PAPER)
    parts.papers(m, (0.06, -0.17, 0))


@prop()
def bicycle(m: Model) -> None:
    """Dropped on its side."""
    for x in (-0.15, 0.15):
        m.hoop((x, 0, 0.02), 0.088, 0.011, BLACK)
        for across, along in around(10, 0.085):
            m.rod((x, 0, 0.02), (x + across, along, 0.02), 0.003, CHROME)
    frame = [(-0.15, 0), (-0.06, 0.13), (0.1, 0.13), (-0.02, 0), (-0.15, 0)]
    m.pipe([(x, y, 0.04) for x, y in frame], 0.011, "40a8d8")
    m.pipe([(0.15, 0, 0.04), (0.09, 0.18, 0.05), (0.04, 0.19, 0.11)], 0.01, CHROME)
    m.ball((-0.075, 0.16, 0.04), (0.042, 0.018, 0.02), parts.WALNUT)
