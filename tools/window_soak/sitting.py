"""One seed, played at the window to its end screen and then replayed.

The scene is told of every event. It draws only when the sampler wants what has come up.
"""

import time
from collections.abc import Callable, Iterable
from itertools import count
from random import Random

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.games import NOCHES
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.theme import SMALLEST_CANVAS
from tools.last_night.soak import STUCK_AFTER
from tools.last_night.soak_secrets import random_answer
from tools.puppet import ThinkerAtHand
from tools.window_soak.coverage import LIVE, REPLAY, Sampler, Sight, rules_of, words_in
from tools.window_soak.mixes import match_for, settings_for
from tools.window_soak.tables import LastNightTable, NochesTable, Table

_LEAP_SECONDS = 30
"""Outlasts any animation, so each update brings on the next."""
_GLIMPSE_SECONDS = 0.25
_PATIENCE_SECONDS = 120
_LONGEST_NAP_SECONDS = 0.02
_NOTES_EVERY = 100
"""Answers, or steps of a replay."""
_SEQUELS = (("button", "Next night"), ("button", "The finale"))


def open_window() -> App:
    app = App(SMALLEST_CANVAS)
    app.thinker = ThinkerAtHand()
    return app


def play_seed(app: App, seed: int, sampler: Sampler) -> None:
    """A fault raises an exception. A prologue is followed to its last game."""
    app.settings, (match, cue) = settings_for(seed), match_for(seed)
    table_of: Callable[[App], Table] = (
        NochesTable if match.game.game_id == NOCHES else LastNightTable
    )
    routes.to_table(app, match)
    if cue:
        # Before the first frame, in which the table might pass for the person.
        match.game.answer(cue)
    while True:
        live = Sitting(app, table_of(app), LIVE, sampler)
        live.play_to_the_end(seed)
        puppet, end_screen = live.table.puppet, app.scene
        puppet.press_button("Replay")
        # A game that ends in its first turn has none, and a notice says so.
        if app.scene is not end_screen:
            Sitting(app, table_of(app), REPLAY, sampler).watch_to_the_end()
        puppet.frame()
        sequel = next(filter(puppet.shows, _SEQUELS), None)
        if sequel is None:
            return
        puppet.click(sequel)


