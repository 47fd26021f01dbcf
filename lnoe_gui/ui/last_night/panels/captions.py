"""Banners, as subtitles in the caption lane, and the docked notices that are too long for it."""

from pygame import Rect, Surface

from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_top
from lnoe_gui.ui.last_night.animation.props import INKS, Banner, Notice

_FEATHER = 70
"""At each end of a caption, where its ground fades away."""
_MARGIN = 14
_SUBTITLE = 60


def draw_caption(canvas: Canvas, lane: Rect, banner: Banner) -> None:
    """At the foot of the lane, and no larger than its words need."""
    title, detail = banner.title.upper(), banner.detail
    feathers, margin = 2 * canvas.px(_FEATHER), canvas.px(_MARGIN)
    widest = max(canvas.width(title, theme.TITLE, "heading"), canvas.width(detail, theme.LARGE))
    width = min(lane.width, widest + 2 * feathers)
    height = canvas.line_px(theme.TITLE) * bool(title) + margin
    height += canvas.height(detail, width - feathers, theme.LARGE) * bool(detail)
    size = width, min(lane.height, height)
    picture = _caption(title, detail, banner.colour, size, canvas.scale, canvas.text_size)
    place = picture.get_rect(midbottom=lane.midbottom)
    shapes.blit_faded(canvas.surface, picture, place, banner.opacity())


@remembered
def _caption(
    title: str, detail: str, colour: Colour, size: tuple[int, int], scale: float, text_size: float
) -> Surface:
    ground = theme.mix(colour, (0, 0, 0), 0.93)
    clear, solid = theme.with_alpha(ground, 0), theme.with_alpha(ground, 232)
    ribbon = shapes.gradient(size, (clear, *[solid] * 6, clear), across=True)
    canvas = Canvas(ribbon, text_size, scale)
    edge = shapes.gradient((size[0], canvas.px(2)), (clear, colour, clear), across=True)
    ribbon.blits([(edge, (0, 0)), (edge, (0, size[1] - edge.height))])
    room = canvas.rect.inflate(-2 * canvas.px(_FEATHER), -canvas.px(_MARGIN))
    if title:
        heading = cut_top(room, canvas.line_px(theme.TITLE))
        canvas.label(title, heading, theme.TITLE, colour, "heading", "centre")
    if detail:
        canvas.paragraph(detail, room, theme.LARGE, align="centre", middle=True)
    return ribbon


def subtitle_height(canvas: Canvas) -> int:
    return canvas.line_px(_SUBTITLE) + canvas.line_px(theme.LARGE) + 2 * canvas.px(_MARGIN)


def draw_subtitle(canvas: Canvas, bar: Rect, title: str, colour: Colour, detail: str) -> None:
    """A scene's words, on the letterbox."""
    room = bar.inflate(-4 * canvas.px(_MARGIN), -2 * canvas.px(_MARGIN))
    if title:
        heading = cut_top(room, canvas.line_px(_SUBTITLE)) if detail else room
        canvas.label(title.upper(), heading, _SUBTITLE, colour, "heading", "centre")
    if detail:
        canvas.label(detail, room, theme.LARGE, face="italic", align="centre")


def notice_height(canvas: Canvas, notice: Notice, width: int) -> int:
    margins = 2 * canvas.px(_MARGIN)
    detail = canvas.height(notice.detail, width - margins, theme.SMALL)
    return canvas.line_px(theme.LARGE) + detail + margins


def draw_notice(canvas: Canvas, rect: Rect, notice: Notice) -> None:
    ink = INKS[notice.side]
    canvas.plate(rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, theme.mix(ink, theme.NIGHT, 0.4), 10)
    room = rect.inflate(-2 * canvas.px(_MARGIN), -2 * canvas.px(_MARGIN))
    heading = cut_top(room, canvas.line_px(theme.LARGE))
    canvas.label(notice.title.upper(), heading, 22, ink, "heading")
    canvas.paragraph(notice.detail, room, theme.SMALL)
