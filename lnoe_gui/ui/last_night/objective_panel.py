"""Each side's objective with its progress, and the cards that are still working."""

from pygame import Rect

from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.content import Goal
from lnoe_gui.last_night.state import World
from lnoe_gui.ui import pictures, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.hotspots import Reach
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.play import Play
from lnoe_gui.ui.theme import Colour
from lnoe_gui.ui.widgets import columns, cut_left, cut_right, cut_top

_EFFECT_HEIGHT = 48


def goal_text(goal: Goal) -> str:
    return all_rules()[goal.objective].text.format(count=goal.count)


def goal_progress(goal: Goal, view: World) -> int:
    measure = all_rules()[goal.objective].progress
    return min(goal.count, measure(view)) if measure else 0


def objective_height(canvas: Canvas, view: World) -> int:
    goals = 2 * (canvas.line_px(theme.SMALL) + canvas.px(21))
    return canvas.px(62) + goals + (canvas.px(_EFFECT_HEIGHT + 4) if view.effects else 0)


def draw_objective(canvas: Canvas, rect: Rect, play: Play) -> None:
    scenario, view = play.game.setup.scenario, play.stage.view
    canvas.panel(rect)
    room = rect.inflate(-canvas.px(36), -canvas.px(22))
    heading = cut_top(room, canvas.px(36), canvas.px(2))
    canvas.spot(("objective",), rect, Reach.LOOK)
    canvas.label(scenario.title.upper(), heading, 26, theme.GOLD, "heading")
    _draw_goal(canvas, room, "Heroes", scenario.hero_goal, view, theme.GOLD)
    _draw_goal(canvas, room, "Zombies", scenario.zombie_goal, view, theme.ROT)
    if view.effects:
        _draw_effects(canvas, cut_top(room, canvas.px(_EFFECT_HEIGHT)), play)


def _draw_goal(
    canvas: Canvas, room: Rect, side: str, goal: Goal, view: World, colour: Colour
) -> None:
    done = goal_progress(goal, view)
    line = cut_top(room, canvas.line_px(theme.SMALL), canvas.px(4))
    score = cut_right(line, canvas.width("15 / 15", 21, "heading"), canvas.px(6))
    canvas.label(f"{done} / {goal.count}", score, 21, theme.IVORY, "heading", "right")
    name = cut_left(line, canvas.width(f"{side} ", theme.SMALL, "bold"), canvas.px(3))
    canvas.label(side, name, theme.SMALL, colour, "bold")
    canvas.label(goal_text(goal), line, theme.SMALL, theme.GREY)
    bar = cut_top(room, canvas.px(8), canvas.px(9))
    for index, cell in enumerate(columns(bar, goal.count, canvas.px(3))):
        canvas.box(cell, colour if index < done else (52, 55, 70), 2)


def _draw_effects(canvas: Canvas, rect: Rect, play: Play) -> None:
    effects = play.stage.view.effects
    canvas.label(
        "In play", cut_left(rect, canvas.width("In play ", theme.SMALL)), theme.SMALL, theme.GREY
    )
    rect.width = min(rect.width, len(effects) * canvas.px(70))
    for effect, cell in zip(effects, columns(rect, len(effects), canvas.px(5)), strict=True):
        key, side = ("effect", effect.id), all_rules()[effect.card].side
        is_choice = play.is_lit(key)
        if is_choice:
            canvas.glow(cell, theme.GOLD, 7)
        picture = pictures.covering(art.card_picture(effect.card, side), cell.size, canvas.px(5))
        canvas.surface.blit(picture, cell)
        canvas.box(cell, theme.GOLD if is_choice else theme.EDGE, 5, 1.5)
        canvas.spot(key, cell, Reach.CHOICE if is_choice else Reach.LOOK)
