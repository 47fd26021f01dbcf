"""The snowbound village: its cottages, its four places and its trees."""

import numpy as np

from tools.art import studio
from tools.art.figures import buildings
from tools.art.figures.buildings import WARM
from tools.art.figures.paints import shade
from tools.art.figures.space import SIDES, Point, noise, vec
from tools.art.figures.stage import Stage

SNOW, STONE, TIMBER, IRON = "e8f0ff", "8c8c98", "684430", "20202c"


def snowfield(stage: Stage, reach: float = 70, depth: float = 0.16) -> None:
    """Drifts, from behind the camera to `reach` beyond the origin."""
    count = 130
    x, y = np.meshgrid(np.linspace(-1.3, 1.3, count), np.linspace(-0.7, 1, count))
    points = vec(np.stack([x, y, 0 * x], -1).reshape(-1, 3))
    points[:, 2] = (noise(points, 7) + 0.35 * noise(points, 19)) * depth / reach
    corner = np.arange(count**2).reshape(count, count)[:-1, :-1].reshape(-1, 1)
    faces = corner + (0, 1, count + 1, count)  # noqa: RUF005
    studio.painted_mesh(points * reach, faces, studio.linear("c8d8f4"), roughness=0.9)


def pine(stage: Stage, where: Point, height: float) -> None:
    with stage.at(where, stage.rng.uniform(0, 90), height):
        stage.pole((0, 0, 0), (0, 0, 0.3), 0.025, TIMBER, 5)
        for z in np.linspace(0.12, 0.8, 6):
            radius = 0.3 * (1.02 - z)
            stage.pole((0, 0, z), (0, 0, z + 0.2), (radius, 0.01), "183830", 9)
            stage.pole((0, 0, z + 0.045), (0, 0, z + 0.23), (radius * 0.87, 0.004), SNOW, 7)


def street_lamp(stage: Stage, where: Point, watts: float = 160) -> None:
    with stage.at(where):
        stage.pole((0, 0, 0), (0, 0, 3), (0.08, 0.045), IRON)
        stage.pole((0, 0, 2.7), (0, 0, 2.76), 0.1, IRON)
        stage.pole((0, 0, 3), (0, 0, 3.45), (0.16, 0.28), "ffd080", 4, glow=1.4)
        for x in SIDES:
            for y in SIDES:
                stage.pole((x * 0.115, y * 0.115, 3), (x * 0.2, y * 0.2, 3.45), 0.018, IRON, 4)
        stage.pole((0, 0, 3.45), (0, 0, 3.52), 0.38, IRON, 4)
        stage.pole((0, 0, 3.52), (0, 0, 3.78), (0.38, 0.06), SNOW, 4)
        stage.glow((0, -0.45, 3.2), WARM, 1.1, watts, 0.8)


def hall(stage: Stage, width: float, eaves: float, ridge: float, colour: str) -> None:
    """Boarded walls under a roof deep in snow, with the gable at y = 0."""
    half, depth = width / 2, 6
    gable = [(-half, -1), (half, -1), (half, eaves), (0, ridge), (-half, eaves)]
    stage.prism(gable, 0.03, depth - 0.03, shade(colour, 0.5))
    for z in np.arange(0.15, ridge - 0.2, 0.34):
        across = (width + 0.1) * min(1, (ridge - z) / (ridge - eaves))
        stage.box((0, depth / 2, z), (across, depth, 0.3), colour)
    for side in SIDES:
        x, z = side * (half + 0.55), eaves - 0.55 * (ridge - eaves) / half
        for low, high, front, paint in ((0, 0.2, -0.45, TIMBER), (0.2, 0.7, -0.58, SNOW)):
            slope = [(0, ridge + low), (x, z + low), (x, z + high - 0.1), (0, ridge + high)]
            stage.prism(slope, front, depth + 0.4, paint)
        for share in stage.rng.uniform(0.15, 1, 9):
            root = vec(x * share, -0.52, ridge + (z - ridge) * share + 0.2)
            tip = root - (0, 0, stage.rng.uniform(0.35, 0.85))
            stage.pole(root, tip, (0.07, 0.005), "c0e0ff", 4)


def _windows(stage: Stage, places: list[Point], light: str | None, size: Point = (0.8, 1)) -> None:
    for x, z in places:
        buildings.window(stage, x, z, light, size)
        stage.box((x, -0.16, z - size[1] / 2 - 0.08), (size[0] + 0.35, 0.3, 0.14), SNOW)


def cottage(stage: Stage, where: Point, turn: float, colour: str, light: str | None) -> None:
    with stage.at(where, turn):
        hall(stage, 5, 2.8, 5.2, colour)
        buildings.door(stage, 1.1, "402820")
        _windows(stage, [(-1.1, 1.5), (0, 3.5)], light)
        for side in SIDES:
            with stage.at((side * 2.56, 3), side * 90):
                _windows(stage, [(-1.3, 1.4), (1.3, 1.4)], light)
        stage.box((1.3, 2, 5), (0.7, 0.7, 2), STONE)
        stage.box((1.3, 2, 6.1), (0.85, 0.85, 0.25), SNOW)
        if light:
            stage.glow((-1.1, -1, 1.5), light, 1.5, 70, 0.3)


