"""A game watched again on its own table, which is fed from a recording."""

from collections.abc import Sequence
from typing import Any

from lnoe_gui.engine.controller import Chapter
from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.teaching.recording import BaseRecording
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.play import BasePlay
from lnoe_gui.ui.play.replay_controls import ReplayControls
from lnoe_gui.ui.play.review_controls import ReviewControls
from lnoe_gui.ui.play.seating import BaseSeating
from lnoe_gui.ui.play.table_scene import BaseTable

_WORKING_RATE = 8
"""Frames a second for a progress bar. Each holds up the work."""


class Onlooker(Driver):
    """A recording never asks anything, so there is nothing to drive."""

    is_live = False

    def __init__(
        self, seating: BaseSeating[Any], open_sides: Sequence[object], *, reviews: bool
    ) -> None:
        super().__init__(seating)
        self.controls = ReviewControls if reviews else ReplayControls
        self.bar_height = self.controls.height
        seating.lay_open(open_sides)

    def close(self) -> None:
        """The computer may be thinking for the game beneath."""


class BaseReplay(BaseTable):
    """It comes before a game's own table among the bases of that game's replay."""

    colours: Sequence[Colour]
    """Of the turns on the timeline."""

    def __init__(self, app: App, play: BasePlay, recording: BaseRecording, match: AnyMatch) -> None:
        """The people of `match` sit down if the game is played on from here."""
        super().__init__(app, play)
        self._recording, self._original = recording, match
        assert isinstance(play.driver, Onlooker)
        self.controls = play.driver.controls(
            recording, play.stage, self.colours, play_on=self._play_on, close=app.pop
        )
        self.controls.begin(match)

    def closed(self) -> None:
        super().closed()
        self.controls.stop()

    def frame_rate(self) -> int:
        return super().frame_rate() or _WORKING_RATE * self.controls.is_working

    @property
    def pace(self) -> float:
        return self.controls.speed

    def advance(self, seconds: float) -> None:
        self.controls.update(seconds)
        # Winding back shortens the log, which may have been scrolled further than that.
        self.log.wind(0)
        super().advance(seconds)

    @property
    def is_waiting(self) -> bool:
        return not (self.controls.is_playing or self.play.stage.is_busy)

    def key(self, key: int, modifiers: int) -> bool:
        return self.controls.key(key, modifiers) or super().key(key, modifiers)

    def open_menu(self) -> None:
        self.app.pop()

    def _play_on(self, start: Chapter) -> None:
        game, timeline = self._recording.new_game(start, fresh_seed()), self.controls.timeline
        title = timeline.turns[timeline.turn_at(start.events)].title
        notice = f"A new game, from {title}, with fresh dice. The old one is as you left it."
        match = self._original.again(game)
        match.notice, match.occasion = notice, Occasion(is_practice=True)
        routes.to_table(self.app, match)
