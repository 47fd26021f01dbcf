"""The set for an upgrade: a glow and a badge. Each kind has its own shape as well as its colour."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.art import studio
from tools.art.figures import darkroom
from tools.art.figures.paints import rgb
from tools.art.figures.space import Array, Point, mix, vec
from tools.art.figures.stage import Stage
from tools.art.figures.weather import Light

GRID = (192, 144)
GLOW_DEPTH = 30


@dataclass(frozen=True)
class Kind:
    """`corners` are the badge's radii, evenly spaced round it, in picture heights."""

    heart: str
    middle: str
    edge: str
    corners: tuple[float, ...]


MELEE = Kind("ffb050", "c03810", "280608", (0.5, 0.39) * 12)
RANGED = Kind("90dcff", "1860c0", "040c28", (0.44,) * 48)
SPECIAL = Kind("e0b0ff", "7030c0", "140628", (0.48, 0.58) * 2)
UNDEAD = Kind("d8f868", "407c14", "040e06", (0.47,) * 6)


def _glow_colours(kind: Kind) -> Array:
    reach = darkroom.distance_from(GRID, 0.5, 0.5)
    rows, columns = np.ogrid[: GRID[1], : GRID[0]]
    spokes = np.tanh(4 * np.cos(14 * np.arctan2(rows - GRID[1] / 2, columns - GRID[0] / 2)))
    fade = (reach * (1 + 0.09 * spokes) + 0.025 * darkroom.clouds(GRID, (5, 4), 2))[..., None]
    inner = mix(rgb(kind.heart), rgb(kind.middle), np.clip(fade / 0.4, 0, 1))
    return mix(inner, rgb(kind.edge), np.clip((fade - 0.36) / 0.48, 0, 1))


def _hang_glow(stage: Stage, kind: Kind, span: float) -> None:
    """It hangs far back, where no lamp or shadow reaches it."""
    height = 1.04 * span * (1 + GLOW_DEPTH / stage.distance)
    z, x = (np.indices(GRID[::-1]).reshape(2, -1) - vec(GRID[::-1])[:, None] / 2) * height / GRID[1]
    corner = np.arange(x.size).reshape(GRID[::-1])[:-1, :-1].reshape(-1, 1)
    faces = corner + np.array([0, 1, GRID[0] + 1, GRID[0]])
    colours = _glow_colours(kind).reshape(-1, 3) ** 2.2
    sheet = studio.painted_mesh(np.stack([x, 0 * x, z], 1), faces, colours, glow=0.9, roughness=1)
    sheet.location = stage.target + vec(0, GLOW_DEPTH, 0)
    sheet.visible_shadow = sheet.visible_diffuse = False


def outline(stage: Stage, centre: Point, radii: Point, thickness: float, colour: str) -> None:
    """A closed, glowing line that faces the camera."""
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    ways = np.stack([np.sin(angles), 0 * angles, np.cos(angles)], 1)
    points = vec(centre) + ways * vec(radii)[:, None]
    for start, end in pairwise([*points, points[0]]):
        stage.pole(start, end, thickness, colour, glow=0.9)


def emblem(kind: Kind, height: float = 0, span: float = 1) -> Stage:
    """A level view of (0, 0, `height`), where the picture is `span` tall."""
    light = Light(kind.edge, kind.middle, "fff0e0", kind.heart)
    stage = Stage(light, (0, 0, height), span, (0, 0, 0), lens=60)
    stage.fog, stage.blur, stage.ambient = 0, 0.15, 0.35
    stage.key = min(0.5 + span * 0.3, 1)
    _hang_glow(stage, kind, span)
    depth = 1.3
    size = span * (1 + depth / stage.distance)
    outline(stage, (0, depth, height), vec(kind.corners) * size, 0.007 * size, kind.heart)
    return stage
