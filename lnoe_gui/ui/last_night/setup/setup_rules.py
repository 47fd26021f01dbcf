"""The set-up screen's page of special rules, with each side's rating dots."""

from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.content import UNLIMITED, split_rule
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.setup.rule_mix import addable_rules, champions_added, printed_rules
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import (
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    selector,
)
from lnoe_gui.ui.last_night.notes.notes import heading_of, special_rule_name
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.words import counted

_COLUMNS: tuple[tuple[str, Side | None, Colour], ...] = (
    ("For the Heroes", HEROES, theme.GOLD),
    ("For the Zombies", ZOMBIES, theme.ROT),
    ("For neither", None, theme.IVORY),
)
_ROW = 76
_ABOUT_DOTS = (
    "Dots rate how much a rule helps its side. For a fair game, add as many to each. "
    "Point at a rule to read it."
)


def _favours(rule: Rule) -> Side | None:
    return rule.side if rule.dots(rule.amounts[0]) else None


def rules_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    rules = addable_rules().values()
    _draw_advice(canvas, cut_bottom(room, canvas.px(150), canvas.px(10)), choices)
    for (name, side, colour), column in zip(
        _COLUMNS, columns(room, len(_COLUMNS), canvas.px(36)), strict=True
    ):
        heading = cut_top(column, canvas.px(44), canvas.px(8))
        if side:
            total = f"{choices.dots[side]:g} {'dot' if choices.dots[side] == 1 else 'dots'} added"
            canvas.label(total, cut_right(heading, canvas.px(220)), 24, colour, "bold", "right")
        canvas.label(name.upper(), heading, theme.HEADING, colour, "heading")
        listed = [rule for rule in rules if _favours(rule) == side]
        height = min(canvas.px(_ROW), column.height // len(listed))
        for rule in listed:
            _draw_rule(canvas, cut_top(column, height), choices, rule, colour)


def _draw_rule(
    canvas: Canvas, row: Rect, choices: SetupChoices, rule: Rule, colour: Colour
) -> None:
    canvas.spot((Thing.SPECIAL_RULE, rule.id), row.copy(), Reach.LOOK)
    row = row.inflate(0, -canvas.px(10))
    width = canvas.px(130 + 48 * len(rule.amounts) + 30 * (UNLIMITED in rule.amounts))
    control = cut_right(row, width, canvas.px(10)).inflate(0, -canvas.px(14))
    fixed = printed_rules(choices.printed, choices.setup.scenario.expansion)
    amount = choices.wishes.rules.get(rule.id, fixed.get(rule.id))
    ink = theme.GOLD if _pointed_rule(canvas) == rule.id else theme.IVORY
    if dots := rule.dots(rule.amounts[0] if amount is None else amount):
        lit = theme.FAINT if amount is None else colour
        _draw_dots(canvas, cut_bottom(row, canvas.px(20)), round(dots), lit)
    canvas.label(rule.title, row, 22, ink, "bold")
    # A suggestion can raise a rule that is built in, and Off must then take that back.
    if rule.id in fixed and rule.id not in choices.wishes.rules:
        words = f"Built in{f' ({amount})' if amount else ''}"
        canvas.label(words, control, colour=theme.GREY, face="italic", align="centre")
        return
    amounts: list[tuple[str, int | None]] = [("Off", None)]
    amounts += [({0: "On", UNLIMITED: "Any"}.get(x, str(x)), x) for x in rule.amounts]
    selector(canvas, control, rule.id, amounts, amount, partial(choices.set_rule, rule.id))


def _draw_dots(canvas: Canvas, rect: Rect, count: int, colour: Colour) -> None:
    for _ in range(count):
        canvas.put(
            shapes.ellipse((canvas.px(13),) * 2, colour), cut_left(rect, canvas.px(18)).center
        )


def _draw_advice(canvas: Canvas, panel: Rect, choices: SetupChoices) -> None:
    canvas.panel(panel)
    about, advice = columns(panel.inflate(-canvas.px(40), -canvas.px(20)), 2, canvas.px(36))
    pointed = addable_rules().get(_pointed_rule(canvas))
    words = f"{heading_of(pointed)}: {pointed.text}" if pointed else _ABOUT_DOTS
    canvas.paragraph(words, about, middle=True)
    if ways := choices.ways_to_even[:2]:
        cells = columns(cut_bottom(advice, canvas.px(50), canvas.px(4)), len(ways), canvas.px(10))
        for way, cell in zip(ways, cells, strict=True):
            label = " + ".join(special_rule_name(*rule) for rule in way.items())
            button(
                canvas,
                cell,
                label,
                partial(choices.add_rules, way),
                key=(Thing.EVEN, label),
                size=20,
            )
    canvas.paragraph(_verdict(choices), advice, colour=theme.GOLD, middle=True)


def _verdict(choices: SetupChoices) -> str:
    lead = choices.dots[HEROES] - choices.dots[ZOMBIES]
    played = choices.setup.scenario
    fixed = printed_rules(choices.printed, played.expansion)
    paid = champions_added(fixed, dict(map(split_rule, played.rules))).cards
    price = f"The champions bring {counted(paid, 'more Starting Card')}. "
    price = price if paid else ""
    if not lead:
        return f"{price}The dots are even."
    ahead = f"The {'Heroes' if lead > 0 else 'Zombies'} are ahead by {abs(lead):g}."
    return f"{price}{ahead}{' To even it up, add:' if choices.ways_to_even else ''}"


def _pointed_rule(canvas: Canvas) -> str:
    match canvas.pointed:
        case (Thing.SPECIAL_RULE | Part.CHOICE, str(name), *_):
            return name
    return ""
