"""Art and an icon for a player's card: its own picture, or a seal under a night sky."""

from contextlib import suppress
from random import Random
from zlib import crc32

import pygame
from pygame import Color, Rect, Surface

from lnoe_gui.errors import InputError
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.shapes import Size, blank, ellipse
from lnoe_gui.user_content.folders import picture_of

_ART = (512, 384)
_ICON = 256
_SMALL_WORDS = ("a", "an", "and", "in", "of", "the", "to")


def card_art(kind: str, card: str, *, is_shipped: bool) -> Surface | None:
    """None if the game's own picture will do."""
    own = own_picture(kind, card)
    if own is None and is_shipped:
        return None
    if own and not _is_cut_out(own):
        return _covering(own, _ART)
    picture = _night(card)
    middle = Rect(0, 0, 290, 290) if own else Rect(0, 0, 214, 214)
    middle.center = picture.get_rect().center
    shown = _fitted(own, middle.size) if own else _seal(card, middle.width)
    picture.blit(shown, middle)
    return picture


def card_icon(kind: str, card: str, *, is_shipped: bool) -> Surface | None:
    own = own_picture(kind, card)
    if own is None:
        return None if is_shipped else _seal(card, _ICON)
    return _fitted(own, (_ICON, _ICON)) if _is_cut_out(own) else _seal(card, _ICON, own)


def own_picture(kind: str, card: str) -> Surface | None:
    if path := picture_of(kind, card):
        from lnoe_gui.tiled.picture_files import load_picture

        with suppress(InputError):
            loaded = load_picture(path)
            picture = blank(loaded.size)
            picture.blit(loaded)
            return picture
    return None


def _is_cut_out(picture: Surface) -> bool:
    return picture.get_at((0, 0)).a < 128


def _covering(picture: Surface, size: Size) -> Surface:
    crop = Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(crop) if crop else picture, size)


def _fitted(picture: Surface, size: Size) -> Surface:
    fitted = blank(size)
    place = picture.get_rect().fit(fitted.get_rect())
    fitted.blit(pygame.transform.smoothscale(picture, place.size), place)
    return fitted


def hue_of(card: str) -> int:
    return crc32(card.encode(errors="replace")) % 360


def shaded(size: Size, *colours: Color) -> Surface:
    """From the top down."""
    strip = blank((1, len(colours)))
    for row, colour in enumerate(colours):
        strip.set_at((0, row), colour)
    return pygame.transform.smoothscale(strip, size)


def _night(card: str) -> Surface:
    """Stars, a moon and three ranks of firs, laid out by the id."""
    hue, chance = hue_of(card), Random(card)
    width, height = size = (1200, 900)
    dusk = ((70, 12), (62, 26), (44, 56), (30, 70))
    picture = shaded(size, *(Color.from_hsva(hue, s, v, 100) for s, v in dusk))
    for _ in range(70):
        star = chance.randrange(width), chance.randrange(height // 2)
        pygame.draw.circle(picture, Color.from_hsva(hue, 12, 78, 100), star, chance.randint(1, 3))
    moon = chance.choice((190, width - 190)), chance.randint(190, 280)
    pygame.draw.circle(picture, theme.IVORY, moon, 66)
    for ground, tall, value in ((660, 150, 34), (770, 230, 19), (900, 330, 7)):
        ink = Color.from_hsva(hue, 52, value, 100)
        picture.fill(ink, (0, ground, width, height))
        for x in range(0, width + tall, tall // 3):
            top, at = ground - tall * chance.uniform(0.45, 1), x + chance.randint(-20, 20)
            for tier in range(1, 6):
                foot, half = top + (ground - top) * tier / 4.5, tall * (0.04 + 0.045 * tier)
                peak = top + (ground - top) * (tier - 1) / 8
                pygame.draw.polygon(
                    picture, ink, ((at, peak), (at - half, foot), (at + half, foot))
                )
    return pygame.transform.smoothscale(picture, _ART)


def _seal(card: str, diameter: int, face: Surface | None = None) -> Surface:
    """A brass ring around a picture, or around the id's initials."""
    side, hue = 2 * diameter, hue_of(card)
    seal = _disc(shaded((side, side), Color(theme.GOLD), Color(theme.BRASS), Color(70, 50, 22)))
    inside = seal.get_rect().inflate(-side // 8, -side // 8)
    enamel = Color.from_hsva(hue, 66, 52, 100), Color.from_hsva(hue, 76, 16, 100)
    shown = _covering(face, inside.size) if face else shaded(inside.size, *enamel)
    seal.blit(_disc(shown), inside)
    if face is None:
        words = [word for word in card.split("-") if word not in _SMALL_WORDS] or [card]
        initials = "".join(word[:1] for word in words[:2]).upper()
        letters = text.rendered(initials, "heading", side * 12 // 25, theme.IVORY)
        letters = letters.subsurface(letters.get_bounding_rect())
        seal.blit(letters, letters.get_rect(center=inside.center))
    return pygame.transform.smoothscale(seal, (diameter, diameter))


def _disc(square: Surface) -> Surface:
    square.blit(ellipse(square.size, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return square
