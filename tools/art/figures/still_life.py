"""One object alone, filling a square picture: an item, a token or a die."""

import numpy as np
from PIL import Image

from tools.art import studio
from tools.art.figures import darkroom
from tools.art.figures.meshing import Sculptor, mesh_of
from tools.art.figures.placing import place
from tools.art.figures.space import Frame, Point, at

MARGIN = 1.06


def still_life(
    sculptor: Sculptor, size: int, turn: Point = (0, 0, 0), tilt: float = 0
) -> Image.Image:
    """`turn` poses the object; `tilt` then turns it clockwise in the picture."""
    studio.reset("d8dce8", 0.6, samples=12)
    frame = at(turn=(0, tilt, 0)).carry(at(turn=turn))
    place([(sculptor, Frame())], frame)
    studio.sun((-0.6, -0.7, 0.85), "fff6e8", 3.1, 25)
    studio.sun((1, 0.5, 0.4), "b8dcff", 3.5, 15)
    points = frame(mesh_of(sculptor).vertices)
    low, high = points.min(0), points.max(0)
    studio.camera((low + high) / 2, 0, float(np.max((high - low)[::2])) * MARGIN)
    return darkroom.outlined(darkroom.sharpened(studio.render(size, size)), size / 90)
