"""Cards on their way between piles, hands and Heroes."""

from collections.abc import Callable
from math import pi, sin

import pygame
from pygame import Vector2

from lnoe_gui.last_night.model.events import Spot
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.panels.card_faces import card_size


def draw_flying_cards(
    canvas: Canvas, stage: Stage, place_of: Callable[[Spot, Side], tuple[int, int]]
) -> None:
    for flight in stage.props_of(props.FlyingCard):
        done = flight.eased
        start, end = place_of(flight.source, flight.side), place_of(flight.target, flight.side)
        place = Vector2(start).lerp(end, done) - Vector2(0, sin(done * pi) * canvas.px(60))
        picture = art.card_picture(flight.card, flight.side)
        face = pictures.covering(picture, card_size(canvas.px(110)), canvas.px(8))
        turned = pygame.transform.rotozoom(face, 14 * (1 - 2 * done), 0.55 + 0.6 * sin(done * pi))
        canvas.put(turned, (place.x, place.y))
