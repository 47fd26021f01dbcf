"""A replay of Last Night on Earth: the real table, fed from a recording."""

from typing import TYPE_CHECKING

import pygame

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.last_night.replay import Recording, open_sides
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.play.driver import Driver
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.prompts import Prompt
from lnoe_gui.ui.last_night.table_scene import TableScene
from lnoe_gui.ui.screen import FULL_RATE
from lnoe_gui.ui.teaching.replay_controls import BAR_HEIGHT, ReplayControls

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_COLOURS = (theme.GOLD, theme.ROT, theme.GREY)
_PLAYERS_KEYS = (pygame.K_u, pygame.K_z, pygame.K_h, pygame.K_p)


class _Onlooker(Driver):
    """It asks nobody, and saves nothing."""

    def __init__(self, app: "App", recording: Recording, sides: tuple[Side, ...]) -> None:
        nobody = Match(recording, [PERSON] * recording.setup.players)
        super().__init__(nobody, app.settings, app.thinker, app.saves)
        self.people, self.sides = [], sides

    @property
    def shares_screen(self) -> bool:
        return False

    def update(self, seconds: float, *, shown: bool, unshown: int) -> None:
        pass

    def save(self) -> None:
        pass

    def close(self) -> None:
        pass


class ReplayPlay(Play):
    """It is the controls' projector too."""

    is_live = False
    footer = BAR_HEIGHT

    def __init__(self, app: "App", match: Match[Game]) -> None:
        self.recording = Recording(match.game)
        self.speed = 1
        self._is_over = match.game.winner is not None
        driver = _Onlooker(app, self.recording, open_sides(match))
        super().__init__(app, driver.match, driver)
        self.stage.told_sides = driver.sides
        self.stage.catch_up()

    @property
    def position(self) -> int:
        return len(self.recording.events)

    @property
    def is_busy(self) -> bool:
        return self.stage.is_busy

    @property
    def state(self) -> tuple[object, ...]:
        return *super().state, self.position

    def run_to(self, position: int) -> None:
        self.stage.update(0, speed=0)
        self.recording.run_to(position)

    def jump_to(self, position: int) -> None:
        self.recording.wind_to(position)
        self.stage.catch_up()

    def update(self, seconds: float) -> None:
        super().update(seconds * self.speed)

    def prompt(self) -> Prompt:
        timeline, view = self.recording.timeline, self.stage.view
        words = f"Replay: {timeline.turns[timeline.turn_at(self.position)].title}"
        if self.stage.shown == timeline.end:
            words = view.ending or "The game has got this far."
        secrets = "Both hands are shown." if self._is_over else "Secret cards stay hidden."
        return Prompt(None, words, f"{secrets}\n← → step · ↑ ↓ turn · Space plays", [])


class ReplayScene(TableScene):
    play: ReplayPlay

    def __init__(self, app: "App", match: Match[Game]) -> None:
        play = ReplayPlay(app, match)
        super().__init__(app, play.driver.match, play)
        self._players = list(match.players)
        self.controls = ReplayControls(
            play.recording.timeline, play, _COLOURS, play_on=self._play_on, close=app.pop
        )

    def update(self, seconds: float) -> None:
        if self.painter.board.backdrop.is_ready:
            self.controls.update(seconds)
        self.play.speed = self.controls.speed
        # Winding back shortens the log, which may have been scrolled further than that.
        self._scroll_log(0)
        super().update(seconds)

    def frame_rate(self) -> int:
        return FULL_RATE if self.controls.is_playing else super().frame_rate()

    @property
    def is_waiting(self) -> bool:
        return not self.play.is_busy

    def draw_footer(self, canvas: Canvas) -> None:
        assert self.painter.layout is not None
        self.controls.draw(canvas, self.painter.layout.footer)

    def key(self, key: int, modifiers: int) -> bool:
        return (
            key in _PLAYERS_KEYS or self.controls.key(key, modifiers) or super().key(key, modifiers)
        )

    def _open_menu(self) -> None:
        self.app.pop()

    def _play_on(self, turn: int) -> None:
        title = self.play.recording.timeline.turns[turn].title
        game = self.play.recording.new_game(turn, fresh_seed())
        notice = f"A new game, from {title}, with fresh dice. The old one is as you left it."
        routes.to_table(self.app, Match(game, self._players, notice=notice))
