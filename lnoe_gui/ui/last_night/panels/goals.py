"""Each side's goal and how near it is, as pills along the top bar."""

from pygame import Rect

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import World
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right
from lnoe_gui.ui.last_night.play.play import Play

_TEXT = 19
_MOST_SKULLS = 4
_PILL = (22, 25, 36)


def goal_steps(goal: Goal, view: World) -> list[tuple[str, bool]]:
    """The parts of a task, and which are done. Empty for a goal that is a count."""
    checklist = all_rules()[goal.objective].checklist
    return checklist(view, goal.count, all_rules()) if checklist else []


def goal_progress(goal: Goal, view: World, board: Board) -> tuple[int, int]:
    """How much is done, out of how much."""
    if steps := goal_steps(goal, view):
        return sum(done for _, done in steps), len(steps)
    measure = all_rules()[goal.objective].progress
    return min(goal.count, measure(view, board, all_rules())) if measure else 0, goal.count


def goals_state(play: Play) -> tuple[object, ...]:
    scenario, view = play.game.setup.scenario, play.stage.view
    goals = scenario.hero_goal, scenario.zombie_goal
    return tuple((goal_progress(g, view, play.game.board), *goal_steps(g, view)) for g in goals)


def draw_goals(canvas: Canvas, rect: Rect, play: Play) -> None:
    """The Zombies' at the right, by its title. The Heroes' is spelt out if there is room."""
    scenario, room = play.game.setup.scenario, rect.copy()
    title = all_rules()[scenario.zombie_goal.objective].title
    drawn = _draw_count(canvas, room, play, scenario.zombie_goal, [title], theme.ROT)
    cut_right(room, drawn.width, canvas.px(18))
    goal = scenario.hero_goal
    if steps := goal_steps(goal, play.stage.view):
        first = _draw_task(canvas, room, [goal.words, scenario.title], steps)
    else:
        wordings = [goal.words.rstrip("."), all_rules()[goal.objective].title]
        first = _draw_count(canvas, room, play, goal, wordings, theme.GOLD)
    canvas.spot((Thing.OBJECTIVE,), drawn.union(first), Reach.LOOK)


def _draw_count(
    canvas: Canvas, room: Rect, play: Play, goal: Goal, wordings: list[str], colour: Colour
) -> Rect:
    done, total = goal_progress(goal, play.stage.view, play.game.board)
    skulls = total if goal.objective == "kill-heroes" and total <= _MOST_SKULLS else 0
    pad, skull = canvas.px(14), room.height * 3 // 4
    score = skulls * skull or canvas.width(f"{total} / {total}", 22, "heading")
    spare = room.width - score - 3 * pad
    words = next((w for w in wordings if canvas.width(w, _TEXT, "bold") <= spare), wordings[-1])
    width = min(spare, canvas.width(words, _TEXT, "bold")) + score + 3 * pad
    pill = cut_right(room.copy(), width)
    canvas.box(pill, theme.EDGE, 30, 1.4, _PILL)
    if done and not skulls:
        filled = Rect(pill.topleft, (max(pill.height, pill.width * done // total), pill.height))
        canvas.box(filled, theme.with_alpha(colour, 56), 30)
    inside = pill.inflate(-2 * pad, 0)
    tally = cut_right(inside, score, pad)
    canvas.label(words, inside, _TEXT, colour, "bold")
    if not skulls:
        canvas.label(f"{done} / {total}", tally, 22, theme.IVORY, "heading", "right")
    for index in range(skulls):
        picture = pictures.scaled("tokens/skull", (skull, skull))
        place = tally.left + skull * (index + 0.5), tally.centery
        canvas.put(picture, place, 1 if index < done else 0.22)
    return pill


def _draw_task(
    canvas: Canvas, room: Rect, wordings: list[str], steps: list[tuple[str, bool]]
) -> Rect:
    gap, pad, mark = canvas.px(6), canvas.px(11), canvas.line_px(16)
    wanted = [canvas.width(words, _TEXT, "bold") + mark + 2 * pad + gap for words, _ in steps]
    squeeze = min(1, (room.width - gap * len(steps)) / sum(wanted))
    rest = room.copy()
    for (words, is_done), width in reversed(list(zip(steps, wanted, strict=True))):
        pill = cut_right(rest, int(width * squeeze), gap)
        canvas.box(pill, theme.BRASS if is_done else theme.EDGE, 30, 1.4, _PILL)
        pill.inflate_ip(-2 * pad * squeeze, 0)
        disc = cut_left(pill, mark, gap)
        canvas.put(shapes.ellipse((mark, mark), theme.GOLD, 0 if is_done else 2), disc.center)
        if is_done:
            canvas.label("✓", disc, 16, theme.INK, "bold", "centre")
        canvas.label(words, pill, _TEXT, theme.GREY if is_done else theme.IVORY, "bold")
    drawn = Rect(rest.topright, (room.right - rest.right, room.height))
    cut_right(rest, gap)
    smallest = theme.SMALLEST_PX
    if words := next((w for w in wordings if text.width_of(w, "bold", smallest) <= rest.width), ""):
        drawn.union_ip(canvas.label(words, rest, _TEXT, theme.GOLD, "bold", "right").clip(room))
    return drawn
