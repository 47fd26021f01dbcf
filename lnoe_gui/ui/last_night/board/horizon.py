"""The scene of the last turn: the horde on a ridge, against a sky that is growing light."""

from random import Random

import pygame
from pygame import Rect, Surface

from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.shapes import Size
from lnoe_gui.ui.last_night.animation.props import FADE_SECONDS, Scene

_SKY = ((8, 10, 32), (20, 24, 66), (62, 44, 96), (170, 76, 88), (255, 160, 84))
_BLACK = (6, 5, 10)
_STARS, _PINES = 70, 34
_GROUND = 0.05
_PLACES = ((0.39, 0.4), (0.65, 0.33), (0.24, 0.26), (0.78, 0.23), (0.14, 0.18), (0.88, 0.17))
"""Each zombie's place across the picture, and its height."""
_BASE = 0.33
"""The share of a miniature's height that is its base, which the ridge hides."""


def draw_horizon(canvas: Canvas, frame: Rect, scene: Scene, *, gentle: bool) -> None:
    """With `gentle`, for reduced motion, nothing in it moves."""
    opacity, done = scene.opacity(FADE_SECONDS), 0.7 if gentle else scene.share
    shapes.blit_faded(canvas.surface, _sky(frame.size), frame, opacity)
    ground = frame.bottom - round(frame.height * _GROUND)
    sun = _sun(frame.height * 3 // 4)
    canvas.put(sun, (frame.centerx, ground + frame.height * (0.1 - done / 7)), opacity)
    for name, (across, height) in zip(scene.pictures, _PLACES, strict=False):
        figure = _shadow(name, round(frame.height * height))
        x = frame.left + frame.width * (across - done * height / 16)
        canvas.put(figure, (x, ground - figure.height / 2 + 2), opacity)
    canvas.surface.fill(_BLACK, (frame.left, ground, frame.width, frame.bottom - ground))


@remembered
def _sky(size: Size) -> Surface:
    (width, height), chance = size, Random(0)
    sky, ground = Surface(size), height * (1 - _GROUND)
    sky.blit(shapes.gradient((width, round(ground) + 1), _SKY))
    for _ in range(_STARS):
        x, down = chance.random() * width, chance.random() ** 2
        pygame.draw.aacircle(sky, theme.mix(theme.WHITE, _SKY[2], down), (x, down * height / 2), 1)
    for pine in range(_PINES):
        x = (pine + chance.random()) / _PINES * width
        tall = height * (0.04 + (abs(x / width - 0.5) * 2) ** 2 * chance.uniform(0.3, 0.55))
        for tier in range(5):
            top, half = ground - tall * (1 - tier / 6), tall * (0.07 + tier * 0.035)
            foot = top + tall * 0.34
            pygame.draw.polygon(sky, (22, 14, 30), [(x, top), (x - half, foot), (x + half, foot)])
    return sky


@remembered
def _sun(side: int) -> Surface:
    sun = shapes.flash(side, (255, 206, 120)).copy()
    pygame.draw.aacircle(sun, (255, 244, 204), sun.get_rect().center, side / 9)
    return sun


@remembered
def _shadow(miniature: str, height: int) -> Surface:
    whole = pictures.original(miniature)
    body = whole.get_bounding_rect(200)
    body.height = max(1, round(body.height * (1 - _BASE)))
    figure = pygame.transform.smoothscale_by(whole.subsurface(body), height / body.height)
    return shapes.silhouette(figure, _BLACK)
