"""Dice, at rest and tumbling, and a docked throw with its meaning."""

from math import cos, pi

import pygame
from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_left, cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.props import INKS, TUMBLE_SECONDS, DiceThrow

_THROWN_DIE, _GAP, _MARGIN = 46, 6, 10
_MOST_IN_A_LINE = 4


def draw_die(
    canvas: Canvas,
    rect: Rect,
    side: Side,
    face: int,
    *,
    landed: float = 1,
    index: int = 0,
    deciding: bool | None = None,
    gentle: bool = False,
) -> None:
    """A deciding die is ringed and underlined; one that does not count is dimmed.

    `landed` is the share of its tumble that is over. The faces that pass tell nothing of its own.
    """
    left = 1 - landed
    if left > 0 and gentle:
        canvas.box(rect, theme.EDGE, 10, 2, theme.WELL)
        return
    if left > 0:
        passing = (index * 2 + round(left * 7) * (index % 2 * 4 + 1)) % 6 + 1
        picture = pictures.scaled(art.die(side, passing), rect.size)
        spin = left * left * (400 + 70 * index) * (1 if index % 2 else -1)
        bounce = abs(cos((1 - left) * (2.5 * pi))) * left * rect.height * 0.55
        canvas.put(
            pygame.transform.rotozoom(picture, spin, 1), (rect.centerx, rect.centery - bounce)
        )
        return
    if deciding:
        canvas.glow(rect.inflate(-canvas.px(4), -canvas.px(4)), theme.GOLD, 9)
        bar = Rect(0, 0, rect.width * 0.6, canvas.px(4))
        bar.midtop = rect.centerx, rect.bottom + canvas.px(3)
        canvas.box(bar, theme.GOLD, 2)
    picture = pictures.scaled(art.die(side, face), rect.size)
    shapes.blit_faded(canvas.surface, picture, rect, 0.68 if deciding is False else 1)


def dice_row(rect: Rect, count: int, largest: int, gap: int) -> list[Rect]:
    """Places for dice, centred in a rectangle, on two lines if they would be too small on one."""
    lines = 1 if count * (largest * 0.62 + gap) <= rect.width else 2
    across = -(-count // lines)
    side = max(
        4,
        min(
            largest,
            (rect.width + gap) // max(1, across) - gap,
            rect.height // lines - gap * (lines - 1),
        ),
    )
    places = []
    for index in range(count):
        line, column = divmod(index, across)
        in_line = min(across, count - line * across)
        place = Rect(0, 0, side, side)
        place.centerx = round(rect.centerx + (column - (in_line - 1) / 2) * (side + gap))
        place.centery = round(rect.centery + (line - (lines - 1) / 2) * (side + gap))
        places.append(place)
    return places


def _throw_parts(canvas: Canvas, throw: DiceThrow, rect: Rect) -> tuple[Rect, Rect, Rect]:
    """The places of the thrower's portrait, the words and the dice."""
    side, gap = canvas.px(_THROWN_DIE), canvas.px(_GAP)
    room = rect.inflate(-2 * canvas.px(_MARGIN), -2 * canvas.px(_MARGIN))
    portrait = cut_left(room, side, 2 * gap) if throw.portrait else Rect()
    tray = cut_right(room, min(len(throw.roll.faces), _MOST_IN_A_LINE) * (side + gap), gap)
    return portrait, room, tray


def throw_height(canvas: Canvas, throw: DiceThrow, width: int) -> int:
    """It grows only as the dice land, since the length of its words would tell the result."""
    _, words, _ = _throw_parts(canvas, throw, Rect(0, 0, width, 0))
    told = throw.roll.text if throw.elapsed >= TUMBLE_SECONDS else ""
    height = canvas.height(told, words.width, face="bold")
    return max(height, canvas.px(_THROWN_DIE)) + 2 * canvas.px(_MARGIN)


def draw_throw(canvas: Canvas, rect: Rect, throw: DiceThrow, *, gentle: bool) -> None:
    """What a roll means is told only once it has landed."""
    roll, landed = throw.roll, throw.elapsed / TUMBLE_SECONDS
    canvas.plate(rect, (30, 33, 44), (14, 16, 24), theme.mix(INKS[roll.side], theme.NIGHT, 0.4), 10)
    portrait, words, tray = _throw_parts(canvas, throw, rect)
    if portrait:
        canvas.put(pictures.medallion(throw.portrait, portrait.width), portrait.center)
    if landed >= 1:
        canvas.paragraph(roll.text, words, face="bold", middle=True)
    else:
        cause = all_rules()[roll.rule].title if roll.rule else "Rolling"
        canvas.label(f"{cause}…", words, colour=theme.GREY, face="italic")
    places = dice_row(tray, len(roll.faces), canvas.px(_THROWN_DIE), canvas.px(_GAP))
    for index, (face, place) in enumerate(zip(roll.faces, places, strict=True)):
        deciding = face >= roll.need if roll.need else None
        draw_die(
            canvas,
            place,
            roll.side,
            face,
            landed=landed,
            index=index,
            deciding=deciding,
            gentle=gentle,
        )
