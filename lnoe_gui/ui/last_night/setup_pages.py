"""The three pages of the set-up screen. Each explains a choice where it is made."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.content import (
    EXPANSIONS,
    UNLIMITED,
    Expansion,
    shipped_heroes,
    shipped_scenarios,
    split_rule,
)
from lnoe_gui.last_night.setup import SEAT_COUNTS, STANDARD_RULES
from lnoe_gui.last_night.state import HEROES
from lnoe_gui.storage.saves import PERSON
from lnoe_gui.ui import pictures, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.hotspots import Reach
from lnoe_gui.ui.last_night.notes import special_rule_name
from lnoe_gui.ui.last_night.objective_panel import goal_text
from lnoe_gui.ui.last_night.setup_choices import SetupChoices
from lnoe_gui.ui.widgets import (
    Style,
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

_PLAYERS = [("Person", PERSON), ("Computer", "normal"), ("Random", "random")]
_EXPANSIONS: dict[Expansion, tuple[str, str]] = {
    "basic": ("Basic game", "Forty cards a side and one scenario. Start here."),
    "advanced": (
        "Advanced game",
        "Adds twenty cards a side, explosives, Zombie Heroes and four scenarios.",
    ),
    "forest": (
        "Blood in the Forest",
        "The Advanced game with forests, fire, experience, champions and twenty more cards a side.",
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
}


def _labelled(canvas: Canvas, room: Rect, name: str, about: str = "") -> Rect:
    """A row for a selector, with its name beside it and an explanation beneath."""
    row = cut_top(room, canvas.px(50), canvas.px(2))
    canvas.label(name.upper(), cut_left(row, canvas.px(150)), theme.LARGE, face="heading")
    note = cut_top(room, canvas.px(36 if about else 6), canvas.px(6))
    cut_left(note, canvas.px(150))
    canvas.label(about, note, theme.SMALL, theme.GREY)
    return row


def scenario_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    setup, printed = choices.setup, choices.printed
    level = setup.scenario.expansion
    games = [(_EXPANSIONS[name][0], name) for name in EXPANSIONS]
    row = _labelled(canvas, room, "Game", _EXPANSIONS[level][1])
    selector(canvas, row, "expansion", games, level, choices.set_expansion)
    layouts = [(_LAYOUTS[name][0], name) for name in printed.layouts]
    row = _labelled(canvas, room, "Layout", _LAYOUTS[setup.layout][1])
    selector(canvas, row, "layout", layouts, setup.layout, choices.set_layout)
    scenarios = sorted(shipped_scenarios().values(), key=lambda s: EXPANSIONS.index(s.expansion))
    places = rows(cut_left(room, canvas.px(380), canvas.px(30)), len(scenarios), canvas.px(8))
    for scenario, place in zip(scenarios, places, strict=True):
        style: Style = "primary" if scenario is printed else "plain"
        choose = partial(choices.set_scenario, scenario.id)
        button(canvas, place, scenario.title, choose, style, key=("scenario", scenario.id))
    if printed.missions:
        goals = [all_rules()[goal.objective] for goal in (printed.hero_goal, *printed.missions)]
        missions: list[tuple[str, str | None]] = [("Any", None), *((g.title, g.id) for g in goals)]
        row = cut_bottom(room, canvas.px(50), canvas.px(8))
        selector(canvas, row, "mission", missions, choices.mission, choices.set_mission)
    canvas.label(printed.title.upper(), cut_top(room, canvas.px(44)), 32, theme.GOLD, "heading")
    own = ", ".join(special_rule_name(*split_rule(entry)) for entry in printed.rules)
    lines = (
        printed.story,
        f"Heroes: {goal_text(setup.scenario.hero_goal)}",
        f"Zombies: {goal_text(printed.zombie_goal)}",
        f"Dawn comes after {printed.turns} rounds." + (f" Special rules: {own}." if own else ""),
        f"House design: {printed.house}." if printed.house else "",
    )
    canvas.paragraph("\n\n".join(filter(None, lines)), room, 22)


def rules_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    scenario = choices.setup.scenario
    fixed = dict(map(split_rule, (*STANDARD_RULES[scenario.expansion], *choices.printed.rules)))
    addable = [rule for rule in all_rules().values() if rule.amounts]
    panel = cut_bottom(room, canvas.px(150), canvas.px(10))
    for rule, row in zip(addable, rows(room, len(addable), canvas.px(6)), strict=True):
        canvas.spot((rule.id, "about"), row.copy(), Reach.LOOK)
        is_pointed = canvas.pointed is not None and canvas.pointed[0] == rule.id
        control = cut_right(row, canvas.px(520), canvas.px(16))
        canvas.label(
            rule.title, row, theme.LARGE, theme.GOLD if is_pointed else theme.IVORY, "bold"
        )
        if rule.id in fixed:
            words = f"Part of this game{f' ({fixed[rule.id]})' if fixed[rule.id] else ''}"
            canvas.label(words, control, colour=theme.GREY, face="italic", align="centre")
            continue
        amounts: list[tuple[str, int | None]] = [("Off", None)]
        amounts += [({0: "On", UNLIMITED: "No limit"}.get(x, str(x)), x) for x in rule.amounts]
        change = partial(choices.set_rule, rule.id)
        selector(canvas, control, rule.id, amounts, choices.rules.get(rule.id), change)
    pointed = next((r for r in addable if canvas.pointed and canvas.pointed[0] == r.id), None)
    cards = dict(map(split_rule, scenario.rules)).get("starting-cards", 0)
    about = f"{pointed.title}: {pointed.text}" if pointed else "Point at a rule to read it."
    price = f"Added champions are paid for in Starting Cards. Each Hero now draws {cards}."
    canvas.panel(panel)
    canvas.paragraph(
        f"{about}\n{price}", panel.inflate(-canvas.px(40), -canvas.px(24)), middle=True
    )


def players_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    _draw_seats(canvas, cut_left(room, canvas.px(560), canvas.px(34)), choices)
    _heading(canvas, room, "Heroes", "The lit four are playing. Click others to bring them in.")
    playing = [sheet.id for sheet in choices.setup.heroes]
    sheets = sorted(shipped_heroes().values(), key=lambda sheet: EXPANSIONS.index(sheet.expansion))
    lines = rows(room, -(-len(sheets) // 4), canvas.px(8))
    cells = [cell for line in lines for cell in columns(line, 4, canvas.px(10))]
    for sheet, cell in zip(sheets, cells, strict=False):
        is_playing = sheet.id in playing
        canvas.spot(("hero", sheet.id), cell.copy(), action=partial(choices.pick_hero, sheet.id))
        name = cut_bottom(cell, canvas.px(36))
        paint = pictures.covering if is_playing else pictures.greyed
        canvas.surface.blit(paint(f"portraits/{sheet.id}", cell.size, canvas.px(8)), cell)
        canvas.box(cell, theme.GOLD if is_playing else theme.EDGE, 8, 2.5 if is_playing else 1)
        ink = theme.IVORY if is_playing else theme.GREY
        canvas.label(sheet.short_name, name, 22, ink, "heading", "centre")
        if is_playing:
            corner = cell.left + canvas.px(18), cell.top + canvas.px(18)
            badge(canvas, corner, str(playing.index(sheet.id) + 1), theme.GOLD)


def _heading(canvas: Canvas, room: Rect, name: str, about: str) -> None:
    canvas.label(name.upper(), cut_top(room, canvas.px(40)), theme.HEADING, face="heading")
    canvas.paragraph(about, cut_top(room, canvas.px(58), canvas.px(6)), theme.SMALL, theme.GREY)


def _draw_seats(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    _heading(
        canvas,
        room,
        "Seats",
        "There are always four Heroes. With four or six seats, two share the horde.",
    )
    counts = [(str(count), count) for count in SEAT_COUNTS]
    row = cut_top(room, canvas.px(50), canvas.px(18))
    selector(canvas, row, "seats", counts, len(choices.players), choices.set_seats)
    for index, seat in enumerate(choices.setup.seats()):
        row = cut_top(room, canvas.px(48), canvas.px(10))
        colour = theme.GOLD if seat.side == HEROES else theme.ROT
        canvas.label(seat.name, cut_left(row, canvas.px(180), canvas.px(8)), 22, colour, "bold")
        choose = partial(choices.players.__setitem__, index)
        selector(canvas, row, f"seat {index}", _PLAYERS, choices.players[index], choose)
    about = (
        "The Computer plays to win. Random makes any legal move, for a gentle first game. "
        "With people on both sides, hands stay face down until their owner peeks."
    )
    canvas.paragraph(about, room, theme.SMALL, theme.GREY)


Page = Callable[[Canvas, Rect, SetupChoices], None]
PAGES: list[tuple[str, Page]] = [
    ("Scenario", scenario_page),
    ("Players and Heroes", players_page),
    ("Special rules", rules_page),
]
