"""The end screen: who won and why, and the story of the night on its own board."""

import dataclasses
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.last_night.campaign.camp import camp_after
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import HEROES, SIDES
from lnoe_gui.last_night.setup.prologue import night_number, survivors
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.last_night.telling.escape import escape_of
from lnoe_gui.last_night.telling.story import Life, story_of
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_right, cut_top, rows
from lnoe_gui.ui.last_night.board.backdrop import Backdrop, look_of
from lnoe_gui.ui.last_night.campaign.camp_scene import CampScene
from lnoe_gui.ui.last_night.campaign.ending_scene import EndingScene
from lnoe_gui.ui.last_night.coming_back.rising_match import what_comes_next
from lnoe_gui.ui.last_night.ending.dice_record import DiceRecord, draw_dice_record
from lnoe_gui.ui.last_night.ending.marks import colour_of
from lnoe_gui.ui.last_night.ending.night_line import draw_night_line
from lnoe_gui.ui.last_night.ending.night_map import NightMap
from lnoe_gui.ui.last_night.ending.roll_call import draw_life
from lnoe_gui.ui.last_night.panels.goals import goal_progress, goal_steps
from lnoe_gui.ui.last_night.setup.new_match import following, rematch, sequel_to, swapped
from lnoe_gui.ui.last_night.win_record import last_night_record
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.screen import FULL_RATE
from lnoe_gui.words import counted, listed

_SECONDS_A_ROUND = 0.3


