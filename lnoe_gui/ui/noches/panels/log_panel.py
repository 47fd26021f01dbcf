"""The log, newest line at the bottom."""

from collections.abc import Mapping

from pygame import Rect

from lnoe_gui.games import NOCHES
from lnoe_gui.keys import Part
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.setup import Setup
from lnoe_gui.storage.person import Person
from lnoe_gui.teaching.noches.reference import page_for
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.stage import Entry, Stage
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.notes.notes import card_note
from lnoe_gui.ui.noches.notes.tooltips import draw_note
from lnoe_gui.ui.people.naming import draw_corner_mark
from lnoe_gui.ui.play.log import BaseLog
from lnoe_gui.ui.routes import open_reference

_ICON, _GAP = 28, 9


def least_log_height(canvas: Canvas) -> int:
    """For its heading and a line that wraps."""
    return canvas.px(57) + 2 * canvas.line_px(18)


class LogPanel(BaseLog):
    title = "The story so far"
    footnote = "Click a line for its rule."
    footer_gap = 14

    def __init__(self, stage: Stage, named: Mapping[int, Person]) -> None:
        self._stage, self._named = stage, named
        self._setup = stage.game.setup

    @property
    def length(self) -> int:
        return len(self._stage.log)

    def look_up(self, app: App, index: int) -> None:
        open_reference(app, page_for(self._stage.log[index].event), NOCHES)

    def draw_note(self, canvas: Canvas, index: int, anchor: Rect) -> None:
        if card := self._stage.log[index].card:
            draw_note(canvas, card_note(self._setup.card[card]), anchor)

    def draw(self, canvas: Canvas, rect: Rect, scrolled: int, reach: Reach) -> None:
        art.draw_glass(canvas, rect)
        canvas.spot((Part.LOG,), rect, Reach.MOUSE_ONLY)
        room = inset(canvas, rect, 14, 8)
        heading = cut_top(room, canvas.px(32), canvas.px(4))
        canvas.label("THE LONG NIGHT", heading, 22, theme.GOLD, "heading")
        below = f"{scrolled} below" if scrolled else "Open (L)" * (reach == Reach.MOUSE_ONLY)
        canvas.label(below, heading, 17, theme.GREY, "italic", "right")
        for index in reversed(range(self.length - scrolled)):
            entry = self._stage.log[index]
            die = canvas.px(_ICON) * hasattr(entry.event, "die")
            width = room.width - canvas.px(_ICON + _GAP) - die
            height = max(canvas.px(_ICON), canvas.height(entry.text, width - 2, 18)) + canvas.px(5)
            if height > room.height:
                return
            row = cut_bottom(room, height)
            canvas.spot((Part.ENTRY, index), row.copy(), reach)
            if index == self.length - 1:
                canvas.box(row.inflate(canvas.px(10), 0), (168, 214, 246, 30), 5)
            _draw_entry(canvas, row, self._setup, entry, self._named)


def _draw_entry(
    canvas: Canvas, row: Rect, setup: Setup, entry: Entry, named: Mapping[int, Person]
) -> None:
    event, side = entry.event, canvas.px(_ICON)
    icon = cut_left(row, side, canvas.px(_GAP))
    seat = getattr(event, "seat", getattr(event, "keeper", None))
    if card := entry.card if seat is None else setup.characters[seat]:
        canvas.put(pictures.medallion(art.card_picture(card), side), icon.center)
    else:
        name = "feed" if isinstance(event, ev.FeedingBegan) else "calendar"
        art.draw_icon(canvas, name, icon.center, side)
    if seat is not None and seat in named:
        draw_corner_mark(canvas, icon, named[seat])
    if isinstance(event, ev.Attacked | ev.FleeRolled):
        canvas.put(pictures.scaled(art.die(event.die), (side, side)), cut_right(row, side).center)
    is_day = isinstance(event, ev.TurnBegan | ev.FeedingBegan)
    colour = theme.ROSE if isinstance(event, ev.VampireAppeared | ev.Died) else (214, 216, 222)
    canvas.paragraph(entry.text, row, 18, art.ICE if is_day else colour, middle=True)
