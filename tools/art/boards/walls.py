"""The pieces that the game builds walls from, in each style, and the spawning pits."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.art.boards.model import Glow, Model, around, spread

HEIGHT = 0.25
THICKNESS = 0.135
DOOR_HALF_GAP = 0.4


@dataclass(frozen=True)
class Style:
    face: Callable[[Model, float, float, str], None]
    colours: str
    cap: str
    cap_stones: int = 1


def _courses(m: Model, start: float, end: float, colours: str, rows: int, per_cell: int) -> None:
    for row in range(rows):
        joints = np.clip((np.arange(-1, per_cell + 1) + row % 2 / 2) / per_cell - 0.5, start, end)
        for left, right in pairwise(joints):
            if right - left > 0.02:
                size = (right - left - 0.008, THICKNESS, HEIGHT / rows - 0.01)
                m.box(((left + right) / 2, 0, row * HEIGHT / rows), size, m.pick(colours), 0.005)


def _bricks(m: Model, start: float, end: float, colours: str) -> None:
    _courses(m, start, end, colours, 4, 7)


def _blocks(m: Model, start: float, end: float, colours: str) -> None:
    _courses(m, start, end, colours, 3, 5)


def _siding(m: Model, start: float, end: float, colours: str) -> None:
    for row, colour in enumerate(colours.split()):
        size = (end - start, THICKNESS + 0.012, HEIGHT / 4 - 0.006)
        m.box(((start + end) / 2, 0, row * HEIGHT / 4), size, colour, 0.003, (1, 0.86))


def _uprights(m: Model, start: float, end: float, colours: str) -> None:
    count = round((end - start) * 14)
    width = (end - start) / count
    for index in range(count):
        size = (width - 0.008, THICKNESS, HEIGHT)
        m.box((start + (index + 0.5) * width, 0, 0), size, m.pick(colours), 0.012)


STYLES = {
    "brick": Style(_bricks, "9a4e38 80422f ac6044", "d8c8ac", 4),
    "yellow-brick": Style(_bricks, "b88c50 a07440 c49c60", "d0c8b4", 4),
    "stone": Style(_blocks, "8c8c88 74767a a09c90", "c8c8c0", 3),
    "plaster": Style(_siding, "4c847c c8ccc0 c8ccc0 c8ccc0", "d4d8d0", 2),
    "clapboard": Style(_siding, "a8b0b4 c0c4c0 b4bcbc c8ccc4", "d8d0bc"),
    "timber": Style(_siding, "6c4828 805834 74502c 8c6038", "dcb880"),
    "barn": Style(_uprights, "a03024 8c281e b03c2c", "d8ccb8"),
    "steel": Style(_uprights, "748490 687880 84949c 7c7068", "c0ccd0", 2),
    "scrap": Style(_uprights, "98582c 6c7c80 7c4428 487078 a08448", "d0b090", 7),
    "chrome": Style(_siding, "b8c0c8 c02c30 d8dce0 30a0a0", "d0d8dc"),
}


def _stretch(m: Model, style: Style, start: float, end: float) -> None:
    m.box(((start + end) / 2, 0, 0), (end - start, THICKNESS - 0.025, HEIGHT), "40362e", 0.002)
    style.face(m, start, end, style.colours)
    stones = max(1, round(style.cap_stones * (end - start)))
    length = (end - start) / stones
    for index in range(stones):
        size = (length, THICKNESS + 0.012, 0.035)
        m.box((start + (index + 0.5) * length, 0, HEIGHT), size, style.cap, 0.007)


def wall(style: Style, m: Model) -> None:
    _stretch(m, style, -0.5, 0.5)


def window(style: Style, m: Model) -> None:
    wall(style, m)
    front = -THICKNESS / 2 - 0.008
    m.box((0, front, 0.05), (0.4, 0.016, 0.19), "30241c")
    for x in spread(3, 0.122):
        m.box((x, front - 0.008, 0.075), (0.1, 0.01, 0.145), Glow("ffc468", 1.6), 0.002)
    m.box((0, front - 0.01, 0.03), (0.44, 0.04, 0.022), style.cap)


def door(style: Style, m: Model) -> None:
    _stretch(m, style, -0.5, -DOOR_HALF_GAP)
    _stretch(m, style, DOOR_HALF_GAP, 0.5)
    for x in (-DOOR_HALF_GAP, DOOR_HALF_GAP):
        m.box((x, 0, 0), (0.05, 0.22, HEIGHT + 0.04), Glow("f0b030", 0.3))


def post(style: Style, m: Model) -> None:
    m.box((0, 0, 0), (0.17, 0.17, HEIGHT + 0.02), style.colours.split()[0])
    m.box((0, 0, HEIGHT + 0.02), (0.2, 0.2, 0.04), style.cap, 0.012)


PIECES = ((wall, 2), (door, 2), (window, 1), (post, 1))
"""Each with its number of facings."""


def rubble(m: Model) -> None:
    """What fire leaves of any wall."""
    for x in spread(16, 0.47):
        spot = (x + m.jitter(0.02), m.jitter(0.06), 0)
        size = (m.rng.uniform(0.06, 0.12), 0.07, m.rng.uniform(0.02, 0.07))
        m.box(spot, size, m.pick("8c8074 544a44 a89c8c 342c28"), turn=m.jitter(60))
    for x in (-0.22, 0.25):
        m.box((x, 0, 0.05), (0.32, 0.035, 0.03), "201816", turn=m.jitter(35))


def _grave_hole(m: Model, glow: str) -> None:
    m.drum((0, 0, 0), 0.4, 0.004, "0c0606")
    m.hoop((0, 0, 0), 0.3, 0.022, Glow(glow, 1))
    m.hoop((0, 0, -0.01), 0.37, 0.06, "3c2c20")
    for x, y in around(44, 1):
        reach = m.rng.uniform(0.34, 0.44)
        clod = m.pick("54402c 443222 604a34 6c6860")
        m.rock((x * reach, y * reach, 0.035), m.rng.uniform(0.022, 0.048), clod)
    for x, y in ((0.02, 0.2), (-0.2, -0.06), (0.21, -0.04)):
        m.rod((x, y, 0), (x, y, 0.11), 0.018, "98a880")
        m.ball((x, y, 0.125), 0.03, "a8b88c")
        for finger in spread(4, 0.045):
            m.rod((x + finger / 2, y, 0.13), (x + finger, y, 0.21), 0.008, "a8b88c")


def _cross(m: Model, colour: str, length: float) -> None:
    for lift, turn in ((0.07, 45), (0.074, -45)):
        m.box((0, -0.045, lift - 0.012), (length + 0.04, 0.125, 0.01), "140808", turn=turn)
        m.box((0, -0.05, lift), (length, 0.095, 0.025), Glow(colour, 0.25), turn=turn)


def pit(m: Model) -> None:
    _grave_hole(m, "801410")
    _cross(m, "d01814", 0.86)


def extra_pit(m: Model) -> None:
    """Its diamond frame tells it from a red pit without the help of colour."""
    _grave_hole(m, "705810")
    _cross(m, "e8c020", 0.52)
    corners = [(x, y - 0.045, 0.085) for x, y in around(4, 0.45)]
    m.pipe(corners + corners[:2], 0.02, Glow("e8c020", 0.45))


def pit_token(m: Model) -> None:
    """A red pit that a card has placed: a counter with a pale rim, not a hole in the ground."""
    m.drum((0, -0.02, 0), 0.43, 0.06, "e8dcc0")
    m.drum((0, -0.02, 0.06), 0.37, 0.004, "2c1416")
    _cross(m, "d01814", 0.64)
