"""Bases for the special zombies, which differ from every other in outline."""

from dataclasses import dataclass

import numpy as np

from tools.art.figures.body import Character
from tools.art.figures.clay import Clay
from tools.art.figures.meshing import Part, Sculptor
from tools.art.figures.miniatures import Base
from tools.art.figures.paints import Finish
from tools.art.figures.space import Frame, at, vec

RISEN_BASE = Base("8030d0")
MONSTER_BASE = Base("484c54")


@dataclass(frozen=True)
class Mounted(Character):
    """A character at its own scale, with a `trim` around its base."""

    trim: Sculptor | None = None
    scale: float = 1

    def parts(self, nod: float = 0) -> list[Part]:
        size = at(scale=self.scale)
        figure = [(sculptor, size.carry(frame)) for sculptor, frame in super().parts(nod)]
        return [*figure, (self.trim, Frame())] if self.trim else figure


def mounted(character: Character, trim: Sculptor | None, scale: float = 1) -> Mounted:
    return Mounted(character.face, character.build, character.pose, character.gear, trim, scale)


def spikes() -> Clay:
    clay = Clay(0.008, wash=0.4)
    for angle in np.linspace(0, 2 * np.pi, 10, endpoint=False):
        out = vec(np.cos(angle), np.sin(angle), 0)
        root, tip = out * 0.54 - vec(0, 0, 0.04), out * 0.8 + vec(0, 0, 0.09)
        clay.rod(root, tip, (0.085, 0.006), "b068f8")
    return clay


def square_plinth(figure_turn: float) -> Clay:
    """Square to the viewer, however the figure on it is turned."""
    clay = Clay(0.01, wash=0.6)
    clay.box((0, 0, -0.052), (0.62, 0.62, 0.048), MONSTER_BASE.colour, 0.02, (0, 0, -figure_turn))
    return clay


def saw_teeth() -> Clay:
    clay = Clay(0.008, wash=0.6)
    for angle in range(0, 360, 24):
        clay.frame = at((0, 0, -0.055), (-90, 0, angle))
        tooth = [(-0.13, 0.56), (0.12, 0.56), (0.13, 0.76)]
        clay.slab(tooth, 0.028, Finish("686e78", metal=0.3))
    return clay
