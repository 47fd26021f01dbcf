"""The town from outside. A building's front wall is at y = 0, facing the camera until turned."""

import numpy as np

from tools.art.figures import outdoors
from tools.art.figures.paints import shade
from tools.art.figures.space import SIDES, Point
from tools.art.figures.stage import Stage

WARM = "ffb454"
TRIM = "c8c4b8"
SLATE = "34343e"


def window(
    stage: Stage,
    x: float,
    z: float,
    light: str | None,
    size: Point = (0.8, 1.15),
    is_boarded: bool = False,
) -> None:
    width, height = size
    stage.box((x, -0.05, z), (width + 0.2, 0.08, height + 0.2), TRIM)
    stage.box((x, -0.07, z), (width, 0.06, height), light or "101824", glow=1.3 if light else 0)
    for bar in (
        (0.06, 0.1, height),
        (width, 0.1, 0.06),
    ):
        stage.box((x, -0.08, z), bar, "302824")
    for rise, slant in ((-0.28, 12), (0.05, -16), (0.32, 7)) if is_boarded else ():
        stage.box(
            (x, -0.15, z + rise * height),
            (width + 0.45, 0.04, 0.17),
            outdoors.TIMBER,
            (0, slant, 0),
        )


def door(stage: Stage, x: float, colour: str, glow: float = 0, width: float = 1.05) -> None:
    stage.box((x, -0.05, 1.15), (width + 0.26, 0.1, 2.4), TRIM)
    stage.box((x, -0.08, 1.1), (width, 0.08, 2.2), colour, glow=glow)


def _gabled(
    stage: Stage, width: float, depth: float, eaves: float, ridge: float, colour: str
) -> None:
    for z in np.arange(0.12, ridge - 0.1, 0.24):
        across = width * min(1, (ridge - z) / (ridge - eaves))
        stage.box((0, depth / 2, z), (across, depth, 0.21), colour)
    half = width / 2
    stage.prism(
        [
            (0.03 - half, 0),
            (half - 0.03, 0),
            (half - 0.03, eaves),
            (0, ridge),
            (0.03 - half, eaves),
        ],
        0.03,
        depth - 0.03,
        shade(colour, 0.6),
    )
    for side in SIDES:
        tip = (side * (half + 0.4), eaves - 0.4 * (ridge - eaves) / half)
        stage.prism(
            [(0, ridge), tip, (tip[0], tip[1] + 0.25), (0, ridge + 0.25)], -0.35, depth + 0.3, SLATE
        )
        stage.box((side * half, 0, eaves / 2), (0.16, 0.16, eaves), TRIM)


def _side_windows(stage: Stage, width: float, depth: float, light: str | None) -> None:
    for side in SIDES:
        with stage.at((side * width / 2, depth / 2), side * 90):
            for x in (-depth / 4, depth / 4):
                window(stage, x, 1.8, light)


def house(
    stage: Stage,
    where: Point,
    turn: float = 0,
    colour: str = "8894a0",
    light: str | None = WARM,
    is_broken_into: bool = False,
) -> None:
    with stage.at(where, turn):
        _gabled(stage, 5.4, 6, 3.4, 6, colour)
        door(stage, 0, light if is_broken_into else "6c2820", glow=1.5 * is_broken_into)
        for x, z in ((-1.7, 1.6), (1.7, 1.6), (0, 4.2)):
            window(stage, x, z, light, is_boarded=is_broken_into)
        _side_windows(stage, 5.4, 6, light)
        stage.box((0, -0.6, 2.75), (5.6, 1.4, 0.1), SLATE, (14, 0, 0))
        for x in (-2.6, -0.85, 0.85, 2.6):
            stage.box((x, -1.15, 1.3), (0.11, 0.11, 2.6), TRIM)
        stage.box((1.5, 2, 5.4), (0.7, 0.7, 2), "6c3c30")


def church(stage: Stage, where: Point, turn: float = 0, light: str | None = WARM) -> None:
    with stage.at(where, turn):
        _gabled(stage, 6.4, 9, 3.6, 6.8, "b0b0b0")
        _side_windows(stage, 6.4, 9, light)
        for side in SIDES:
            window(stage, side * 2.15, 2, light, (0.7, 1.8))
        with stage.at((0, -1)):
            for z in np.arange(0.12, 8.6, 0.24):
                stage.box((0, 1.1, z), (2.2, 2.2, 0.225), "b0b0b0")
            stage.box((0, 1.1, 4.3), (2.1, 2.1, 8.6), "404040")
            door(stage, 0, "582c1c")
            window(stage, 0, 7.3, light, (0.7, 1.3))
            stage.pole((0, -0.06, 4.6), (0, 0.1, 4.6), 0.5, light or SLATE, 16, glow=1.3)
            for z in (6.1, 8.6):
                stage.box((0, 1.1, z), (2.6, 2.6, 0.2), TRIM)
            stage.pole((0, 1.1, 8.7), (0, 1.1, 12.6), (1.6, 0.04), SLATE, 4)
            stage.box((0, 1.1, 13.1), (0.13, 0.13, 1.5), SLATE)
            stage.box((0, 1.1, 13.35), (0.8, 0.12, 0.13), SLATE)


