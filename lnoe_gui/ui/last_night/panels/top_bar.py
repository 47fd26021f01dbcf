"""The bar across the top: the rounds to dawn, the goals, and the buttons that are always there."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from lnoe_gui.last_night.definitions.scenarios.special_rules import BLACK_ZONE, has_black_zone
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_left, cut_right
from lnoe_gui.ui.last_night.panels.goals import draw_goals, goals_state
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.aid_buttons import draw_aid_button
from lnoe_gui.ui.last_night.teaching.aids import Aids

_NIGHT_SKY, _DAWN_SKY = (132, 118, 200), (252, 172, 52)
_SPENT = (48, 52, 68)


def top_bar_state(play: Play, aids: Aids) -> tuple[object, ...]:
    return play.stage.view.sun, play.picker and play.game.number, aids.state[1], goals_state(play)


def draw_top_bar(
    canvas: Canvas, rect: Rect, play: Play, aids: Aids, open_menu: Callable[[], None]
) -> None:
    canvas.rule(rect.left, rect.right, rect.bottom - canvas.px(1), (34, 37, 50))
    room = rect.inflate(-canvas.px(24), -canvas.px(20))
    place = partial(cut_right, room, canvas.width("Coach", 20, "heading") + canvas.px(26))
    gap, is_live = canvas.px(7), play.driver.is_live
    button(canvas, place(gap), "Menu" if is_live else "Close", open_menu, size=20, reach=Reach.LOOK)
    if is_live:
        can_undo = play.picker is not None and play.driver.why_not_undo() is None
        style: Style = "plain" if can_undo else "disabled"
        button(canvas, place(gap), "Undo", play.undo, style, size=20, reach=Reach.LOOK)
    for aid in aids.offered:
        if aid in ("hint", "coach"):
            draw_aid_button(canvas, place(gap), aids, aid, 20)
    cut_right(room, canvas.px(18))
    _draw_night(canvas, room, play)
    if play.shows_goals:
        draw_goals(canvas, room, play)


def _draw_night(canvas: Canvas, room: Rect, play: Play) -> None:
    """Off the left of the room."""
    sun, start = play.stage.view.sun, room.copy()
    turns = max(play.game.setup.scenario.turns, sun)
    canvas.picture("tokens/moon", cut_left(room, room.height, canvas.px(4)))
    number = cut_left(room, canvas.width(str(turns), 36, "heading"), canvas.px(8))
    colour = theme.EMBER if sun <= 2 else theme.IVORY
    canvas.label(str(sun), number, 36, colour, "heading", "right")
    words = cut_left(room, canvas.width("rounds to dawn", 19), canvas.px(12))
    canvas.label(f"round{'s' * (sun != 1)} to dawn", words, 19, theme.GREY)
    track = cut_left(room, min(canvas.px(12) * turns, canvas.px(200)), canvas.px(2))
    track.inflate_ip(0, canvas.px(16) - track.height)
    black_from = BLACK_ZONE if has_black_zone(play.game.derived.amounts) else turns + 1
    pips = columns(track, turns, min(canvas.px(3), track.width // turns // 3))
    for turn, pip in zip(range(turns, 0, -1), pips, strict=True):
        sky = theme.BLOOD if turn >= black_from else theme.mix(_DAWN_SKY, _NIGHT_SKY, turn / turns)
        canvas.box(pip.inflate(0, canvas.px(10) * (turn == sun)), sky if turn <= sun else _SPENT, 3)
    dawn = cut_left(room, room.height, canvas.px(14))
    canvas.put(pictures.scaled("tokens/sun", (dawn.height + canvas.px(6),) * 2), dawn.center)
    canvas.spot((Thing.SUN,), cut_left(start, dawn.right - start.left), Reach.LOOK)
