"""The table of shots, and the window in which one is taken."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from lnoe_gui.keys import Key
from lnoe_gui.last_night.game import Game
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.end_scene import EndScene
from lnoe_gui.ui.last_night.play.hot_seat import HotSeat
from lnoe_gui.ui.last_night.table_scene import TableScene
from tools.last_night.puppet import LastNightPuppet
from tools.puppet import ThinkerAtHand

AS_HEROES = ("normal", PERSON)
AS_ZOMBIES = (PERSON, "normal")
BOTH = (PERSON, PERSON)


class Sitter(LastNightPuppet):
    """Its clock runs only in `run_until` and `pause`, so a slow machine takes the same picture."""

    def sit(self, game: Game, players: tuple[str, ...] = AS_HEROES) -> Game:
        routes.to_table(self.app, Match(game, list(players), id="screenshot"))
        self.let_the_paint_dry()
        return game

    def let_the_paint_dry(self) -> None:
        backdrop = self.table.painter.board.backdrop
        self.frame()
        self.wait_until(lambda: not backdrop.is_changing or self.app.scene is not self.table)
        self.frame()

    def run_until(self, condition: Callable[[], object]) -> None:
        """Animate at the usual speed, passing when asked, until something is on stage."""
        self.app.settings.speed = 1
        while not condition():
            if self.play.game.decision is None:
                raise LookupError("the game ended before it got there")
            if picker := self.play.picker:
                self.play.choose(picker.decision.passing or picker.options[0])
            elif isinstance(self.play.seating, HotSeat):
                self.play.seating.go_on()
            self.play.update(0.1)
            time.sleep(0.001)

    def pause(self, seconds: float) -> None:
        self.app.frame([pygame.Event(pygame.WINDOWEXPOSED)], seconds)

    def rest_on(self, key: Key) -> None:
        self.point_at(key)
        self.frame()
        self.pause(1)

    def first(self, kind: str) -> Key:
        return next(spot.key for spot in self.app.canvas.hotspots if spot.key[0] == kind)


Shot = Callable[[Sitter], None]
SHOTS: dict[str, Shot] = {}


def shot(stage: Shot) -> Shot:
    """Enter a function in the table, under its own name. It leaves its picture on the screen."""
    SHOTS[stage.__name__.replace("_", "-")] = stage
    return stage


@contextmanager
def taken(name: str, size: tuple[int, int], text_size: float) -> Iterator[App]:
    """A window that shows the shot. It has a home of its own, away from the player's saves."""
    with (
        TemporaryDirectory(prefix="lnoe-shot-") as home,
        patch.dict(os.environ, LNOE_HOME=home),
        patch("lnoe_gui.engine.dice.randbelow", return_value=4),
    ):
        app = App(size)
        try:
            app.settings.text_size, app.settings.speed = text_size, 0
            app.settings.coach, app.thinker = False, ThinkerAtHand()
            SHOTS[name](person := Sitter(app, 0))
            # No panel may be left waiting for a later frame.
            app.canvas.forget_regions()
            app.draw()
            if isinstance(app.scene, TableScene):
                person.wait_until(lambda: not person.table.aids.is_working)
                app.draw()
            elif isinstance(app.scene, EndScene):
                person.wait_until(lambda: not app.scene.frame_rate())
            yield app
        finally:
            app.close()
