"""A pictured card that can be chosen."""

from collections.abc import Callable

from pygame import Rect, Surface

from lnoe_gui.keys import Key
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas

_RADIUS = 10


def poster(
    canvas: Canvas,
    rect: Rect,
    picture: str,
    key: Key,
    action: Callable[[], object],
    *,
    is_chosen: bool = False,
    is_grey: bool = False,
    foot: float = 0.16,
) -> Rect:
    """The picture fades into a dark `foot`, a share of the height. Returns the room for words."""
    is_pointed = canvas.spot(key, rect.copy(), action=action)
    if is_pointed or is_chosen:
        canvas.glow(rect, theme.with_alpha(theme.GOLD, 170), 10)
    canvas.surface.blit(_face(picture, rect.size, canvas.px(_RADIUS), foot, is_grey), rect)
    edge = theme.GOLD if is_pointed or is_chosen else theme.EDGE if is_grey else theme.BRASS
    canvas.box(rect, edge, _RADIUS, 3.5 if is_chosen else 1.6)
    return rect.inflate(-canvas.px(22), -canvas.px(20))


@remembered
def _face(picture: str, size: shapes.Size, radius: int, foot: float, is_grey: bool) -> Surface:
    face, width, height = shapes.blank(size), size[0], round(size[1] * (1 - foot))
    face.fill(theme.NIGHT)
    paint = pictures.greyed if is_grey else pictures.covering
    face.blit(paint(pictures.shipped(picture), (width, height)))
    dusk = [theme.with_alpha(theme.NIGHT, alpha) for alpha in (0, 90, 215, 255)]
    shade = shapes.gradient((width, height * 2 // 5), dusk)
    face.blit(shade, (0, height - shade.height))
    return shapes.round_off(face, radius)
