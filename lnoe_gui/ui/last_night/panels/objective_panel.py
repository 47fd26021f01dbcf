"""Each side's objective with its progress, the horde's resources, and the cards in play."""

from pygame import Rect

from lnoe_gui.board.board import Board
from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.champions import reserve_of
from lnoe_gui.last_night.definitions.cards.grave_weapons import MOST_ON_BOARD, grave_weapons
from lnoe_gui.last_night.definitions.figures.red_figures import still_buried
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import HORDE, World
from lnoe_gui.last_night.setup.prologue import night_number
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.text import Face
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import columns, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.hero_panels import draw_experience, draw_upgrade, highlight
from lnoe_gui.ui.last_night.play.play import Play

_STRIP_HEIGHT = 44
_FURY = "fury"
_UNDONE = (52, 55, 70)


def goal_text(goal: Goal) -> str:
    return all_rules()[goal.objective].text_for(goal.count)


def goal_steps(goal: Goal, view: World) -> list[tuple[str, bool]]:
    """The parts of a task, and which are done. Empty for a goal that is a count."""
    checklist = all_rules()[goal.objective].checklist
    return checklist(view, goal.count) if checklist else []


def goal_progress(goal: Goal, view: World, board: Board) -> tuple[int, int]:
    """How much is done, out of how much."""
    if steps := goal_steps(goal, view):
        return sum(done for _, done in steps), len(steps)
    measure = all_rules()[goal.objective].progress
    return min(goal.count, measure(view, board)) if measure else 0, goal.count


def _goals(play: Play) -> tuple[Goal, Goal]:
    return play.game.setup.scenario.hero_goal, play.game.setup.scenario.zombie_goal


def _has_horde_strip(play: Play) -> bool:
    return _FURY in play.game.derived.amounts


def _grave_cells(play: Play) -> list[tuple[Key, str, str, str]]:
    """For the Grave Dead and the Grave Weapons: a hotspot, a picture and two lines."""
    view, derived = play.stage.view, play.game.derived
    cells: list[tuple[Key, str, str, str]] = []
    for kind, trait in view.traits.items():
        left = f"{still_buried(view, derived.profiles[kind].figures)} still buried"
        cells.append(((Thing.RED, kind), f"portraits/{kind}", all_rules()[trait].title, left))
    if grave_weapons.id in derived.amounts:
        armed = f"{sum(bool(f.weapon) for f in view.figures.values())} of {MOST_ON_BOARD} in use"
        cells.append(((Thing.RULE, grave_weapons.id), "cards/machete", grave_weapons.title, armed))
    return cells


def objective_state(play: Play) -> tuple[object, ...]:
    """Everything that the panel shows, so that it is redrawn only when that changes."""
    view, board = play.stage.view, play.game.board
    upgrades = [upgrade.card for upgrade in view.upgrades if upgrade.owner == HORDE]
    return (
        *((goal_progress(g, view, board), *goal_steps(g, view)) for g in _goals(play)),
        *((effect.id, play.is_lit((Thing.EFFECT, effect.id))) for effect in view.effects),
        *((rule, highlight(play, (Thing.ABILITY, HORDE, rule))) for rule in (_FURY, *upgrades)),
        *(reserve_of(play.game.derived, view, sheet) for sheet in play.game.setup.champions),
        view.experience.get(HORDE),
        *view.banked.items(),
        *_grave_cells(play),
    )


def _words_width(canvas: Canvas) -> int:
    return canvas.px(462) - canvas.width("15 / 15", 21, "heading") - canvas.px(6)


def _words_height(canvas: Canvas, side: str, goal: Goal) -> int:
    """One line if the goal fits on it, even in smaller type; otherwise two."""
    line = canvas.line_px(theme.SMALL)
    wanted = canvas.width(f"{side}  ", theme.SMALL, "bold") + canvas.width(goal_text(goal), 16)
    return line if wanted <= _words_width(canvas) * 1.1 else 2 * line


def _bar_height(canvas: Canvas, goal: Goal) -> int:
    return (
        canvas.line_px(16) + canvas.px(4) if all_rules()[goal.objective].checklist else canvas.px(8)
    )


