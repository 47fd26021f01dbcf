"""The sky over the village, which pales through the last days."""

import pygame
from pygame import Surface

from lnoe_gui.noches.numbers import SUNRISE
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.shapes import Size
from lnoe_gui.ui.noches import art

_FIRST_LIGHT = 23
_GLOW = ((30, 22, 50), (150, 70, 60), (190, 110, 50), (60, 34, 26), (24, 14, 14))
"""From the top of the window to the bottom."""


def dawn_on(day: int) -> float:
    """From 0 to 1. It changes once a turn."""
    return max(0, (day - _FIRST_LIGHT) // 2 * 2) / (SUNRISE - _FIRST_LIGHT)


def village_at(size: Size, dawn: float) -> Surface:
    night = pictures.backdrop(art.VILLAGE, size)
    if not dawn:
        return night
    glow = shapes.gradient(size, [theme.mix((0, 0, 0), colour, dawn) for colour in _GLOW])
    village = night.copy()
    village.blit(glow, special_flags=pygame.BLEND_RGB_ADD)
    return village
