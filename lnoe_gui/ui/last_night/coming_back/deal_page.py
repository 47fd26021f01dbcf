"""A deal laid out before it is played: tonight's, or one from a friend's code."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from textwrap import shorten

from pygame import Rect

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.setup.rising import facing
from lnoe_gui.last_night.setup.rule_mix import Mix
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.last_night.setup.tonight import tonights_deal
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night.coming_back.medals import SIDE_INKS, load_honours
from lnoe_gui.ui.last_night.coming_back.rule_list import draw_rules
from lnoe_gui.ui.last_night.notes.notes import special_rule_name
from lnoe_gui.ui.last_night.setup.setup_board import BoardPreview
from lnoe_gui.ui.last_night.setup.setup_scenarios import picture_of
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.scenes.enter_code import EnterCode
from lnoe_gui.ui.screen import FULL_RATE
from lnoe_gui.user_content.last_night.deal_codes import read_code
from lnoe_gui.user_content.last_night.deals import rules_added
from lnoe_gui.user_content.last_night.library import shipped
from lnoe_gui.words import listed, some_of

_OPPONENT = "normal"
_NIGHTS_SHOWN = 7


class _DealPage(Dialog):
    def __init__(self, app: App, setup: Setup, twist: Mix) -> None:
        super().__init__(app)
        self._setup, self._twist = setup, twist
        self._board = BoardPreview(setup.placements)

    def closed(self) -> None:
        self._board.close()

    def update(self, seconds: float) -> None:
        self._board.update(seconds)

    def frame_rate(self) -> int:
        return FULL_RATE // 2 if self._board.is_changing else 0

    def _start(self, players: Sequence[str], occasion: Occasion) -> None:
        routes.to_table(self.app, Match(Game(self._setup), list(players), occasion=occasion))

    def _draw_deal(self, canvas: Canvas, title: str) -> tuple[Rect, Rect]:
        """Returns the room that is left beneath it, and the footer."""
        scenario, gap = self._setup.scenario, canvas.px(14)
        room = self.frame(canvas, title, canvas.stretched(1840), 1030)
        footer = cut_bottom(room, canvas.px(64), canvas.px(16))
        self._board.draw(canvas, cut_right(room, canvas.px(720), canvas.px(40)))
        head = cut_top(room, canvas.px(200), gap)
        cover = cut_left(head, canvas.px(268), canvas.px(24))
        canvas.tile(pictures.shipped(picture_of(scenario)), cover, 10)
        canvas.label(scenario.title.upper(), cut_top(head, canvas.px(64)), 50, face="heading")
        canvas.paragraph(shorten(scenario.story, 240, placeholder="…"), head, 22, theme.GREY)
        goals = scenario.hero_goal, scenario.zombie_goal
        cells = columns(cut_top(room, canvas.px(112), gap), 2, canvas.px(24))
        for side, goal, cell in zip(SIDE_INKS, goals, cells, strict=True):
            heading = f"THE {side.upper()}"
            heading += f", IN {scenario.turns} ROUNDS" * (side == HEROES)
            canvas.label(heading, cut_top(cell, canvas.px(36)), 24, SIDE_INKS[side], "heading")
            canvas.paragraph(goal.terms, cell, 22)
        party = cut_top(room, canvas.px(84), canvas.px(22))
        for sheet, cell in zip(self._setup.heroes, columns(party, 4, gap), strict=False):
            face = cut_left(cell, cell.height, canvas.px(12))
            canvas.put(pictures.medallion(f"portraits/{sheet.id}", face.width), face.center)
            canvas.label(sheet.short_name, cell, 24, face="heading")
        self._draw_twist(canvas, cut_top(room, canvas.px(226), gap))
        return room, footer

    def _draw_twist(self, canvas: Canvas, panel: Rect) -> None:
        canvas.panel(panel)
        room = panel.inflate(-canvas.px(48), -canvas.px(28))
        canvas.label("THE TWIST", cut_top(room, canvas.px(38)), 24, face="heading")
        if 0 < len(self._twist) <= 2:
            draw_rules(canvas, columns(room, 2, canvas.px(24)), self._twist)
        else:
            names = listed(special_rule_name(*rule) for rule in self._twist.items())
            canvas.paragraph(f"{names or 'None: the scenario is played as it is'}.", room, 22)


class TonightsDeal(_DealPage):
    def __init__(self, app: App, day: date) -> None:
        setup = tonights_deal(shipped().sections, day)
        printed = shipped_scenarios()[setup.scenario.id]
        super().__init__(app, setup, rules_added(printed, setup.scenario))
        self._day, self._honours = day, load_honours(app)

    def draw(self, canvas: Canvas) -> None:
        app, day, gap = self.app, self._day, canvas.px(14)
        week, footer = self._draw_deal(canvas, f"Tonight's deal · {day.day} {day:%B %Y}")
        places = columns(cut_right(footer, canvas.px(614), gap), 2, gap)
        for side, place in zip(SIDE_INKS, places, strict=True):
            players = facing(side, PERSON, _OPPONENT)
            start = partial(self._start, players, Occasion(date=day.isoformat()))
            style: Style = "primary" if side == HEROES else "plain"
            button(canvas, place, f"Play the {side.title()}", start, style, size=28)
        button(canvas, cut_right(footer, canvas.px(170), gap), "Back", app.pop)
        enter = partial(app.push, EnterCode(app, lambda code: FriendsDeal(app, code)))
        button(canvas, cut_left(footer, canvas.px(280), canvas.px(24)), "Enter a code…", enter)
        about = f"The same for everybody tonight. The computer plays at {_OPPONENT.title()}."
        canvas.paragraph(about, footer, colour=theme.GREY, middle=True)
        for ago, cell in enumerate(reversed(columns(week, _NIGHTS_SHOWN, canvas.px(8)))):
            self._draw_night(canvas, cell, day - timedelta(ago))

    def _draw_night(self, canvas: Canvas, cell: Rect, day: date) -> None:
        is_tonight, is_won = day == self._day, self._honours.has_won_deal(day)
        canvas.box(cell, theme.GOLD if is_tonight else theme.EDGE, 8, 1.4, theme.WELL)
        room = cell.inflate(-canvas.px(8), -canvas.px(10))
        name = "Tonight" if is_tonight else f"{day:%a}"
        name += {True: ": won", False: ": lost", None: ""}[is_won]
        line = cut_bottom(room, canvas.px(30))
        canvas.label(name, line, theme.SMALL, theme.GREY, align="centre")
        mark = shapes.ellipse((room.height // 2,) * 2, theme.EDGE, canvas.px(2))
        if is_won is not None:
            mark = pictures.scaled("tokens/sun" if is_won else "tokens/skull", (room.height,) * 2)
        canvas.put(mark, room.center)


class FriendsDeal(_DealPage):
    def __init__(self, app: App, code: str) -> None:
        """Raises InputError if the code will not do."""
        self._deal = read_code(code)
        super().__init__(app, self._deal.setup, self._deal.added)

    def draw(self, canvas: Canvas) -> None:
        room, footer = self._draw_deal(canvas, "A friend's deal")
        start, gap = partial(self._start, self._deal.players, Occasion()), canvas.px(14)
        place = cut_right(footer, canvas.px(300), gap)
        button(canvas, place, "Start the night", start, "primary", size=28)
        button(canvas, cut_right(footer, canvas.px(170), gap), "Back", self.app.pop)
        seats = list(zip(self._setup.seats(), self._deal.players, strict=True))
        people = some_of([seat.name for seat, player in seats if player == PERSON], 4)
        levels = listed(dict.fromkeys(player.title() for _, player in seats if player != PERSON))
        words = f"Played by people: {people or 'no seat'}.{f' Computer: {levels}.' * bool(levels)}"
        canvas.paragraph(words, footer, colour=theme.GREY, middle=True)
        canvas.paragraph(self._deal.warning, room, 22, theme.ROSE, middle=True)
