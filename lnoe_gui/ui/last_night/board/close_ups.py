"""The large picture of each kind of scene."""

from copy import copy
from functools import partial
from math import cos, pi

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.animation.props import FADE_SECONDS, FLIP_SECONDS, Scene
from lnoe_gui.ui.pacing import DrawnAhead

_DRIPS = (
    (0.1, 0.42),
    (0.19, 0.2),
    (0.27, 0.62),
    (0.58, 0.16),
    (0.7, 0.34),
    (0.83, 0.74),
    (0.91, 0.3),
)
"""Each one's place across a photograph, and how far down it runs."""
_LINE_UP = ((0.5, 0.95), (0.28, 0.78), (0.72, 0.78), (0.13, 0.62), (0.87, 0.62))
"""Each figure's place across a group, and its height."""
_PAPER, _GORE = (214, 204, 184), (150, 10, 14)
_HALF_TURN_SECONDS = 0.18
_RAYS = 12


def draw_close_up(canvas: Canvas, room: Rect, scene: Scene, *, gentle: bool) -> None:
    """With `gentle`, for reduced motion, it only fades."""
    if scene.elapsed:
        if scene.being_drawn:
            scene.being_drawn.finish()
        for picture, place in _layers(room, scene, gentle=gentle):
            canvas.put(picture, (place.x, place.y), scene.opacity(FADE_SECONDS))
    elif not (scene.numeral or scene.being_drawn):
        # A scene's first frame has enough to do without its picture.
        scene.being_drawn = DrawnAhead(partial(_layers, room, copy(scene), gentle=True))


def _layers(room: Rect, scene: Scene, *, gentle: bool) -> list[tuple[Surface, Vector2]]:
    coming = 0 if gentle else max(0, 1 - scene.elapsed / 0.9) ** 3
    centre, side = Vector2(room.center), room.width
    match scene.kind:
        case "death":
            layers = [(_photograph(scene, round(side * 0.78), gentle=gentle), centre)]
        case "face":
            face = _looming(scene.pictures[0], side)
            size = round(side * (1 - 0.4 * coming))
            layers = [(pygame.transform.scale(face, (size, size)) if coming else face, centre)]
        case "figures":
            layers = [
                (_group(scene.pictures, side, scene.colour), centre + Vector2(0, coming * side / 2))
            ]
        case "blast":
            layers = [(_haloed(scene.pictures[0], side, scene.colour), centre)]
        case _:
            layers = [(picture, centre) for picture in _token(scene, side, gentle=gentle)]
    return layers


def _photograph(scene: Scene, side: int, *, gentle: bool) -> Surface:
    """The colour drains from it, and blood runs down."""
    edge = side // 24
    inner = Rect(edge, edge, side - 2 * edge, side - 2 * edge)
    picture, drained = Surface((side, side), pygame.SRCALPHA), (scene.elapsed - 0.3) / 0.9
    picture.fill(_PAPER)
    shapes.round_off(picture, edge // 2)
    picture.blit(pictures.covering(scene.pictures[0], inner.size), inner)
    shapes.blit_faded(picture, pictures.greyed(scene.pictures[0], inner.size), inner, drained)
    run = 0.8 if gentle else scene.share**0.6
    picture.fill(_GORE, (edge // 2, 0, side - edge, round(edge * 1.6 * run)))
    for index, (across, down) in enumerate(_DRIPS):
        x, y, half = across * side, down * side * run, edge * (0.22 + index % 3 * 0.1)
        pygame.draw.polygon(
            picture,
            _GORE,
            [(x - 2 * half, 0), (x + 2 * half, 0), (x + half / 2, y), (x - half / 2, y)],
        )
        pygame.draw.aacircle(picture, _GORE, (x, y), half * 1.2)
    return picture


@remembered
def _feather(side: int) -> Surface:
    small = shapes.blank((64, 64), theme.WHITE)
    for radius in range(32, 0, -1):
        opacity = round(255 * pygame.math.smoothstep(0, 1, min(1, (32 - radius) / 8)))
        pygame.draw.circle(small, theme.with_alpha(theme.WHITE, opacity), (32, 32), radius)
    return pygame.transform.smoothscale(small, (side, side))


@remembered
def _looming(portrait: str, side: int) -> Surface:
    """A face out of the dark."""
    face = pygame.transform.smoothscale(pictures.original(portrait), (side, side))
    face.blit(_feather(side), special_flags=pygame.BLEND_RGBA_MULT)
    return face


@remembered
def _group(miniatures: tuple[str, ...], side: int, colour: Colour) -> Surface:
    """The first stands in front, and the others behind it to either side."""
    group = shapes.flash(side, colour).copy()
    places = zip(miniatures, _LINE_UP, strict=False)
    for name, (across, size) in reversed(list(places)):
        figure = pictures.original(name).subsurface(pictures.bounds(name))
        figure = pygame.transform.smoothscale_by(figure, side * size / max(1, *figure.size))
        place = figure.get_rect(center=(side * across, side * (0.2 + 0.3 * size)))
        group.blit(figure, place.clamp(group.get_rect()))
    return group


@remembered
def _haloed(name: str, side: int, colour: Colour) -> Surface:
    picture = _rays(side, colour).copy()
    thing = pictures.covering(name, (round(side * 0.6),) * 2)
    picture.blit(thing, thing.get_rect(center=picture.get_rect().center))
    return picture


@remembered
def _rays(side: int, colour: Colour) -> Surface:
    small = shapes.blank((128, 128), colour)
    small.fill(theme.with_alpha(colour, 110))
    for ray in range(_RAYS):
        ends = (
            Vector2(100, 0).rotate((ray + part) * 360 / _RAYS) + Vector2(64) for part in (0, 0.45)
        )
        pygame.draw.polygon(small, colour, [(64, 64), *ends])
    glow = shapes.flash(128, theme.WHITE).copy()
    glow.blits([(glow.copy(), (0, 0))] * 4)
    small.blit(glow, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), (side, side))


def _token(scene: Scene, side: int, *, gentle: bool) -> list[Surface]:
    """It is held up, and turned on its edge just as its face is told."""
    size, since = round(side * 0.52), scene.elapsed - FLIP_SECONDS
    back, *face = scene.pictures
    if not scene.numeral:
        layers = [pictures.scaled(back, (size, size))]
    else:
        layers = [_rays(side, scene.colour)] if face else []
        layers.append(_token_face(face[0] if face else "", scene.numeral, size))
    if abs(since) < _HALF_TURN_SECONDS and not gentle:
        width = size * cos((1 - abs(since) / _HALF_TURN_SECONDS) * pi / 2)
        layers[-1] = pygame.transform.scale(layers[-1], (max(1, round(width)), size))
    return layers


@remembered
def _token_face(picture: str, numeral: str, size: int) -> Surface:
    disc = shapes.rounded((size, size), size // 2, theme.IVORY, size // 18, (30, 44, 92)).copy()
    if not picture:
        mark = text.rendered(numeral, "heading", size // 2, theme.IVORY)
    elif picture.startswith("portraits/"):
        mark = pictures.medallion(picture, size - size // 9)
    else:
        mark = pictures.scaled(picture, (round(size * 0.7),) * 2)
    disc.blit(mark, mark.get_rect(center=disc.get_rect().center))
    return disc
