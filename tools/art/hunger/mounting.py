"""Figures and bases rendered apart, so that one figure can stand on every horde's base."""

import functools
import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from tools.art import studio
from tools.art.figures import darkroom, miniatures
from tools.art.figures.body import Character
from tools.art.figures.clay import Clay
from tools.art.figures.miniatures import BASE_TOP, SIZE, Base
from tools.art.figures.placing import place
from tools.art.figures.space import Frame, at

RED_BASE = Base("d81820")


def _lobes() -> Clay:
    """They make the red base a splash of blood."""
    clay = Clay(0.012, wash=0.3)
    for angle in np.arange(6) * np.pi / 3:
        x, y = 0.63 * np.cos(angle), 0.63 * np.sin(angle)
        clay.ball((x, y, 0.035), (0.19, 0.19, 0.06), RED_BASE.colour)
    return clay


def _from_the_table() -> Image.Image:
    miniatures.table_lights()
    pixel = 2 * miniatures.BASE_RADIUS / miniatures.BASE_WIDTH
    rise = (miniatures.BASE_CENTRE[1] - SIZE / 2) * pixel
    height = rise / math.cos(math.radians(miniatures.ELEVATION))
    studio.camera((0, 0, height), miniatures.ELEVATION, SIZE * pixel)
    return darkroom.sharpened(studio.render(SIZE, SIZE))


@functools.cache
def _empty(base: Base) -> Image.Image:
    studio.reset(strength=0.6, samples=8)
    miniatures._add_base(base)
    if base == RED_BASE:
        place([(_lobes, Frame())], Frame())
    return _from_the_table()


def _standing_on(base: Image.Image, figure: Image.Image) -> Image.Image:
    cast = ImageChops.offset(figure.getchannel("A"), 9, 3).filter(ImageFilter.GaussianBlur(7))
    shadow = Image.new("RGBA", base.size, darkroom.INK)
    shadow.putalpha(ImageChops.multiply(cast, base.getchannel("A")).point(lambda a: a * 0.6))
    whole = Image.alpha_composite(Image.alpha_composite(base, shadow), figure)
    return Image.alpha_composite(miniatures._contact_shadow(), darkroom.outlined(whole, 2.5))


def save_on_bases(
    character: Character, turn: float, faces_left: bool, bases: Mapping[Path, Base]
) -> None:
    studio.reset(strength=0.6, samples=8)
    place(character.parts(), at((0, 0, BASE_TOP), (0, 0, turn), mirror=faces_left == (turn > 0)))
    figure = _from_the_table()
    for path, base in bases.items():
        darkroom.save(functools.partial(_standing_on, _empty(base), figure), path)
