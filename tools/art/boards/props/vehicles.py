"""Cars and other machines, parked for good. Each points along +X."""

from tools.art.boards import parts
from tools.art.boards.model import Glow, Model, spread
from tools.art.boards.parts import BLACK, CHROME, GLASS, IRON, PAPER, RED, RUST, STEEL
from tools.art.boards.sprites import Light, prop


def _running_gear(m: Model, length: float, width: float, has_wheels: bool = True) -> None:
    for side in (-1, 1):
        if has_wheels:
            for x in (-0.3 * length, 0.31 * length):
                parts.wheel(m, x, side * (width / 2 - 0.012), 0.092)
        m.box((side * length / 2, 0, 0.07), (0.045, width + 0.01, 0.04), CHROME, 0.018)
        m.ball((length / 2 - 0.025, side * width * 0.35, 0.18), 0.036, Glow("fff0c0", 0.4))
        m.box((0.012 - length / 2, side * width * 0.36, 0.16), (0.04, 0.07, 0.04), RED)
    m.box((length / 2, 0, 0.11), (0.016, width * 0.5, 0.07), IRON)


def _saloon(m: Model, body: str, roof: str, glass: str = GLASS, has_wheels: bool = True) -> None:
    _running_gear(m, 1.04, 0.46, has_wheels)
    m.box((0, 0, 0.06), (1.04, 0.46, 0.165), body, 0.05)
    m.box((-0.06, 0, 0.21), (0.58, 0.41, 0.125), glass, 0.02, (0.58, 0.82))
    m.box((-0.065, 0, 0.322), (0.35, 0.35, 0.028), roof, 0.013)
    m.box((0.36, 0, 0.215), (0.27, 0.27, 0.018), body, 0.008, (1, 0.9))
    m.box((0.38, 0, 0.232), (0.24, 0.014, 0.008), CHROME)
    for side in (-1, 1):
        for foot, head in ((0.22, 0.1), (-0.06, -0.06), (-0.34, -0.23)):
            m.rod((foot, side * 0.2, 0.22), (head, side * 0.165, 0.335), 0.013, roof)
        m.box((-0.37, side * 0.195, 0.2), (0.27, 0.04, 0.045), body, 0.016)
        m.box((0, side * 0.23, 0.17), (0.86, 0.012, 0.012), CHROME)
        m.box((0.17, side * 0.25, 0.22), (0.025, 0.045, 0.028), CHROME)


def _beacons(m: Model, x: float, z: float, colours: tuple[str, str]) -> None:
    m.box((x, 0, z), (0.07, 0.29, 0.015), CHROME)
    for y, colour in zip((-0.085, 0.085), colours, strict=True):
        m.box((x, y, z + 0.01), (0.06, 0.11, 0.045), Glow(colour, 1.2), 0.018)


@prop()
def teal_car(m: Model) -> None:
    _saloon(m, "3c9c98", PAPER)
    parts.splash(m, (0.34, -0.06, 0.234), 0.08)


@prop()
def taxi(m: Model) -> None:
    _saloon(m, "e8b028", "f0c038")
    m.box((-0.06, 0, 0.35), (0.06, 0.17, 0.04), Glow(PAPER, 0.5))
    for x in spread(8, 0.3):
        m.box((x, 0, 0.125), (0.04, 0.466, 0.035), BLACK, 0.002)


@prop(light=Light("4860c8", 1, 0.38))
def police_car(m: Model) -> None:
    _saloon(m, "2c3444", "f0f0ec")
    m.box((-0.04, 0, 0.075), (0.42, 0.468, 0.145), "f0f0ec", 0.02)
    m.rod((-0.04, -0.238, 0.13), (-0.04, 0.238, 0.13), 0.034, parts.BRASS)
    _beacons(m, -0.06, 0.35, ("ff2820", "2860ff"))


@prop()
def wrecked_car(m: Model) -> None:
    with m.at((0, 0, -0.03), tilt=5, roll=3):
        _saloon(m, "80644c", RUST, "141418", has_wheels=False)
        m.box((0.36, 0, 0.225), (0.25, 0.3, 0.02), BLACK)
        for x in spread(3, 0.06):
            m.drum((0.36 + x, 0, 0.23), 0.028, 0.035, STEEL)
        for x, y in ((-0.42, 0.05), (-0.4, -0.1), (0.25, 0.18)):
            parts.splash(m, (x, y, 0.224), 0.08, "b05c24")
        parts.splash(m, (-0.1, 0.03, 0.35), 0.1, "5c7c88")
    parts.tyre(m, (0.3, -0.3, 0.04), tilt=15)


