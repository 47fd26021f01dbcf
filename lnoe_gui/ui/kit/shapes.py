"""Smooth-edged shapes, which pygame's own drawing lacks."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.theme import WHITE, Colour, with_alpha

Size = tuple[int, int]
_OVERSAMPLE = 3


def blank(size: Size, colour: Colour = (0, 0, 0)) -> Surface:
    """Transparent. Giving it the colour to be drawn keeps scaled edges from darkening."""
    surface = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill(with_alpha(colour, 0))
    return surface


@remembered
def ellipse(size: Size, colour: Colour, line: int = 0) -> Surface:
    large = blank((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), colour)
    pygame.draw.ellipse(large, colour, large.get_rect(), line * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (max(1, size[0]), max(1, size[1])))


@remembered
def polygon(size: Size, points: tuple[tuple[float, float], ...], colour: Colour) -> Surface:
    """Points are fractions of the size."""
    large = blank((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), colour)
    pygame.draw.polygon(large, colour, [(x * large.width, y * large.height) for x, y in points])
    return pygame.transform.smoothscale(large, size)


def _stretched(small: Surface, size: Size) -> Surface:
    """A square's corners kept as they are, with its middle row and column drawn out."""
    corner = small.width // 2
    result = blank(size)
    spans = [
        (
            (0, corner, 0, corner),
            (corner, 1, corner, n - 2 * corner),
            (corner + 1, corner, n - corner, corner),
        )
        for n in size
    ]
    for x, width, to_x, to_width in spans[0]:
        for y, height, to_y, to_height in spans[1]:
            if min(width, height, to_width, to_height) > 0:
                piece = small.subsurface(x, y, width, height)
                place = result.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(piece, place.size, place)
    return result


@remembered
def _rounded_corners(radius: int, colour: Colour, line: int, inside: Colour | None) -> Surface:
    side = 2 * max(radius, line) + 1
    large = blank((side * _OVERSAMPLE, side * _OVERSAMPLE), colour)
    frame, curve = large.get_rect(), radius * _OVERSAMPLE
    if inside:
        pygame.draw.rect(large, inside, frame, 0, curve)
    pygame.draw.rect(large, colour, frame, line * _OVERSAMPLE, curve)
    return pygame.transform.smoothscale(large, (side, side))


@remembered
def rounded(
    size: Size, radius: int, colour: Colour, line: int = 0, inside: Colour | None = None
) -> Surface:
    """Filled, or with `line` an outline, which may have another colour inside."""
    half = max(0, (min(size) - 1) // 2)
    return _stretched(_rounded_corners(min(radius, half), colour, min(line, half), inside), size)


def gradient(size: Size, colours: Sequence[Colour], *, across: bool = False) -> Surface:
    length = size[0] if across else size[1]
    steps = max(2, min(length, 64))
    strip = blank((steps, 1) if across else (1, steps))
    for step in range(steps):
        place = step / (steps - 1) * (len(colours) - 1)
        index = min(int(place), len(colours) - 2)
        colour = pygame.Color(colours[index]).lerp(colours[index + 1], place - index)
        strip.set_at((step, 0) if across else (0, step), colour)
    strip = pygame.transform.smoothscale(strip, (length, 1) if across else (1, length))
    return pygame.transform.scale(strip, size)


def round_off(surface: Surface, radius: int) -> Surface:
    """Cut the corners off a surface that has alpha, in place."""
    radius = min(radius, (min(surface.size) - 1) // 2)
    mask, frame = _rounded_corners(radius, WHITE, 0, None), surface.get_rect()
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        piece, place = Rect(0, 0, radius, radius), Rect(0, 0, radius, radius)
        setattr(piece, corner, getattr(mask.get_rect(), corner))
        setattr(place, corner, getattr(frame, corner))
        surface.blit(mask, place, piece, pygame.BLEND_RGBA_MULT)
    return surface


@remembered
def plate(size: Size, radius: int, top: Colour, bottom: Colour, edge: Colour, line: int) -> Surface:
    """A shaded, outlined, rounded rectangle: the ground of every panel and button."""
    surface = gradient(size, (top, bottom))
    if line:
        surface.blit(rounded(size, radius, edge, line))
    return round_off(surface, radius)


@remembered
def _halo_corners(spread: int, colour: Colour) -> Surface:
    side = 4 * spread + 1
    small = blank((side, side), colour)
    strength = colour[3] if len(colour) == 4 else 255
    for inset in range(2 * spread):
        share = (inset + 1) / (2 * spread)
        alpha = round(strength * share * share * (3 - 2 * share))
        frame = small.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(small, with_alpha(colour, alpha), frame, 0, 2 * spread - inset)
    return small


@remembered
def halo(size: Size, spread: int, colour: Colour) -> Surface:
    """A soft glow or shadow that reaches `spread` beyond a rectangle of this size."""
    spread = max(1, min(spread, (min(size) - 1) // 2))
    return _stretched(_halo_corners(spread, colour), (size[0] + 2 * spread, size[1] + 2 * spread))


@remembered
def flash(diameter: int, colour: Colour) -> Surface:
    """A round glow that fades to nothing at its rim."""
    small = blank((64, 64), colour)
    for radius in range(32, 0, -1):
        pygame.draw.circle(
            small, with_alpha(colour, round(255 * (1 - radius / 32) ** 1.6)), (32, 32), radius
        )
    return pygame.transform.smoothscale(small, (diameter, diameter))


def silhouette(picture: Surface, colour: Colour) -> Surface:
    shape = picture.copy()
    shape.fill((0, 0, 0, colour[3] if len(colour) == 4 else 255), None, pygame.BLEND_RGBA_MULT)
    shape.fill(with_alpha(colour, 0), None, pygame.BLEND_RGBA_ADD)
    return shape


def blit_faded(surface: Surface, picture: Surface, place: Rect, opacity: float) -> None:
    if opacity >= 1:
        surface.blit(picture, place)
    elif opacity > 0:
        # The picture may be shared, but a copy would cost as much as drawing it.
        usual = picture.get_alpha()
        # SDL blends ten times more slowly at 255 than just under it.
        picture.set_alpha(round(254 * opacity))
        surface.blit(picture, place)
        picture.set_alpha(usual)


def draw_arrow(surface: Surface, points: Sequence[Vector2], width: float, colour: Colour) -> None:
    """A line through the points that ends in a head, outlined so that it reads on any ground."""
    heading = points[-1] - points[-2]
    if heading.length() < 1:
        return
    head = min(width * 3.2, heading.length())
    heading.normalize_ip()
    neck = points[-1] - heading * head
    for ink, extra in (((24, 18, 12), max(1.5, width / 4)), (colour, 0)):
        half = width / 2 + extra
        for start, end in pairwise([*points[:-1], neck]):
            if (end - start).length() >= 1:
                side = (end - start).normalize().rotate(90) * half
                _smooth_polygon(surface, ink, [start + side, end + side, end - side, start - side])
            pygame.draw.aacircle(surface, ink, start, half)
        wing, back = heading.rotate(90) * (head * 0.55 + 2 * extra), neck - heading * extra
        tip = points[-1] + heading * 2 * extra
        _smooth_polygon(surface, ink, [tip, back + wing, back - wing])
    pygame.draw.aacircle(surface, colour, neck, width / 2)


def _smooth_polygon(surface: Surface, colour: Colour, points: list[Vector2]) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)
