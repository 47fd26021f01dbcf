"""Dice seen face on, with pips big enough to count at 24 px."""

from tools.art.figures.clay import Clay
from tools.art.figures.paints import Finish

CENTRE = ((0, 0),)
DIAGONAL = ((-1, -1), (1, 1))
CORNERS = (*DIAGONAL, (-1, 1), (1, -1))
PIPS = (CENTRE, DIAGONAL, CENTRE + DIAGONAL, CORNERS, CENTRE + CORNERS, (*CORNERS, (-1, 0), (1, 0)))
COLOURS = {"hero": ("f8f0d8", "14101c"), "zombie": ("b41c1c", Finish("fff8e8", glow=0.45))}


def die(side: str, value: int) -> Clay:
    clay, (body, pip) = Clay(0.007, wash=0), COLOURS[side]
    clay.box((0, 0.4, 0), (0.5, 0.5, 0.5), body, 0.17)
    radius = 0.15 if value == 1 else 0.104
    for x, z in PIPS[value - 1]:
        clay.ball((x * 0.24, -0.1, z * 0.25), (radius, 0.04, radius), pip, mode="cut")
    return clay