def objective_height(canvas: Canvas, play: Play) -> int:
    height = canvas.px(58)
    for side, goal in zip(("Heroes", "Zombies"), _goals(play), strict=True):
        height += _words_height(canvas, side, goal) + _bar_height(canvas, goal) + canvas.px(13)
    return height + _strips_height(canvas, play)


def tallest_objective_height(canvas: Canvas, play: Play) -> int:
    """With room for cards in play, whether or not there are any."""
    awaited = 0 if play.stage.view.effects else canvas.px(_STRIP_HEIGHT + 5)
    return objective_height(canvas, play) + awaited


def _strips_height(canvas: Canvas, play: Play) -> int:
    strips = _has_horde_strip(play) + bool(_grave_cells(play)) + bool(play.stage.view.effects)
    return strips * canvas.px(_STRIP_HEIGHT + 5)


def _brief_row_height(canvas: Canvas) -> int:
    return canvas.line_px(16) + canvas.px(1)


def brief_objective_height(canvas: Canvas, play: Play) -> int:
    """With a line for each side, for a full column. The strips stay, as they can be clicked."""
    return canvas.px(24) + 2 * _brief_row_height(canvas) + _strips_height(canvas, play)


def draw_objective(canvas: Canvas, rect: Rect, play: Play) -> None:
    setup = play.game.setup
    canvas.panel(rect)
    room = rect.inflate(-canvas.px(36), -canvas.px(22))
    canvas.spot((Thing.OBJECTIVE,), rect, Reach.LOOK)
    is_folded = rect.height < objective_height(canvas, play)
    if not is_folded:
        name = setup.scenario.title
        name = f"Prologue: night {night_number(setup)} of 4" if setup.prologue else name
        heading = cut_top(room, canvas.px(36), canvas.px(2))
        canvas.label(name.upper(), heading, 26, theme.GOLD, "heading")
    draw = _draw_brief_goal if is_folded else _draw_goal
    draw(canvas, room, "Heroes", setup.scenario.hero_goal, play, theme.GOLD)
    draw(canvas, room, "Zombies", setup.scenario.zombie_goal, play, theme.ROT)
    if _has_horde_strip(play):
        _draw_horde(canvas, cut_top(room, canvas.px(_STRIP_HEIGHT), canvas.px(5)), play)
    if _grave_cells(play):
        _draw_graves(canvas, cut_top(room, canvas.px(_STRIP_HEIGHT), canvas.px(5)), play)
    if play.stage.view.effects:
        _draw_effects(canvas, cut_top(room, canvas.px(_STRIP_HEIGHT)), play)


def _draw_brief_goal(
    canvas: Canvas, room: Rect, side: str, goal: Goal, play: Play, colour: Colour
) -> None:
    """A task keeps its steps, since a bare count of them reads as a count of something else."""
    row = cut_top(room, _brief_row_height(canvas), canvas.px(2))
    name = cut_left(row, canvas.width("Zombies", 16, "bold"), canvas.px(8))
    canvas.label(side, name, 16, colour, "bold")
    steps = goal_steps(goal, play.stage.view)
    if not steps:
        done, total = goal_progress(goal, play.stage.view, play.game.board)
        score = canvas.label(f"{done} / {total}", row, 18, theme.IVORY, "heading", "right")
        cut_right(row, score.width, canvas.px(6))
        canvas.label(all_rules()[goal.objective].title, row, 16, theme.GREY)
        return
    gap = canvas.px(3)
    tick = canvas.width("✓ ", 16, "bold")
    wanted = [tick + canvas.width(words, 16, "heading") for words, _ in steps]
    stretch = (row.width - gap * (len(steps) - 1)) / sum(wanted)
    for step, width in zip(steps, wanted, strict=True):
        _draw_step(canvas, cut_left(row, int(width * stretch), gap), step, colour, "heading")


def _draw_step(
    canvas: Canvas, cell: Rect, step: tuple[str, bool], colour: Colour, face: Face
) -> None:
    words, is_done = step
    canvas.box(cell, colour if is_done else _UNDONE, 4)
    room = cell.inflate(-canvas.px(4), 0)
    if is_done:
        # The tick is drawn apart, as the heading face has none.
        tick = canvas.width("✓ ", 16, "bold")
        spare = max(0, room.width - tick - canvas.width(words, 16, face))
        room.inflate_ip(-spare, 0)
        canvas.label("✓", cut_left(room, tick), 16, theme.INK, "bold")
    canvas.label(words, room, 16, theme.INK if is_done else theme.IVORY, face, "centre")


