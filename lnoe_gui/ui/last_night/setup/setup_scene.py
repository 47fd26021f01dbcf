"""Setting up a game: pages of choices beside a preview of the board."""

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules, showing
from lnoe_gui.last_night.model.content import split_rule
from lnoe_gui.storage.group import load_group
from lnoe_gui.storage.last_night.last_setup import LastNightSetUp
from lnoe_gui.storage.last_setup import last_set_up, remember_set_up
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_left, cut_right, cut_top, selector
from lnoe_gui.ui.last_night.coming_back.medals import ABOUT_MEDALS, load_honours
from lnoe_gui.ui.last_night.notes.notes import Note, heading_of, rule_note, sheet_note
from lnoe_gui.ui.last_night.notes.tooltips import draw_note
from lnoe_gui.ui.last_night.setup.setup_board import BoardPreview
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.ui.last_night.setup.setup_pages import (
    PAGES,
    Page,
    draw_seats,
    players_page,
    scenario_page,
)
from lnoe_gui.ui.last_night.setup.setup_rules import rules_page
from lnoe_gui.ui.last_night.setup.setup_scenarios import draw_scenario_cards
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.screen import FULL_RATE
from lnoe_gui.words import counted, some_of

_ABOUT_CARDS = f"The bar is the Heroes' share of the wins between computers. {ABOUT_MEDALS}"


class SetupScene(Dialog):
    def __init__(self, app: App, scenario: str = "") -> None:
        super().__init__(app)
        last = last_set_up(app.settings, LastNightSetUp)
        self._choices, (self._group, warning) = SetupChoices(last), load_group()
        if warning:
            app.notify(warning)
        self._choices.lineup.sitters = self._group.seated(
            last.sitters[: self._choices.setup.players]
        )
        if scenario in self._choices.library.sheets.scenarios:
            self._choices.set_scenario(scenario)
        self._honours = load_honours(app)
        self._page = PAGES[0][1]
        self._board: BoardPreview | None = None
        """Only while a page shows it, as it is slow to paint."""

    def shown(self) -> None:
        self._group = load_group()[0]

    def closed(self) -> None:
        if self._board:
            self._board.close()

    @property
    def _shows_board(self) -> bool:
        return self._page not in (scenario_page, rules_page)

    def update(self, seconds: float) -> None:
        placements = self._choices.setup.placements
        if self._shows_board and not (self._board and self._board.placements == placements):
            self.closed()
            self._board = BoardPreview(placements)
        if self._board:
            self._board.update(seconds)

    def frame_rate(self) -> int:
        is_painting = self._shows_board and (not self._board or self._board.is_changing)
        return FULL_RATE // 2 if is_painting else 0

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "New game", canvas.stretched(1840), 1030)
        footer = cut_bottom(room, canvas.px(64), canvas.px(16))
        start = cut_right(footer, canvas.px(300), canvas.px(14))
        button(canvas, start, "Start the night", self._start, "primary", size=28)
        button(canvas, cut_right(footer, canvas.px(170), canvas.px(14)), "Back", self.app.pop)
        button(canvas, cut_right(footer, canvas.px(170), canvas.px(24)), "Defaults", self._reset)
        notice, pointed = self._choices.notice, self.app.pointed
        is_on_a_card = pointed and pointed.key[0] == Thing.SCENARIO and self.app.controls.has_moved
        words = notice or (_ABOUT_CARDS if is_on_a_card else self._summary())
        canvas.paragraph(words, footer, colour=theme.ROSE if notice else theme.GREY, middle=True)
        whole = room.copy()
        beside = cut_right(room, canvas.px(600), canvas.px(40))
        tabs = cut_top(room, canvas.px(56), canvas.px(26))
        selector(canvas, tabs, "page", PAGES, self._page, self._turn_to)
        canvas.rule(tabs.left, tabs.right, tabs.bottom + canvas.px(12))
        if self._page is rules_page:
            room.width = whole.width
        elif self._page is scenario_page:
            draw_scenario_cards(canvas, room, self._choices, self._honours)
            room = beside
        elif self._board:
            deal = cut_bottom(beside, canvas.px(52), canvas.px(8))
            button(canvas, deal, "Deal another board", self._choices.deal_again)
            self._board.draw(canvas, beside)
        if self._page is players_page:
            seats = cut_left(room, round(room.width * 0.53), canvas.px(24))
            draw_seats(canvas, seats, self._choices, self.app, self._group)
        self._page(canvas, room, self._choices)
        if pointed and pointed.key[0] == Thing.HERO and self.app.controls.has_moved:
            sheet = self._choices.library.sheets.heroes[pointed.key[1]]
            with showing(self._choices.library.sheets.rules):
                draw_note(canvas, sheet_note(sheet), pointed.rect)
        if pointed and pointed.key[0] == Thing.CARD and self.app.controls.has_moved:
            with showing(self._choices.library.sheets.rules):
                draw_note(canvas, rule_note(pointed.key[1]), pointed.rect)
        if pointed and pointed.key[0] == Thing.SCENARIO_RULES:
            rules = (all_rules()[split_rule(entry)[0]] for entry in self._choices.printed.rules)
            parts = [(heading_of(rule), rule.text) for rule in rules]
            draw_note(canvas, Note("Special rules", parts), pointed.rect)

    def _summary(self) -> str:
        setup, lineup = self._choices.setup, self._choices.lineup
        players = lineup.players
        people = dict.fromkeys(
            signed(person) if (person := lineup.person_at(index)) else seat.name
            for index, seat in enumerate(setup.seats())
            if players[index] == PERSON
        )
        heroes = ", ".join(sheet.short_name for sheet in setup.heroes)
        seats = some_of(list(people), 4) or "no seat"
        levels = ", ".join(dict.fromkeys(level.title() for level in players if level != PERSON))
        count = len(self._choices.wishes.rules)
        added = f", and {counted(count, 'added rule')}" if count else ""
        computer = f" Computer: {levels}." if levels else ""
        return f"{setup.scenario.title} with {heroes}{added}.\nPlayed by people: {seats}.{computer}"

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _reset(self) -> None:
        routes.after_reading(self.app, lambda: setattr(self, "_choices", SetupChoices()))

    def _start(self) -> None:
        remember_set_up(self.app.settings, self._choices.to_remember)
        self.app.settings_changed()
        game, lineup = Game(self._choices.first_game), self._choices.lineup
        match = Match(game, list(lineup.players), sitters=dict(lineup.sitters))
        match.open_hands = self._choices.open_hands
        routes.to_table(self.app, match)
