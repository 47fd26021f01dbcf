"""A game watched again on its own table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.replay import Recording, open_seats
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.stage import Stage
from lnoe_gui.ui.noches.layout import Layout, layout_for
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.play.driver import Driver
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.prompts import Prompt
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.teaching.replay_controls import BAR_HEIGHT, ReplayControls

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


class _Idle(Driver):
    def save(self) -> None:
        """A replay only reads its match."""


class _Projector(Play):
    def __init__(self, app: "App", match: Match[Game]) -> None:
        self.recording = Recording(match.game)
        shown: Match[Game] = Match(self.recording, match.players)
        super().__init__(app, shown, _Idle(app, shown))
        self.stage = Stage(self.recording, open_seats(match))

    @property
    def shares_screen(self) -> bool:
        """Nobody peeks: a replay holds only the missions that it may show."""
        return False

    @property
    def position(self) -> int:
        return len(self.recording.events)

    @property
    def is_busy(self) -> bool:
        return self.stage.is_busy

    def run_to(self, position: int) -> None:
        if self.is_busy:
            self.stage.catch_up()
        self.recording.run_to(position)

    def jump_to(self, position: int) -> None:
        self.recording.wind_to(position)
        self.stage.catch_up()


class ReplayScene(NochesTable):
    play: _Projector

    def __init__(self, app: "App", match: Match[Game]) -> None:
        super().__init__(app, _Projector(app, match))
        self.controls = ReplayControls(
            self.play.recording.timeline,
            self.play,
            art.SEAT_COLOURS,
            play_on=self._play_on,
            close=app.pop,
        )

    def advance(self, seconds: float) -> None:
        self.controls.update(seconds)
        self.play.update(seconds * self.controls.speed)

    @property
    def is_at_rest(self) -> bool:
        return not (self.controls.is_playing or self.play.is_busy)

    @property
    def state(self) -> object:
        return super().state, self.controls.is_playing

    def lay_out(self, canvas: Canvas) -> Layout:
        return layout_for(canvas, prompt_height=BAR_HEIGHT)

    def prompt(self) -> Prompt | None:
        return None

    def commands(self) -> list[Command]:
        return [("Close", self.app.pop, True)]

    def draw_guidance(self, canvas: Canvas) -> None:
        self.controls.draw(canvas, self.layout.prompt)

    def keys(self) -> dict[int, Callable[[], object]]:
        return {key: command for key, command in super().keys().items() if key != pygame.K_u}

    def key(self, key: int, modifiers: int) -> bool:
        return self.controls.key(key, modifiers) or super().key(key, modifiers)

    def _play_on(self, turn: int) -> None:
        game = self.play.recording.new_game(turn, fresh_seed())
        routes.to_table(self.app, Match(game, list(self.match.players)))
