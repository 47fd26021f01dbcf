"""The night log, newest line at the bottom."""

from dataclasses import replace

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.teaching.last_night.reference.happenings import page_for
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.narration import Entry
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.notes.notes import rule_note
from lnoe_gui.ui.last_night.notes.tooltips import draw_note
from lnoe_gui.ui.people.naming import draw_corner_mark
from lnoe_gui.ui.play.log import BaseLog
from lnoe_gui.ui.routes import open_reference

_ICON, _GAP = 26, 8


class LogPanel(BaseLog):
    title = "The night so far"
    footnote = "Click a line for its rule."

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    @property
    def length(self) -> int:
        return len(self._stage.log.entries)

    def look_up(self, app: App, index: int) -> None:
        if event := self._stage.log.entries[index].event:
            open_reference(app, page_for(event, self._stage.view))

    def draw_note(self, canvas: Canvas, index: int, anchor: Rect) -> None:
        if rule := self._stage.log.entries[index].rule:
            draw_note(canvas, rule_note(rule), anchor)

    def draw(self, canvas: Canvas, rect: Rect, scrolled: int, reach: Reach) -> None:
        canvas.panel(rect)
        self.draw_lines(canvas, rect.inflate(-canvas.px(32), -canvas.px(22)), scrolled, reach)

    def draw_lines(self, canvas: Canvas, rect: Rect, scrolled: int, reach: Reach) -> None:
        entries, room = self._stage.log.entries, rect.copy()
        canvas.spot((Part.LOG,), rect, Reach.MOUSE_ONLY)
        line = _line_height(canvas)
        for index in reversed(range(len(entries) - scrolled)):
            entry = entries[index]
            height = _height(canvas, entry, room.width)
            if height > room.height:
                if room.height < line and index < len(entries) - scrolled - 1:
                    return
                entry, height = _cut_short(canvas, entry, room.width), min(line, room.height)
            row = cut_bottom(room, height)
            if canvas.spot((Part.ENTRY, index), row.copy(), reach):
                canvas.box(row.inflate(canvas.px(10), 0), theme.with_alpha(theme.SKY, 40), 5)
            if entry.icon:
                _draw_entry(canvas, row, entry, is_newest=index == len(entries) - 1)
            else:
                _draw_heading(canvas, row, entry.text)


def _dice_width(canvas: Canvas, entry: Entry, width: int) -> int:
    return min(len(entry.dice) * canvas.px(27), width // 3)


def _words_width(canvas: Canvas, entry: Entry, width: int) -> int:
    return width - canvas.px(_ICON) - canvas.px(_GAP) - _dice_width(canvas, entry, width)


def _line_height(canvas: Canvas) -> int:
    return max(canvas.px(_ICON), canvas.line_px(theme.SMALL)) + canvas.px(5)


def _height(canvas: Canvas, entry: Entry, width: int) -> int:
    words = canvas.height(entry.text, _words_width(canvas, entry, width), theme.SMALL)
    return max(_line_height(canvas), words + canvas.px(5))


def _cut_short(canvas: Canvas, entry: Entry, width: int) -> Entry:
    """To one line, for an entry that is longer than the room left."""
    words, width = entry.text, _words_width(canvas, entry, width)
    while canvas.width(words, theme.SMALL) > width and " " in words:
        words = words.rpartition(" ")[0] + "…"
    return replace(entry, text=words)


def _draw_heading(canvas: Canvas, row: Rect, words: str) -> None:
    place = canvas.label(words.upper(), row, 16, theme.FAINT, "heading", "centre")
    canvas.rule(row.left, place.left - canvas.px(10), row.centery)
    canvas.rule(place.right + canvas.px(10), row.right, row.centery)


def _draw_entry(canvas: Canvas, row: Rect, entry: Entry, *, is_newest: bool) -> None:
    tray = cut_right(row, _dice_width(canvas, entry, row.width))
    icon = cut_left(row, canvas.px(_ICON), canvas.px(_GAP))
    canvas.put(pictures.medallion(entry.icon, icon.width), icon.center)
    if entry.person:
        draw_corner_mark(canvas, icon, entry.person)
    for index, (side, face) in enumerate(entry.dice):
        step = tray.width // len(entry.dice)
        die = pictures.scaled(art.die(side, face), (step, step))
        canvas.put(die, (tray.left + step * (index + 0.5), tray.centery))
    colour = theme.IVORY if is_newest else theme.GREY
    canvas.paragraph(entry.text, row, theme.SMALL, colour, middle=True)
