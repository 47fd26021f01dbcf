"""The Manor's finer things."""

from tools.art.boards import parts
from tools.art.boards.model import Model, around, spread
from tools.art.boards.parts import BLACK, BRASS, CHROME, PAPER, RED, STEEL, STONE, WALNUT
from tools.art.boards.sprites import prop


@prop()
def grand_piano(m: Model) -> None:
    case = [(-0.2, -0.14), (0.2, -0.14), (0.2, 0), (0.04, 0.22), (-0.1, 0.27), (-0.2, 0.2)]
    parts.legs(m, 0.2, 0.2, 0.14, BLACK)
    m.slab(case, 0.14, 0.08, "24202a")
    m.slab([(x * 0.8, y * 0.75 + 0.015) for x, y in case], 0.22, 0.003, "b08838")
    m.box((0, -0.18, 0.15), (0.38, 0.08, 0.035), PAPER)
    for x in spread(10, 0.16):
        m.box((x, -0.165, 0.185), (0.016, 0.045, 0.008), BLACK, 0.002)
    parts.papers(m, (0, -0.05, 0.225), 2)


@prop()
def long_case_clock(m: Model) -> None:
    for z, width, height in ((0, 0.17, 0.1), (0.1, 0.13, 0.24), (0.34, 0.18, 0.16)):
        m.box((0, 0, z), (width, width * 0.7, height), WALNUT)
    for y, radius, paint in ((-0.068, 0.068, BRASS), (-0.074, 0.055, PAPER)):
        m.rod((0, 0, 0.42), (0, y, 0.42), radius, paint)
    m.rod((0, -0.078, 0.42), (0.02, -0.078, 0.46), 0.006, BLACK)
    m.ball((0, -0.05, 0.18), (0.03, 0.01, 0.03), BRASS)


@prop(facings=1)
def suit_of_armour(m: Model) -> None:
    m.box((0, 0, 0), (0.17, 0.15, 0.04), WALNUT)
    for side in (-1, 1):
        m.rod((side * 0.03, 0, 0.04), (side * 0.028, 0, 0.22), 0.022, STEEL)
        m.ball((side * 0.065, 0, 0.34), 0.032, CHROME)
        m.rod((side * 0.07, 0, 0.33), (side * 0.08, -0.02, 0.21), 0.017, STEEL)
    m.ball((0, 0, 0.29), (0.058, 0.045, 0.085), CHROME)
    m.ball((0, 0, 0.42), 0.04, CHROME)
    m.ball((0, 0.015, 0.47), (0.012, 0.035, 0.025), RED)
    m.rod((0.09, -0.03, 0.04), (0.09, -0.03, 0.56), 0.007, BRASS)


@prop(facings=1)
def garden_urn(m: Model) -> None:
    m.box((0, 0, 0), (0.16, 0.16, 0.1), STONE)
    m.lathe((0, 0, 0.1), [(0.05, 0), (0.025, 0.04), (0.07, 0.1), (0.085, 0.16)], "c8c8c0")
    for x, y in [(0, 0), *around(6, 0.045)]:
        m.rock((x, y, 0.27), 0.03, m.pick("38642c 4c7c38 d87890"))
