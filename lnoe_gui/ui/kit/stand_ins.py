"""A portrait and miniatures for a Hero who has no shipped art: a card standee on a base."""

import pygame
from pygame import Color, Rect, Surface

from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.shapes import blank, round_off
from lnoe_gui.ui.kit.stand_in_cards import card_art, card_icon, hue_of, own_picture, shaded

_CARD_KINDS = {"cards": "card", "noches/cards": "noches card"}
"""The kind of a player's file, by the folder of its pictures."""
_SIDE = 384
_BASE = Rect(97, 262, 190, 100)
"""Where a shipped miniature's is."""
_CARD = Rect(110, 62, 164, 250)
_DECAY = (132, 178, 112, 255)


def stand_in(name: str, *, is_shipped: bool) -> Surface | None:
    """What to show in place of a portrait, a miniature, a card's art or an item, if anything."""
    folder, _, figure = name.rpartition("/")
    if folder in _CARD_KINDS:
        return card_art(_CARD_KINDS[folder], figure, is_shipped=is_shipped)
    if folder == "items":
        return card_icon("card", figure, is_shipped=is_shipped)
    if folder == "portraits":
        return _own_portrait(figure) if is_shipped else portrait(figure)
    return None if is_shipped else miniature(figure)


def _own_portrait(hero: str) -> Surface | None:
    """The picture that the player has put beside the Hero's sheet, cut square."""
    own = own_picture("hero", hero)
    if own is None:
        return None
    side = min(own.size)
    square = blank((side, side))
    square.fill(theme.PANEL_TOP)
    # In a tall picture the face is usually near the top.
    square.blit(own, ((side - own.width) // 2, (side - own.height) // 4))
    return pygame.transform.smoothscale(square, (_SIDE, _SIDE))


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


def _silhouette(hero: str) -> Surface:
    """A bust with the id's initials, on a colour that the id picks."""
    side, hue = 2 * _SIDE, hue_of(hero)
    sky = Color.from_hsva(hue, 48, 80, 100), Color.from_hsva(hue, 70, 30, 100)
    picture = shaded((side, side), *sky)
    ink = Color.from_hsva(hue, 45, 13, 100)
    pygame.draw.ellipse(picture, ink, (234, 110, 300, 360))
    pygame.draw.rect(picture, ink, (319, 420, 130, 120))
    pygame.draw.ellipse(picture, ink, (74, 495, 620, 560))
    initials = "".join(word[:1] for word in hero.split("-")[:2]).upper()
    letters = text.rendered(initials, "bold", 170, theme.IVORY)
    picture.blit(letters, letters.get_rect(center=(side // 2, 290)))
    return pygame.transform.smoothscale(picture, (_SIDE, _SIDE))
