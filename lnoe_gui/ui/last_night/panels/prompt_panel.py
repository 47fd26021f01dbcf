"""The panel that says whose decision it is and what is asked, with its few buttons."""

from pygame import Rect

from lnoe_gui.last_night.model.events import HeroDrawn
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, Figure, World
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import Style, button, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.play.picker import Picker
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.play.prompt import Button, Prompt

_PAD = 17
_ICON = 66
_BUTTON_HEIGHT = 46
_GAP = 7
_TEXT = 21
_FIXED_WIDTH = 120
_ENTRY_KINDS = (Ask.ENTER, Ask.BUILDING, Ask.START)
_WHO_NEXT_KINDS = (Ask.HERO_CHOICE, Ask.FIGHT_ORDER)


def _words_width(canvas: Canvas, width: int) -> int:
    return width - 2 * canvas.px(_PAD) - canvas.px(_ICON) - canvas.px(12)


def _button_rows(
    canvas: Canvas, buttons: list[Button], width: int
) -> list[list[tuple[Button, int]]]:
    """Filled from the last button back, so that passing and accepting keep their places."""
    rows: list[list[tuple[Button, int]]] = []
    for entry in reversed(buttons):
        least = canvas.px(_FIXED_WIDTH if entry.keeps_its_place else 96)
        wanted = min(width, max(least, canvas.width(entry.label, _TEXT, "heading") + canvas.px(28)))
        if not rows or sum(w + canvas.px(_GAP) for _, w in rows[0]) + wanted > width:
            rows.insert(0, [])
        rows[0].insert(0, (entry, wanted))
    return rows


def prompt_height(canvas: Canvas, prompt: Prompt, width: int) -> int:
    words = _words_width(canvas, width)
    text = canvas.line_px(theme.SMALL) + canvas.height(prompt.text, words, _TEXT, "bold")
    text += canvas.height(prompt.hint, words, theme.SMALL) if prompt.hint else 0
    rows = max(1, len(_button_rows(canvas, prompt.buttons, width - 2 * canvas.px(_PAD))))
    return _height(canvas, text, rows)


def usual_prompt_height(canvas: Canvas) -> int:
    """With two rows of buttons, which few prompts exceed."""
    return _height(canvas, 0, 2)


def _height(canvas: Canvas, text: int, rows: int) -> int:
    # Room for the usual three lines, so that the log above does not jump at each decision.
    usual = 2 * canvas.line_px(theme.SMALL) + 2 * canvas.line_px(_TEXT)
    return (
        max(text, usual)
        + rows * (canvas.px(_BUTTON_HEIGHT) + canvas.px(_GAP))
        + 2 * canvas.px(_PAD)
    )


def draw_prompt(canvas: Canvas, rect: Rect, play: Play, prompt: Prompt) -> None:
    view = play.stage.view
    canvas.panel(rect, lit=play.picker is not None)
    room = rect.inflate(-2 * canvas.px(_PAD), -2 * canvas.px(_PAD))
    for row in reversed(_button_rows(canvas, prompt.buttons, room.width)):
        _draw_buttons(
            canvas, cut_bottom(room, canvas.px(_BUTTON_HEIGHT), canvas.px(_GAP)), row, play
        )
    icon = cut_left(room, canvas.px(_ICON), canvas.px(12))
    icon.height = icon.width
    canvas.tile(portrait_for(play, prompt), icon, 8)
    canvas.box(icon, theme.BRASS, 8, 1.5)
    side = view.side if prompt.seat is None else view.seats[prompt.seat].side
    who = side if prompt.seat is None else view.seats[prompt.seat].name
    if prompt.seat is not None and play.picker:
        who += " · your decision"
    who = prompt.heading or who
    colour = theme.GOLD if side == HEROES else theme.ROT
    canvas.label(who.upper(), cut_top(room, canvas.line_px(theme.SMALL)), 17, colour, "heading")
    hint = canvas.height(prompt.hint, room.width, theme.SMALL) if prompt.hint else 0
    words = Rect(room.topleft, (room.width, room.height - hint))
    is_cut = prompt.brief and not canvas.fits(prompt.text, words, "bold")
    end = canvas.paragraph(prompt.brief if is_cut else prompt.text, words, _TEXT, face="bold")
    if hint:
        canvas.paragraph(
            prompt.hint, Rect(room.left, end, room.width, hint), theme.SMALL, theme.GREY
        )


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


def _draw_buttons(canvas: Canvas, rect: Rect, row: list[tuple[Button, int]], play: Play) -> None:
    gap = canvas.px(_GAP)
    spare = rect.width - sum(width for _, width in row) - gap * (len(row) - 1)
    spare //= max(1, sum(not entry.keeps_its_place for entry, _ in row))
    if play.picker is None:
        # At the left, so that a second click on Skip cannot land on a Pass.
        spare = 0
    fixed = sum(width + gap for entry, width in row if entry.keeps_its_place)
    right = cut_right(rect, fixed - gap, gap) if fixed else Rect()
    for entry, width in row:
        style: Style = "primary" if entry.primary and entry.is_gold and play.picker else "plain"
        is_fixed = entry.keeps_its_place
        place = cut_left(right, width, gap) if is_fixed else cut_left(rect, width + spare, gap)
        button(
            canvas,
            place,
            entry.label,
            entry.action,
            style if entry.action else "disabled",
            key=entry.key,
            size=_TEXT,
        )
