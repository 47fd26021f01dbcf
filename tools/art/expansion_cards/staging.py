"""Stagecraft that several cards share."""

import bpy
import numpy as np

from tools.art.figures import darkroom, effects, outdoors, supplies
from tools.art.figures.body import Character
from tools.art.figures.meshing import Sculptor
from tools.art.figures.paints import rgb
from tools.art.figures.space import Array, Frame, Point, vec
from tools.art.figures.stage import Stage


def side_on(stage: Stage, item: Sculptor, where: Point, tilt: float, scale: float = 1) -> Frame:
    """A weapon in profile: it points to the right, and is then tilted clockwise."""
    with stage.at(where, (0, tilt, 0), scale):
        return stage.put(item, (0, 0), 84)


def speed_lines(stage: Stage, low: Point, high: Point, reach: float, colour: str) -> None:
    """Streaks that end between the corners `low` and `high`, having come `reach` along X."""
    ends = stage.rng.uniform(low, high, (14, 3))
    paths = [[end - vec(reach * share, 0, 0) for share in np.linspace(1, 0, 7)] for end in ends]
    effects.strokes(stage, paths, colour, 3, 0.55)


def mist(stage: Stage, colour: str, level: float, depth: float, strength: float = 0.5) -> None:
    """Wisps across the picture; `level` and `depth` are shares of its height, from the top."""

    def wisps() -> Array:
        down = np.linspace(0, 1, stage.size[1])[:, None]
        cloud = np.clip(0.6 + 0.3 * darkroom.clouds(stage.size, (3, 7), 11), 0, 1.3)
        band = np.exp(-(((down - level) / depth) ** 2))
        return (cloud * band)[..., None] * rgb(colour) * strength

    stage.effects.append(wisps)


def apparition(
    stage: Stage, who: Character, where: Point, turn: float, scale: float, colour: str
) -> None:
    """Someone in one luminous colour. Copies share a mesh, so nobody else may play the part."""
    before = set(bpy.data.meshes)
    stage.put(who, where, turn, scale)
    for mesh in set(bpy.data.meshes) - before:
        paint = np.empty((len(mesh.vertices), 4), "f4")
        layer = mesh.color_attributes["colour"].data
        layer.foreach_get("color", paint.ravel())
        paint[:, :3] = paint[:, :3].mean(1, keepdims=True) ** 0.7 * rgb(colour) ** 2.2
        layer.foreach_set("color", paint.ravel())
        paint[:, :3] = 0, 0.55, 0
        mesh.color_attributes["finish"].data.foreach_set("color", paint.ravel())


def pinewood(stage: Stage, nearest: float = 4, floor: str = "3c3824") -> None:
    outdoors.ground(stage, floor, 260, 5)
    for row in range(3):
        for x in np.arange(-4, 5) * (2.1 + row * 0.5) + row * 1.2 + 1:
            where = stage.rng.normal((x, nearest + row * 3.5), 0.4)
            outdoors.pine(stage, where, stage.rng.uniform(4, 6) + row)
    outdoors.forest(stage, nearest + 18, 30, 8)


def trunk(stage: Stage, where: Point, radius: float = 0.25) -> None:
    """A pine so near that only its bark and lowest boughs show."""
    with stage.at(where):
        stage.pole((0, 0, 0), (0, 0, 0.4), (radius * 1.6, radius), "4c3424", 9)
        for angle, z in stage.rng.uniform(0, (2 * np.pi, 3), (130, 2)):
            ridge = vec(np.cos(angle) * radius * 0.85, np.sin(angle) * radius * 0.85, z)
            stage.pole(ridge, ridge + vec(0, 0, 0.5), (radius / 4, radius / 7), "5c402c", 4)
        stage.pole((0, 0, 0), (0, 0, 5), radius * 0.92, outdoors.BARK, 9)
        outdoors.pine(stage, (0, 0, 1.6), 6)


def fire(stage: Stage, where: Point, size: float, watts: float = 0) -> None:
    stage.put(supplies.blaze, where, stage.rng.uniform(-50, 50), size)
    stage.glow(vec(where) + vec(0, -0.4, 0.4) * size, "ff6818", size * 0.9, watts, 0.35)
