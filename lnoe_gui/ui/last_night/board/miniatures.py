"""Draws one miniature in a pose."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.figure_motion import Pose
from lnoe_gui.ui.pacing import give_way

BASE_WIDTH = 0.72
"""Of a miniature's base, in cells."""
_PICTURE_CELLS = BASE_WIDTH * 384 / 190
_FOOT = 312 / 384
"""How far down its picture the centre of the base is."""
_GLOW_MARGIN = 0.1
"""The share of its side that is added at each edge of a picture that glows."""
_SOLID = 200
_SMALL_SOURCE, _LARGE_SOURCE = 192, 384
_DARK_RIM = (10, 8, 14, 255)
_DEAD_EDGE = (128, 190, 92)
_SHADE = (4, 4, 10, 215)
_CORPSE_LIGHT = (184, 255, 132, 200)


def _grown(shape: Surface, reach: float, onto: Surface) -> None:
    for turn in range(0, 360, 45):
        give_way()
        offset = Vector2(reach, 0).rotate(turn)
        onto.blit(shape, (round(offset.x), round(offset.y)))


@lru_cache(maxsize=256)
def _margin(name: str) -> float:
    """Champions are dark, on dark bases, and would be lost among the trees without a glow."""
    return _GLOW_MARGIN if art.is_a_champion(name) else 0


@lru_cache(maxsize=256)
def _foot(name: str) -> float:
    return _FOOT + _margin(name) * (1 - 2 * _FOOT)


# Not `remembered`, since the thread that loads pictures calls it too.
@lru_cache(maxsize=96)
def _rimmed(name: str, side: int, colour: Colour) -> Surface:
    """A rim and a soft shade lift a figure off a busy floor. A bright rim offers it as a choice."""
    picture, inset = shapes.blank((side, side)), round(side * _margin(name))
    inner = side - 2 * inset
    within = picture.subsurface(inset, inset, inner, inner)
    pygame.transform.smoothscale(pictures.original(name), within.size, within)
    give_way()
    # Only what is solid counts, or the shadow would get a rim too.
    solid = pygame.mask.from_surface(picture, _SOLID).to_surface(unsetcolor=(0, 0, 0, 0))
    dark, result = shapes.silhouette(solid, _DARK_RIM), shapes.blank((side, side))
    shade = shapes.blank((round(32 * side / inner),) * 2)
    _grown(pygame.transform.smoothscale(dark, shade.size), 1.2, shade)
    is_lit = inset > 0
    if is_lit:
        _grown(shade.copy(), 0.8, shade)
    shade = shapes.silhouette(
        pygame.transform.box_blur(shade, 1), _CORPSE_LIGHT if is_lit else _SHADE
    )
    pygame.transform.smoothscale(shade, result.size, result)
    if colour == _DARK_RIM:
        # The living are edged with white and the dead with green, to be told apart from afar.
        edge = theme.WHITE if art.is_a_hero(name) else _DEAD_EDGE
        _grown(dark, inner / 44, result)
        _grown(shapes.silhouette(solid, edge), inner / 80, result)
    else:
        _grown(dark, inner / 24, result)
        _grown(shapes.silhouette(solid, colour), inner / 34, result)
        _grown(dark, inner / 128, result)
    result.blit(picture)
    return result


def prepare_rims(name: str) -> None:
    """Do ahead of time what the first close view of a miniature would need."""
    if name.startswith("miniatures/"):
        for side in (_SMALL_SOURCE, _LARGE_SOURCE):
            _rimmed(name, side, _DARK_RIM)
        give_way()
        pictures.bounds(name)
        _solid_part(name, _DARK_RIM)


def _source(name: str, side: int, colour: Colour) -> Surface:
    return _rimmed(name, _SMALL_SOURCE if side <= _SMALL_SOURCE * 1.1 else _LARGE_SOURCE, colour)


@remembered
def _sized(name: str, side: int, colour: Colour) -> Surface:
    return pygame.transform.smoothscale(_source(name, side, colour), (side, side))


