"""Draws the odds of a fight or a shot beside what is pointed at."""

from pygame import Rect

from lnoe_gui.teaching.last_night.odds_words import Chance, Forecast
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_left, cut_top
from lnoe_gui.ui.play.tooltips import beside
from lnoe_gui.words import percent

_TONES = {"good": theme.ROT, "even": theme.SKY, "bad": theme.ROSE}
_PAD = 16
_GAP = 6
_TITLE = 22
_SMALL_PRINT = 17
_MOST_COLUMNS = 2


def draw_forecasts(canvas: Canvas, forecasts: list[Forecast], anchor: Rect) -> None:
    """One above another, and in a second column if the window is not tall enough."""
    width, gap = canvas.type_px(theme.SMALL) * 20, canvas.px(_GAP)
    stacks: list[list[tuple[Forecast, int]]] = [[]]
    for forecast in forecasts:
        height = _height(canvas, forecast, width) + gap
        if sum(h for _, h in stacks[-1]) + height > canvas.rect.height - canvas.px(28):
            stacks.append([])
        stacks[-1].append((forecast, height))
    stacks = stacks[:_MOST_COLUMNS]
    tallest = max(sum(height for _, height in stack) for stack in stacks)
    room = beside(canvas, anchor, (len(stacks) * (width + gap) - gap, tallest - gap))
    for stack in stacks:
        column = cut_left(room, width, gap)
        for forecast, height in stack:
            _draw(canvas, cut_top(column, height - gap, gap), forecast)


def _row_height(canvas: Canvas) -> int:
    return canvas.line_px(theme.BODY) + canvas.px(6)


def _height(canvas: Canvas, forecast: Forecast, width: int) -> int:
    width -= 2 * canvas.px(_PAD)
    return (
        canvas.line_px(_TITLE)
        + sum(canvas.height(line, width, theme.SMALL) for line in forecast.dice)
        + len(forecast.chances) * (_row_height(canvas) + canvas.px(3))
        + canvas.height(forecast.small_print, width, _SMALL_PRINT)
        + 3 * canvas.px(_GAP)
        + 2 * canvas.px(_PAD)
    )


def _draw(canvas: Canvas, rect: Rect, forecast: Forecast) -> None:
    canvas.panel(rect, edge=theme.GOLD)
    room, gap = rect.inflate(-2 * canvas.px(_PAD), -2 * canvas.px(_PAD)), canvas.px(_GAP)
    heading = cut_top(room, canvas.line_px(_TITLE), gap)
    canvas.label(forecast.title.upper(), heading, _TITLE, theme.GOLD, "heading")
    for line in forecast.dice:
        height = canvas.height(line, room.width, theme.SMALL)
        canvas.paragraph(line, cut_top(room, height), theme.SMALL)
    cut_top(room, gap)
    for chance in forecast.chances:
        _draw_chance(canvas, cut_top(room, _row_height(canvas), canvas.px(3)), chance)
    cut_top(room, gap)
    canvas.paragraph(forecast.small_print, room, _SMALL_PRINT, theme.GREY)


def _draw_chance(canvas: Canvas, row: Rect, chance: Chance) -> None:
    colour = _TONES[chance.tone]
    canvas.surface.fill(theme.WELL, row)
    bar = Rect(row.topleft, (round(row.width * chance.chance), row.height))
    canvas.surface.fill(theme.mix(theme.WELL, colour, 0.3), bar)
    figure = cut_left(row, canvas.width(">99%", 22, "heading") + canvas.px(10), canvas.px(10))
    canvas.label(percent(chance.chance), figure, 22, colour, "heading", "right")
    canvas.label(chance.what, row, theme.BODY, face="bold")
