"""Rooms: a floor, a back wall at `y` and what stands against it."""

import numpy as np

from tools.art.figures import buildings, outdoors
from tools.art.figures.paints import shade, tint
from tools.art.figures.space import SIDES, Point
from tools.art.figures.stage import Stage

NIGHT_GLASS = "6c9cd8"
GOODS = ("b83830", "d8b048", "487858", "d8d0b8", "40649c", "905830")


def room(stage: Stage, paper: str, y: float = 1.6, dado: str = "54382c") -> None:
    for x in np.arange(-7, 7, 0.24):
        stage.box((x, y - 4, -0.05), (0.23, 8, 0.1), "70503a")
        stage.box(
            (x, y + 0.05, 2.5), (0.24, 0.1, 5), tint(paper, "000000", 0.12 * (round(x / 0.24) % 2))
        )
        stage.box((x, y, 0.5), (0.225, 0.05, 1), dado)
    stage.box((0, y, 1.02), (14, 0.12, 0.07), dado)


def tiled_room(stage: Stage, tile: str, stripe: str, y: float = 1.6) -> None:
    stage.box((0, y + 0.1, 2.5), (14, 0.1, 5), shade(tile, 0.5))
    stage.box((0, 0, -0.05), (14, 14, 0.1), shade(tile, 0.4))
    for row in range(16):
        for x in np.arange(-4, 4, 0.25):
            stage.box((x, y + 0.05, row * 0.25), (0.238, 0.04, 0.238), stripe if row == 5 else tile)


def night_window(
    stage: Stage, where: Point, is_boarded: bool = False, light: str = NIGHT_GLASS
) -> None:
    with stage.at(where):
        buildings.window(stage, 0, 1.85, light, (1, 1.25), is_boarded)


def shelves(stage: Stage, where: Point, width: float = 1.6, goods: tuple[str, ...] = GOODS) -> None:
    with stage.at(where):
        for side in SIDES:
            stage.box((side * width / 2, 0, 1.3), (0.06, 0.36, 2.6), outdoors.TIMBER)
        for z in np.arange(0.3, 2.6, 0.45):
            stage.box((0, 0, z), (width, 0.36, 0.04), outdoors.TIMBER)
            for x in np.arange(0.14 - width / 2, width / 2 - 0.1, 0.17):
                colour, top = stage.rng.choice(goods), z + stage.rng.uniform(0.14, 0.3)
                stage.pole(
                    (x, -0.06, z),
                    (x, -0.06, top),
                    stage.rng.uniform(0.05, 0.08),
                    colour,
                    stage.rng.choice((4, 12)),
                )
                stage.pole((x, -0.06, top), (x, -0.06, top + 0.04), 0.035, "c8c8c0")


def lockers(stage: Stage, y: float, colour: str) -> None:
    for x in np.arange(-4, 4, 0.5):
        stage.box((x, y, 1.1), (0.47, 0.4, 2.2), colour)
        stage.box((x + 0.15, y - 0.21, 1.25), (0.04, 0.03, 0.16), "d0d0d0")
        for z in (1.75, 1.83, 1.91):
            stage.box((x, y - 0.2, z), (0.26, 0.01, 0.03), "141418")


def tool_board(stage: Stage, where: Point) -> None:
    with stage.at(where):
        stage.box((0, 0, 1.8), (4.4, 0.05, 1.3), "9c7c54")
        stage.box((0, -0.3, 0.95), (4.6, 0.7, 0.1), outdoors.TIMBER)
        for index, x in enumerate(np.arange(-2, 2.1, 0.28)):
            drop = stage.rng.uniform(0.3, 0.65)
            stage.box((x, -0.05, 2.15 - drop / 2), (0.05, 0.04, drop), GOODS[index % 3 * 2])
            stage.box(
                (x, -0.05, 2.15), (0.08 + index % 3 * 0.06, 0.05, 0.18 - index % 3 * 0.05), "9ca4ac"
            )


def table(stage: Stage, height: float, colour: str = outdoors.TIMBER) -> None:
    for y in np.arange(-0.6, 0.6, 0.17):
        stage.box((0, y, height - 0.03), (3, 0.162, 0.06), colour)


def pendant(stage: Stage, where: Point, colour: str = "ffd090", watts: float = 50) -> None:
    with stage.at(where):
        stage.pole((0, 0, 0), (0, 0, 3), 0.008, "101010")
        stage.pole((0, 0, 0), (0, 0, 0.16), (0.24, 0.04), "305040", 16)
        if watts:
            stage.glow((0, 0, -0.07), colour, 0.45, watts)


def stained_glass(stage: Stage, where: Point) -> None:
    with stage.at(where):
        for z in np.arange(1.1, 3.1, 0.17):
            half = 0.42 * min(1, (3.15 - z) / 0.6) ** 0.6
            stage.box((0, -0.03, z), (half * 2 + 0.14, 0.05, 0.18), "181418")
            for x in np.linspace(-0.75, 0.75, 4) * half:
                pane = stage.rng.choice(
                    ("e04038", "f0c040", "3870e0", "3870e0", "40b070", "a050d0")
                )
                stage.box((x, -0.05, z), (half / 2 - 0.025, 0.04, 0.145), pane, glow=1.3)


def candle(stage: Stage, where: Point, is_lit: bool = True) -> None:
    with stage.at(where):
        stage.pole((0, 0, -2), (0, 0, -0.22), 0.015, "b08c38")
        stage.pole((0, 0, -0.25), (0, 0, -0.22), 0.07, "b08c38")
        stage.pole((0, 0, -0.22), (0, 0, 0), 0.03, "f0e8d0")
        if is_lit:
            stage.pole((0, 0, 0.01), (0, 0, 0.1), (0.018, 0.002), "ffd070", glow=5)
            stage.glow((0, -0.05, 0.06), "ffb050", 0.16, 3)