@prop()
def ambulance(m: Model) -> None:
    _running_gear(m, 1.1, 0.48)
    m.box((0, 0, 0.06), (1.1, 0.48, 0.17), "ecece4", 0.04)
    m.box((0.19, 0, 0.21), (0.36, 0.43, 0.14), GLASS, 0.02, (0.5, 0.88))
    m.box((0.16, 0, 0.34), (0.24, 0.4, 0.025), "ecece4")
    m.box((-0.22, 0, 0.1), (0.66, 0.5, 0.32), "f4f4ec", 0.03)
    m.box((-0.22, 0, 0.19), (0.665, 0.506, 0.06), "e85020")
    parts.plus(m, (-0.22, 0, 0.42), 0.27)
    _beacons(m, 0.19, 0.365, ("ff2820", "ff2820"))


@prop()
def school_bus(m: Model) -> None:
    yellow = "f0b020"
    _running_gear(m, 1.6, 0.48)
    m.box((0.62, 0, 0.07), (0.36, 0.42, 0.19), yellow, 0.05)
    m.box((-0.14, 0, 0.08), (1.32, 0.49, 0.37), yellow, 0.06)
    m.box((0.51, 0, 0.27), (0.04, 0.38, 0.12), GLASS)
    for x in spread(7, 0.51):
        m.box((x - 0.14, 0, 0.27), (0.13, 0.496, 0.11), GLASS)
        m.box((x - 0.055, 0, 0.445), (0.012, 0.38, 0.01), "d89818")
    for z in (0.16, 0.22):
        m.box((-0.14, 0, z), (1.26, 0.498, 0.016), BLACK)
    for x in (-0.48, 0.2):
        m.box((x, 0, 0.45), (0.14, 0.16, 0.02), PAPER)


@prop()
def tractor(m: Model) -> None:
    green, yellow = "3c8c38", "f0c830"
    m.box((0.14, 0, 0.13), (0.44, 0.18, 0.17), green, 0.04)
    m.box((0.14, 0, 0.15), (0.26, 0.19, 0.07), IRON)
    m.box((-0.17, 0, 0.1), (0.28, 0.26, 0.1), green)
    m.box((-0.2, 0, 0.22), (0.13, 0.15, 0.03), yellow, 0.014)
    m.box((-0.27, 0, 0.24), (0.03, 0.15, 0.09), yellow, 0.014)
    m.hoop((-0.07, 0, 0.35), 0.055, 0.009, BLACK, roll=-35)
    m.rod((0.24, 0.04, 0.3), (0.24, 0.04, 0.5), 0.016, IRON)
    for side in (-1, 1):
        parts.wheel(m, -0.19, side * 0.21, 0.18, yellow)
        parts.wheel(m, 0.27, side * 0.15, 0.095, yellow)
        m.box((-0.2, side * 0.17, 0.35), (0.22, 0.09, 0.025), green, 0.012)


@prop()
def crop_duster(m: Model) -> None:
    """One wing is stripped to its ribs: it is going nowhere."""
    yellow = "e8bc38"
    body = [(0.015, -0.6), (0.075, -0.15), (0.1, 0.2), (0.095, 0.36)]
    m.lathe((0, 0, 0.2), body, yellow, roll=90)
    m.lathe((0.36, 0, 0.2), [(0.102, 0), (0.1, 0.08), (0.06, 0.11)], RED, roll=90)
    m.ball((0.49, 0, 0.2), 0.035, CHROME)
    m.box((0.49, 0, 0.19), (0.02, 0.44, 0.03), parts.WALNUT, 0.01, tilt=20)
    m.ball((-0.06, 0, 0.275), (0.085, 0.055, 0.03), BLACK)
    m.box((0.17, -0.2, 0.31), (0.26, 0.9, 0.028), yellow, 0.014)
    for y in (-0.58, -0.47):
        m.box((0.17, y, 0.311), (0.263, 0.06, 0.03), RED)
    for y in spread(5, 0.16):
        m.box((0.17, 0.47 + y, 0.31), (0.26, 0.016, 0.024), parts.PINE)
    for x in (0.08, 0.26):
        m.rod((x, 0.2, 0.32), (x, 0.64, 0.32), 0.011, parts.PINE)
    m.box((-0.52, 0, 0.2), (0.15, 0.44, 0.02), yellow, 0.01)
    m.box((-0.53, 0, 0.2), (0.17, 0.025, 0.19), RED, taper=(0.5, 1))
    for side in (-1, 1):
        parts.wheel(m, 0.25, side * 0.17, 0.06, RED)
        m.pipe([(0.17, side * 0.4, 0.31), (0.22, 0, 0.13), (0.25, side * 0.17, 0.06)], 0.009, IRON)
