"""A table: takes the player's input, and keeps game, picture and sound in step."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from lnoe_gui.keys import Key, Part
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.keyboard import is_command
from lnoe_gui.ui.play.log import BaseLog, FullLog
from lnoe_gui.ui.play.play import BasePlay
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scenes.pause import PauseScene
from lnoe_gui.ui.screen import FULL_RATE

Keys = dict[int, Callable[[], object]]
_TAPPING_SECONDS = 1.0
"""Somebody who is tapping to skip must not answer a decision that has just come up."""


class BaseTable(Scene, ABC):
    dwell_seconds: float
    """How long the pointer rests on something before its note appears."""
    idle_rate: int
    """Frames a second while a waiting table has only its weather, or a timer, to keep up."""
    log: BaseLog

    def __init__(self, app: App, play: BasePlay) -> None:
        super().__init__(app)
        self.play = play
        self.match = play.match
        self._clock = 0.0
        self._skipped_at = -_TAPPING_SECONDS
        self._pointed: tuple[Key | None, float] = (None, 0)
        """What is pointed at, and since when."""
        self._pressed_on: object = None
        """The picker that was on the screen when the button went down."""
        self._pressed_in_place = False
        """Whether the mouse had not moved since its last click."""
        self._end_shown = False
        if self.match.notice:
            app.notify(self.match.notice)

    def closed(self) -> None:
        self.play.driver.close()

    # What each game gives

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None:
        """It calls `draw_guidance` at the height at which that belongs."""

    @abstractmethod
    def draw_tooltip(self, canvas: Canvas, spot: Hotspot, dwelt: float) -> None: ...

    @abstractmethod
    def _end_scene(self) -> Scene: ...

    @abstractmethod
    def _set_the_mood(self) -> None:
        """Choose the music and the ambience."""

    @property
    @abstractmethod
    def _is_moving(self) -> bool:
        """Whether a waiting table needs every frame."""

    @property
    @abstractmethod
    def _is_stirring(self) -> bool:
        """Whether it needs a few."""

    @property
    def is_ready(self) -> bool:
        """Play starts only when there is something to see."""
        return True

    def _pan_of(self, place: Vector2) -> float:
        """How far to the right of the middle a place on the table sounds."""
        return 0

    def _attend_to(self, key: Key) -> None:
        """The keyboard's focus has come to something."""

    def draw_guidance(self, canvas: Canvas) -> None:
        """What a hint, a lesson or a replay adds."""

    # Time

    @property
    def pace(self) -> float:
        """Of the game's time, against the clock's."""
        return 1

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if not self.is_ready:
            return
        if (pointed := self.app.canvas.pointed) != self._pointed[0]:
            self._pointed = pointed, self._clock
            if pointed and self.app.controls.by_keyboard:
                self._attend_to(pointed)
        self.advance(seconds)
        stage = self.play.stage
        for cue, place in stage.cues:
            self.app.audio.play(cue, 0 if place is None else self._pan_of(place))
        stage.cues.clear()
        self._set_the_mood()

    def advance(self, seconds: float) -> None:
        play, driver = self.play, self.play.driver
        play.update(seconds * self.pace)
        is_over = play.game.decision is None and not play.stage.is_busy
        # A lesson gives its own verdict.
        if is_over and driver.is_live and not (driver.is_lesson or self._end_shown):
            self._end_shown = True
            self.open_menu()

    @property
    def is_waiting(self) -> bool:
        return self.play.is_waiting or self._end_shown

    def frame_rate(self) -> int:
        if not self.is_waiting or self._is_moving:
            return FULL_RATE
        note_is_due = self._clock - self._pointed[1] < self.dwell_seconds + 0.2
        return self.idle_rate if note_is_due or self._is_stirring else 0

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas)
        # A pointer left lying after a click is not asking about whatever comes under it.
        if (spot := self.app.pointed) and self.app.controls.has_moved:
            key, since = self._pointed
            self.draw_tooltip(canvas, spot, self._clock - since if spot.key == key else 0)

    # Input

    @property
    def _is_tapping(self) -> bool:
        return self._clock - self._skipped_at < _TAPPING_SECONDS

    def _tap(self) -> None:
        self._skipped_at = self._clock

    def pressed(self) -> None:
        controls = self.app.controls
        self._pressed_on = self.play.picker
        self._pressed_in_place = not (controls.has_moved or controls.by_keyboard)

    def click(self, spot: Hotspot | None) -> None:
        if spot and spot.action:
            super().click(spot)
        elif spot and spot.key[0] == Part.ENTRY:
            self.log.look_up(self.app, spot.key[1])
        elif spot and spot.key[0] == Part.LOG:
            self._open_log()
        else:
            self._click_on_the_table(spot.key if spot else None)
        self.log.scrolled = 0

    @abstractmethod
    def _click_on_the_table(self, key: Key | None) -> None: ...

    def keys(self) -> Keys:
        keys: Keys = {
            pygame.K_ESCAPE: self._back_out,
            pygame.K_l: self._open_log,
            pygame.K_F1: lambda: self.app.open("help", self.play.game.game_id),
            pygame.K_PAGEUP: partial(self.log.wind, 4),
            pygame.K_PAGEDOWN: partial(self.log.wind, -4),
        }
        return keys | {pygame.K_u: self.play.undo} if self.play.driver.is_live else keys

    def key(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_z and is_command(modifiers):
            key = pygame.K_u
        if command := self.keys().get(key):
            command()
        return command is not None

    def _back_out(self) -> None:
        if not self.play.put_down():
            self.open_menu()

    def open_menu(self) -> None:
        self.app.push(self._end_scene() if self._end_shown else PauseScene(self.app, self.match))

    def _open_log(self) -> None:
        self.app.push(FullLog(self.app, self.log))
