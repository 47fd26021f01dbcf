"""The rising nights of each side: which are won, which is next, and what each brings."""

from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.content import shipped_scenarios, split_rule
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.setup.rising import Step, rising_nights
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.posters import poster
from lnoe_gui.ui.kit.widgets import (
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)
from lnoe_gui.ui.last_night.coming_back.medals import load_honours
from lnoe_gui.ui.last_night.coming_back.rising_match import start_step
from lnoe_gui.ui.last_night.coming_back.rule_list import draw_rules
from lnoe_gui.ui.last_night.notes.notes import special_rule_name
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.words import counted, listed

_SIDES: list[tuple[str, Side]] = [("As the Heroes", HEROES), ("As the Zombies", ZOMBIES)]
_ABOUT = "Ten nights, each harder than the last. Win one to open the next."
_FAIR = "The computer never cheats: only its skill and the rules change. Each try has a new board."
_RULES_TOLD = 6
_RISE = 12
"""How much higher each night's card stands than the one before."""


class RisingPage(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._honours = load_honours(app)
        climbed = (r.occasion.side for r in reversed(self._honours.results) if r.occasion.step)
        self._turn_to(ZOMBIES if next(climbed, HEROES) == ZOMBIES else HEROES)

    def _turn_to(self, side: Side) -> None:
        self._side, self._steps = side, rising_nights()[side]
        self._won = self._honours.highest_step(side)
        self._number = min(self._won + 1, len(self._steps))

    def _choose(self, number: int) -> None:
        self._number = number

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Rising nights", canvas.stretched(1840), 1030)
        self._draw_footer(canvas, cut_bottom(room, canvas.px(64), canvas.px(16)))
        head = cut_top(room, canvas.px(54), canvas.px(4))
        sides = cut_left(head, canvas.px(520), canvas.px(24))
        selector(canvas, sides, "side", _SIDES, self._side, self._turn_to)
        canvas.label(_ABOUT, head, 22, theme.GREY)
        stairs = cut_top(room, canvas.px(350), canvas.px(22))
        cells = columns(stairs, len(self._steps), canvas.px(10))
        for number, (step, cell) in enumerate(zip(self._steps, cells, strict=True), 1):
            cut_top(cell, canvas.px(_RISE * (len(cells) - number)))
            self._draw_card(canvas, cell, number, step)
        self._draw_night(canvas, room, self._steps[self._number - 1])

    def _draw_footer(self, canvas: Canvas, footer: Rect) -> None:
        number, place = self._number, cut_right(footer, canvas.px(340), canvas.px(14))
        if number <= self._won + 1:
            start = partial(start_step, self.app, self._side, number)
            button(canvas, place, f"Play night {number}", start, "primary", size=28)
        else:
            button(canvas, place, f"Win night {number - 1} first", style="disabled", size=28)
        button(canvas, cut_right(footer, canvas.px(170), canvas.px(24)), "Back", self.app.pop)
        canvas.paragraph(_FAIR, footer, colour=theme.GREY, middle=True)

    def _draw_card(self, canvas: Canvas, cell: Rect, number: int, step: Step) -> None:
        is_locked = number > self._won + 1
        room = poster(
            canvas,
            cell,
            f"cards/{step.picture}",
            (Part.CHOICE, "night", number),
            partial(self._choose, number),
            is_chosen=number == self._number,
            is_grey=is_locked,
        )
        ink = theme.GREY if is_locked else theme.IVORY
        canvas.label(step.title, cut_bottom(room, canvas.px(32)), 22, ink, "heading", "centre")
        line = cut_bottom(room, canvas.px(50))
        canvas.label(str(number), line, 44, ink if is_locked else theme.GOLD, "heading", "centre")
        side = canvas.px(44)
        corner = room.right - side // 2, room.top + side // 2
        if is_locked:
            canvas.put(pictures.scaled("tokens/held", (side, side)), corner)
        elif number <= self._won:
            canvas.put(pictures.scaled("tokens/sun", (side, side)), corner)

    def _draw_night(self, canvas: Canvas, panel: Rect, step: Step) -> None:
        canvas.panel(panel)
        room = panel.inflate(-canvas.px(56), -canvas.px(36))
        about = cut_left(room, canvas.px(480), canvas.px(36))
        title = f"Night {self._number}: {step.title}".upper()
        canvas.label(title, cut_top(about, canvas.px(48)), 34, theme.GOLD, "heading")
        scenario = shipped_scenarios()[step.scenario]
        tries = self._honours.tries(self._side, self._number)
        played = f"Played {counted(tries, 'time')}" if tries else "Not played yet"
        played += ", and won." if tries and self._number <= self._won else "."
        canvas.label(played, cut_bottom(about, canvas.px(34)), colour=theme.GOLD)
        canvas.paragraph(step.news, cut_top(about, canvas.px(84)), 26)
        goal = scenario.hero_goal if self._side == HEROES else scenario.zombie_goal
        facts = (
            f"{scenario.title} · Advanced · {scenario.turns} rounds\n"
            f"Your goal: {goal.words}\nThe computer plays at {step.opponent.title()}."
        )
        rules = [split_rule(entry) for entry in reversed(step.rules)]
        if oldest := listed(special_rule_name(*rule) for rule in rules[_RULES_TOLD:]):
            facts += f"\nStill in play: {oldest}."
        canvas.paragraph(facts, about, 22, theme.GREY)
        if not step.rules:
            canvas.label("No added rules, for either side.", room, 22, theme.GREY, "italic")
        across, lines = 2 if len(rules) <= 4 else 3, rows(room, 2, canvas.px(4))
        cells = [cell for line in lines for cell in columns(line, across, canvas.px(24))]
        draw_rules(canvas, cells, dict(rules))