@lru_cache(maxsize=1024)
def _side(name: str, cell: int) -> int:
    return max(4, round(cell * _PICTURE_CELLS / (1 - 2 * _margin(name))))


def prepare_size(name: str, cell: int, outline: Colour | None) -> None:
    _sized(name, _side(name, cell), outline or _DARK_RIM)


@lru_cache(maxsize=256)
def _solid_part(name: str, colour: Colour) -> FRect:
    """As shares of the picture's side. About half of a picture is empty."""
    rect = _rimmed(name, _SMALL_SOURCE, colour).get_bounding_rect(4)
    return FRect(*(length / _SMALL_SOURCE for length in rect))


@lru_cache(maxsize=1024)
def _part_at(name: str, colour: Colour, side: int) -> Rect:
    x, y, width, height = _solid_part(name, colour)
    return Rect(x * side, y * side, width * side + 1, height * side + 1).clip(0, 0, side, side)


def is_drawn_at(name: str, foot: Vector2, cell: int, point: tuple[int, int]) -> bool:
    """Whether an upright miniature, or its rim, covers a point."""
    side = _side(name, cell)
    across, down = ((point - foot) / side + (0.5, _foot(name))) * _SMALL_SOURCE
    if not (0 <= across < _SMALL_SOURCE and 0 <= down < _SMALL_SOURCE):
        return False
    return _rimmed(name, _SMALL_SOURCE, _DARK_RIM).get_at((int(across), int(down))).a >= _SOLID


def _draw_upright(
    canvas: Canvas, name: str, foot: tuple[float, float], side: int, rim: Colour, *, rough: bool
) -> None:
    area = _part_at(name, rim, side)
    place = area.move(round(foot[0] - side / 2), round(foot[1] - side * _foot(name)))
    if not place.colliderect(canvas.surface.get_clip()):
        return
    if rough:
        source = _rimmed(name, _SMALL_SOURCE, rim)
        piece = source.subsurface(_part_at(name, rim, source.width))
        canvas.surface.blit(pygame.transform.scale(piece, area.size), place)
    else:
        canvas.surface.blit(_sized(name, side, rim), place, area)


def draw_miniature(
    canvas: Canvas,
    name: str,
    foot: Vector2,
    cell: int,
    pose: Pose,
    outline: Colour | None = None,
    *,
    rough: bool = False,
) -> None:
    """`foot` is where the centre of its base stands, and `cell` sets its size.

    `rough` is for a size that lasts one frame, and is not worth smoothing or keeping.
    """
    side, rim = _side(name, cell), outline or _DARK_RIM
    if not (pose.hurt or pose.buried or abs(pose.tilt) > 0.5 or pose.opacity < 1):
        _draw_upright(canvas, name, (foot.x, foot.y - pose.lift * cell), side, rim, rough=rough)
        return
    if not canvas.surface.get_clip().inflate(side * 2, side * 2).collidepoint(foot):
        return
    if rough:
        picture = pygame.transform.scale(_rimmed(name, _SMALL_SOURCE, rim), (side, side))
    else:
        picture = _sized(name, side, rim)
    to_centre = Vector2(0, side * (0.5 - _foot(name)))
    if pose.hurt > 0:
        picture = picture.copy()
        picture.fill((round(200 * pose.hurt), 0, 0), None, pygame.BLEND_RGB_ADD)
    if pose.buried > 0:
        risen = picture.subsurface(0, 0, side, max(1, round(side * (1 - pose.buried))))
        picture = shapes.blank((side, side))
        picture.blit(risen, (0, round(side * _foot(name) * pose.buried)))
    if abs(pose.tilt) > 0.5:
        # A large picture turns well enough without smoothing, which is slow.
        if side > _SMALL_SOURCE:
            picture = pygame.transform.rotate(picture, pose.tilt)
        else:
            picture = pygame.transform.rotozoom(picture, pose.tilt, 1)
        to_centre.rotate_ip(-pose.tilt)
    centre = foot + to_centre - Vector2(0, pose.lift * cell)
    canvas.put(picture, (centre.x, centre.y), pose.opacity)
