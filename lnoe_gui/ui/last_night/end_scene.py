"""The end screen: who won and why, who survived, and how the dice fell."""

from functools import partial
from itertools import cycle, islice

from msgspec.structs import replace
from pygame import Rect

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import HEROES, SIDES, Side
from lnoe_gui.last_night.setup.prologue import night_number, survivors
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_top, rows
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.dice_record import DiceRecord
from lnoe_gui.ui.last_night.panels.goals import goal_progress, goal_steps
from lnoe_gui.ui.last_night.setup.new_match import rematch, sequel_to
from lnoe_gui.ui.last_night.win_record import last_night_record
from lnoe_gui.ui.scene import Scene


class EndScene(Scene):
    ends_a_game = True

    def __init__(self, app: App, match: Match[Game]) -> None:
        super().__init__(app)
        self._match = match
        self._world = match.game.view(())
        self._records = {side: DiceRecord.of(match.game.events, side) for side in SIDES}
        self._sequel = sequel_to(match.game)
        self._record = last_night_record(app, match)

    def draw(self, canvas: Canvas) -> None:
        world, scenario = self._world, self._match.game.setup.scenario
        heroes_won = world.winner == HEROES
        picture = "screens/dawn" if heroes_won else "screens/overrun"
        canvas.surface.blit(pictures.backdrop(picture, canvas.rect.size))
        panel = Rect(0, 0, canvas.px(860), canvas.px(1020))
        panel.midright = canvas.rect.right - canvas.px(60), canvas.rect.centery
        canvas.plate(panel, (22, 24, 34, 226), (10, 12, 18, 240), theme.BRASS, 14)
        room = panel.inflate(-canvas.px(76), -canvas.px(60))
        name, colour = (
            ("THE HEROES WIN", theme.GOLD) if heroes_won else ("THE ZOMBIES WIN", theme.ROT)
        )
        canvas.label(name, cut_top(room, canvas.px(92)), 76, colour, "heading", "centre")
        canvas.paragraph(
            f"{world.ending}\n{self._story_so_far()}".strip(),
            cut_top(room, canvas.px(64)),
            theme.LARGE,
            align="centre",
            middle=True,
        )
        turns = scenario.turns + world.extra_turns
        goals = map(self._score, (scenario.hero_goal, scenario.zombie_goal))
        score = " · ".join((f"Round {min(world.round, turns)} of {turns}", *goals))
        canvas.label(score, cut_top(room, canvas.px(32)), colour=theme.GREY, align="centre")
        record = cut_top(room, canvas.px(32), canvas.px(12))
        canvas.label(self._record, record, colour=theme.GOLD, align="centre")
        self._draw_heroes(canvas, cut_top(room, canvas.px(226), canvas.px(16)))
        self._draw_buttons(canvas, cut_bottom(room, canvas.px(118), canvas.px(14)))
        canvas.rule(room.left, room.right, room.top)
        canvas.label("THE DICE", cut_top(room, canvas.px(52)), theme.HEADING, theme.GOLD, "heading")
        for side, place in zip(SIDES, columns(room, 2, canvas.px(40)), strict=True):
            self._draw_record(canvas, place, side)

    def _score(self, goal: Goal) -> str:
        done, needed = goal_progress(goal, self._world, self._match.game.board)
        unit = " steps done" if goal_steps(goal, self._world) else ""
        return f"{all_rules()[goal.objective].title}: {done} of {needed}{unit}"

    def _story_so_far(self) -> str:
        setup = self._match.game.setup
        if setup.prologue is None:
            return ""
        names = [setup.sheet(veteran.hero).short_name for veteran in survivors(setup, self._world)]
        if names or self._sequel:
            return f"Alive after night {night_number(setup)}: {', '.join(names) or 'nobody'}."
        return "Nobody has lived through the prologue."

    def _draw_heroes(self, canvas: Canvas, rect: Rect) -> None:
        heroes = [figure for figure in self._world.figures.values() if figure.side == HEROES]
        rect = rect.inflate(-rect.width * max(0, 4 - len(heroes)) // 4, 0)
        for hero, cell in zip(
            heroes, columns(rect, len(heroes), canvas.px(104 // max(4, len(heroes)))), strict=True
        ):
            place = cut_top(cell, canvas.px(162), canvas.px(4))
            canvas.tile(art.portrait(self._world, hero), place, 8, grey=not hero.on_board)
            name = self._match.game.setup.sheet(hero.kind).short_name
            canvas.label(
                name.upper(),
                cut_top(cell, canvas.px(32)),
                theme.LARGE,
                face="heading",
                align="centre",
            )
            fate, colour = ("Survived", theme.GREY) if hero.on_board else ("Killed", theme.ROSE)
            if hero.on_board and self._match.game.setup.prologue and self._world.winner != HEROES:
                fate, colour = "Never got away", theme.ROSE
            canvas.label(fate, cell, theme.SMALL, colour, align="centre")

    def _draw_record(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        record = self._records[side]
        words = f"{side.capitalize()}: {record.summary} The line is an even share."
        canvas.paragraph(
            words, cut_bottom(rect, canvas.px(84), canvas.px(6)), theme.SMALL, theme.GREY
        )
        dice = columns(cut_bottom(rect, canvas.px(40), canvas.px(5)), 6, canvas.px(12))
        counts = cut_top(rect, canvas.line_px(17), canvas.px(3))
        most = max(record.faces.values(), default=1)
        for face, die in enumerate(dice, 1):
            canvas.put(pictures.scaled(art.die(side, face), (die.height, die.height)), die.center)
            height = max(1, rect.height * record.faces[face] // most)
            bar = Rect(die.left, rect.bottom - height, die.width, height)
            canvas.box(bar, (190, 150, 72) if side == HEROES else (108, 158, 76), 3)
            count = Rect(die.left, counts.top, die.width, counts.height)
            canvas.label(str(record.faces[face]), count, 17, align="centre")
        even = rect.bottom - rect.height * record.faces.total() // (6 * most)
        canvas.rule(rect.left, rect.right, even, theme.with_alpha(theme.WHITE, 255))

    def _draw_buttons(self, canvas: Canvas, rect: Rect) -> None:
        above, below = rows(rect, 2, canvas.px(10))
        if sequel := self._sequel:
            label = "Next night" if sequel.prologue else "The finale"
            button(canvas, above, label, partial(self._play_on, sequel), "primary")
        else:
            again, swap = columns(above, 2, canvas.px(12))
            button(canvas, again, "Play again", self._play_again, "primary")
            button(canvas, swap, "Rematch, sides swapped", self._swap_sides)
        watch, look, leave = columns(below, 3, canvas.px(12))
        button(canvas, watch, "Replay", lambda: routes.open_replay(self.app, self._match))
        button(canvas, look, "See the board", self.app.pop)
        button(canvas, leave, "Title screen", lambda: routes.to_title(self.app))

    def _play_on(self, sequel: Setup) -> None:
        """The whole story has one autosave."""
        self.app.saves.flush()
        old = self._match
        routes.carry_on(
            self.app, Match(Game(sequel), old.next_players, old.id, "", old.autosave_stamp)
        )

    def _play_again(self) -> None:
        routes.to_table(self.app, Match(rematch(self._match).game, self._match.next_players))

    def _swap_sides(self) -> None:
        """The same Heroes on the same board, so that the two games can be compared."""
        setup = replace(self._match.game.setup, seed=fresh_seed(), prologue=None)
        players, split = self._match.next_players, setup.zombie_seats
        # If there are fewer seats to go to, people get them before computers.
        heroes = sorted(players[split:], key=lambda player: player != PERSON)
        swapped = heroes[:split] + list(islice(cycle(players[:split]), len(heroes)))
        routes.to_table(self.app, Match(Game(setup), swapped))
