"""Portraits as the night leaves them: dead, or risen again."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface, transform

from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.shapes import Size


@remembered
def undead(portrait: str, size: Size, radius: int) -> Surface:
    """A Zombie Hero is known by the face that it had."""
    picture = transform.grayscale(pictures.covering(portrait, size, radius))
    picture.blit(picture.copy(), special_flags=BLEND_RGB_ADD)
    picture.fill((132, 200, 104), None, BLEND_RGB_MULT)
    return picture