class EndScene(Scene):
    ends_a_game = True

    def __init__(self, app: App, match: Match[Game]) -> None:
        super().__init__(app)
        self._match = match
        self._world = match.game.view(())
        self._records = {side: DiceRecord.of(match.game.events, side) for side in SIDES}
        self._sequel = sequel_to(match.game)
        self._record = last_night_record(app, match)
        self._story = story_of(match.game)
        self._escape = escape_of(match.game.setup.scenario, self._world, self._world.winner)
        self._turns = match.game.setup.scenario.turns + self._world.extra_turns
        is_still = not app.settings.speed or app.settings.reduced_motion
        self._hour = float(self._story.rounds if is_still else 0)
        """How many rounds of the night have been shown again."""
        self._look = look_of(match.game.board, self._world, match.game.setup.scenario.turns)
        if self._world.winner == HEROES:
            self._look = dataclasses.replace(self._look, dusk=0, dawn=1)
        self._backdrop = Backdrop(match.game.board)
        self._map: tuple[Canvas, NightMap] | None = None
        self._pages: dict[str, int] = {}
        self._shows_dice = False

    def update(self, seconds: float) -> None:
        self._backdrop.update(seconds, self._look)
        if self._map:
            passed = seconds * self.app.settings.speed / _SECONDS_A_ROUND
            self._hour = min(self._story.rounds, self._hour + passed)

    def frame_rate(self) -> int:
        return 0 if self._map and self._hour == self._story.rounds else FULL_RATE

    def closed(self) -> None:
        self._backdrop.close()

    def pressed(self) -> None:
        self._hour = self._story.rounds

    def draw(self, canvas: Canvas) -> None:
        room = canvas.rect.copy()
        panel = cut_right(room, max(canvas.px(740), round(room.width * 0.39)))
        key = canvas.pointed
        hero = key[1] if key and key[0] == Thing.SHEET else None
        showing = self._backdrop.is_ready, self._hour, hero
        canvas.region("night", room, showing, partial(self._draw_night, canvas, room.copy(), hero))
        state = self._shows_dice, tuple(self._pages.values())
        canvas.region("story", panel, state, partial(self._draw_panel, canvas, panel))

    def _draw_night(self, canvas: Canvas, room: Rect, pointed: int | None) -> None:
        line = cut_bottom(room, canvas.px(150)).inflate(-canvas.px(48), -canvas.px(24))
        if (lit := self._backdrop.lit) is None:
            return
        if self._map is None or self._map[0] is not canvas:
            board = self._match.game.board
            self._map = canvas, NightMap(canvas, room, board, lit, self._world, self._story)
        self._map[1].draw(self._hour, pointed)
        draw_night_line(canvas, line, self._world, self._story, self._turns, self._hour)

    def _draw_panel(self, canvas: Canvas, panel: Rect) -> None:
        canvas.surface.fill(theme.BRASS, (panel.topleft, (canvas.px(2), panel.height)))
        room = panel.inflate(-canvas.px(60), -canvas.px(44))
        self._draw_result(canvas, room)
        buttons = cut_bottom(room, canvas.px(112), canvas.px(14))
        if self._shows_dice:
            for side, place in zip(SIDES, rows(room, 2, canvas.px(24)), strict=True):
                draw_dice_record(canvas, place, side, self._records[side])
        else:
            self._draw_heroes(canvas, room)
        self._draw_buttons(canvas, buttons)

    def _draw_result(self, canvas: Canvas, room: Rect) -> None:
        """It takes what it needs from the top of the room."""
        world, scenario = self._world, self._match.game.setup.scenario
        name, colour = (
            ("THE HEROES WIN", theme.GOLD)
            if world.winner == HEROES
            else ("THE ZOMBIES WIN", theme.ROT)
        )
        night = f"{scenario.title} · Round {self._story.rounds} of {self._turns}"
        if journey := self._match.game.setup.journey:
            night = f"Night {len(journey.path)} of {journey.campaign.length}: {night}"
        goals = " · ".join(map(self._score, (scenario.hero_goal, scenario.zombie_goal)))

        def tell(words: str, size: int, ink: Colour) -> None:
            if words:
                place = cut_top(room, canvas.height(words, room.width, size), canvas.px(2))
                canvas.paragraph(words, place, size, ink, align="centre")

        tell(night, theme.BODY, theme.GREY)
        canvas.label(name, cut_top(room, canvas.px(88)), 76, colour, "heading", "centre")
        tell(world.ending, 22, theme.IVORY)
        tell(self._who_got_away(), 22, theme.IVORY)
        tell(self._story_so_far(), 22, theme.IVORY)
        tell(goals, theme.SMALL, theme.GREY)
        tell(self._record, theme.BODY if self._match.named else theme.SMALL, theme.GOLD)
        cut_top(room, canvas.px(12))

    def _score(self, goal: Goal) -> str:
        done, needed = goal_progress(goal, self._world, self._match.game.board)
        unit = " steps done" if goal_steps(goal, self._world) else ""
        return f"{all_rules()[goal.objective].title}: {done} of {needed}{unit}"

    def _who_got_away(self) -> str:
        if self._escape is None:
            return ""
        names = {life.hero.id: life.name for life in self._story.lives}
        aboard, left = (
            listed(names[hero] for hero in heroes)
            for heroes in (self._escape.aboard, self._escape.left)
        )
        return f"{aboard} got away{f', leaving {left} behind' * bool(left)}."

    def _story_so_far(self) -> str:
        setup = self._match.game.setup
        if setup.prologue is None:
            return ""
        names = [setup.sheet(veteran.hero).short_name for veteran in survivors(setup, self._world)]
        if names or self._sequel:
            return f"Alive after night {night_number(setup)}: {', '.join(names) or 'nobody'}."
        return "Nobody has lived through the prologue."

    def _draw_heroes(self, canvas: Canvas, room: Rect) -> None:
        story, gap = self._story, canvas.px(8)
        if others := sum(kill.hero is None for kill in story.kills):
            words = f"Fire and blasts took {counted(others, 'more zombie')}."
            line = cut_bottom(room, canvas.line_px(theme.SMALL), gap)
            canvas.label(words, line, theme.SMALL, theme.GREY, align="centre")
        least = canvas.line_px(28) + 2 * canvas.line_px(theme.SMALL) + canvas.px(16) + gap
        most = (room.height + gap) // least
        most = most if len(story.lives) <= most else (room.height - canvas.px(44)) // least
        lives = paged(canvas, room, "heroes", story.lives, most, self._pages)
        height = min(canvas.px(170), (room.height + gap) // min(most, len(story.lives) or 1) - gap)
        for life in lives:
            row, colour = cut_top(room, height, gap), colour_of(story, life.hero.id)
            lit = canvas.spot((Thing.SHEET, life.hero.id), row, Reach.LOOK)
            person, verdict = self._match.person_at(life.hero.seat), self._verdict(life)
            draw_life(canvas, row, self._world, life, colour, verdict, person, lit=lit)

    def _verdict(self, life: Life) -> tuple[str, Colour]:
        if not life.hero.on_board:
            return "ROSE AGAIN" if life.risen_as else "FELL", theme.ROSE
        if self._escape:
            is_aboard = life.hero.id in self._escape.aboard
            return ("GOT AWAY", theme.ROT) if is_aboard else ("LEFT BEHIND", theme.EMBER)
        is_trapped = self._match.game.setup.prologue and self._world.winner != HEROES
        return ("NEVER GOT AWAY", theme.EMBER) if is_trapped else ("LIVED", theme.ROT)

    def _draw_buttons(self, canvas: Canvas, rect: Rect) -> None:
        above, below = rows(rect, 2, canvas.px(10))
        review = partial(routes.open_replay, self.app, self._match, reviews=True)
        judge = cut_right(above, above.width // 4 - canvas.px(9), canvas.px(12))
        if self._match.game.setup.journey:
            label = "Go on" if self._match.game.has_sequel else "The ending"
            go_on = partial(routes.after_reading, self.app, self._make_camp)
            button(canvas, above, label, go_on, "primary")
        elif sequel := self._sequel:
            label = "Next night" if sequel.prologue else "The finale"
            button(canvas, above, label, partial(self._play_on, sequel), "primary")
        elif step := what_comes_next(self.app, self._match):
            button(canvas, above, *step, "primary")
        else:
            again, swap = columns(above, 2, canvas.px(12))
            button(canvas, again, "Play again", self._play_again, "primary")
            button(canvas, swap, "Rematch, sides swapped", self._swap_sides)
        button(canvas, judge, "Review", review)
        dice, watch, look, leave = columns(below, 4, canvas.px(12))
        label = "The Heroes" if self._shows_dice else "The dice"
        button(canvas, dice, label, self._turn_over, key=(Part.BUTTON, "dice"))
        button(canvas, watch, "Replay", lambda: routes.open_replay(self.app, self._match))
        button(canvas, look, "See the board", self.app.pop)
        button(canvas, leave, "Title screen", lambda: routes.to_title(self.app))

    def _turn_over(self) -> None:
        self._shows_dice = not self._shows_dice

    def _play_on(self, sequel: Setup) -> None:
        self.app.saves.flush()
        routes.carry_on(self.app, following(self._match, sequel))

    def _make_camp(self) -> None:
        app, game = self.app, self._match.game
        if game.has_sequel:
            app.push(CampScene(app, self._match, camp_after(game)))
        else:
            app.push(EndingScene(app, game))

    def _play_again(self) -> None:
        routes.after_reading(self.app, lambda: routes.to_table(self.app, rematch(self._match)))

    def _swap_sides(self) -> None:
        routes.to_table(self.app, swapped(self._match))
