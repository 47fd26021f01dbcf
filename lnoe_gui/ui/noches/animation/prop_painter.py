"""Draws what an event puts on the table for a moment, over the panels."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.keys import Key
from lnoe_gui.noches.setup import Setup
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.props import Flight, Floater, Showing, Slash, Tableau, Token
from lnoe_gui.ui.noches.animation.tableaux import draw_tableau
from lnoe_gui.ui.noches.layout import Layout, inset
from lnoe_gui.ui.noches.panels.card_faces import card_back, card_face, rule_of
from lnoe_gui.ui.play.props import Prop

_FADE_SECONDS = 0.18
_CLAW = ((1, 0), (0.56, 0.53), (0, 1), (0.47, 0.44))


class PropPainter:
    def __init__(self, setup: Setup, place_of: Callable[[Key], Rect | None]) -> None:
        self._setup = setup
        self._place_of = place_of
        self._starts: dict[int, tuple[Flight, Rect | None]] = {}

    def note_starts(self, props: list[Prop]) -> None:
        """Call before the panels are redrawn, while a card's old place is still known."""
        self._starts = {
            id(prop): self._starts.get(id(prop)) or (prop, self._place_of(prop.start))
            for prop in props
            if isinstance(prop, Flight)
        }

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        props: list[Prop],
        choices: Sequence[Rect],
        *,
        gentle: bool,
    ) -> None:
        """With `gentle`, things fade in where they are going. Words keep off the `choices`."""
        village = layout.village
        for prop in props:
            if prop.elapsed < 0:
                continue
            canvas.cover()
            match prop:
                case Flight():
                    self._draw_flight(canvas, village, prop, gentle=gentle)
                case Token():
                    self._draw_token(canvas, prop, gentle=gentle)
                case Floater():
                    self._draw_floater(canvas, prop, choices, gentle=gentle)
                case Slash():
                    self._draw_slash(canvas, prop, gentle=gentle)
                case Showing():
                    self._draw_showing(canvas, village, prop)
                case Tableau():
                    screen = inset(canvas, village.union(layout.piles), 6, 7)
                    draw_tableau(canvas, screen, prop, gentle=gentle)

    def _draw_flight(self, canvas: Canvas, village: Rect, flight: Flight, *, gentle: bool) -> None:
        middle = Rect(village.center, (1, 1))
        start = _card_shaped(self._starts[id(flight)][1] or middle)
        end = _card_shaped(self._place_of(flight.end) or middle)
        card, share = self._setup.card[flight.card], 1 if gentle else flight.eased
        largest = max(start, end, key=lambda rect: rect.width).size
        size = Vector2(start.size).lerp(end.size, share)
        picture = card_face(card, largest)
        if flight.turns_over and not gentle:
            size.x *= abs(cos(share * pi))
            picture = picture if share > 0.5 else card_back(card, largest)
        picture = pygame.transform.smoothscale(picture, (max(2, size.x), max(2, size.y)))
        centre = Vector2(start.center).lerp(end.center, share)
        centre.y -= sin(share * pi) * canvas.px(30)
        canvas.put(picture, (centre.x, centre.y), flight.share if gentle else 1)

    def _draw_token(self, canvas: Canvas, token: Token, *, gentle: bool) -> None:
        start, end = self._place_of(token.start), self._place_of(token.end)
        if start and end:
            centre = Vector2(start.center).lerp(end.center, 1 if gentle else token.eased)
            art.draw_icon(canvas, token.icon, (centre.x, centre.y), canvas.px(64))

    def _draw_floater(
        self, canvas: Canvas, floater: Floater, choices: Sequence[Rect], *, gentle: bool
    ) -> None:
        place = self._place_of(floater.place)
        if place is None:
            return
        words = text.rendered(floater.words, "heading", canvas.type_px(30), floater.colour)
        side, pad = words.height * bool(floater.icon), canvas.px(10)
        sheet = canvas.sheet((words.width + side + 2 * pad, words.height + canvas.px(4)))
        sheet.box(sheet.rect, floater.colour, 20, 1.5, (8, 10, 18, 235))
        if side:
            icon = pictures.scaled(art.icon(floater.icon), (side * 4 // 5,) * 2)
            sheet.put(icon, (pad + side * 0.4, sheet.rect.centery))
        sheet.surface.blit(words, (pad + side, canvas.px(2)))
        rise = 0 if gentle else floater.share * canvas.px(34)
        # Beside the Blood, so that the new figure can be read.
        x = (
            place.right + sheet.rect.width * 0.55
            if floater.place[0] == Thing.BLOOD
            else place.centerx
        )
        y = place.bottom - canvas.px(24) if floater.place[0] == Thing.PANEL else place.centery
        if sheet.surface.get_rect(center=(x, y - rise)).collidelist(choices) < 0:
            canvas.put(sheet.surface, (x, y - rise), _opacity(floater))

    def _draw_slash(self, canvas: Canvas, slash: Slash, *, gentle: bool) -> None:
        place = self._place_of(slash.place)
        if place is None:
            return
        side, left = min(place.size) * 3 // 4, 1 - slash.share
        if not gentle:
            canvas.put(shapes.flash(side * 3 // 2, slash.colour), place.center, left)
        claw = shapes.polygon((side, side), _CLAW, slash.colour)
        for offset in (-0.14, 0, 0.14):
            centre = place.centerx + offset * side, place.centery + offset * side * 0.6
            canvas.put(claw, centre, 2 * left)

    def _draw_showing(self, canvas: Canvas, village: Rect, showing: Showing) -> None:
        card, sheet = self._setup.card[showing.card], canvas.sheet(inset(canvas, village, 6).size)
        art.draw_placard(sheet, sheet.rect, theme.GOLD)
        room = inset(canvas, sheet.rect, 16)
        picture = cut_left(room, min(room.width // 2, room.height * 4 // 3), canvas.px(32))
        sheet.tile(art.card_picture(card.id), picture, 8)
        head, foot = cut_top(room, room.height // 3), cut_bottom(room, room.height // 3)
        sheet.paragraph(showing.caption.upper(), head, 48, theme.GOLD, "heading", middle=True)
        sheet.paragraph(rule_of(card), room, 30, middle=True)
        sheet.paragraph(card.flavour, foot, 22, theme.GREY, "italic", middle=True)
        _put_faded(canvas, sheet.surface, village.center, showing)


def _put_faded(canvas: Canvas, picture: Surface, centre: tuple[int, int], prop: Prop) -> None:
    canvas.put(picture, centre, _opacity(prop))


def _opacity(prop: Prop) -> float:
    return min(prop.elapsed + 0.05, prop.duration - prop.elapsed) / _FADE_SECONDS


def _card_shaped(place: Rect) -> Rect:
    """A pile or a seat is wide, and a card goes into the middle of it."""
    if place.width <= place.height * 1.1:
        return place
    return Rect(0, 0, 2, 3).fit(place)
