"""Zombies in numbers, for the background of a scene."""

from collections.abc import Iterable

import numpy as np

from tools.art.figures.space import Point
from tools.art.figures.stage import Stage
from tools.art.figures.zombies import EXTRAS


def horde(
    stage: Stage,
    places: Iterable[Point],
    towards: Point = (0, -4),
    first: int = 0,
    coarseness: float = 2,
) -> None:
    """One zombie at each (x, y), heading for `towards`; `first` picks which of them leads."""
    for index, (x, y) in enumerate(places):
        turn = np.degrees(np.arctan2(towards[0] - x, y - towards[1])) + stage.rng.normal(0, 10)
        zombie, mirror = EXTRAS[(first + index * 3) % len(EXTRAS)], turn < 0
        stage.put(zombie, (x, y), abs(turn), stage.rng.uniform(0.95, 1.08), mirror, coarseness)


def ranks(
    stage: Stage, nearest: float, rows: int, columns: int, centre: float = 0, gap: float = 1.15
) -> list[Point]:
    """Places for a loose crowd."""
    return [
        stage.rng.normal(
            (centre + (column - columns / 2 + 0.25 + row % 2 / 2) * gap, nearest + row * gap * 1.3),
            gap / 5,
        )
        for row in range(rows)
        for column in range(columns)
    ]
