"""Figures on their bases, as they stand on the board."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tools.art import studio
from tools.art.figures import darkroom
from tools.art.figures.body import Character
from tools.art.figures.placing import place
from tools.art.figures.space import at, vec

SIZE = 384
BASE_CENTRE = (192, 312)
BASE_WIDTH = 190
BASE_RADIUS = 0.62
BASE_TOP = 0.1
ELEVATION = 32


@dataclass(frozen=True)
class Base:
    """Sides differ in `sides` and `studs` as well as in colour."""

    colour: str
    sides: int = 64
    studs: int = 0


HERO_BASE = Base("f0bc38")
GREEN_BASE = Base("38a83c", studs=12)
BROWN_BASE = Base("b4581c", sides=6)


def _add_base(base: Base) -> None:
    rim, earth = (
        studio.material(base.colour, 0.35),
        studio.material("5c5448", 0.9, grime=0.6, grain=12),
    )
    shape = {"sides": base.sides, "turn": (0, 0, 30)}
    studio.cylinder((0, 0, 0.045), BASE_RADIUS, 0.09, rim, BASE_RADIUS * 0.93, 0.014, **shape)
    studio.cylinder((0, 0, 0.085), BASE_RADIUS * 0.8, 0.03, earth, **shape)
    bone = studio.material("f4f0d8")
    for angle in np.linspace(0, 2 * np.pi, base.studs, endpoint=False):
        studio.ball((0.555 * np.cos(angle), 0.555 * np.sin(angle), 0.075), 0.048, bone)
    rng, stone = np.random.default_rng(base.sides), studio.material("8c8a84", 0.9)
    blades = []
    for angle in np.arange(9) * 2.4:
        outward = np.array((np.cos(angle), np.sin(angle), 0))
        studio.rock(
            outward * -rng.uniform(0.15, 0.4) + (0, 0, BASE_TOP),
            rng.uniform(0.02, 0.04),
            stone,
            rng,
            1,
        )
        for root in outward * 0.38 + rng.normal((0, 0, BASE_TOP), (0.022, 0.022, 0), (30, 3)):
            blades += [
                root - (0.008, 0, 0),
                root + vec(0.008, 0, 0),
                root + rng.normal((0, 0, 0.07), 0.022),
            ]
    colours = [studio.linear(colour) for colour in ("384a20", "384a20", "98a850")]
    studio.painted_mesh(blades, np.arange(len(blades)).reshape(-1, 3), colours * (len(blades) // 3))


def table_lights() -> None:
    studio.sun((-0.55, -0.8, 0.95), "fff6e8", 3.5, 25)
    studio.sun((1, 0.75, 0.45), "b8dcff", 5.5, 15)
    studio.sun((0.5, -1, 0.15), "e4ecff", 0.7, 40)


def _contact_shadow() -> Image.Image:
    shadow = Image.new("RGBA", (SIZE, SIZE), (*darkroom.INK, 0))
    (x, y), across = BASE_CENTRE, BASE_WIDTH / 2
    down = across * math.sin(math.radians(ELEVATION))
    ImageDraw.Draw(shadow).ellipse(
        (x - across + 4, y - down + 5, x + across + 4, y + down + 4), (*darkroom.INK, 150)
    )
    return shadow.filter(ImageFilter.GaussianBlur(4))


def miniature(character: Character, base: Base, turn: float, faces_left: bool) -> Image.Image:
    """`turn` swings the figure from facing the viewer; a positive one faces it to the right."""
    studio.reset(strength=0.6, samples=12)
    _add_base(base)
    place(character.parts(), at((0, 0, BASE_TOP), (0, 0, turn), mirror=faces_left == (turn > 0)))
    table_lights()
    pixel = 2 * BASE_RADIUS / BASE_WIDTH
    height = (BASE_CENTRE[1] - SIZE / 2) * pixel / math.cos(math.radians(ELEVATION))
    studio.camera((0, 0, height), ELEVATION, SIZE * pixel)
    figure = darkroom.outlined(darkroom.sharpened(studio.render(SIZE, SIZE)), 2.5)
    return Image.alpha_composite(_contact_shadow(), figure)
