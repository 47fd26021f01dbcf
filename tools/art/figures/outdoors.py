"""Outdoor scenery: ground, plants, graves and street furniture. A person is 2 tall."""

import numpy as np

from tools.art.figures.space import SIDES, Point, mix, unit, vec
from tools.art.figures.stage import Stage

BARK = "2c221e"
STONE = "8c9094"
TIMBER = "7c5c3c"
LAMP_GLOW = "ffc070"


def ground(stage: Stage, colour: str = "38442c", tufts: int = 500, reach: float = 7) -> None:
    stage.box((0, 0, -0.5), (900, 900, 1), colour)
    for x, y in stage.rng.uniform((-reach, -reach / 2), (reach, reach * 1.3), (tufts, 2)):
        grass(stage, (x, y, 0))


def grass(stage: Stage, root: Point, colour: str = "5c7038") -> None:
    for lean in stage.rng.normal((0, 0, 0.15), 0.055, (7, 3)):
        stage.blade(root + lean * (0.7, 0.7, 0), root + lean * (1.6, 1.6, 1), 0.012, colour)


def knoll(stage: Stage, where: Point, radius: float, height: float) -> None:
    """A grassy rise, flat for `radius` around its middle."""
    with stage.at(where):
        for inner, outer, top, foot in ((1, 1.3, 1, 0.85), (1.3, 2, 0.85, 0.2), (2, 2.5, 0.2, 0)):
            stage.pole(
                (0, 0, foot * height),
                (0, 0, top * height),
                (outer * radius, inner * radius),
                "303828",
                24,
            )
        for reach, angle in stage.rng.uniform((0, 0), (6.25, 2 * np.pi), (1300, 2)):
            z = np.interp(reach**0.5, (1, 1.3, 2, 2.5), (1, 0.85, 0.2, 0)) * height
            grass(
                stage,
                vec(np.cos(angle), np.sin(angle), 0) * reach**0.5 * radius + vec(0, 0, z - 0.03),
            )


def road(stage: Stage, width: float = 7) -> None:
    stage.box((0, 50, 0), (width, 140, 0.02), "44464e")
    for y in range(-12, 70, 3):
        stage.box((0, y, 0.01), (0.14, 1.6, 0.01), "d8b848")
    for side in SIDES:
        for y in range(-10, 50, 2):
            stage.box((side * (width / 2 + 0.7), y, 0.04), (1.4, 1.96, 0.14), "7c7a78")


def pine(stage: Stage, where: Point, height: float) -> None:
    with stage.at(where, scale=height):
        stage.pole((0, 0, 0), (0, 0, 1), (0.02, 0.002), BARK, 5)
        for level in np.linspace(0.2, 0.97, 13):
            angles = np.linspace(0, 2 * np.pi, 18, endpoint=False) + stage.rng.uniform(0, 1)
            reach = (1.04 - level) * 0.27 * np.tile((1, 0.45), 9) * stage.rng.uniform(0.7, 1.15, 18)
            hem = np.stack(
                [np.cos(angles) * reach, np.sin(angles) * reach, level - reach * 0.45], 1
            )
            stage.solid(
                [*hem, (0, 0, level + 0.09)], [(n, (n + 1) % 18, 18) for n in range(18)], "1c3428"
            )


def forest(stage: Stage, distance: float = 22, count: int = 44, height: float = 6.5) -> None:
    for x in np.linspace(-1, 1, count) * distance * 1.3:
        pine(
            stage,
            (x, distance * stage.rng.uniform(0.85, 1.5)),
            height * stage.rng.uniform(0.65, 1.3),
        )


def dead_tree(stage: Stage, where: Point, height: float = 5) -> None:
    def branch(start: Point, heading: Point, size: float, radius: float) -> None:
        for _ in range(2):
            heading = unit(heading + stage.rng.normal((0, 0, 0.05), 0.17))
            end = start + heading * size / 2
            stage.pole(start - heading * radius / 2, end, (radius, radius * 0.85), BARK, 6)
            start, radius = end, radius * 0.85
        if radius > height / 420:
            for side in SIDES:
                fork = unit(heading + stage.rng.normal((side * 0.5, 0, 0), 0.25))
                branch(start, fork, size * stage.rng.uniform(0.6, 0.85), radius * 0.8)

    branch(vec((*where, 0)[:3]), vec(0, 0, 1), height / 3, height / 20)


def gravestone(stage: Stage, where: Point, is_cross: bool = False) -> None:
    with stage.at(where, stage.rng.normal(0, (5, 7, 14)), stage.rng.uniform(0.85, 1.15)):
        stage.box((0, 0, 0.05), (0.72, 0.3, 0.2), STONE)
        if is_cross:
            stage.box((0, 0, 0.7), (0.17, 0.13, 1.3), STONE)
            stage.box((0, 0, 1), (0.68, 0.12, 0.17), STONE)
            return
        arch = [
            (0.29 * np.cos(angle), 0.68 + 0.27 * np.sin(angle))
            for angle in np.linspace(0, np.pi, 11)
        ]
        stage.prism([(0.29, 0), *arch, (-0.29, 0)], -0.07, 0.07, STONE)
        for z, width, tall in (
            (0.7, 0.04, 0.26),
            (0.74, 0.17, 0.04),
            (0.45, 0.36, 0.025),
            (0.36, 0.28, 0.025),
        ):
            stage.box((0, -0.07, z), (width, 0.01, tall), "3c4044")


