"""The Post Office."""

from tools.art.boards import parts
from tools.art.boards.model import Model, Triple, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, GLASS, IRON, OAK, RED, WALNUT
from tools.art.boards.sprites import prop

POSTAL_BLUE = "284c98"
CANVAS = "c8bc9c"
LETTERS = "ffffff ffffff f0e4c0 c0dcf0"


def _envelope(m: Model, place: Triple, paint: str = "ffffff", **angles: float) -> None:
    with m.at(place, **angles):
        m.box((0, 0, 0), (0.11, 0.072, 0.004), paint)
        m.pipe([(-0.05, 0.032, 0.004), (0, -0.008, 0.004), (0.05, 0.032, 0.004)], 0.003, "605850")
        m.drum((0, -0.008, 0.004), 0.01, 0.004, RED)


def _letters(m: Model, place: Triple, reach: tuple[float, float], count: int) -> None:
    x, y, z = place
    for layer in range(count):
        spot = (x + m.jitter(reach[0]), y + m.jitter(reach[1]), z + layer * 0.004)
        _envelope(m, spot, m.pick(LETTERS), turn=m.jitter(50))


def _parcel(m: Model, place: Triple, size: Triple) -> None:
    width, depth, height = size
    with m.at(place, m.jitter(18)):
        m.box((0, 0, 0), size, m.pick("b88c54 a87840 c8a068"))
        for string in ((width + 0.004, 0.012), (0.012, depth + 0.004)):
            m.box((0, 0, 0), (*string, height + 0.003), "f8f0d8", 0.002)
        m.box((width / 4, depth / 4, height), (0.035, 0.028, 0.003), RED)


@prop()
def sorting_rack(m: Model) -> None:
    """The pigeonholes lean back, so that their letters show from above."""
    parts.cupboard(m, (0.74, 0.28, 0.1), WALNUT, 4, handle=BRASS)
    m.box((0, 0.135, 0), (0.74, 0.02, 0.3), WALNUT)
    with m.at((0, 0.015, 0.19), tilt=36):
        m.box((0, 0, 0), (0.74, 0.3, 0.01), "301c10")
        for x in spread(7, 0.36):
            m.box((x, 0, 0), (0.016, 0.3, 0.05), OAK, 0.003)
        for y in spread(4, 0.145):
            m.box((0, y, 0), (0.74, 0.014, 0.051), OAK, 0.003)
        for x in spread(6, 0.3):
            for y in spread(3, 0.097):
                if m.rng.random() < 0.75:
                    _envelope(m, (x, y, 0.045), m.pick(LETTERS), turn=m.jitter(12), scale=0.75)


@prop()
def post_counter(m: Model) -> None:
    parts.cupboard(m, (0.8, 0.22, 0.2), POSTAL_BLUE, 3, handle=BRASS)
    m.box((0, 0, 0.2), (0.84, 0.26, 0.025), OAK)
    for index, x in enumerate(spread(14, 0.39)):
        m.box((x, -0.115, 0.222), (0.06, 0.035, 0.006), (RED, "ffffff", POSTAL_BLUE)[index % 3])
    m.box((-0.27, 0.02, 0.225), (0.14, 0.12, 0.04), RED)
    m.drum((-0.27, 0.02, 0.265), 0.09, 0.008, CHROME)
    _parcel(m, (-0.27, 0.02, 0.273), (0.12, 0.1, 0.06))
    _letters(m, (0.02, 0.02, 0.225), (0.09, 0.03), 4)
    m.box((0.3, 0.04, 0.225), (0.1, 0.07, 0.012), BLACK)
    m.lathe((0.22, -0.03, 0.225), [(0.028, 0), (0.008, 0.025), (0.02, 0.07)], RED)


@prop(facings=2)
def mail_cart(m: Model) -> None:
    parts.legs(m, 0.3, 0.2, 0.05, IRON)
    m.box((0, 0, 0.04), (0.33, 0.23, 0.17), POSTAL_BLUE, 0.02, (1.15, 1.15))
    rim = [(-0.19, -0.13), (0.19, -0.13), (0.19, 0.13), (-0.19, 0.13), (-0.19, -0.13)]
    m.pipe([(x, y, 0.215) for x, y in rim], 0.011, CHROME)
    _letters(m, (0, 0, 0.21), (0.12, 0.07), 12)


@prop()
def mail_sacks(m: Model) -> None:
    for x, y in ((-0.11, 0.06), (0.1, 0.08)):
        m.ball((x, y, 0.09), (0.11, 0.1, 0.12), CANVAS, rough=0.04)
        m.hoop((x, y, 0.15), 0.082, 0.012, POSTAL_BLUE)
        m.lathe((x, y, 0.19), [(0.035, 0), (0.02, 0.03), (0.045, 0.07)], CANVAS, 9)
        m.hoop((x, y, 0.22), 0.024, 0.008, RED)
    _letters(m, (0, -0.11, 0), (0.13, 0.04), 5)


@prop(facings=2)
def parcels(m: Model) -> None:
    _parcel(m, (-0.08, 0.03, 0), (0.24, 0.2, 0.13))
    _parcel(m, (0.15, -0.02, 0), (0.15, 0.18, 0.09))
    _parcel(m, (-0.07, 0.04, 0.13), (0.14, 0.12, 0.08))


@prop(facings=2)
def spilt_letters(m: Model) -> None:
    _letters(m, (0, 0, 0), (0.24, 0.16), 7)


@prop()
def mail_van(m: Model) -> None:
    """Its nose is towards +X, and an envelope is painted on its roof."""
    for x in (-0.28, 0.32):
        for y in (-0.2, 0.2):
            parts.wheel(m, x, y, 0.085)
    m.box((0, 0, 0.07), (1, 0.42, 0.14), POSTAL_BLUE, 0.03)
    m.box((-0.14, 0, 0.2), (0.7, 0.425, 0.03), RED)
    m.box((-0.14, 0, 0.21), (0.7, 0.41, 0.19), "eceae0", 0.03)
    m.box((0.16, 0, 0.22), (0.24, 0.38, 0.15), GLASS, 0.012, (0.55, 0.95))
    m.box((0.11, 0, 0.27), (0.13, 0.418, 0.09), GLASS)
    with m.at((-0.15, 0, 0.4)):
        m.box((0, 0, 0), (0.42, 0.27, 0.004), POSTAL_BLUE)
        m.pipe([(-0.2, 0.125, 0), (0, -0.03, 0), (0.2, 0.125, 0)], 0.013, "ffffff")
        for side in (-1, 1):
            m.rod((side * 0.2, -0.125, 0), (side * 0.06, 0.015, 0), 0.01, "ffffff")
    for x in (-0.51, 0.51):
        m.box((x, 0, 0.07), (0.04, 0.42, 0.04), CHROME)
    for y in (-0.15, 0.15):
        m.ball((0.485, y, 0.17), 0.032, "fff0c0")
