"""The table of a real game, with the coach and hints beside it."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pygame

from lnoe_gui.ai.noches.turn import turn_for
from lnoe_gui.ai.player import Advice
from lnoe_gui.engine.decision import Option
from lnoe_gui.games import NOCHES
from lnoe_gui.keys import Part
from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.hints import hint_for
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.noches.layout import extent_of
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.play.picker import Picker
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.seating import Seating
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.noches.teaching.coach import CoachWatch
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.play.table_scene import Keys
from lnoe_gui.ui.teaching.coach_panel import HINT_COLOUR, Remark, coach_for, coach_remark

_adviser = ThreadPoolExecutor(1, "hints")


class GameTable(NochesTable):
    def __init__(self, app: App, match: Match[Game]) -> None:
        game = match.game
        is_new = [chapter.events for chapter in game.chapters] == [0] and not game.number
        super().__init__(app, Play(app, Driver(Seating(match), app.saves), from_start=is_new))
        self.coach = coach_for(app, NOCHES)
        self._watch = CoachWatch(self.coach, self.play)
        self.hint: tuple[Option, str] | None = None
        self._advice: Future[Advice] | None = None
        self._picker: Picker | None = None
        self.play.stage.watch = self._watch.see

    def advance(self, seconds: float) -> None:
        self._follow_decisions()
        super().advance(seconds)
        self._follow_decisions()
        if self._picker and self._advice and self._advice.done():
            advice, self._advice = self._advice.result(), None
            self.hint = self._picker.decision.option(advice.option), advice.reason
        self.coach.update(0 if self.hint else seconds)

    @property
    def is_thinking(self) -> bool:
        """About a hint."""
        return self._advice is not None

    @property
    def _is_moving(self) -> bool:
        return super()._is_moving or self.is_thinking

    def _follow_decisions(self) -> None:
        if self.play.picker is not self._picker:
            self._picker, self.hint, self._advice = self.play.picker, None, None
        self._watch.update()

    @property
    def state(self) -> object:
        return super().state, self.hint, self.coach.tip

    def toggle_hint(self) -> None:
        play = self.play
        if self.hint or self._advice or play.picker is None:
            self.hint = self._advice = None
        elif play.must_peek:
            play.say_how_to_see(play.picker.decision.seat)
        else:
            turn, discreet = turn_for(play.game), play.seating.shares_screen
            self._advice = _adviser.submit(hint_for, turn, discreet=discreet)

    def prompt(self) -> Prompt:
        """While a hint is up, no button is gold but the one that it names."""
        prompt = super().prompt()
        if self.hint is None or self.play.must_peek:
            return prompt
        hinted = (Part.OPTION, self.hint[0].id)
        buttons = [replace(each, primary=each.key == hinted) for each in prompt.buttons]
        return replace(prompt, buttons=buttons)

    def commands(self) -> list[Command]:
        return [("Hint", self.toggle_hint, self.play.picker is not None), *super().commands()]

    def remark(self) -> Remark | None:
        if self.hint is None or self.play.must_peek:
            return coach_remark(self.app, self.coach, NOCHES)
        option, reason = self.hint
        actions = self.toggle_hint, partial(self.play.choose, option)
        return Remark(Part.HINT, option.label, reason, HINT_COLOUR, ("Close", "Do it"), actions)

    def draw_guidance(self, canvas: Canvas) -> None:
        key = self.hint and not self.play.must_peek and self.key_for(self.hint[0])
        if key and (place := extent_of(canvas, key)):
            canvas.cover()
            canvas.box(place.inflate(canvas.px(10), canvas.px(10)), HINT_COLOUR, 14, 6)

    def keys(self) -> Keys:
        closing = {pygame.K_ESCAPE: self.toggle_hint} if self.hint else {}
        own = {pygame.K_t: self.toggle_hint, pygame.K_c: self.coach.dismiss}
        return {**super().keys(), **own, **closing}
