"""The log, newest line at the bottom."""

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.setup import Setup
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.stage import Entry
from lnoe_gui.ui.noches.layout import inset

_ICON, _GAP = 28, 9


def card_of(entry: Entry) -> str:
    """The card that a line is about, if any."""
    return str(getattr(entry.event, "card", "") or getattr(entry.event, "vampire", ""))


def draw_log(canvas: Canvas, rect: Rect, setup: Setup, entries: list[Entry], scrolled: int) -> None:
    """`scrolled` is how many of the newest lines are wound out of sight."""
    art.draw_glass(canvas, rect)
    canvas.spot((Part.LOG,), rect, Reach.MOUSE_ONLY)
    room = inset(canvas, rect, 14, 10)
    heading = cut_top(room, canvas.px(32), canvas.px(4))
    canvas.label("THE LONG NIGHT", heading, 22, theme.GOLD, "heading")
    canvas.label(
        f"{scrolled} below" if scrolled else "", heading, 17, theme.GREY, "italic", "right"
    )
    for index in reversed(range(len(entries) - scrolled)):
        entry = entries[index]
        width = (
            room.width - canvas.px(_ICON + _GAP) - canvas.px(_ICON) * hasattr(entry.event, "die")
        )
        height = max(canvas.px(_ICON), canvas.height(entry.text, width - 2, 18)) + canvas.px(5)
        if height > room.height:
            return
        row = cut_bottom(room, height)
        canvas.spot((Thing.ENTRY, index), row.copy(), Reach.MOUSE_ONLY)
        if index == len(entries) - 1:
            canvas.box(row.inflate(canvas.px(10), 0), (168, 214, 246, 30), 5)
        _draw_entry(canvas, row, setup, entry)


def _draw_entry(canvas: Canvas, row: Rect, setup: Setup, entry: Entry) -> None:
    event, side = entry.event, canvas.px(_ICON)
    icon = cut_left(row, side, canvas.px(_GAP))
    seat = getattr(event, "seat", getattr(event, "keeper", None))
    if card := card_of(entry) if seat is None else setup.characters[seat]:
        canvas.put(pictures.medallion(art.card_picture(card), side), icon.center)
    else:
        name = "feed" if isinstance(event, ev.FeedingBegan) else "calendar"
        art.draw_icon(canvas, name, icon.center, side)
    if isinstance(event, ev.Attacked | ev.FleeRolled):
        canvas.put(pictures.scaled(art.die(event.die), (side, side)), cut_right(row, side).center)
    is_day = isinstance(event, ev.TurnBegan | ev.FeedingBegan)
    colour = theme.ROSE if isinstance(event, ev.VampireAppeared | ev.Died) else (214, 216, 222)
    canvas.paragraph(entry.text, row, 18, art.ICE if is_day else colour, middle=True)
