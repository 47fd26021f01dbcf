"""The pages of the set-up screen. Each explains a choice where it is made."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import EXPANSIONS, Expansion, Goal, split_rule
from lnoe_gui.last_night.setup.setup import HERO_COUNT, SEAT_COUNTS
from lnoe_gui.storage.group import Group
from lnoe_gui.storage.match import PERSON
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import (
    badge,
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)
from lnoe_gui.ui.last_night.notes.notes import special_rule_name
from lnoe_gui.ui.last_night.panels.seat_tags import colour_of_seat
from lnoe_gui.ui.last_night.setup.setup_cards import cards_page
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.ui.last_night.setup.setup_rules import rules_page
from lnoe_gui.ui.last_night.setup.setup_scenarios import balance_for, in_order
from lnoe_gui.ui.last_night.setup.setup_sections import draw_sections
from lnoe_gui.ui.people.seat_buttons import SeatButtons
from lnoe_gui.words import some_of

_EXPANSIONS: dict[Expansion, tuple[str, str]] = {
    "basic": ("Basic", "Forty cards a side and one scenario. Start here."),
    "advanced": (
        "Advanced",
        "Adds twenty cards a side, explosives, Zombie Heroes and four scenarios.",
    ),
    "forest": (
        "The Forest",
        "Advanced, with Blood in the Forest: woods, fire, experience, champions and more cards.",
    ),
    "hunger": (
        "The Hunger",
        "Advanced, with Growing Hunger: two corners, four Heroes, four scenarios and more cards.",
    ),
    "all": (
        "Everything",
        "Both expansions. Grave Dead and Grave Weapons are on the Special rules page.",
    ),
}
_LAYOUTS = {
    "standard": ("Standard", "Four town corners around the centre."),
    "random-set": ("Random Set", "Town and forest sections, shuffled together."),
    "ring-of-forests": (
        "Ring of Forests",
        "The town inside a ring of forest: larger, with more pits.",
    ),
    "dense-forest": ("Dense Forest", "Nothing but trees, with few buildings to Search."),
    "two-sections": ("Two sections", "Two town corners joined together, with no centre."),
}


_PROLOGUE = (
    "First each Hero plays One in the Dark alone. Only those who win come to this game, "
    "with just the items that they have kept. It needs Growing Hunger."
)


_HEROES_SHOWN = 16

_HIDDEN_HANDS = "Each side looks at its cards in secret, and calls Wait! to play one."
_OPEN_HANDS = "For teaching: the game stops when a card could matter."


def _labelled(canvas: Canvas, room: Rect, name: str, about: str) -> Rect:
    """A row for a selector, with its name beside it and an explanation beneath."""
    row = cut_top(room, canvas.px(50), canvas.px(2))
    canvas.label(name.upper(), cut_left(row, canvas.px(150)), theme.LARGE, face="heading")
    note = cut_top(room, canvas.px(36), canvas.px(6))
    cut_left(note, canvas.px(150))
    canvas.label(about, note, theme.SMALL, theme.GREY)
    return row


def board_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    setup, level = choices.setup, choices.setup.scenario.expansion
    games = [(_EXPANSIONS[name][0], name) for name in EXPANSIONS]
    row = _labelled(canvas, room, "Game", _EXPANSIONS[level][1])
    selector(canvas, row, "expansion", games, level, choices.set_expansion)
    layouts = [(_LAYOUTS[name][0], name) for name in choices.printed.layouts]
    row = _labelled(canvas, room, "Layout", _LAYOUTS[setup.layout][1])
    selector(canvas, row, "layout", layouts, setup.layout, choices.set_layout)
    draw_sections(canvas, room, choices)


def scenario_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    """Beside `draw_scenario_cards`."""
    setup, printed, sheets = choices.setup, choices.printed, choices.library.sheets
    if printed.heroes == HERO_COUNT:
        starts = [("Start at once", False), ("With a prologue", True)]
        row = cut_bottom(room, canvas.px(50), canvas.px(8))
        selector(canvas, row, "prologue", starts, choices.wishes.prologue, choices.set_prologue)
    if printed.missions:
        goals = [all_rules()[goal.objective] for goal in (printed.hero_goal, *printed.missions)]
        missions: list[tuple[str, str | None]] = [("Any", None), *((g.title, g.id) for g in goals)]
        row = cut_bottom(room, canvas.px(50), canvas.px(8))
        selector(canvas, row, "mission", missions, choices.wishes.mission, choices.set_mission)
    canvas.label(printed.title.upper(), cut_top(room, canvas.px(56)), 40, theme.GOLD, "heading")
    game = f"{_EXPANSIONS[setup.scenario.expansion][0]} · {_LAYOUTS[setup.layout][0]}"
    canvas.label(game, cut_top(room, canvas.px(32), canvas.px(10)), colour=theme.GREY)
    own = ", ".join(special_rule_name(*split_rule(entry)) for entry in printed.rules)
    balance = balance_for(printed, choices)
    measured = (
        f"Between computers, {balance.heroes.title()} Heroes won {balance.hero_share:.0%} of "
        f"{balance.games} games against {balance.zombies.title()} Zombies. "
        if balance
        else ""
    )
    if sheets.is_own("scenario", printed.id):
        is_added = ("scenario", printed.id) in sheets.added
        measured = "This is your own scenario. " if is_added else "Your own file changes this one. "
    needs = [section.title for section in choices.wishes.required_sections]
    needs += [sheets.heroes[hero].name for hero in printed.with_heroes]
    needs += [sheets.rules[card].title for card in printed.with_cards]
    measured += f"It is always dealt with {some_of(needs, 8)}. " * bool(needs)
    zombie_goal = _in_full(printed.zombie_goal)
    if choices.wishes.prologue and all_rules()[printed.zombie_goal.objective].counts_heroes:
        zombie_goal = "Kill every survivor."
    lines = (
        _PROLOGUE if choices.wishes.prologue else f"{printed.story} {printed.note}".strip(),
        f"Heroes: {_in_full(setup.scenario.hero_goal)}\nZombies: {zombie_goal}",
        f"Dawn comes after {printed.turns} rounds: the Zombies win unless the Heroes' goal is met."
        + (f" Special rules (point here to read them): {own}." if own else ""),
        measured
        + (f"House design (ours, not the box's): {printed.house}." if printed.house else ""),
    )
    paragraphs = _fitted(canvas, list(filter(None, lines)), room)
    if own:
        canvas.spot((Thing.SCENARIO_RULES,), room.copy(), Reach.LOOK)
    canvas.paragraph("\n\n".join(paragraphs), room, 22)


def _in_full(goal: Goal) -> str:
    return f"{goal.text} ({goal.terms.removesuffix('.')})" if goal.text else goal.terms


def _fitted(canvas: Canvas, paragraphs: list[str], room: Rect) -> list[str]:
    """A scenario may have more words than room. The reference has them all."""
    for longest in range(max(map(len, paragraphs)), 0, -40):
        cut = [p if len(p) <= longest else f"{p[:longest]}…" for p in paragraphs]
        if canvas.fits("\n\n".join(cut), room):
            break
    return cut


def players_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    """Beside `draw_seats`."""
    if choices.wishes.heroes:
        beside = cut_right(cut_top(room.copy(), canvas.px(38)), canvas.px(200))
        button(canvas, beside, "Deal at random", choices.deal_heroes, size=20)
    _heading(canvas, room, "Heroes", "Those lit are playing. Click others to bring them in.")
    playing = [sheet.id for sheet in choices.setup.heroes]
    sheets = in_order("hero", choices.library.sheets.heroes, choices.library.sheets)
    shown = paged(canvas, room, "heroes", sheets, _HEROES_SHOWN, choices.pages)
    lines = rows(room, _HEROES_SHOWN // 4, canvas.px(6))
    cells = [cell for line in lines for cell in columns(line, 4, canvas.px(10))]
    for sheet, cell in zip(shown, cells, strict=False):
        is_playing = sheet.id in playing
        canvas.spot(
            (Thing.HERO, sheet.id), cell.copy(), action=partial(choices.pick_hero, sheet.id)
        )
        name = cut_bottom(cell, canvas.px(36))
        canvas.tile(f"portraits/{sheet.id}", cell, 8, grey=not is_playing)
        canvas.box(cell, theme.GOLD if is_playing else theme.EDGE, 8, 2.5 if is_playing else 1)
        ink = theme.IVORY if is_playing else theme.GREY
        canvas.label(sheet.short_name, name, 22, ink, "heading", "centre")
        if is_playing:
            corner = cell.left + canvas.px(18), cell.top + canvas.px(18)
            badge(canvas, corner, str(playing.index(sheet.id) + 1), theme.GOLD)


def _heading(canvas: Canvas, room: Rect, name: str, about: str) -> None:
    canvas.label(name.upper(), cut_top(room, canvas.px(40)), theme.HEADING, face="heading")
    canvas.paragraph(about, cut_top(room, canvas.px(58), canvas.px(6)), theme.SMALL, theme.GREY)


def draw_seats(canvas: Canvas, room: Rect, choices: SetupChoices, app: App, group: Group) -> None:
    seats = choices.setup.seats()
    buttons = SeatButtons(app, choices.lineup, [seat.name for seat in seats])
    canvas.label("SEATS", cut_top(room, canvas.px(40)), theme.HEADING, face="heading")
    line = cut_top(room, canvas.px(58), canvas.px(6))
    offer = line.inflate(0, -canvas.px(8))
    if not buttons.draw_reunion(canvas, offer, group, LAST_NIGHT, choices.set_seats):
        about = "The Heroes are shared out. With four or six seats, two share the horde."
        canvas.paragraph(about, line, theme.SMALL, theme.GREY)
    counts = [(str(count), count) for count in SEAT_COUNTS]
    row = cut_top(room, canvas.px(50), canvas.px(18))
    selector(canvas, row, "seats", counts, len(seats), choices.set_seats)
    for index, seat in enumerate(seats):
        canvas.label(seat.name, cut_top(room, canvas.px(32)), 20, colour_of_seat(seat), "bold")
        buttons.draw_row(canvas, cut_top(room, canvas.px(44), canvas.px(4)), index)
    about = "Easy to Hard are the computer's levels, and Random plays anything."
    held = zip(seats, choices.lineup.players, strict=True)
    if len({seat.side for seat, player in held if player == PERSON}) > 1:
        cut_top(room, canvas.px(8))
        hands = [("Hidden hands", False), ("Open hands", True)]
        row = cut_top(room, canvas.px(44), canvas.px(4))
        selector(canvas, row, "hands", hands, choices.open_hands, choices.set_open_hands)
        about = _OPEN_HANDS if choices.open_hands else _HIDDEN_HANDS
    if canvas.fits(about, room):
        canvas.paragraph(about, room, theme.SMALL, theme.GREY)


Page = Callable[[Canvas, Rect, SetupChoices], None]
PAGES: list[tuple[str, Page]] = [
    ("Scenario", scenario_page),
    ("Players and Heroes", players_page),
    ("Game and board", board_page),
    ("Special rules", rules_page),
    ("Your cards", cards_page),
]
