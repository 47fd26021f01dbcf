"""The signs that the end screen's map, line and list share."""

import pygame
from pygame import Rect, Surface

from lnoe_gui.last_night.telling.story import Story
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.theme import Colour

_COLOURS: tuple[Colour, ...] = (
    theme.GOLD,
    theme.SKY,
    (255, 128, 190),
    (128, 232, 176),
    theme.EMBER,
    (186, 156, 255),
    theme.IVORY,
    (220, 232, 96),
)
_STONE_TOP, _STONE_FOOT, _EARTH = (196, 200, 212), (104, 108, 126), (58, 40, 30)


def colour_of(story: Story, hero: int | None) -> Colour:
    """Each Hero has its own. What no Hero did is grey."""
    heroes = [life.hero.id for life in story.lives]
    return theme.FAINT if hero is None else _COLOURS[heroes.index(hero) % len(_COLOURS)]


@remembered
def skull(side: int, colour: Colour) -> Surface:
    """The mark of a kill."""
    mark = shapes.ellipse((side, side), theme.mix(theme.NIGHT, colour, 0.22)).copy()
    mark.blit(shapes.ellipse(mark.size, colour, max(2, side // 12)))
    bone = pictures.scaled("tokens/skull", (round(side * 0.66),) * 2)
    mark.blit(bone, bone.get_rect(center=mark.get_rect().center))
    return mark


@remembered
def headstone(portrait: str, width: int) -> Surface:
    """With the Hero's face on it, on a mound."""
    grave = shapes.blank((round(width * 1.4), round(width * 1.5)))
    mound = Rect(0, 0, grave.width, width // 2).move_to(bottom=grave.height)
    grave.blit(shapes.ellipse(mound.size, theme.NIGHT), mound)
    heap = mound.inflate(-width // 10, -width // 10)
    grave.blit(shapes.ellipse(heap.size, _EARTH), heap)
    # Only its top is round, so a taller one is cut off at the ground.
    stone = shapes.plate(
        (width, 2 * width), width // 2, _STONE_TOP, _STONE_FOOT, theme.NIGHT, max(2, width // 20)
    )
    left = (grave.width - width) // 2
    grave.blit(stone, (left, 0), (0, 0, width, mound.centery))
    face = Rect(0, 0, width * 0.7, width * 0.7).move_to(centerx=grave.width // 2, top=width // 7)
    rim = face.inflate(width // 12, width // 12)
    grave.blit(shapes.ellipse(rim.size, theme.INK), rim)
    grave.blit(pygame.transform.grayscale(pictures.medallion(portrait, face.width)), face)
    for row, share in enumerate((0.5, 0.32)):
        carved = Rect(0, face.bottom + width * (0.13 + row * 0.12), width * share, width // 20 + 1)
        grave.fill(theme.EDGE, carved.move_to(centerx=face.centerx))
    return grave
