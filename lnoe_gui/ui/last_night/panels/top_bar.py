"""The bar across the top: the sun track, the steps of the turn, and the menu."""

from collections.abc import Callable

from pygame import Rect, Surface

from lnoe_gui.last_night.definitions.scenarios.special_rules import BLACK_ZONE, has_black_zone
from lnoe_gui.last_night.model.state import HEROES, Side, Step
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.logo import draw_logo
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_left, cut_right
from lnoe_gui.ui.last_night.play.play import Play

_MOST_NUMBERS = 22
"""On the sun track. A longer night has only every other one."""
STEPS: dict[Side, list[tuple[str, tuple[Step, ...], str]]] = {
    "zombies": [
        ("Sun", ("sun",), "The sun marker moves one turn nearer to dawn."),
        ("Draw", ("draw",), "The Zombies may discard one card, then fill their hand."),
        (
            "Check",
            ("spawn-check",),
            "Roll above the number of zombies on the board, and more rise at the end of the turn.",
        ),
        (
            "Move",
            ("zombie-move",),
            "Each zombie may move one zone, through walls too. One next to a Hero must go there.",
        ),
        ("Fight", ("zombie-fight",), "Zombies fight the Heroes in their zones, shared out evenly."),
        ("Spawn", ("spawn",), "If the check passed, new zombies rise at the pits."),
    ],
    "heroes": [
        (
            "Move or Search",
            ("hero-choice", "hero-move"),
            "A Hero moves up to its roll, or stays in a building and draws a card.",
        ),
        ("Exchange", ("exchange",), "The Hero may swap items with Heroes in its zone."),
        (
            "Shoot",
            ("ranged",),
            "The Hero may fire one ranged weapon at a zombie in range and in sight.",
        ),
        ("Fight", ("hero-fight",), "The Hero fights every zombie in its zone."),
    ],
}
_SKY = ((20, 26, 66), (28, 34, 92), (74, 52, 118), (190, 96, 78), (248, 176, 70))


def draw_top_bar(canvas: Canvas, rect: Rect, play: Play, open_menu: Callable[[], None]) -> None:
    canvas.surface.blit(
        shapes.plate(rect.size, 0, theme.PANEL_TOP, theme.NIGHT, theme.EDGE, 0), rect
    )
    canvas.rule(rect.left, rect.right, rect.bottom - canvas.px(1), theme.BRASS)
    room = rect.inflate(-canvas.px(28), -canvas.px(22))
    draw_logo(canvas, cut_left(room, canvas.px(270), canvas.px(8)), 34)
    menu = cut_right(room, canvas.px(84), canvas.px(8))
    undo = cut_right(room, canvas.px(84), canvas.px(16))
    can_undo = play.picker is not None and play.driver.why_not_undo() is None
    style: Style = "plain" if can_undo else "disabled"
    if play.driver.is_live:
        button(canvas, undo, "Undo", play.undo, style, size=20, reach=Reach.LOOK)
    button(
        canvas,
        menu,
        "Menu" if play.driver.is_live else "Close",
        open_menu,
        size=20,
        reach=Reach.LOOK,
    )
    _draw_steps(canvas, cut_right(room, canvas.px(640), canvas.px(18)), play)
    scenario, sun = play.game.setup.scenario, play.stage.view.sun
    turns = max(scenario.turns, sun)
    black_from = BLACK_ZONE if has_black_zone(play.game.derived.amounts) else turns + 1
    _draw_sun_track(canvas, room, sun, turns, black_from)


@remembered
def _sky(size: tuple[int, int]) -> Surface:
    return shapes.round_off(shapes.gradient(size, _SKY, across=True), size[1] // 2)


def _draw_sun_track(canvas: Canvas, rect: Rect, sun: int, turns: int, black_from: int) -> None:
    canvas.spot((Thing.SUN,), rect.copy(), Reach.LOOK)
    words = cut_left(rect, canvas.px(118), canvas.px(10))
    left = "DAWN" if sun == 0 else "LAST TURN" if sun == 1 else f"{sun} TO DAWN"
    canvas.label(left, words, 22, theme.IVORY, "heading", "right")
    dawn = cut_right(rect, canvas.px(34))
    track = rect.inflate(0, -canvas.px(6))
    canvas.surface.blit(_sky(track.size), track)
    canvas.box(track, theme.BRASS, 30, 1.5)
    canvas.put(pictures.scaled("tokens/sun", (canvas.px(62),) * 2), dawn.midleft)
    cells = columns(
        Rect(track.left + canvas.px(10), track.top, track.width - canvas.px(40), track.height),
        turns,
        0,
    )
    if black := cells[: max(0, turns - black_from + 1)]:
        canvas.box(
            black[0].union(black[-1]).inflate(0, -canvas.px(8)), theme.BLOOD, 14, 1.5, (0, 0, 0)
        )
    every = 1 if turns <= _MOST_NUMBERS else 2
    for turn, narrow in zip(range(turns, 0, -1), cells, strict=True):
        cell = narrow.inflate(narrow.width * (every - 1), 0)
        colour = theme.IVORY if turn < sun else theme.FAINT
        if turn == sun:
            canvas.put(shapes.flash(canvas.px(84), (190, 205, 255)), cell.center)
            canvas.put(shapes.ellipse((canvas.px(42),) * 2, (226, 232, 246)), cell.center)
            canvas.label(str(turn), cell, 24, theme.NIGHT, "heading", "centre")
        elif turn % every == 0 and abs(turn - sun) >= every:
            canvas.label(str(turn), cell, 17, colour, "bold", "centre")


def _draw_steps(canvas: Canvas, rect: Rect, play: Play) -> None:
    view = play.stage.view
    steps, colour = STEPS[view.side], theme.GOLD if view.side == HEROES else theme.ROT
    side = "HEROES" if view.side == HEROES else "ZOMBIES"
    canvas.label(side, cut_left(rect, canvas.px(92), canvas.px(8)), 22, colour, "heading", "right")
    point, letters = canvas.px(12), sum(len(name) + 5 for name, _, _ in steps)
    width = rect.width - point
    for index, (name, stages, _) in enumerate(steps):
        cell = cut_left(rect, width * (len(name) + 5) // letters).inflate(0, -canvas.px(8))
        shape = Rect(cell.left, cell.top, cell.width + point - canvas.px(4), cell.height)
        notch, is_now = point / shape.width, view.step in stages
        outline = ((0, 0), (1 - notch, 0), (1, 0.5), (1 - notch, 1), (0, 1), (notch, 0.5))
        canvas.surface.blit(
            shapes.polygon(shape.size, outline, colour if is_now else (40, 44, 58)), shape
        )
        ink = theme.INK if is_now else theme.GREY
        canvas.label(name.upper(), shape.inflate(-2 * point, 0), 19, ink, "heading", "centre")
        canvas.spot((Thing.STEP, view.side, index), cell, Reach.LOOK)
