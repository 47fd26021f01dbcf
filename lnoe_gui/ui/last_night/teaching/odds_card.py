"""Draws the odds of what is pointed at, as one compact card."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from lnoe_gui.teaching.last_night.harm import Split
from lnoe_gui.teaching.last_night.odds_words import Chance, Forecast, captions
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Align, Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.words import percent

_TONES = {"good": theme.ROT, "even": theme.SKY, "bad": theme.ROSE}
_BAR_COLOURS = (theme.ROT, theme.SKY, theme.BLOOD)
_ALIGNS: tuple[Align, ...] = ("left", "centre", "right")
_TALLEST = 330
_SIDES, _ENDS = 16, 11
_TITLE, _FIGURE, _SMALL = 24, 30, theme.SMALL
_MOST_ROWS = 4


class _Strip(NamedTuple):
    height: int
    draw: Callable[[Rect], object]


def forecasts_height(canvas: Canvas, forecasts: Sequence[Forecast], width: int) -> int:
    return sum(strip.height for strip in _strips(canvas, forecasts, width)) + 2 * canvas.px(_ENDS)


def draw_forecasts(canvas: Canvas, rect: Rect, forecasts: Sequence[Forecast]) -> None:
    canvas.box(rect, theme.EMBER, 12, 2, theme.WELL)
    room = rect.inflate(-2 * canvas.px(_SIDES), -2 * canvas.px(_ENDS))
    for height, draw in _strips(canvas, forecasts, rect.width):
        draw(cut_top(room, height))


def _strips(canvas: Canvas, forecasts: Sequence[Forecast], width: int) -> list[_Strip]:
    """From the top, the most important first, as many as there is room for."""
    width -= 2 * canvas.px(_SIDES)
    left, strips = canvas.px(_TALLEST - 2 * _ENDS), []
    is_alone = len(forecasts) == 1
    for strip in _one(canvas, forecasts[0], width) if is_alone else _many(canvas, forecasts, width):
        if (left := left - strip.height) < 0:
            break
        strips.append(strip)
    return strips


def _one(canvas: Canvas, forecast: Forecast, width: int) -> Iterator[_Strip]:
    yield _title(canvas, forecast.title)
    if forecast.arms:
        yield _Strip(canvas.line_px(theme.BODY), partial(_draw_arms, canvas, forecast))
    if forecast.split:
        words = captions([forecast])
        yield _Strip(canvas.px(24), lambda row: _draw_bar(canvas, row, forecast.best, 14))
        yield _Strip(
            canvas.line_px(_FIGURE), partial(_draw_figures, canvas, forecast.best, words, _FIGURE)
        )
        yield _Strip(canvas.line_px(_SMALL) + canvas.px(6), partial(_draw_captions, canvas, words))
        if forecast.arms:
            yield _row(canvas, "Using nothing", forecast.split, words)
    for chance in forecast.chances:
        yield _chance(canvas, chance)
    yield from _notes(canvas, forecast.notes, width)


def _notes(canvas: Canvas, notes: Sequence[str], width: int) -> Iterator[_Strip]:
    for note in notes:
        draw = partial(canvas.paragraph, note, size=_SMALL, colour=theme.GREY)
        yield _Strip(canvas.height(note, width, _SMALL), draw)


def _many(canvas: Canvas, forecasts: Sequence[Forecast], width: int) -> Iterator[_Strip]:
    """A row each, the most dangerous first."""
    titles, words = {forecast.title for forecast in forecasts}, captions(forecasts)
    yield _title(canvas, titles.pop() if len(titles) == 1 else "Ways to attack")
    if any(forecast.split for forecast in forecasts):
        yield _Strip(canvas.line_px(_SMALL), partial(_draw_heads, canvas, words))
    ranked = sorted(forecasts, key=lambda forecast: -forecast.split.loses if forecast.split else 1)
    shown = ranked if len(ranked) <= _MOST_ROWS else ranked[: _MOST_ROWS - 1]
    for forecast in shown:
        good = next((chance for chance in forecast.chances if chance.tone == "good"), None)
        if forecast.split:
            yield _row(canvas, forecast.name, forecast.best, words)
        elif good:
            yield _line(canvas, forecast.name, theme.IVORY)
            yield _chance(canvas, good)
    if len(shown) < len(ranked):
        yield _line(canvas, f"And {len(ranked) - len(shown)} more.", theme.GREY)
    if arms := dict.fromkeys(forecast.arms for forecast in shown if forecast.arms):
        used = arms.popitem()[0] if len(arms) == 1 else "what each carries"
        yield _line(canvas, f"With {used}, well used", theme.GOLD)
    for forecast in shown:
        for chance in forecast.chances:
            if chance.tone == "bad":
                yield _chance(canvas, chance._replace(what=f"{forecast.name}: {chance.what}"))
    shared = [note for note in shown[0].notes if all(note in f.notes for f in shown)]
    yield from _notes(canvas, shared, width)


def _clipped(canvas: Canvas, words: str, row: Rect, face: text.Face = "body") -> str:
    """Names may be a player's own, and of any length."""
    return text.shortened(words, face, theme.SMALLEST_PX, row.width)


