"""People's colours, each with a shape of its own, which text can hold like a letter."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from lnoe_gui.storage.person import INKS, Ink, Person
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.theme import Colour

_Points = tuple[tuple[float, float], ...]


class Look(NamedTuple):
    colour: Colour
    points: _Points
    """In a square of side 10."""


def _arc(x: float, radius: float, start: int, end: int) -> _Points:
    angles = map(math.radians, range(start, end, 10 if end > start else -10))
    return tuple((x + radius * math.cos(at), 5 + radius * math.sin(at)) for at in angles)


def _corners(*numbers: float) -> _Points:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


_CROSS = _corners(3, 0, 7, 0, 7, 3, 10, 3, 10, 7, 7, 7, 7, 10, 3, 10, 3, 7, 0, 7, 0, 3, 3, 3)
LOOKS: dict[Ink, Look] = {
    "blue": Look((104, 176, 255), _arc(5, 4.7, 0, 360)),  # circle
    "orange": Look((255, 158, 64), _corners(5, 0, 10, 9.5, 0, 9.5)),  # triangle
    "violet": Look((194, 150, 255), _corners(5, 0, 10, 5, 5, 10, 0, 5)),  # diamond
    "teal": Look((72, 222, 208), _corners(1, 1, 9, 1, 9, 9, 1, 9)),  # square
    "pink": Look((255, 140, 200), _CROSS),  # cross
    "yellow": Look((250, 236, 96), _corners(7, 0, 6, 4, 10, 4, 3, 10, 4, 6, 0, 6)),  # bolt
    "white": Look((238, 240, 248), _arc(5.5, 5, 50, 320) + _arc(8.7, 3.8, 270, 80)),  # moon
    "red": Look((255, 104, 96), _corners(1, 0, 9, 0, 6, 5, 9, 10, 1, 10, 4, 5)),  # hourglass
}
LETTERS: dict[str, Ink] = {chr(0xF0000 + index): ink for index, ink in enumerate(INKS)}
"""Letters of private use, which no name can hold. `text` draws each as its mark."""
_LETTER_OF = {ink: letter for letter, ink in LETTERS.items()}
_OVERSAMPLE = 4


def colour_of(person: Person) -> Colour:
    return LOOKS[person.colour].colour


def sign(person: Person) -> str:
    """The mark alone, for any label, button or paragraph."""
    return _LETTER_OF[person.colour]


def signed(person: Person) -> str:
    """The mark and the name."""
    return sign(person) + person.name


@remembered
def mark(ink: Ink, side: int) -> Surface:
    """Edged with dark, so that it reads on any ground."""
    look, large = LOOKS[ink], shapes.blank((side * _OVERSAMPLE,) * 2, theme.NIGHT)
    edge = max(1, side / 12) * _OVERSAMPLE
    unit = (large.width - 2 * edge) / 10
    points = [pygame.Vector2(edge + x * unit, edge + y * unit) for x, y in look.points]
    for angle in range(0, 360, 30):
        shift = pygame.Vector2(edge, 0).rotate(angle)
        pygame.draw.polygon(large, theme.NIGHT, [point + shift for point in points])
    pygame.draw.polygon(large, look.colour, points)
    return pygame.transform.smoothscale(large, (side, side))
