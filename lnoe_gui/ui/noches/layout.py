"""Where the parts of the table lie in the window."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top

TOP_HEIGHT = 104
PROMPT_HEIGHT = 134
_NARROWEST_SIDE_PX = 268
"""Text stops shrinking with the window, so its column must too."""
_SQUAREST = 0.95


@dataclass(frozen=True)
class Layout:
    """The parts tile the window, margins included, so that each can be redrawn alone."""

    top: Rect
    seats: Rect
    side: Rect
    """Nothing in it is ever a choice, so tips and notes are docked there."""
    piles: Rect
    village: Rect
    prompt: Rect
    team: Rect
    banner: Rect
    """Where a lesson speaks."""


def layout_for(canvas: Canvas, banner: int = 0, prompt_height: int = PROMPT_HEIGHT) -> Layout:
    rest = canvas.rect.copy()
    top = cut_top(rest, canvas.px(TOP_HEIGHT))
    seats = cut_left(rest, canvas.px(420))
    team = cut_bottom(rest, canvas.px(356 - banner // 2))
    side = cut_right(rest, max(canvas.px(380), _NARROWEST_SIDE_PX))
    strip = cut_top(rest, canvas.px(banner) if banner else 0)
    piles = cut_top(rest, max(canvas.px(64), 2 * canvas.line_px(1) + canvas.px(14)))
    prompt = cut_bottom(rest, canvas.px(prompt_height))
    return Layout(top, seats, side, piles, rest, prompt, team, strip)


def inset(canvas: Canvas, rect: Rect, across: float, down: float | None = None) -> Rect:
    return rect.inflate(
        -2 * round(canvas.scale * across),
        -2 * round(canvas.scale * (across if down is None else down)),
    )


def spread(room: Rect, count: int, size: tuple[int, int], gap: int) -> list[Rect]:
    """Places side by side in the middle of a room. They overlap if they must."""
    step = min(size[0] + gap, (room.width - size[0]) / max(1, count - 1))
    left = room.centerx - (size[0] + step * (count - 1)) / 2
    top = room.centery - size[1] // 2
    return [Rect((round(left + index * step), top), size) for index in range(count)]


def flow(
    room: Rect, groups: Sequence[int], widest: int, tallest: float, gap: int, abreast: int = 0
) -> list[list[Rect]]:
    """Places for groups of cards, in as few rows as let them be largest.

    `tallest` is a card's greatest height as a share of its width. With `abreast`, they keep to one
    row for as long as that leaves them so wide.
    """
    in_one_row = (room.width - gap * (sum(groups) + 2 * len(groups) - 3)) // max(1, sum(groups))
    if 0 < abreast <= in_one_row:
        widest = min(widest, in_one_row)
    for width in range(widest, 7, -2):
        cells = _in_rows(room.width, groups, width, gap)
        count = max((row for group in cells for _, row in group), default=0) + 1
        height = min(round(width * tallest), (room.height + 2 * gap) // count - 2 * gap)
        if height >= width * _SQUAREST:
            break
    return [
        [
            Rect(room.left + x, room.top + row * (height + 2 * gap), width, height)
            for x, row in group
        ]
        for group in cells
    ]


def _in_rows(room: int, groups: Sequence[int], width: int, gap: int) -> list[list[tuple[int, int]]]:
    cells: list[list[tuple[int, int]]] = []
    x = row = 0
    for count in groups:
        whole = count * (width + gap) - gap
        if x and x + whole > room >= whole:
            x, row = 0, row + 1
        cells.append([])
        for _ in range(count):
            if x and x + width > room:
                x, row = 0, row + 1
            cells[-1].append((x, row))
            x += width + gap
        x += 2 * gap
    return cells


def runs_of(places: Sequence[Rect]) -> list[Rect]:
    """What a group covers on each of its rows."""
    rows = [[p for p in places if p.top == top] for top in dict.fromkeys(p.top for p in places)]
    return [row[0].unionall(row) for row in rows]


def extent_of(canvas: Canvas, thing: Key) -> Rect | None:
    """Around all of this frame's hotspots whose keys begin so."""
    rects = [spot.rect for spot in canvas.hotspots if spot.key[: len(thing)] == thing]
    return rects[0].unionall(rects).inflate(canvas.px(10), canvas.px(8)) if rects else None