def _title(canvas: Canvas, title: str) -> _Strip:
    def draw(row: Rect) -> None:
        words = _clipped(canvas, title.upper(), row, "heading")
        canvas.label(words, row, _TITLE, theme.EMBER, "heading")

    return _Strip(canvas.line_px(_TITLE) + canvas.px(4), draw)


def _line(canvas: Canvas, words: str, colour: Colour) -> _Strip:
    def draw(row: Rect) -> None:
        canvas.label(_clipped(canvas, words, row), row, _SMALL, colour)

    return _Strip(canvas.line_px(_SMALL), draw)


def _draw_arms(canvas: Canvas, forecast: Forecast, row: Rect) -> None:
    armed = forecast.armed
    cost = f"used up {percent(armed.spent)}" if armed and armed.spent else ""
    place = cut_right(row, canvas.width(cost, _SMALL), canvas.px(10))
    canvas.label(cost, place, _SMALL, theme.GREY, align="right")
    words = f"{'With' if not armed or armed.is_best else 'Roughly, with'} {forecast.arms}"
    canvas.label(_clipped(canvas, words, row, "bold"), row, theme.BODY, theme.GOLD, "bold")


def _draw_bar(canvas: Canvas, row: Rect, split: Split | None, thickness: int) -> None:
    bar, gap = row.inflate(0, canvas.px(thickness) - row.height), canvas.px(2)
    if split is None:
        canvas.surface.fill(theme.PANEL_TOP, bar)
        return
    parts = [part for part in zip(split.shares, _BAR_COLOURS, strict=True) if part[0]]
    # Whatever can happen at all gets a sliver.
    room = bar.width - gap * (2 * len(parts) - 1)
    for share, colour in parts:
        canvas.surface.fill(colour, cut_left(bar, gap + round(room * share), gap))


def _figures(split: Split | None, words: Sequence[str]) -> list[tuple[str, Colour]]:
    """One for each caption. They are dots until the split is known."""
    figures = map(percent, split.shares) if split else "…" * len(words)
    parts = zip(figures, _TONES.values(), words, strict=True)
    return [(figure, colour) for figure, colour, caption in parts if caption]


def _aligns(count: int) -> Sequence[Align]:
    return _ALIGNS if count == len(_ALIGNS) else _ALIGNS[::2]


def _draw_figures(
    canvas: Canvas, split: Split | None, words: Sequence[str], size: int, row: Rect
) -> None:
    figures = _figures(split, words)
    for (figure, colour), align in zip(figures, _aligns(len(figures)), strict=True):
        canvas.label(figure, row, size, colour, "heading", align)


def _draw_captions(canvas: Canvas, words: Sequence[str], row: Rect) -> None:
    line, shown = cut_top(row, canvas.line_px(_SMALL)), list(filter(None, words))
    for caption, align in zip(shown, _aligns(len(shown)), strict=True):
        canvas.label(caption, line, _SMALL, theme.GREY, align=align)


def _table_cells(canvas: Canvas, row: Rect, count: int) -> list[Rect]:
    """Cut from a row's right. What is left is for its name."""
    width = canvas.width("100%", 22, "heading") + canvas.px(16)
    return columns(cut_right(row, count * width, canvas.px(6)), count, 0)


def _draw_heads(canvas: Canvas, words: Sequence[str], row: Rect) -> None:
    """Captions are wider than their columns, so they run on in the same order."""
    for caption, colour in reversed(list(zip(words, _TONES.values(), strict=True))):
        if caption:
            place = cut_right(row, canvas.width(caption, _SMALL), canvas.px(14))
            canvas.label(caption, place, _SMALL, colour)


def _row(canvas: Canvas, name: str, split: Split | None, words: Sequence[str]) -> _Strip:
    def draw(row: Rect) -> None:
        _draw_bar(canvas, cut_bottom(row, canvas.px(13)).move(0, -canvas.px(3)), split, 5)
        figures = _figures(split, words)
        cells = _table_cells(canvas, row, len(figures))
        for (figure, colour), cell in zip(figures, cells, strict=True):
            canvas.label(figure, cell, 22, colour, "heading", "right")
        canvas.label(_clipped(canvas, name, row), row, _SMALL)

    return _Strip(canvas.line_px(22) + canvas.px(13), draw)


def _chance(canvas: Canvas, chance: Chance) -> _Strip:
    def draw(row: Rect) -> None:
        colour = _TONES[chance.tone]
        cut_bottom(row, canvas.px(4))
        canvas.surface.fill(theme.PANEL_BOTTOM, row)
        bar = Rect(row.topleft, (round(row.width * chance.chance), row.height))
        canvas.surface.fill(theme.mix(theme.WELL, colour, 0.28), bar)
        figure = cut_left(row, canvas.width(">99%", 22, "heading") + canvas.px(6), canvas.px(10))
        canvas.label(percent(chance.chance), figure, 22, colour, "heading", "right")
        canvas.label(_clipped(canvas, chance.what, row), row, _SMALL)

    return _Strip(canvas.line_px(22) + canvas.px(6), draw)
