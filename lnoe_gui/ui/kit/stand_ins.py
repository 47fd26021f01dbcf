"""Pictures for a player's own Heroes and cards: theirs if they gave one, or else a drawn one."""

from contextlib import suppress
from zlib import crc32

import pygame
from pygame import Color, Rect, Surface

from lnoe_gui.errors import InputError
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.shapes import Size, blank, flash, round_off
from lnoe_gui.user_content.folders import picture_of

CARD_KINDS = {"noches/cards": "noches card"}
"""The kind of a player's file, by the folder of its pictures."""
_CARD_ART = (512, 384)
_SIDE = 384
_BASE = Rect(97, 262, 190, 100)
"""Where a shipped miniature's is."""
_CARD = Rect(110, 62, 164, 250)
_DECAY = (132, 178, 112, 255)


def stand_in(name: str, *, is_shipped: bool) -> Surface | None:
    """What to show in place of a portrait, a miniature or a card's picture, if anything."""
    folder, _, figure = name.rpartition("/")
    if folder in CARD_KINDS:
        own = _own_picture(CARD_KINDS[folder], figure, _CARD_ART)
        return own if own or is_shipped else _emblem(figure)
    if folder == "portraits":
        return _own_portrait(figure) if is_shipped else portrait(figure)
    return None if is_shipped else miniature(figure)


def _own_portrait(hero: str) -> Surface | None:
    return _own_picture("hero", hero, (_SIDE, _SIDE))


def _own_picture(kind: str, name: str, size: Size) -> Surface | None:
    """The picture that the player has put beside a file, cut to fill the size."""
    if path := picture_of(kind, name):
        from lnoe_gui.tiled.picture_files import load_picture

        with suppress(InputError):
            loaded = load_picture(path)
            width, height = Rect((0, 0), size).fit(loaded.get_rect()).size
            cut = blank((max(1, width), max(1, height)))
            cut.fill(theme.PANEL_TOP)
            # In a tall picture the face is usually near the top.
            cut.blit(loaded, ((cut.width - loaded.width) // 2, (cut.height - loaded.height) // 4))
            return pygame.transform.smoothscale(cut, size)
    return None


def portrait(hero: str) -> Surface:
    return _own_portrait(hero) or _silhouette(hero)


def miniature(name: str) -> Surface:
    """Of "jo-left", or of "zombie-jo-right"."""
    kind = name.rpartition("-")[0]
    hero = kind.removeprefix("zombie-")
    is_risen = hero != kind
    face = portrait(hero)
    if is_risen:
        face = pygame.transform.grayscale(face)
        face.fill(_DECAY, special_flags=pygame.BLEND_RGBA_MULT)
    # Drawn large and scaled down, for smooth edges.
    base, card = (Rect([2 * n for n in rect]) for rect in (_BASE, _CARD))
    edge = theme.ROT if is_risen else theme.GOLD
    picture = blank((2 * _SIDE, 2 * _SIDE))
    pygame.draw.ellipse(picture, theme.mix(edge, theme.NIGHT, 0.35), base.move(0, 22))
    pygame.draw.ellipse(picture, edge, base)
    pygame.draw.ellipse(picture, (96, 92, 88), base.inflate(-56, -34))
    pygame.draw.rect(picture, edge, card, border_radius=44)
    inside = card.inflate(-24, -24)
    shown = face.subsurface(inside.fit(face.get_rect()))
    picture.blit(round_off(pygame.transform.smoothscale(shown, inside.size), 34), inside)
    clip = Rect(0, 0, 200, 40)
    clip.center = card.midbottom
    pygame.draw.rect(picture, (44, 44, 52), clip, border_radius=12)
    return pygame.transform.smoothscale(picture, (_SIDE, _SIDE))


def _hue_of(name: str) -> int:
    return crc32(name.encode(errors="replace")) % 360


def _sky(hue: int, size: Size, light: int = 80) -> Surface:
    sky = blank((1, 2))
    sky.set_at((0, 0), Color.from_hsva(hue, 48, light, 100))
    sky.set_at((0, 1), Color.from_hsva(hue, 70, light * 3 // 8, 100))
    return pygame.transform.smoothscale(sky, size)


def _initials(name: str, size: int) -> Surface:
    letters = "".join(word[:1] for word in name.split("-")[:2]).upper()
    return text.rendered(letters, "bold", size, theme.IVORY)


def _emblem(card: str) -> Surface:
    """A moon with the id's initials, over pines, in a colour that the id picks."""
    hue, (width, height) = _hue_of(card), (2 * side for side in _CARD_ART)
    picture, centre = _sky(hue, (width, height), 46), (width // 2, height * 9 // 20)
    glow = flash(height * 3 // 2, theme.IVORY)
    picture.blit(glow, glow.get_rect(center=centre))
    pygame.draw.circle(picture, Color.from_hsva(hue, 60, 24, 100), centre, 236)
    pygame.draw.circle(picture, theme.GOLD, centre, 236, 14)
    for index, x in enumerate(range(0, width + 1, 64)):
        top = height - 90 - abs(x - centre[0]) // 4 - index * hue % 50
        pine = ((x - 70, height), (x, top), (x + 70, height))
        pygame.draw.polygon(picture, Color.from_hsva(hue, 50, 9, 100), pine)
    letters = _initials(card, 260)
    picture.blit(letters, letters.get_rect(center=centre))
    return pygame.transform.smoothscale(picture, _CARD_ART)


def _silhouette(hero: str) -> Surface:
    """A bust with the id's initials, on a colour that the id picks."""
    side, hue = 2 * _SIDE, _hue_of(hero)
    picture = _sky(hue, (side, side))
    ink = Color.from_hsva(hue, 45, 13, 100)
    pygame.draw.ellipse(picture, ink, (234, 110, 300, 360))
    pygame.draw.rect(picture, ink, (319, 420, 130, 120))
    pygame.draw.ellipse(picture, ink, (74, 495, 620, 560))
    letters = _initials(hero, 170)
    picture.blit(letters, letters.get_rect(center=(side // 2, 290)))
    return pygame.transform.smoothscale(picture, (_SIDE, _SIDE))
