"""Light painted over a stage's picture: beams, sparks, rain and the like."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw

from tools.art.figures import darkroom
from tools.art.figures.paints import rgb
from tools.art.figures.space import Array, Point, mix, unit, vec
from tools.art.figures.stage import Stage

OVERSAMPLE = 2


def strokes(
    stage: Stage,
    paths: Iterable[Iterable[Point]],
    colour: str,
    width: float = 1,
    strength: float = 1,
) -> None:
    """Glowing lines through the world, which brighten towards their ends."""
    canvas = Image.new("L", (stage.size[0] * OVERSAMPLE, stage.size[1] * OVERSAMPLE))
    pen, scale = ImageDraw.Draw(canvas), stage.size[1] / 384
    for path in paths:
        points = [tuple(vec(stage.project(point)) * canvas.size) for point in path]
        brightness = stage.rng.uniform(140, 255)
        for index in range(1, len(points)):
            share = index / (len(points) - 1)
            pen.line(
                points[index - 1 : index + 1],
                int(brightness * share),
                max(1, round(width * OVERSAMPLE * scale**0.6 * share)),
            )
    lines = darkroom.to_array(canvas.reduce(OVERSAMPLE))
    light = (lines + darkroom.blurred(lines, 4 * scale) * 1.5)[..., None] * rgb(colour) * strength
    stage.effects.append(lambda: light)


def sparks(
    stage: Stage,
    origin: Point,
    reach: float,
    colour: str = "ffc060",
    drift: Point = (0, 0, 0),
    count: int = 46,
) -> None:
    paths = []
    for speed in stage.rng.normal(drift, 0.55, (count, 3)) * (reach, reach / 3, reach):
        times = np.linspace(0.6, 1, 4) * stage.rng.uniform(0.3, 1)
        paths.append([vec(origin) + speed * time - (0, 0, 0.2 * reach * time**2) for time in times])
    strokes(stage, paths, colour, 1.6)


def motes(stage: Stage, centre: Point, spread: float | Point, colour: str, count: int = 50) -> None:
    points = stage.rng.normal(centre, spread, (count, 3))
    step = vec(0.001, 0, 0.002) * stage.distance
    strokes(
        stage,
        [(point, point + step) for point in points if point[1] > -stage.distance / 2],
        colour,
        2,
    )


def rain(stage: Stage, count: int = 520) -> None:
    drops = stage.rng.uniform((-3, -1, -0.2), (3, 3, 3.6), (count, 3))
    strokes(
        stage,
        [[drop + vec(-0.04, 0, -0.12) * n for n in range(4)] for drop in drops],
        "a8c8f0",
        1,
        0.45,
    )


def lightning(stage: Stage, top: Point, foot: Point) -> None:
    bolt = mix(top, foot, np.linspace(0, 1, 14)[:, None]) + stage.rng.normal(0, 0.45, (14, 3))
    fork = bolt[4] + np.cumsum(stage.rng.normal((0.6, 0, -0.6), 0.35, (6, 3)), 0)
    strokes(stage, [bolt[::-1], [*fork[::-1], bolt[4]]], "e8f0ff", 4, 1.5)
    stage.glow(top, "a0c0ff", 9, strength=0.7)


def swoosh(stage: Stage, pivot: Point, radii: Point, angles: Point, colour: str = "ffffff") -> None:
    """The trail of a swing. Angles run clockwise from straight up."""
    turns = np.radians(np.linspace(*angles, 16))
    arc = np.stack([np.sin(turns), 0 * turns, np.cos(turns)], 1)
    paths = [
        vec(pivot) + arc[stage.rng.integers(7) :] * radius for radius in np.linspace(*radii, 9)
    ]
    strokes(stage, paths, colour, 2.5, 0.4)


def beam(
    stage: Stage,
    source: Point,
    target: Point,
    spread: float,
    colour: str,
    strength: float = 0.6,
    rays: float = 0.12,
) -> None:
    """A cone of light `spread` degrees to each side, which fades out around `target`."""
    start, end = (vec(stage.project(point)) * stage.size for point in (source, target))

    def cone() -> Array:
        rows, columns = np.ogrid[: stage.size[1], : stage.size[0]]
        offset = (columns - start[0] + 1j * (rows - start[1])) / complex(*(end - start))
        angle = np.degrees(np.angle(offset))
        streaks = 1 + rays * (np.sin(angle * 19 / spread) + np.sin(angle * 31 / spread + 1))
        light = np.clip((1 - abs(angle) / spread) * 3, 0, 1) * streaks * np.exp(-1.3 * abs(offset))
        return light[..., None] * rgb(colour) * strength

    stage.effects.append(cone)


def rays(stage: Stage, centre: Point, reach: float, colour: str, strength: float = 0.5) -> None:
    for angle in np.arange(13) * 2.4:
        tip = vec(centre) + vec(np.sin(angle), 0, np.cos(angle)) * reach * stage.rng.uniform(
            0.6, 1.1
        )
        beam(stage, centre, tip, stage.rng.uniform(3, 7), colour, strength, 0)


def muzzle_flash(stage: Stage, muzzle: Point, direction: Point, size: float = 0.3) -> None:
    ahead = unit(direction)
    beam(stage, muzzle, muzzle + ahead * size, 20, "ffc860", 2.2, 0.3)
    stage.glow(muzzle + ahead * size * 0.2, "ffa840", size, 25)
    sparks(stage, muzzle, size, drift=ahead * 1.6, count=26)