def graveyard(stage: Stage, nearest: float = 1.6) -> None:
    ground(stage)
    for row in range(4):
        for column in range(-4, 5):
            where = stage.rng.normal((column * 1.7 + row * 0.8, nearest + row * 2.2), 0.3)
            gravestone(stage, where, (row + column) % 3 == 0)
    dead_tree(stage, (-4, 9), 6)
    forest(stage, 30)


def fence(
    stage: Stage, start: Point, end: Point, colour: str = "c8c4b4", height: float = 1
) -> None:
    for x, y in mix(
        start, end, np.linspace(0, 1, int(np.hypot(*(vec(end) - start)) / 0.2))[:, None]
    ):
        with stage.at((x, y), stage.rng.normal(0, 2.5, 3)):
            stage.prism(
                [(-0.06, 0), (0.06, 0), (0.06, height - 0.1), (0, height), (-0.06, height - 0.1)],
                -0.04,
                -0.02,
                colour,
            )
    for z in (0.28 * height, 0.7 * height):
        stage.pole((*start, z), (*end, z), 0.04, colour, 4)


def cornfield(stage: Stage, nearest: float = 1.6) -> None:
    ground(stage, "504028", 100)
    for x, y in stage.rng.uniform((-6, nearest), (6, nearest + 4), (230, 2)):
        top = vec(x + stage.rng.normal(0, 0.12), y, stage.rng.uniform(1.4, 2.1))
        stage.pole((x, y, 0), top, (0.022, 0.008), "a09848", 4)
        for index, share in enumerate(np.linspace(0.3, 0.95, 7)):
            node = mix((x, y, 0), top, share)
            out = vec((-1) ** index * stage.rng.uniform(0.15, 0.26), stage.rng.normal(0, 0.1), 0)
            leaf = [node, node + out + (0, 0, 0.2), node + out + (0, 0, 0.12), node + out * 2]
            stage.solid(leaf, [(0, 1, 2), (1, 2, 3)], "84903c")


def street_lamp(stage: Stage, where: Point, watts: float = 260) -> None:
    with stage.at(where):
        stage.pole((0, 0, 0), (0, 0, 0.7), (0.14, 0.08), "24282c")
        stage.pole((0, 0, 0), (0, 0, 3.3), 0.05, "24282c")
        stage.pole((0, 0, 3.3), (0, 0, 3.7), (0.12, 0.22), LAMP_GLOW, 4, glow=5)
        stage.pole((0, 0, 3.7), (0, 0, 3.95), (0.32, 0.02), "24282c", 4)
        stage.glow((0, -0.4, 3.45), LAMP_GLOW, 1.1, watts, 0.7)


def power_line(stage: Stage, poles: list[Point]) -> None:
    for index, (x, y) in enumerate(poles):
        stage.pole((x, y, 0), (x, y, 6.4), (0.11, 0.08), BARK)
        stage.box((x, y, 5.8), (1.9, 0.1, 0.12), BARK)
        for side in SIDES if index else ():
            shares = np.linspace(0, 1, 11)[:, None]
            wire = (
                mix((*poles[index - 1], 5.9), (x, y, 5.9), shares)
                + vec(side * 0.8, 0, 0)
                - shares * (1 - shares) * (0, 0, 3)
            )
            for n in range(10):
                stage.pole(wire[n], wire[n + 1], 0.014, "101014", 3)


def pit(stage: Stage, where: Point, radius: float, colour: str = "90f040") -> None:
    """Broken earth around a light from below."""
    with stage.at(where):
        stage.pole((0, 0, 0), (0, 0, 0.03), radius, colour, 14, glow=1.3)
        for angle in stage.rng.uniform(0, 2 * np.pi, 150):
            reach = stage.rng.uniform(0.95, 1.5)
            clod = stage.rng.uniform(0.08, 0.3, 3) * radius / reach**2
            stage.box(
                (np.cos(angle) * reach * radius, np.sin(angle) * reach * radius, 0.03),
                clod,
                "483828",
                tuple(stage.rng.uniform(0, 90, 3)),
            )
        stage.glow((0, -radius * 0.4, 0.25), colour, radius * 1.3, 45 * radius**2, 0.45)


def crate(stage: Stage, where: Point, size: float = 0.8, turn: float = 0) -> None:
    with stage.at(where, turn, size):
        for z in np.linspace(0.1, 0.9, 5):
            stage.box((0, 0, z), (0.96, 0.96, 0.19), TIMBER)
        for side in SIDES:
            stage.box((side * 0.44, 0, 0.5), (0.14, 1.02, 1.01), "94704c")
        stage.box((0, -0.49, 0.5), (1.2, 0.03, 0.13), "94704c", (0, 45, 0))


def barrel(stage: Stage, where: Point, colour: str = "a03024") -> None:
    with stage.at(where):
        stage.pole((0, 0, 0), (0, 0, 1), 0.34, colour, 20)
        for z in (0, 0.32, 0.65, 0.98):
            stage.pole((0, 0, z), (0, 0, z + 0.04), 0.36, colour, 20)
