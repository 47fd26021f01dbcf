"""What lies ahead: the odds of the coming fight and of fleeing it, and the next feeding."""

from fractions import Fraction

from pygame import Rect

from lnoe_gui.noches.odds import Odds, fight_day
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.words import percent

_LINES = 8


def forecast_height(canvas: Canvas) -> int:
    return _LINES * _line(canvas) + canvas.px(36)


def _line(canvas: Canvas) -> int:
    return max(canvas.px(29), canvas.line_px(1) + 1)


def draw_forecast(canvas: Canvas, rect: Rect, play: Play, outlook: Outlook) -> None:
    art.draw_glass(canvas, rect)
    room, view, seat = inset(canvas, rect, 16, 10), play.view, play.shown_seat
    if view.winner:
        canvas.label("The long night is over.", room, 22, theme.GREY, "italic", "centre")
        return
    name = None if play.people == [seat] else play.setup.name(seat).split()[-1]
    fight = cut_top(room, 6 * _line(canvas) - canvas.px(8), canvas.px(16))
    canvas.spot((Thing.FORECAST,), fight.copy(), Reach.LOOK)
    _draw_fight(canvas, fight, play, outlook, name)
    canvas.rule(room.left, room.right, room.top - canvas.px(8), art.FROST)
    canvas.spot((Thing.FEEDING,), room.copy(), Reach.LOOK)
    day = feeding_due(play, outlook)
    _heading(canvas, room, "feed", "Next feeding", f"Day {day}" if day else "None")
    if day and view.teams[seat].alive:
        cost, blood = outlook.ration(seat), view.teams[seat].blood
        has = "you have" if name is None else f"{name} has"
        words = f"Costs {cost} Blood; {has} {'only ' * (cost >= blood)}{blood}"
        canvas.label(words, room, 19, theme.ROSE if cost >= blood else theme.IVORY)


def feeding_due(play: Play, outlook: Outlook) -> int | None:
    """The day on which the team that is laid out next eats, which may be today."""
    is_hungry = play.stage.is_feeding and play.shown_seat not in play.stage.fed
    return play.view.day if is_hungry else outlook.next_feeding


def _heading(canvas: Canvas, room: Rect, icon: str, words: str, when: str) -> None:
    row = cut_top(room, _line(canvas) + canvas.px(4))
    canvas.label(when, cut_right(row, canvas.px(76)), 19, theme.GREY, align="right")
    art.draw_stat(canvas, row, (icon, words.upper()), 22, theme.GOLD)


def _draw_fight(canvas: Canvas, room: Rect, play: Play, outlook: Outlook, name: str | None) -> None:
    """`name` is None for the team of the only person at the screen."""
    view, seat = play.view, play.shown_seat
    if view.step in ("outcome", "night") and view.day % 2 == 0 and not view.fight:
        _heading(canvas, room, "bite", "The fight is over", "")
        return
    _heading(
        canvas, room, "bite", "This fight" if view.fight else "Next fight", f"Day {fight_day(view)}"
    )
    if not (view.fight or outlook.coming):
        canvas.paragraph("No vampire is left in the deck.", room, 19, theme.GREY)
        return
    strength = view.fight.strength if view.fight else outlook.coming_strength
    canvas.label(f"Vampire's Strength: {strength}", cut_top(room, _line(canvas)), 19)
    is_settled = view.fight is not None and view.step != "flee"
    who = "Win" if play.setup.is_solo or is_settled else "Win, if all fight"
    colour = art.GOOD if outlook.win.plain >= Fraction(1, 2) else theme.ROSE
    row = cut_top(room, min(room.height // 2, room.height - 2 * canvas.line_px(1)))
    _draw_odds(canvas, row, who, outlook.win, colour)
    has_chosen = view.fight is not None and seat in view.fight.standing + view.fight.fled
    if play.setup.is_solo or has_chosen or not view.teams[seat].alive:
        return
    if reason := outlook.why_no_fleeing(seat):
        canvas.paragraph(reason, room, 18, theme.GREY, "italic", middle=True)
    else:
        words = "Your escape" if name is None else f"{name}'s escape"
        _draw_odds(canvas, room, words, outlook.flee(seat), art.ICE)


def _draw_odds(canvas: Canvas, room: Rect, words: str, odds: Odds, colour: Colour) -> None:
    row = cut_top(room, _line(canvas) + canvas.px(4), canvas.px(2))
    canvas.label(percent(odds.plain), cut_right(row, canvas.px(80)), 28, colour, "heading", "right")
    canvas.label(words, row, 19)
    bar = cut_top(room, canvas.px(9))
    canvas.box(bar, art.FROST, 5, 1, theme.WELL)
    shares: tuple[tuple[Fraction, Colour], ...] = (
        (odds.at_best, theme.mix(colour, theme.WELL, 0.6)),
        (odds.plain, colour),
    )
    for chance, ink in shares:
        if chance:
            canvas.box(cut_left(bar.copy(), max(3, round(bar.width * chance))), ink, 5)
