"""The scenes of great moments. With reduced motion each is a still picture that fades."""

from math import sin
from random import Random

import pygame
from pygame import Rect, Surface

from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.shapes import Size
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_bottom
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.props import Tableau
from lnoe_gui.ui.noches.layout import inset, spread

_LOOKS: dict[str, tuple[str, Colour, Colour]] = {
    "slaying": (art.VILLAGE, (130, 76, 50), theme.GOLD),
    "death": (art.OVERRUN, (160, 56, 60), theme.ROSE),
    "feeding": (art.VILLAGE, (170, 110, 70), theme.GOLD),
    "last-night": (art.SUNRISE, (120, 96, 150), theme.GOLD),
    "sunrise": (art.SUNRISE, (255, 255, 255), theme.GOLD),
    "overrun": (art.OVERRUN, (255, 255, 255), theme.ROSE),
}
"""Each kind's picture, the light on it, and the colour of its title."""
_STILL = 0.55
"""The moment that stands for the whole."""
_FLAME = (
    (26, theme.BLOOD),
    (36, theme.BLOOD),
    (44, theme.EMBER),
    (40, theme.EMBER),
    (24, (255, 240, 170)),
)
"""From its tip to its root."""
_chance = Random(7)
_SPARKS = [(_chance.random(), _chance.random(), _chance.random()) for _ in range(48)]


def draw_tableau(canvas: Canvas, rect: Rect, tableau: Tableau, *, gentle: bool) -> None:
    picture, light, colour = _LOOKS[tableau.kind]
    share, opacity = _STILL if gentle else tableau.share, tableau.opacity(0.15)
    # It is drawn in place, and the table faded over it, since a see-through sheet is slow.
    sheet = Canvas(canvas.surface.subsurface(rect), canvas.text_size, canvas.scale)
    sheet.overflows = canvas.overflows
    table = sheet.surface.copy() if opacity < 1 else None
    # A click ends it, and never reaches what lies beneath.
    canvas.spot((Thing.SCENE,), rect, Reach.MOUSE_ONLY)
    sheet.surface.blit(_setting(picture, rect.size, light))
    room = inset(canvas, sheet.rect, 18, 14)
    words = cut_bottom(room, canvas.px(34))
    title = cut_bottom(room, canvas.px(58), canvas.px(8))
    if tableau.kind in ("last-night", "sunrise"):
        _draw_first_light(sheet, share)
        room = cut_bottom(room, room.height * 2 // 5)
    count = max(1, len(tableau.cast))
    gap = canvas.px(12)
    width = min(room.height * 4 // 3 if count == 1 else room.height, room.width // count - gap)
    places = spread(room, count, (width, min(room.height, width * 5 // 4)), gap)
    for (card, label), place in zip(tableau.cast, places, strict=False):
        if tableau.kind == "slaying":
            _draw_burning(sheet, place, card, share, sparks=not gentle)
        elif tableau.kind == "death":
            _draw_dying(sheet, place, card, share)
        else:
            _draw_living(sheet, place, card, label, is_dead=tableau.kind == "overrun")
    sheet.label(tableau.title.upper(), title, 50, colour, "heading", "centre")
    sheet.label(tableau.words, words, 24, align="centre")
    pygame.draw.rect(sheet.surface, colour, sheet.rect, canvas.px(1.6))
    if table:
        table.set_alpha(round(254 * (1 - opacity)))
        sheet.surface.blit(table)


@remembered
def _setting(picture: str, size: Size, light: Colour) -> Surface:
    """Dark at the foot, where the words go."""
    setting = pictures.backdrop(picture, size).copy()
    lights = [light, light, theme.mix(light, theme.NIGHT, 0.6), theme.mix(light, theme.NIGHT, 0.92)]
    setting.blit(shapes.gradient(size, lights), special_flags=pygame.BLEND_RGB_MULT)
    return setting


def _draw_first_light(sheet: Canvas, share: float) -> None:
    glow = shapes.flash(sheet.rect.height * 3 // 2, (255, 196, 120))
    centre = sheet.rect.width * 0.62, sheet.rect.height * (0.7 - 0.55 * share)
    sheet.put(glow, centre)


def _draw_burning(sheet: Canvas, place: Rect, card: str, share: float, *, sparks: bool) -> None:
    """A line of fire climbs the vampire, and leaves ash."""
    name, burnt = art.card_picture(card), min(1, max(0, share * 1.5 - 0.2))
    sheet.tile(name, place, 8, grey=True)
    edge = round(place.height * (1 - burnt))
    whole = pictures.covering(name, place.size, sheet.px(8))
    sheet.surface.blit(whole, place, (0, 0, place.width, edge))
    spark = shapes.flash(sheet.px(16), theme.GOLD)
    for across, lit_at, drift in _SPARKS:
        x = place.left + across * place.width
        if 0 < burnt < 1:
            lick = 0.5 + 0.5 * sin(40 * drift + 26 * share)
            for step, (side, colour) in enumerate(_FLAME):
                y = place.top + edge - sheet.px(16) * lick * drift * (len(_FLAME) - 1 - step)
                sheet.put(
                    shapes.flash(sheet.px(side), colour), (x, y + (lit_at - 0.5) * sheet.px(18))
                )
        if sparks and (age := share * 1.5 - 0.2 - lit_at) > 0:
            y = place.bottom - place.height * (lit_at + age * (0.6 + drift))
            sheet.put(spark, (x + (drift - 0.3) * age * place.width, y))


def _draw_dying(sheet: Canvas, place: Rect, card: str, share: float) -> None:
    name = art.card_picture(card)
    sheet.tile(name, place, 8, grey=True)
    alive = pictures.covering(name, place.size, sheet.px(8))
    shapes.blit_faded(sheet.surface, alive, place, 1.3 - 2.4 * share)


def _draw_living(sheet: Canvas, place: Rect, card: str, label: str, *, is_dead: bool) -> None:
    sheet.shadow(place)
    sheet.tile(art.card_picture(card), place, 8, grey=is_dead)
    if label:
        row = cut_bottom(place.copy(), sheet.px(38))
        sheet.box(row, (10, 12, 20, 225), 8)
        sheet.label(label, inset(sheet, row, 4, 0), 24, face="heading", align="centre")