class Sitting:
    def __init__(self, app: App, table: Table, mode: str, sampler: Sampler) -> None:
        self._app = app
        self.table = table
        self._mode = mode
        self._sampler = sampler
        self._rules = rules_of(table.game)
        app.draw()
        self._until(lambda: table.is_ready, lambda: table.scene.update(0))

    def play_to_the_end(self, seed: int) -> None:
        app, play = self._app, self.table.play
        for answers in count():
            self._until(lambda: play.is_waiting or app.scene is not self.table.scene, self._go_on)
            if app.scene is not self.table.scene:
                break
            assert answers < STUCK_AFTER, f"stuck at '{play.game.decision.prompt}'"
            if play.picker is None:
                assert isinstance(self.table, LastNightTable)
                self._shows("waiting", play.game.decision.kind)
                self.table.attend()
                self._go_on()
                continue
            if answers % _NOTES_EVERY == 0:
                self._read_notes()
            self._answer(Random(f"{seed} {play.game.number}"))
        assert app.scene.ends_a_game, f"{app.scene} came instead of the end screen"
        assert play.game.winner, "the game stopped with no winner"
        app.draw()

    def watch_to_the_end(self) -> None:
        scene, play, steps = self.table.scene, self.table.play, count()
        while scene.controls.position < scene.controls.timeline.end:
            scene.key(pygame.K_RIGHT, 0)
            self._until(lambda: not play.stage.is_busy, self._go_on)
            if next(steps) % _NOTES_EVERY == 0:
                self._read_notes()
        for key in (pygame.K_LEFT, pygame.K_UP, pygame.K_HOME, pygame.K_ESCAPE):
            self.table.puppet.press_key(key)
        assert self._app.scene.ends_a_game, "the replay did not close"

    def _until(self, is_done: Callable[[], object], step: Callable[[], object]) -> None:
        play, progress, since = self.table.play, None, 0.0
        while not is_done():
            if progress != (now := (play.game.number, play.stage.shown)):
                progress, since = now, time.monotonic()
            else:
                waited = time.monotonic() - since
                assert waited < _PATIENCE_SECONDS, f"stuck, with {play.game.decision} pending"
                time.sleep(min(waited / 2, _LONGEST_NAP_SECONDS))
            step()

    def _sights(self, what: str, kind: str, words: Iterable[str] = ()) -> list[Sight]:
        rules = self._rules.intersection(words) or {""}
        return [Sight(self.table.game, self._mode, what, kind, rule) for rule in rules]

    def _shows(self, what: str, kind: str, words: Iterable[str] = ()) -> bool:
        """Draws a frame, if it is wanted."""
        return self._draws(self._sights(what, kind, words))

    def _draws(self, sights: list[Sight]) -> bool:
        if is_wanted := self._sampler.wants(sights):
            self._app.draw()
            self._sampler.drawn.update(sights)
        return is_wanted

    def _go_on(self) -> None:
        """To the next animation. One that is drawn is drawn again in mid-flight."""
        seconds = _LEAP_SECONDS
        while self._pass_time(seconds):
            seconds = _GLIMPSE_SECONDS
        if seconds == _GLIMPSE_SECONDS:
            self._app.draw()

    def _pass_time(self, seconds: float) -> bool:
        table, stage = self.table, self.table.play.stage
        before = stage.shown
        if self._app.scene is table.scene:
            table.scene.update(seconds)
        events = map(table.public, table.play.game.events[before : stage.shown])
        sights = [s for e in events for s in self._sights("event", type(e).__name__, words_in(e))]
        # A card can be held up with no event, while the game waits for an answer to it.
        for prop in stage.props:
            sights += self._sights("prop", type(prop).__name__, words_in([*vars(prop).values()]))
        return self._draws(sights)

    def _answer(self, chance: Random) -> None:
        table, play = self.table, self.table.play
        kind = play.picker.decision.kind
        self._shows("unpeeked", kind)
        table.take_up_the_hand(chance)
        decision = play.picker.decision
        offered = (word for option in decision.options for word in (option.card, option.pick))
        if self._shows("decision", kind, offered):
            self._read_notes()
        if self._shows("hint", kind):
            table.show_aids()
            self._finish_thinking()
            table.show_aids()
        option = decision.option(random_answer(decision, chance))
        can_click = table.has_a_control_for(option)
        if can_click and self._shows("option", f"{kind} {option.kind}", [option.card]):
            self._click(option)
        else:
            play.choose(option)

    def _finish_thinking(self) -> None:
        """The first frame asks the questions, and the last shows the answers."""
        self._app.draw()
        self._until(lambda: not self.table.is_thinking, lambda: self.table.scene.update(0))
        self._app.draw()

    def _click(self, option: Option) -> None:
        """Point at it for its odds, then take it with the mouse."""
        puppet, game = self.table.puppet, self.table.play.game
        puppet.frame()
        for key in filter(puppet.place_of, self.table.places_of(option)):
            puppet.point_at(key)
            self._finish_thinking()
            if self.table.shows_odds_at(key):
                self._sampler.drawn.update(self._sights("odds", game.decision.kind))
        number = game.number
        puppet.take(option)
        assert game.number > number, f"clicking did not take {option}"

    def _read_notes(self) -> None:
        """Rest the pointer on things, and look closer at them."""
        app, puppet = self._app, self.table.puppet
        app.draw()
        for key in [spot.key for spot in app.canvas.hotspots]:
            sights = self._sights("note", key[0], self.table.told_of(key))
            if self._sampler.wants(sights) and (point := puppet.place_of(key)):
                puppet.point_at(key)
                puppet.wait(2 * puppet.frame_seconds)
                puppet.click_at(point, pygame.BUTTON_RIGHT)
                if app.scene is not self.table.scene:
                    puppet.press_key(pygame.K_ESCAPE)
                self._sampler.drawn.update(sights)
