"""Buttons, sliders and the like. Each is drawn, and made clickable, by one call in each frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeVar

from pygame import Rect

from lnoe_gui.keys import Key, Part
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.theme import Colour

Style = Literal["primary", "plain", "danger", "disabled"]
Value = TypeVar("Value")

_LOOKS: dict[Style, tuple[Colour, Colour, Colour, Colour]] = {
    "primary": ((250, 212, 122), (206, 148, 48), (255, 232, 170), theme.INK),
    "plain": ((62, 69, 92), (36, 41, 58), (104, 112, 140), theme.IVORY),
    "danger": ((150, 46, 40), (96, 26, 26), (214, 96, 84), theme.IVORY),
    "disabled": ((34, 37, 48), (27, 30, 40), (54, 57, 70), theme.FAINT),
}


def button(
    canvas: Canvas,
    rect: Rect,
    label: str,
    action: Callable[[], object] | None = None,
    style: Style = "plain",
    *,
    key: Key | None = None,
    size: float = theme.LARGE,
    reach: Reach = Reach.CHOICE,
) -> None:
    top, bottom, edge, ink = _LOOKS[style]
    reach = min(reach, Reach.LOOK) if style == "disabled" else reach
    if canvas.spot(key or (Part.BUTTON, label), rect, reach, action) and style != "disabled":
        top, bottom = theme.mix(top, theme.WHITE, 0.16), theme.mix(bottom, theme.WHITE, 0.1)
        edge = theme.GOLD
        canvas.glow(rect, theme.with_alpha(theme.GOLD, 120), 7)
    canvas.plate(rect, top, bottom, edge, 7)
    room = rect.inflate(-canvas.px(16), -canvas.px(8))
    if canvas.width(label, 1, "heading") > room.width and canvas.fits(label, room, "heading"):
        canvas.paragraph(label, room, size, ink, "heading", "centre", middle=True)
    else:
        canvas.label(label, room, size, ink, "heading", "centre")


def selector(
    canvas: Canvas,
    rect: Rect,
    name: str,
    choices: Sequence[tuple[str, Value]],
    current: Value,
    choose: Callable[[Value], object],
) -> None:
    """A row of choices, of which one is lit."""
    for cell, (label, value) in zip(
        columns(rect, len(choices), canvas.px(6)), choices, strict=True
    ):
        style: Style = "primary" if value == current else "plain"
        button(
            canvas,
            cell,
            label,
            partial(choose, value),
            style,
            key=(Part.CHOICE, name, label),
            size=21,
        )


def slider(
    canvas: Canvas, rect: Rect, name: str, value: float, change: Callable[[float], object]
) -> None:
    """From 0 to 1, with its value written beside it."""

    def settle(share: float) -> None:
        change(round(min(max(share, 0), 1) * 20) / 20)

    figure = Rect(rect.right - canvas.px(80), rect.top, canvas.px(80), rect.height)
    lane = Rect(rect.left + canvas.px(12), rect.top, rect.width - canvas.px(108), rect.height)
    key = (Part.SLIDER, name)
    canvas.hotspots.append(
        Hotspot(key, lane, slide=settle, nudge=lambda step: settle(value + step / 20))
    )
    track = Rect(lane.left, lane.centery - canvas.px(5), lane.width, canvas.px(10))
    canvas.box(track, theme.EDGE, 5, 1, theme.WELL)
    filled = round(track.width * value)
    if filled > track.height:
        canvas.box(Rect(track.topleft, (filled, track.height)), theme.GOLD, 5)
    colour = theme.WHITE if canvas.pointed == key else theme.IVORY
    canvas.put(shapes.ellipse((canvas.px(26),) * 2, colour), (track.left + filled, track.centery))
    canvas.label(f"{value:.0%}", figure, theme.BODY, theme.GREY, align="right")


def pill(canvas: Canvas, right_middle: tuple[int, int], label: str, colour: Colour) -> Rect:
    """A small outlined tag, placed by the middle of its right edge."""
    rect = Rect(
        0, 0, canvas.width(label, 16, "heading") + canvas.px(20), canvas.line_px(16) + canvas.px(6)
    )
    rect.midright = right_middle
    canvas.box(rect, colour, 14, 1.4, theme.WELL)
    canvas.label(label, rect, 16, colour, "heading", "centre")
    return rect


def badge(canvas: Canvas, centre: tuple[float, float], label: str, colour: Colour) -> None:
    """A number in a disc."""
    height = canvas.line_px(17) + canvas.px(4)
    rect = Rect(0, 0, max(height, canvas.width(label, 17, "bold") + canvas.px(12)), height)
    rect.center = round(centre[0]), round(centre[1])
    canvas.box(rect, colour, 20, 1.6, theme.NIGHT)
    canvas.label(label, rect, 17, colour, "bold", "centre")


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) / count
    return [
        Rect(rect.left + round(index * (width + gap)), rect.top, round(width), rect.height)
        for index in range(count)
    ]


def rows(rect: Rect, count: int, gap: int) -> list[Rect]:
    turned = columns(Rect(rect.top, rect.left, rect.height, rect.width), count, gap)
    return [Rect(cell.top, cell.left, cell.height, cell.width) for cell in turned]


def around(inner: Rect, outer: Rect) -> list[Rect]:
    """The parts of a rectangle that lie outside one within it."""
    if not inner:
        return [outer]
    rest = outer.copy()
    return [
        cut_top(rest, inner.top - outer.top),
        cut_bottom(rest, outer.bottom - inner.bottom),
        cut_left(rest, inner.left - outer.left),
        cut_right(rest, outer.right - inner.right),
    ]


def cut_top(rect: Rect, height: int, gap: int = 0) -> Rect:
    """Take a strip off a rectangle, which shrinks."""
    strip = Rect(rect.left, rect.top, rect.width, height)
    rect.top, rect.height = rect.top + height + gap, rect.height - height - gap
    return strip


def cut_bottom(rect: Rect, height: int, gap: int = 0) -> Rect:
    strip = Rect(rect.left, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return strip


def cut_left(rect: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(rect.left, rect.top, width, rect.height)
    rect.left, rect.width = rect.left + width + gap, rect.width - width - gap
    return strip


def cut_right(rect: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(rect.right - width, rect.top, width, rect.height)
    rect.width -= width + gap
    return strip
