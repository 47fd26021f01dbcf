"""A list that may be too long for its room, shown a page at a time."""

from collections.abc import MutableMapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom

Item = TypeVar("Item")


def paged(
    canvas: Canvas,
    room: Rect,
    name: str,
    items: Sequence[Item],
    most: int,
    pages: MutableMapping[str, int],
) -> Sequence[Item]:
    """The items to show. If they need more pages than one, the buttons are cut from the room.

    `pages` keeps, by name, the page that each list is open at.
    """
    if len(items) <= most:
        return items
    count = -(-len(items) // most)
    page = pages.get(name, 0) % count
    before, label, after = columns(cut_bottom(room, canvas.px(44), canvas.px(8)), 3, canvas.px(8))
    for words, cell, step in (("Previous", before, -1), ("Next", after, 1)):
        turn = partial(pages.__setitem__, name, page + step)
        button(canvas, cell, words, turn, key=(Part.TURN, name, words), size=20)
    canvas.label(f"{page + 1} of {count}", label, 20, theme.GOLD, "heading", "centre")
    return items[page * most : (page + 1) * most]