def church(stage: Stage, light: str | None = WARM) -> None:
    hall(stage, 8, 3.2, 6.2, STONE)
    _windows(stage, [(-2.7, 1.9), (2.7, 1.9)], light, (0.8, 1.7))
    with stage.at((0, -1.2)):
        for z in np.arange(-0.2, 7.6, 0.4):
            stage.box((0, 1.3, z), (2.7, 2.6, 0.385), STONE)
        buildings.door(stage, 0, light or IRON, 0.9 * bool(light), 1.3)
        stage.pole((0, -0.08, 3.9), (0, 0.1, 3.9), 0.6, "e84858", 14, glow=1.2)
        stage.box((0, 0, 6.3), (1.4, 0.1, 1.7), light or IRON, glow=1)
        stage.pole((0, -0.1, 5.8), (0, -0.1, 6.8), (0.52, 0.2), "403020")
        stage.box((0, 1.3, 5.1), (3.1, 3, 0.22), SNOW)
        stage.pole((0, 1.3, 7.5), (0, 1.3, 10), (2.4, 0.05), SNOW, 4)
        for size in ((0.18, 0.18, 1.9), (1, 0.18, 0.18)):
            stage.box((0, 1.3, 10.8 - size[2] / 5), size, "f8d070", glow=0.6)


def shop(stage: Stage) -> None:
    hall(stage, 7, 3.9, 6, "9c6838")
    buildings.door(stage, 2.3, "285848")
    _windows(stage, [(-1, 1.5)], WARM, (3.6, 1.5))
    _windows(stage, [(0, 4.5)], WARM)
    for index, x in enumerate(np.linspace(-2.5, 0.5, 7)):
        stage.pole(
            (x, -0.2, 0.8),
            (x, -0.2, 1.15 + index % 3 * 0.12),
            0.15,
            ("b83028", "306848")[index % 2],
        )
    for index, x in enumerate(np.linspace(-3.2, 3.2, 11)):
        stripe = "f0e8d8" if index % 2 else "d82830"
        stage.box((x, -0.6, 3.1), (0.64, 1.5, 0.06), stripe, (38, 0, 0), 0.25)
        stage.box((x, -1.2, 2.52), (0.64, 0.05, 0.28), stripe, glow=0.25)
    for x in (-4.3, 4.2):
        stage.pole((x, -1, 0), (x, -1, 1.1), 0.5, TIMBER, 12)
        stage.pole((x, -1, 1.1), (x, -1, 1.35), (0.52, 0.3), SNOW, 12)


def hospital(stage: Stage) -> None:
    for side in SIDES:
        with stage.at((side * 4.2, 1.2)):
            hall(stage, 4, 2.8, 4, "b8c4c8")
            _windows(stage, [(side * 0.3, 1.6)], "b0f0e8", (1.6, 1.1))
    hall(stage, 5.4, 5, 6.8, "d0d8d8")
    buildings.door(stage, 0, "b0f0e8", 0.9, 1.5)
    _windows(stage, [(-1.8, 1.6), (1.8, 1.6)], "b0f0e8", (0.7, 1.1))
    for size in ((0.7, 0.3, 2.1), (2.1, 0.28, 0.7)):
        stage.box((0, -0.1, 4.3), size, "10c8a8", glow=1)
    stage.box((0, -0.3, 2.7), (0.35, 0.3, 0.35), "ff3020", glow=2)
    stage.glow((0, -0.8, 2.7), "ff3020", 0.9, 30)


def school(stage: Stage) -> None:
    hall(stage, 7, 3.2, 6.2, "b03830")
    buildings.door(stage, 0, "305080", width=1.3)
    _windows(stage, [(-2.1, 1.7), (2.1, 1.7)], WARM, (1.4, 1.3))
    stage.pole((0, -0.1, 4.1), (0, 0.1, 4.1), 1.05, IRON, 24)
    stage.pole((0, -0.14, 4.1), (0, 0.1, 4.1), 0.9, "fff0c8", 24, glow=0.9)
    for tip in ((0, -0.2, 4.85), (0.45, -0.2, 3.85)):
        stage.pole((0, -0.2, 4.1), tip, 0.06, IRON)
    with stage.at((-5.4, -1.5)):
        stage.pole((-1.1, 0, 2.7), (1.1, 0, 2.7), 0.1, SNOW)
        stage.box((0, -0.3, 0.75), (1, 0.4, 0.14), "e8b040")
        for side in SIDES:
            stage.pole((side * 1.3, 0, 0), (side, 0, 2.7), 0.09, TIMBER)
            stage.pole((side * 0.4, -0.3, 0.8), (side * 0.4, 0, 2.7), 0.035, IRON)


def village(stage: Stage, light: str | None) -> None:
    """A lane of cottages, open in the middle, which leads to the church."""
    snowfield(stage)
    walls = ("984038", "506888", TIMBER, "a08048", "486858")
    for index, (x, y) in enumerate(
        ((15, -8), (12, 4), (21, 9), (10, 19), (19, 27), (30, 22), (9, 38))
    ):
        for side in SIDES:
            lit = light if (index + side) % 4 != 2 else None
            place = (side * x, y + side * 2)
            cottage(stage, place, -side * stage.rng.uniform(15, 40), walls[(index + side) % 5], lit)
    with stage.at((0, 46), -8, 1.35):
        church(stage, light)
    for x, y in stage.rng.uniform((-70, 34), (70, 68), (90, 2)):
        if abs(x) > 14:
            pine(stage, (x, y), stage.rng.uniform(6, 11))
    for side in SIDES:
        pine(stage, (side * 20.5, -11), 12)
        pine(stage, (side * 28, 6), 12)
        for y in (-5, 15) if light else ():
            street_lamp(stage, (side * (7.5 - y / 8), y + side * 3))
