"""The panel that says whose decision it is and what is asked, with its few buttons."""

from collections.abc import Sequence

from pygame import Rect

from lnoe_gui.last_night.model.events import HeroDrawn
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, Figure, Seat, World
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit import marks, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import Style, button, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.seat_tags import colour_of_seat
from lnoe_gui.ui.last_night.panels.steps import draw_steps
from lnoe_gui.ui.last_night.play.picker import Picker
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.people.naming import draw_who
from lnoe_gui.ui.play.prompt import Button, Prompt

_PAD, _GAP = 14, 7
_ICON = 62
_TEXT = 22
_MAIN_SHARE = 0.44
_ENTRY_KINDS = (Ask.ENTER, Ask.BUILDING, Ask.START)
_WHO_NEXT_KINDS = (Ask.HERO_CHOICE, Ask.FIGHT_ORDER)


def _button_height(canvas: Canvas) -> int:
    return canvas.line_px(_TEXT) + canvas.px(20)


def _steps_height(canvas: Canvas) -> int:
    return canvas.line_px(17) + canvas.px(6)


def _button_places(canvas: Canvas, prompt: Prompt, room: Rect) -> list[tuple[Button, Rect]]:
    """Off the foot of the room. The main button has the corner, and no other ever lies there."""
    gap, height = canvas.px(_GAP), _button_height(canvas)
    row = cut_bottom(room, height, gap)
    corner = cut_right(row, round(row.width * _MAIN_SHARE), gap)
    rows: list[tuple[Rect, list[tuple[Button, int]]]] = [(row, [])]
    for entry in reversed(prompt.buttons):
        if entry is prompt.main:
            continue
        wanted = min(room.width, canvas.width(entry.label, 20, "heading") + canvas.px(24))
        if sum(width + gap for _, width in rows[-1][1]) + wanted > rows[-1][0].width:
            words = canvas.height(entry.label, room.width - canvas.px(24), 1, "heading")
            rows.append((cut_bottom(room, max(height, words + canvas.px(12)), gap), []))
        rows[-1][1].insert(0, (entry, wanted))
    places = []
    for row, entries in reversed(rows):
        spare = row.width + gap - sum(width + gap for _, width in entries)
        places += [(e, cut_left(row, width + spare // len(entries), gap)) for e, width in entries]
    return [*places, (prompt.main, corner)] if prompt.main else places


def _hint_height(canvas: Canvas, prompt: Prompt, width: int) -> int:
    return canvas.height(prompt.hint, width, theme.SMALL) if prompt.hint else 0


def prompt_height(canvas: Canvas, prompt: Prompt, width: int) -> int:
    room = Rect(0, 0, width - 2 * canvas.px(_PAD), 0)
    _button_places(canvas, prompt, room)
    words = room.width - canvas.px(_ICON + 12)
    said = canvas.height(prompt.text, words, _TEXT, "bold") + _hint_height(canvas, prompt, words)
    # Room for the usual lines, so that what is docked above does not jump at each decision.
    said = max(said, 2 * canvas.line_px(_TEXT) + canvas.line_px(theme.SMALL))
    frame = _steps_height(canvas) + canvas.line_px(17) + canvas.px(_GAP + 2 * _PAD)
    return said + frame - room.height


def prompt_state(play: Play, prompt: Prompt) -> tuple[object, ...]:
    view = play.stage.view
    buttons = tuple((entry.label, entry.key) for entry in prompt.buttons)
    words = prompt.seat, prompt.heading, prompt.text, prompt.hint
    return play.state[1:], words, buttons, view.side, view.step, view.active


def draw_prompt(canvas: Canvas, rect: Rect, play: Play, prompt: Prompt) -> None:
    view = play.stage.view
    people = play.match.people_at(_seats_in_question(play, prompt))
    if play.is_waiting:
        canvas.plate(rect, theme.WARM_TOP, theme.WARM_BOTTOM, theme.GOLD, 12)
        if len(people) == 1:
            canvas.box(rect, marks.colour_of(people[0]), 12, 4)
    else:
        canvas.plate(rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, theme.EDGE, 12)
    room = rect.inflate(-2 * canvas.px(_PAD), -2 * canvas.px(_PAD))
    draw_steps(canvas, cut_top(room, _steps_height(canvas), canvas.px(_GAP)), view)
    for entry, place in _button_places(canvas, prompt, room):
        is_inviting = entry.primary or (entry.option is not None and entry.option.kind == Do.SEARCH)
        style: Style = "primary" if is_inviting and entry.is_gold and play.is_waiting else "plain"
        style = style if entry.action else "disabled"
        button(canvas, place, entry.label, entry.action, style, key=entry.key, size=_TEXT)
    icon = cut_left(room, canvas.px(_ICON), canvas.px(12))
    icon.top, icon.height = icon.top + canvas.px(4), icon.width
    if play.picker and play.picker.decision.kind == Ask.HERO_MOVE and not play.picker.begun:
        canvas.picture(art.die(HEROES, play.game.table.progress.move_roll), icon)
    else:
        canvas.tile(portrait_for(play, prompt), icon, 8)
    _draw_heading(canvas, cut_top(room, canvas.line_px(17)), play, prompt, people)
    hint = _hint_height(canvas, prompt, room.width)
    end = canvas.paragraph(prompt.text, cut_top(room, room.height - hint), _TEXT, face="bold")
    if hint:
        canvas.paragraph(prompt.hint, room.move_to(top=end), theme.SMALL, theme.GREY)


def _seats_in_question(play: Play, prompt: Prompt) -> Sequence[int]:
    """Those that are asked, or else those whose turn it is."""
    view = play.stage.view
    if prompt.addressed is not None:
        return prompt.addressed
    if play.picker and play.picker.decision.shared_with:
        return play.picker.decision.shared_with
    if prompt.seat is not None:
        return [prompt.seat]
    if view.winner or not view.round:
        return []
    hero = view.figures.get(view.active or -1) if view.side == HEROES else None
    return [hero.seat] if hero else play.game.derived.seats[view.side]


def _draw_heading(
    canvas: Canvas, row: Rect, play: Play, prompt: Prompt, people: list[Person]
) -> None:
    view = play.stage.view
    seat = Seat(view.side, view.side) if prompt.seat is None else view.seats[prompt.seat]
    words = [seat.name] if seat.colour or not (people and play.picker) else []
    words += ["your decision"] if play.picker and not (people and seat.colour) else []
    draw_who(canvas, row, people, 24)
    heading = (prompt.heading or " · ".join(words)).upper()
    heading = text.squeezable(heading, "heading", row.width)
    canvas.label(heading, row, 17, colour_of_seat(seat), "heading")


def portrait_for(play: Play, prompt: Prompt) -> str:
    view, picker = play.stage.view, play.picker
    acting = next(index for index, seat in enumerate(view.seats) if seat.side == view.side)
    seat = acting if prompt.seat is None else prompt.seat
    is_entry = picker is not None and picker.decision.kind in _ENTRY_KINDS
    if is_entry and view.seats[seat].side == HEROES and (newcomer := _newcomer(play)):
        return f"portraits/{newcomer}"
    about = _subject(picker) if picker else None
    figure = view.figures.get(about or view.active or -1)
    if figure and (figure.on_board or about) and _may_head(view, figure, prompt.seat):
        return art.portrait(view, figure)
    return _seat_portrait(view, seat)


def _newcomer(play: Play) -> str | None:
    """The Hero who is about to enter, and so is not yet a figure."""
    game, view = play.game, play.stage.view
    kinds = [sheet.id for sheet in game.setup.heroes if view.step == "opening"]
    kinds += [event.kind for event in game.events if isinstance(event, HeroDrawn)]
    entered = {figure.kind for figure in view.figures.values()}
    return next((kind for kind in kinds if kind not in entered), None)


def _subject(picker: Picker) -> int | None:
    """The owner of what has been picked up, or of what the game has stopped to offer."""
    decision = picker.decision
    offers = picker.begun
    if not offers and (decision.skippable or decision.figure is None):
        offers = [option for option in picker.options if option.pressing]
    owners = {option.figure for option in offers}
    if len(owners) == 1 and None not in owners:
        return owners.pop()
    return decision.options[0].target if decision.kind in _WHO_NEXT_KINDS else decision.figure


def _may_head(view: World, figure: Figure, seat: int | None) -> bool:
    """A plain zombie's face stands for its colour, so it heads only its own seat's prompts."""
    if seat is None:
        return True
    return figure.seat == seat if figure.kind == ZOMBIE else figure.side == view.seats[seat].side


def _seat_portrait(view: World, seat: int) -> str:
    """For the Heroes, one who is alive: the seat's own, if it has any."""
    living = [f for f in view.figures.values() if f.side == HEROES and f.on_board]
    if view.seats[seat].side == HEROES and living:
        return art.portrait(view, min(living, key=lambda hero: hero.seat != seat))
    return art.seat_portrait(view, seat)