def _draw_goal(
    canvas: Canvas, room: Rect, side: str, goal: Goal, play: Play, colour: Colour
) -> None:
    done, total = goal_progress(goal, play.stage.view, play.game.board)
    words = cut_top(room, _words_height(canvas, side, goal), canvas.px(4))
    steps = goal_steps(goal, play.stage.view)
    if not steps:
        score = cut_right(words, canvas.width(f"{total} / {total}", 21, "heading"), canvas.px(6))
        canvas.label(f"{done} / {total}", score, 21, theme.IVORY, "heading", "right")
    name = cut_left(words, canvas.width(f"{side} ", theme.SMALL, "bold"), canvas.px(3))
    canvas.label(side, name, theme.SMALL, colour, "bold")
    if words.height > canvas.line_px(theme.SMALL):
        canvas.paragraph(goal_text(goal), words, theme.SMALL, theme.GREY, middle=True)
    else:
        canvas.label(goal_text(goal), words, theme.SMALL, theme.GREY)
    bar = cut_top(room, _bar_height(canvas, goal), canvas.px(9))
    for index, cell in enumerate(columns(bar, total, canvas.px(3))):
        if steps:
            _draw_step(canvas, cell, steps[index], colour, "bold")
        else:
            canvas.box(cell, colour if index < done else _UNDONE, 2)


def _draw_horde(canvas: Canvas, rect: Rect, play: Play) -> None:
    view = play.stage.view
    draw_experience(
        canvas,
        cut_left(rect, canvas.px(72), canvas.px(8)).inflate(0, -canvas.px(10)),
        play,
        HORDE,
        _FURY,
    )
    for sheet in play.game.setup.champions:
        cell = cut_left(rect, canvas.px(112), canvas.px(4))
        canvas.spot((Thing.CHAMPION, sheet.id), cell.copy(), Reach.LOOK)
        face = cut_left(cell, cell.height, canvas.px(5))
        canvas.tile(f"portraits/{sheet.id}", face, 5)
        left = f"{reserve_of(play.game.derived, view, sheet)} left"
        canvas.label(left, cut_top(cell, cell.height // 2), 16, theme.IVORY)
        canvas.label(
            f"{view.banked.get(sheet.id, 0)} / {sheet.spawn_points}", cell, 16, theme.ROT, "bold"
        )
    upgrades = [upgrade for upgrade in view.upgrades if upgrade.owner == HORDE]
    rect.width = min(rect.width, len(upgrades) * canvas.px(52))
    for upgrade, cell in zip(
        upgrades, columns(rect, len(upgrades) or 1, canvas.px(3)), strict=False
    ):
        draw_upgrade(canvas, cell, play, upgrade)


def _draw_graves(canvas: Canvas, rect: Rect, play: Play) -> None:
    cells = columns(rect, 2, canvas.px(6))
    for (key, picture, name, count), cell in zip(_grave_cells(play), cells, strict=False):
        canvas.spot(key, cell.copy(), Reach.LOOK)
        face = cut_left(cell, cell.height, canvas.px(6))
        canvas.tile(picture, face, 5)
        canvas.label(name, cut_top(cell, cell.height // 2), 16, theme.ROT, "bold")
        canvas.label(count, cell, 16, theme.IVORY)


def _draw_effects(canvas: Canvas, rect: Rect, play: Play) -> None:
    effects = play.stage.view.effects
    heading = cut_left(rect, canvas.width("In play ", theme.SMALL))
    canvas.label("In play", heading, theme.SMALL, theme.GREY)
    rect.width = min(rect.width, len(effects) * canvas.px(70))
    for effect, cell in zip(effects, columns(rect, len(effects), canvas.px(5)), strict=True):
        key, side = (Thing.EFFECT, effect.id), all_rules()[effect.card].side
        is_choice = play.is_lit(key)
        if is_choice:
            canvas.glow(cell, theme.GOLD, 7)
        canvas.tile(art.card_picture(effect.card, side), cell, 5)
        canvas.box(cell, theme.GOLD if is_choice else theme.EDGE, 5, 1.5)
        canvas.spot(key, cell, Reach.CHOICE if is_choice else Reach.LOOK)
