"""The panel in which any game's coach, or a hint, has its say."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.storage.progress import load_progress
from lnoe_gui.teaching.coach import Coach
from lnoe_gui.teaching.guidance import guidance_of
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_right, cut_top
from lnoe_gui.ui.routes import open_reference

COACH_COLOUR = (126, 224, 206)
HINT_COLOUR = (232, 150, 255)
_PAD = 14
_GAP = 6
_TITLE = 22
_TEXT = 19
_BUTTON = 36
_USUAL_LINES = 4


@dataclass(frozen=True)
class Remark:
    """It is hashable, so it can be the state of a `Canvas.region`."""

    speaker: Part
    title: str
    text: str
    colour: Colour
    labels: tuple[str, ...]
    """Of its buttons, whose hotspots are `(speaker, index)`."""
    actions: tuple[Callable[[], object], ...] = field(compare=False)


def coach_for(app: App, game: str) -> Coach:
    progress, warning = load_progress()
    if warning:
        app.notify(warning)
    return Coach(app.settings, app.settings_changed, guidance_of(game).taught_in(progress.finished))


def is_tip_drawn(canvas: Canvas) -> bool:
    """A hint, or a crowded table, may have taken its place."""
    return any(spot.key == (Part.COACH,) for spot in canvas.hotspots)


def coach_remark(app: App, coach: Coach, game: str) -> Remark | None:
    """Its "Read more" opens the reference of `game`."""
    tip = coach.tip
    if tip is None:
        return None

    def turn_off() -> None:
        coach.switch(False)
        app.notify("The coach is off. Settings turns it on again.")

    buttons: dict[str, Callable[[], object]] = {"Turn off": turn_off}
    if tip.page:
        buttons["Read more"] = partial(open_reference, app, tip.page, game)
    buttons["Got it (C)"] = coach.dismiss
    return Remark(Part.COACH, tip.title, tip.text, COACH_COLOUR, (*buttons,), (*buttons.values(),))


def _tag_width(canvas: Canvas, remark: Remark) -> int:
    return canvas.width(remark.speaker.upper(), 16, "heading") + canvas.px(10)


def _title_height(canvas: Canvas, remark: Remark, width: int) -> int:
    return canvas.height(remark.title, width - _tag_width(canvas, remark), _TITLE, "heading")


def remark_height(canvas: Canvas, remark: Remark, width: int) -> int:
    width -= 2 * canvas.px(_PAD)
    words = _title_height(canvas, remark, width) + canvas.height(remark.text, width, _TEXT)
    return words + _frame_height(canvas)


def usual_remark_height(canvas: Canvas) -> int:
    return canvas.line_px(_TITLE) + _USUAL_LINES * canvas.line_px(_TEXT) + _frame_height(canvas)


def _frame_height(canvas: Canvas) -> int:
    return canvas.px(_BUTTON) + 2 * canvas.px(_GAP) + 2 * canvas.px(_PAD)


def draw_remark(canvas: Canvas, rect: Rect, remark: Remark) -> None:
    top, bottom = (theme.mix(theme.NIGHT, remark.colour, share) for share in (0.2, 0.08))
    canvas.plate(rect, top, bottom, remark.colour)
    canvas.spot((remark.speaker,), rect, Reach.MOUSE_ONLY)
    room = rect.inflate(-2 * canvas.px(_PAD), -2 * canvas.px(_PAD))
    heading = cut_top(room, _title_height(canvas, remark, room.width), canvas.px(_GAP))
    tag = cut_top(cut_right(heading, _tag_width(canvas, remark)), canvas.line_px(_TITLE))
    canvas.label(remark.speaker.upper(), tag, 16, theme.GREY, "heading", "right")
    canvas.paragraph(remark.title, heading, _TITLE, remark.colour, "heading")
    row = cut_bottom(room, canvas.px(_BUTTON), canvas.px(_GAP))
    canvas.paragraph(remark.text, room, _TEXT)
    places = columns(row, len(remark.labels), canvas.px(_GAP))
    for index, (label, action) in enumerate(zip(remark.labels, remark.actions, strict=True)):
        key = (remark.speaker, index)
        button(canvas, places[index], label, action, key=key, size=18, reach=Reach.LOOK)
