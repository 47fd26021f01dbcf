"""The top of the table: the day, the calendar and the table's own buttons."""

from collections.abc import Callable, Sequence

from pygame import Rect

from lnoe_gui.noches.numbers import LAST_DAY, SUNRISE
from lnoe_gui.noches.strength import day_bonus
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.props import Glide
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.words import counted

Command = tuple[str, Callable[[], object], bool]
"""A button's label and action, and whether it can be used."""

_SEARCH_DAYS = ((44, 62, 104), (52, 56, 108), (62, 50, 104))
_FIGHT_DAYS = ((84, 34, 56), (112, 30, 48), (146, 28, 40))
_FANG = ((0, 0), (1, 0), (0.5, 1))


def token_day(play: Play) -> float:
    """Where the calendar's token is, which may be between two days."""
    day = play.view.day
    glides = () if play.app.settings.reduced_motion else play.stage.props_of(Glide)
    return next((glide.start + (day - glide.start) * glide.eased for glide in glides), day)


def draw_top_bar(canvas: Canvas, rect: Rect, play: Play, commands: Sequence[Command]) -> None:
    canvas.wash(rect, (8, 11, 20, 232))
    canvas.rule(rect.left, rect.right, rect.bottom - canvas.px(1), art.FROST)
    room = inset(canvas, rect, 14, 6)
    draw_name(canvas, cut_left(room, canvas.px(160)), 34)
    _draw_day(canvas, cut_left(room, canvas.px(150), canvas.px(10)), play)
    for label, action, is_open in commands[::-1]:
        place = inset(canvas, cut_right(room, canvas.px(88), canvas.px(8)), 0, 19)
        style: Style = "plain" if is_open else "disabled"
        button(canvas, place, label, action, style, size=21, reach=Reach.LOOK)
    _draw_calendar(canvas, room, play)


def draw_name(canvas: Canvas, rect: Rect, size: int) -> None:
    """On two lines. It ignores the text size setting."""
    large = canvas.px(size)
    first = text.rendered("NOCHES", "heading", large, theme.IVORY)
    link = text.rendered("de ", "italic", max(theme.SMALLEST_PX, large * 2 // 3), theme.GREY)
    last = text.rendered("SANGRE", "heading", large, theme.BLOOD)
    upper, lower = rect.centery - large * 0.53, rect.centery + large * 0.53
    canvas.surface.blit(first, first.get_rect(midleft=(rect.left, upper)))
    canvas.surface.blit(link, link.get_rect(midleft=(rect.left, lower)))
    canvas.surface.blit(last, last.get_rect(midleft=(rect.left + link.width, lower)))


def _draw_day(canvas: Canvas, rect: Rect, play: Play) -> None:
    day = play.view.day
    name, colour = ("Searching", art.ICE) if day % 2 else ("Fighting", theme.ROSE)
    if play.stage.is_feeding:
        name, colour = "Feeding", theme.GOLD
    if day == SUNRISE:
        canvas.label("SUNRISE", rect, 34, theme.GOLD, "heading", "centre")
        return
    canvas.label(f"DAY {day}", cut_top(rect, canvas.px(52)), 38, face="heading", align="centre")
    canvas.label(name.upper(), cut_top(rect, canvas.px(26)), 21, colour, "heading", "centre")


def _draw_calendar(canvas: Canvas, room: Rect, play: Play) -> None:
    today, feedings = play.view.day, play.setup.house.feeding_days
    sun = cut_right(room, canvas.px(100))
    canvas.spot((Thing.DAY, SUNRISE), sun, Reach.LOOK)
    marks = cut_top(room, canvas.px(26))
    cells = columns(cut_top(room, canvas.px(36), canvas.px(2)), LAST_DAY, canvas.px(2))
    art.draw_icon(canvas, "sun", (sun.centerx, cells[0].top + canvas.px(8)), canvas.px(50))
    if today < SUNRISE:
        left = Rect(sun.left, room.top, sun.width, room.height)
        canvas.label(
            f"in {counted(SUNRISE - today, 'day')}", left, 17, theme.GOLD, "bold", "centre"
        )
    for day, cell in enumerate(cells, 1):
        colour = (_SEARCH_DAYS if day % 2 else _FIGHT_DAYS)[day_bonus(day)]
        is_past = day < today
        canvas.box(cell, theme.mix(colour, theme.NIGHT, 0.7 * is_past), 5)
        ink = theme.FAINT if is_past else theme.IVORY
        canvas.label(str(day), cell, 17, ink, "bold", "centre")
        if day % 2 == 0 and not is_past:
            fang = shapes.polygon((canvas.px(5), canvas.px(7)), _FANG, theme.IVORY)
            for across in (0.3, 0.7):
                canvas.put(fang, (cell.left + cell.width * across, cell.top + fang.height / 2))
        if day in feedings and day >= today:
            art.draw_icon(canvas, "feed", (cell.centerx, marks.centery - 1), marks.height)
        canvas.spot((Thing.DAY, day), cell.union((cell.left, marks.top, 1, 1)), Reach.LOOK)
    for bonus in range(3):
        days = [cell for day, cell in enumerate(cells, 1) if day_bonus(day) == bonus]
        band = Rect(days[0].left, room.top, days[-1].right - days[0].left, room.height)
        words = f"Vampires +{bonus} Strength" if bonus else "Vampires: no bonus"
        ink = theme.IVORY if day_bonus(today) == bonus else theme.FAINT
        written = canvas.label(words, band, 16, ink, align="centre")
        canvas.rule(band.left + canvas.px(3), written.left - canvas.px(8), band.centery, ink)
        canvas.rule(written.right + canvas.px(8), band.right - canvas.px(3), band.centery, ink)
    _draw_token(canvas, cells, token_day(play))


def _draw_token(canvas: Canvas, cells: list[Rect], day: float) -> None:
    if day > LAST_DAY + 0.9:
        return
    step = (cells[-1].centerx - cells[0].centerx) / (len(cells) - 1)
    centre, side = (cells[0].centerx + step * (day - 1), cells[0].centery), canvas.px(44)
    canvas.put(shapes.flash(side * 2, art.ICE), centre)
    disc = canvas.put(shapes.ellipse((side, side), (226, 234, 250)), centre)
    canvas.label(str(min(LAST_DAY, round(day))), disc, 24, theme.NIGHT, "heading", "centre")
