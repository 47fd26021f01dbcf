"""The strip in which a lesson speaks, and the rings and the arrow that it puts on the table."""

from collections.abc import Iterable

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.teaching.lessons.format import Lesson
from lnoe_gui.teaching.lessons.runner import Phase
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import Style, button, cut_bottom, cut_right, cut_top, rows
from lnoe_gui.ui.teaching.lesson_foresight import FORESIGHT_HEIGHT, draw_foresight
from lnoe_gui.ui.teaching.lesson_guide import Guide

_HEIGHT = 178
VIOLET = (226, 160, 255)
"""The lesson's own colour. Nothing else on either table has it."""
_SHADE = (16, 6, 26)
_TEXT = 25
_DOWN = ((0.3, 0), (0.7, 0), (0.7, 0.48), (1, 0.48), (0.5, 1), (0, 0.48), (0.3, 0.48))
_UP = tuple((x, 1 - y) for x, y in _DOWN)
_RIGHT = tuple((y, x) for x, y in _DOWN)


def panel_height(lesson: Lesson) -> int:
    return _HEIGHT + FORESIGHT_HEIGHT * lesson.is_puzzle


def draw_lesson_panel(canvas: Canvas, region: Rect, guide: Guide) -> None:
    """`region` is `panel_height` tall and at least 900 wide, and nothing else draws in it."""
    rect = region.inflate(-canvas.px(12), -canvas.px(12))
    canvas.region("lesson", region, guide.page, lambda: _draw(canvas, rect, guide))


def _draw(canvas: Canvas, rect: Rect, guide: Guide) -> None:
    page = guide.page
    heading, colour = _heading(guide)
    canvas.plate(rect, (54, 38, 76), (28, 22, 44), colour)
    canvas.spot((Part.LESSON,), rect, Reach.MOUSE_ONLY)
    room = rect.inflate(-canvas.px(34), -canvas.px(20))
    if guide.runner.lesson.is_puzzle:
        draw_foresight(canvas, cut_bottom(room, canvas.px(FORESIGHT_HEIGHT)), page.foresight)
    places = rows(cut_right(room, canvas.px(150), canvas.px(18)).inflate(0, -4), 2, canvas.px(10))
    for control in page.controls:
        style: Style = "primary" if control.is_primary else "plain"
        # Back keeps to the lower place, so that clicking on through the steps never lands on it.
        place = places.pop(-1 if control.goes_back else 0)
        key = (Part.LESSON, control.label)
        button(canvas, place, control.label, control.action, style, key=key, size=23)
    top = cut_top(room, canvas.px(30), canvas.px(2))
    if guide.runner.length > 1:
        _draw_pips(canvas, top, page.index, guide.runner.length)
    canvas.label(heading.upper(), top, 20, colour, "heading")
    ink = theme.FAINT if page.phase == Phase.RUNNING else theme.WHITE
    # The goal stays in view above its hint, if there is room for both.
    challenge = guide.runner.lesson.challenge
    both = f"{challenge.say}\n{challenge.hint}"
    has_both = page.words == challenge.hint and canvas.fits(both, room)
    canvas.paragraph(both if has_both else page.words, room, _TEXT, ink)


def _heading(guide: Guide) -> tuple[str, Colour]:
    runner, page = guide.runner, guide.page
    lesson = runner.lesson
    if page.phase == Phase.WON:
        return "Puzzle solved" if lesson.is_puzzle else "Lesson complete", theme.ROT
    if page.phase == Phase.FAILED:
        return "Not this time", theme.ROSE
    if lesson.is_puzzle:
        return f"{lesson.difficulty} puzzle · {lesson.title}", theme.GOLD
    if page.index == runner.length - 1:
        return "Challenge", theme.GOLD
    if runner.begins_another_part(page.index):
        return f"{lesson.title} · A new example", theme.WHITE
    return f"{lesson.order} of {len(guide.course)} · {lesson.title}", VIOLET


def _draw_pips(canvas: Canvas, row: Rect, index: int, length: int) -> None:
    side = canvas.px(11)
    for pip in reversed(range(length)):
        place = cut_right(row, side, canvas.px(5))
        colour = theme.WHITE if pip == index else VIOLET if pip < index else (84, 72, 108)
        canvas.put(shapes.ellipse((side, side), colour), place.center)


def draw_rings(canvas: Canvas, rects: Iterable[Rect]) -> None:
    """Around what the player should look at."""
    for rect in rects:
        canvas.cover()
        ring = rect.inflate(canvas.px(8), canvas.px(8))
        canvas.box(ring.inflate(canvas.px(5), canvas.px(5)), _SHADE, 12, 9)
        canvas.box(ring, VIOLET, 10, 4.5)


def draw_pointer(canvas: Canvas, rect: Rect, *, from_below: bool = False) -> None:
    """At what the player should click."""
    draw_rings(canvas, [rect])
    width, height = canvas.px(44), canvas.px(46)
    from_below = from_below or rect.top < height
    y = rect.bottom + height * 0.45 if from_below else rect.top - height * 0.45
    _draw_arrow(canvas, _UP if from_below else _DOWN, (width, height), (rect.centerx, y))


def draw_button_pointer(canvas: Canvas, rect: Rect) -> None:
    """Buttons lie close together, so the arrow keeps to the gap between their words."""
    draw_rings(canvas, [rect])
    size = canvas.px(28), canvas.px(34)
    _draw_arrow(canvas, _RIGHT, size, (rect.left - canvas.px(3), rect.centery))


def _draw_arrow(
    canvas: Canvas,
    points: tuple[tuple[float, float], ...],
    size: tuple[int, int],
    centre: tuple[float, float],
) -> None:
    edge = size[0] * 3 // 11
    canvas.put(shapes.polygon((size[0] + edge, size[1] + edge), points, _SHADE), centre)
    canvas.put(shapes.polygon(size, points, VIOLET), centre)