def barn(stage: Stage, where: Point, turn: float = 0) -> None:
    with stage.at(where, turn):
        _gabled(stage, 7, 8, 3.8, 6.6, "a03428")
        door(stage, 0, "70241c", width=3)
        for side in SIDES:
            stage.box((0, -0.14, 1.1), (3.6, 0.04, 0.15), TRIM, (0, side * 35, 0))
        window(stage, 0, 4.4, WARM, (1.1, 1.1))
        stage.pole((5.2, 3, 0), (5.2, 3, 7), 1.4, "8c9094", 16)
        stage.pole((5.2, 3, 7), (5.2, 3, 8.2), (1.5, 0.1), SLATE, 16)


def bricks(
    stage: Stage, width: float, height: float, colour: str = "8c4838", size: float = 0.4
) -> None:
    stage.box((0, 0.06, height / 2), (width, 0.08, height), "484440")
    for row, z in enumerate(np.arange(size / 4, height, size / 2)):
        for x in np.arange(-width / 2 + size * (0.5 + row % 2 / 2), width / 2 - size / 4, size):
            stage.box((x, 0.04, z), (size - 0.025, 0.08, size / 2 - 0.025), colour)


def shop(
    stage: Stage,
    where: Point,
    turn: float = 0,
    colour: str = "8c4838",
    awning: str = "b83028",
    light: str | None = WARM,
) -> None:
    with stage.at(where, turn):
        stage.box((0, 2.6, 2.7), (5.6, 5, 5.4), shade(colour, 0.2))
        bricks(stage, 5.6, 5.4, colour, 0.56)
        stage.box((0, 0.2, 5.5), (6, 0.9, 0.28), TRIM)
        door(stage, 1.8, "304038")
        window(stage, -0.8, 1.5, light, (2.9, 1.4))
        for index, x in enumerate((-1.7, 0, 1.7)):
            window(stage, x, 4.2, light if index == int(where[1]) % 3 else None)
        for index, x in enumerate(np.linspace(-2.5, 2.5, 11)):
            stage.box((x, -0.5, 2.75), (0.5, 1.2, 0.05), TRIM if index % 2 else awning, (28, 0, 0))


def water_tower(stage: Stage, where: Point) -> None:
    with stage.at(where):
        for side in SIDES:
            for y in SIDES:
                stage.pole((side * 2, y * 2, 0), (side * 1.3, y * 1.3, 8), 0.1, SLATE)
            for z, near, far in ((0, 2, 1.65), (4, 1.65, 1.3)):
                stage.pole((side * near, -near, z), (-side * far, -far, z + 4), 0.05, SLATE)
        stage.pole((0, 0, 8), (0, 0, 8.15), 2.4, SLATE, 16)
        stage.pole((0, 0, 8), (0, 0, 10.8), 1.9, "687078", 16)
        stage.pole((0, 0, 10.8), (0, 0, 12), (2.15, 0.05), SLATE, 16)


def main_street(stage: Stage, nearest: float = 6, light: str | None = WARM) -> None:
    outdoors.ground(stage, tufts=0)
    outdoors.road(stage)
    fronts = (("8c4838", "b83028"), ("7c7468", "28705c"), ("6c5040", "305088"))
    for side in SIDES:
        for index, colours in enumerate(fronts[::side]):
            shop(stage, (side * 5.6, nearest + index * 6.4), side * -90, *colours, light)
        if light:
            outdoors.street_lamp(stage, (side * 3.8, nearest + 4 + side * 2))
    church(stage, (0, nearest + 32), light=light)
    outdoors.forest(stage, nearest + 48, height=10)


def car(stage: Stage, where: Point, turn: float, colour: str, is_police: bool = False) -> None:
    """Side on, with its bonnet to the right."""
    with stage.at(where, turn):
        stage.prism(
            [(-2.2, 0.35), (2.2, 0.35), (2.25, 0.8), (2, 1), (-2.1, 1.02), (-2.25, 0.8)],
            -0.85,
            0.85,
            colour,
        )
        stage.prism(
            [(-1.4, 1), (1.05, 1), (0.5, 1.6), (-1, 1.6)],
            -0.76,
            0.76,
            "e8e8e8" if is_police else colour,
        )
        for pane in (
            [(-1.2, 1.06), (-0.28, 1.06), (-0.28, 1.52), (-0.92, 1.52)],
            [(-0.18, 1.06), (0.85, 1.06), (0.43, 1.52), (-0.18, 1.52)],
        ):
            stage.prism(pane, -0.77, 0.77, "284058")
        for side in SIDES:
            stage.pole((side * 1.35, -0.9, 0.4), (side * 1.35, 0.9, 0.4), 0.4, "18181c", 20)
            stage.pole((side * 1.35, -0.92, 0.4), (side * 1.35, 0.92, 0.4), 0.2, TRIM, 16)
            stage.box((side * 2.25, 0, 0.45), (0.16, 1.8, 0.14), TRIM)
            stage.pole(
                (2.1, side * 0.6, 0.76), (2.28, side * 0.6, 0.76), 0.13, "fff0c0", 12, glow=3
            )
        if is_police:
            stage.box((-0.15, 0, 0.7), (1.6, 1.72, 0.58), "e8e8e8")
            for y, flash in ((-0.35, "ff2820"), (0.35, "3070ff")):
                stage.box((-0.25, y, 1.7), (0.26, 0.6, 0.17), flash, glow=4)
                stage.glow((-0.25, y * 1.5, 1.9), flash, 1.2, 140)
