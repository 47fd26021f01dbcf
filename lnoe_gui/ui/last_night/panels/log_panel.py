"""The night log, newest line at the bottom."""

from dataclasses import replace

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.teaching.last_night.reference.happenings import page_for
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.narration import Entry
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.notes.notes import rule_note
from lnoe_gui.ui.last_night.notes.tooltips import draw_note
from lnoe_gui.ui.play.log import BaseLog
from lnoe_gui.ui.routes import open_reference

_MOST_DICE = 7
_ICON, _GAP = 28, 10
_TITLE = 34
_TITLED_LINES = 3


class LogPanel(BaseLog):
    title = "The night so far"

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
        entries = self._stage.log.entries
        canvas.panel(rect)
        canvas.spot((Part.LOG,), rect, Reach.MOUSE_ONLY)
        room = rect.inflate(-canvas.px(32), -canvas.px(22))
        # A short log is titled only if its lines leave room.
        is_short = rect.height < log_height(canvas, _TITLED_LINES) + canvas.px(_TITLE + 10)
        if is_short:
            room.inflate_ip(0, canvas.px(10))
        else:
            _draw_title(canvas, cut_top(room, canvas.px(_TITLE - 4), canvas.px(4)), scrolled)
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
        if is_short and room.height >= canvas.px(_TITLE - 4):
            _draw_title(canvas, cut_top(room, canvas.px(_TITLE - 4)), scrolled)


def log_height(canvas: Canvas, lines: int) -> int:
    """Of an untitled log with room for so many short entries."""
    return lines * _line_height(canvas) + canvas.px(12)


def _dice_width(canvas: Canvas, entry: Entry) -> int:
    return min(len(entry.dice), _MOST_DICE) * canvas.px(27)


def _words_width(canvas: Canvas, entry: Entry, width: int) -> int:
    return width - canvas.px(_ICON) - canvas.px(_GAP) - _dice_width(canvas, entry)


def _line_height(canvas: Canvas) -> int:
    return max(canvas.px(28), canvas.line_px(theme.SMALL)) + canvas.px(5)


def _height(canvas: Canvas, entry: Entry, width: int) -> int:
    words = canvas.height(entry.text, _words_width(canvas, entry, width), theme.SMALL)
    return max(_line_height(canvas), words + canvas.px(5))


def _cut_short(canvas: Canvas, entry: Entry, width: int) -> Entry:
    """To one line, for an entry that is longer than the room left."""
    words, width = entry.text, _words_width(canvas, entry, width)
    while canvas.width(words, theme.SMALL) > width and " " in words:
        words = words.rpartition(" ")[0] + "…"
    return replace(entry, text=words)


def _draw_title(canvas: Canvas, row: Rect, scrolled: int) -> None:
    canvas.label("NIGHT LOG", row, 22, theme.GOLD, "heading")
    note = f"{scrolled} newer below" if scrolled else "Click a line for its rule"
    canvas.label(note, row, 17, theme.GREY, "italic", "right")


def _draw_heading(canvas: Canvas, row: Rect, words: str) -> None:
    place = canvas.label(words.upper(), row, 16, theme.FAINT, "heading", "centre")
    canvas.rule(row.left, place.left - canvas.px(10), row.centery)
    canvas.rule(place.right + canvas.px(10), row.right, row.centery)


def _draw_entry(canvas: Canvas, row: Rect, entry: Entry, *, is_newest: bool) -> None:
    if is_newest:
        canvas.box(row.inflate(canvas.px(10), 0), (240, 192, 92, 30), 5)
    icon = cut_left(row, canvas.px(_ICON), canvas.px(_GAP))
    canvas.put(pictures.medallion(entry.icon, icon.width), icon.center)
    tray = cut_right(row, _dice_width(canvas, entry))
    for index, (side, face) in enumerate(entry.dice):
        step = tray.width // len(entry.dice)
        die = pictures.scaled(art.die(side, face), (step, step))
        canvas.put(die, (tray.left + step * (index + 0.5), tray.centery))
    colour = theme.IVORY if is_newest else (204, 204, 208)
    canvas.paragraph(entry.text, row, theme.SMALL, colour, middle=True)
