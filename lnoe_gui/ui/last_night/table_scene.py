"""The table: takes the player's input, and keeps game, camera and sound in step."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import CardMoved, CardPlayed
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.sounds import is_raining, music_for
from lnoe_gui.ui.last_night.board.backdrop import look_of
from lnoe_gui.ui.last_night.board.miniatures import prepare_rims
from lnoe_gui.ui.last_night.end_scene import EndScene
from lnoe_gui.ui.last_night.notes.closer_look import CloserLook, PileBrowser
from lnoe_gui.ui.last_night.notes.notes import note_on, rule_note
from lnoe_gui.ui.last_night.notes.pointer_notes import DWELL_SECONDS
from lnoe_gui.ui.last_night.panels.log_panel import FullLog
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.prompts import GO_ON, PEEK
from lnoe_gui.ui.last_night.table_painter import TablePainter
from lnoe_gui.ui.last_night.teaching.aids import Aid
from lnoe_gui.ui.last_night.teaching.reference_table import look_up
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scenes.help import HelpScene
from lnoe_gui.ui.scenes.pause import PauseScene
from lnoe_gui.ui.screen import FULL_RATE

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_PAN_KEYS = {pygame.K_w: (0, 1), pygame.K_a: (1, 0), pygame.K_s: (0, -1), pygame.K_d: (-1, 0)}
_ZOOM_KEYS = {
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}
_STOP_KEYS: dict[int, Side] = {pygame.K_h: HEROES, pygame.K_z: ZOMBIES}
_AID_KEYS: dict[int, Aid] = {pygame.K_t: "hint", pygame.K_v: "sight", pygame.K_m: "reach"}
_PAN_PX_PER_SECOND = 900
_RAIN_RATE = 15
_READ_AHEAD = 12
"""Events."""
_HOLD_SECONDS = 0.4
_TAPPING_SECONDS = 1.0
_SLIP_SECONDS = 0.5
"""For so long, a second click or a late Space is taken to be meant for what has just gone."""


class _Log(FullLog):
    """The key that opens it closes it."""

    def key(self, key: int, modifiers: int) -> bool:
        if key != pygame.K_l:
            return super().key(key, modifiers)
        self.app.pop()
        return True


class TableScene(Scene):
    painter_class: type[TablePainter] = TablePainter

    def __init__(self, app: "App", match: Match[Game], play: Play | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.play = play or Play(app, match)
        self.painter = self.painter_class(self.play, self._open_menu, self._browse)
        self._camera = self.painter.board.camera
        self._clock = 0.0
        self._pointed: tuple[Key | None, float] = (None, 0)
        """What is pointed at, and since when."""
        self._pressed_on: int | None = None
        """The number of the decision that was on the screen when the button went down."""
        self._stop_pressed = 0.0
        self._skipped_at = -_TAPPING_SECONDS
        self._paused_at = -_SLIP_SECONDS
        """When a timed chance to respond was last on the screen."""
        self._swapped_at = -_SLIP_SECONDS
        """When a click last put something new under the pointer, by Peek, Wait! or going on."""
        self._is_second_click = False
        self._read_to = 0
        self._end_shown = False
        self._loader = pictures.preload(art.pictures_for(match.game.setup), prepare_rims)
        if match.notice:
            app.notify(match.notice)

    def closed(self) -> None:
        self.play.driver.close()
        self.painter.board.backdrop.close()

    # Time

    def update(self, seconds: float) -> None:
        play, backdrop, settings = self.play, self.painter.board.backdrop, self.app.settings
        self._clock += seconds
        turns = play.game.setup.scenario.turns
        # Play starts when the board appears, so the board waits until every picture is in.
        if self.painter.layout and not self._loader.is_alive():
            look = look_of(play.stage.view, turns, self._camera.goal_cell)
            backdrop.update(seconds, look, zoomed=self._camera.is_zoomed)
        if not backdrop.is_ready:
            return
        self._follow_held_keys(seconds)
        play.update(seconds)
        if play.driver.pause_left is not None:
            self._paused_at = self._clock
        self._read_cards_ahead()
        self._follow_the_action()
        if settings.reduced_motion or not settings.speed:
            self._camera.settle()
        self._camera.update(seconds)
        self._sound(turns)
        is_over = play.is_live and play.stage.view.winner and not play.stage.is_busy
        if is_over and not self._end_shown:
            self._end_shown = True
            self._show_end()

    def _read_cards_ahead(self) -> None:
        stage = self.play.stage
        for event in stage.game.events[max(stage.shown, self._read_to) : stage.shown + _READ_AHEAD]:
            if isinstance(event, CardPlayed) or (
                isinstance(event, CardMoved) and event.target.pile == "item"
            ):
                pictures.read_ahead(art.card_picture(event.card, HEROES))
        self._read_to = min(len(stage.game.events), stage.shown + _READ_AHEAD)

    def _show_end(self) -> None:
        self.app.push(EndScene(self.app, self.match))

    def _follow_held_keys(self, seconds: float) -> None:
        for key in self.app.controls.held:
            if key in _PAN_KEYS:
                reach = _PAN_PX_PER_SECOND * self.app.canvas.scale * seconds
                self._camera.pan((_PAN_KEYS[key][0] * reach, _PAN_KEYS[key][1] * reach))
            is_held = self._clock - self._stop_pressed > _HOLD_SECONDS
            if is_held and _STOP_KEYS.get(key) in self.play.driver.sides and not self.play.picker:
                self.play.driver.stops.add(_STOP_KEYS[key])

    def _follow_the_action(self) -> None:
        stage, pointed = self.play.stage, self.app.canvas.pointed
        if stage.focus is not None:
            self._camera.reveal(stage.focus)
            stage.last_focus, stage.focus = stage.focus, None
        if pointed == self._pointed[0]:
            return
        self._pointed = pointed, self._clock
        if pointed and self.app.controls.by_keyboard:
            for thing in self.play.things_at(pointed):
                if thing[0] == Thing.ZONE:
                    self._camera.reveal(self.play.game.board.zones[thing[1]].centre)

    def _sound(self, turns: int) -> None:
        audio, stage, viewport = self.app.audio, self.play.stage, self._camera.viewport
        for cue, place in stage.cues:
            across = 0 if place is None else self._camera.to_screen(place).x - viewport.centerx
            audio.play(cue, max(-0.6, min(0.6, across / viewport.width)))
        stage.cues.clear()
        audio.set_music(None if stage.view.winner else music_for(stage.view, turns))
        audio.set_ambience("night", *(["rain"] if is_raining(stage.view) else []))

    @property
    def is_waiting(self) -> bool:
        return self.play.picker is not None or self._end_shown

    def frame_rate(self) -> int:
        play = self.play
        note_is_due = self._clock - self._pointed[1] < DWELL_SECONDS + 0.1
        is_panning = not self.app.controls.held.isdisjoint(_PAN_KEYS)
        is_changing = self._camera.is_moving or self.painter.board.backdrop.is_changing
        is_changing = is_changing or is_panning or play.aids.is_working
        if not self.is_waiting or play.stage.is_moving or is_changing:
            return FULL_RATE
        has_rain = is_raining(play.stage.view) and not self.app.settings.reduced_motion
        is_timing = self._clock - max(self._paused_at, self._swapped_at) < _SLIP_SECONDS
        is_timing = is_timing or play.peek_guard.is_counting
        return _RAIN_RATE if has_rain or note_is_due or is_timing or play.refusal else 0

    def draw(self, canvas: Canvas) -> None:
        self.painter.draw(canvas, self._clock, gentle=self.app.settings.reduced_motion)
        self.draw_footer(canvas)
        # A pointer left lying after a click is not asking about whatever comes under it.
        if (spot := self.app.pointed) and self.app.controls.has_moved:
            dwelt = self._clock - self._pointed[1] if spot.key == self._pointed[0] else 0
            canvas.cover()
            self.painter.draw_tooltip(canvas, spot, dwelt)

    def draw_footer(self, canvas: Canvas) -> None:
        """For a scene that has asked for room around the board."""

    # Input

    def pressed(self) -> None:
        self._pressed_on = self.play.game.number if self.play.picker else None
        controls = self.app.controls
        is_in_place = not (controls.has_moved or controls.by_keyboard)
        self._is_second_click = is_in_place and self._clock - self._swapped_at < _SLIP_SECONDS

    def click(self, spot: Hotspot | None) -> None:
        play = self.play
        is_wait = spot is not None and spot.key[0] == Thing.WAIT
        if spot and not self._is_current(spot):
            return
        if self._is_second_click and (play.picker or is_wait):
            return
        if spot and spot.action:
            if is_wait or spot.key in (PEEK, GO_ON):
                self._swapped_at = self._clock
            super().click(spot)
        elif (
            spot
            and spot.rect
            and self.painter.layout
            and self.painter.layout.log.contains(spot.rect)
        ):
            self._open_log() if spot.key == (Part.LOG,) else look_up(self.app, play, spot.key)
        elif play.driver.pause_left is not None:
            self._swapped_at = self._clock
            play.driver.end_pause()
        elif play.picker is None:
            play.stage.hurry()
        elif spot and self._pressed_on == play.game.number:
            play.point_at(spot.key)
        self.painter.log_scrolled = 0
        # A second click must not land on this frame's buttons, which may be out of date now.
        self.app.canvas.hotspots = []

    def _is_current(self, spot: Hotspot) -> bool:
        """False for a prompt's button whose decision has gone since it was drawn."""
        layout = self.painter.layout
        if layout is None or not layout.prompt.contains(spot.rect) or not spot.rect:
            return True
        return any(entry.key == spot.key for entry in self.painter.prompt().buttons)

    def inspect(self, spot: Hotspot) -> None:
        rule = next((b.rule for b in self.painter.prompt().buttons if b.key == spot.key), "")
        if note := rule_note(rule) if rule else note_on(self.play, spot.key):
            self.app.push(CloserLook(self.app, note))

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> bool:
        if not self._camera.viewport.collidepoint(start) or not self._camera.is_zoomed:
            return False
        self._camera.pan(by)
        return True

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        layout = self.painter.layout
        if layout and layout.log.collidepoint(position):
            self._scroll_log(notches)
        elif self._camera.viewport.collidepoint(position):
            self._camera.zoom(notches, position)

    def _scroll_log(self, lines: int) -> None:
        oldest = max(0, len(self.play.stage.log.entries) - 1)
        self.painter.log_scrolled = min(max(self.painter.log_scrolled + lines, 0), oldest)

    def key(self, key: int, modifiers: int) -> bool:
        play = self.play
        commands: dict[int, Callable[[], None]] = {
            pygame.K_ESCAPE: self._back_out,
            pygame.K_SPACE: self._press_primary,
            pygame.K_u: play.undo,
            pygame.K_l: self._open_log,
            pygame.K_r: lambda: look_up(self.app, play, self.app.canvas.pointed),
            pygame.K_c: play.aids.next_tip,
            pygame.K_f: self._camera.fit,
            pygame.K_F1: lambda: self.app.push(HelpScene(self.app)),
            pygame.K_PAGEUP: lambda: self._scroll_log(4),
            pygame.K_PAGEDOWN: lambda: self._scroll_log(-4),
        }
        if key == pygame.K_z and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.app.controls.held.discard(key)
            play.undo()
        elif key in commands:
            commands[key]()
        elif key in _AID_KEYS:
            play.aids.toggle(_AID_KEYS[key])
        elif key in _ZOOM_KEYS:
            self._camera.zoom(_ZOOM_KEYS[key])
        elif key in _STOP_KEYS:
            self._stop_pressed = self._clock
            play.toggle_stop(_STOP_KEYS[key])
        elif key == pygame.K_p and play.driver.shares_screen:
            play.peek()
        else:
            return False
        return True

    def _press_primary(self) -> None:
        # Someone who is tapping the key to skip must not pass on a decision that has just come up.
        is_tapping = self._clock - self._skipped_at < _TAPPING_SECONDS
        if self.play.picker is None or is_tapping:
            self._skipped_at = self._clock
        if self.play.picker and (is_tapping or self._is_late_for_the_pause()):
            return
        for entry in self.painter.prompt().buttons:
            was_drawn = any(spot.key == entry.key for spot in self.app.canvas.hotspots)
            if entry.primary and entry.action and was_drawn:
                self.app.audio.play("click")
                entry.action()
                self.app.canvas.hotspots = []

    def _is_late_for_the_pause(self) -> bool:
        return self._clock - self._paused_at < _SLIP_SECONDS

    def _back_out(self) -> None:
        picker = self.play.picker
        if picker and (picker.selected or picker.narrowed):
            picker.select(None)
        elif self.play.aids.hint.is_wanted:
            self.play.aids.hint.close()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        if self._end_shown:
            self._show_end()
        else:
            self.app.push(PauseScene(self.app, self.match))

    def _open_log(self) -> None:
        self.app.push(_Log(self.app, self.play.stage.log.entries, self.play.stage.view))

    def _browse(self, side: Side) -> None:
        self.app.push(PileBrowser(self.app, side, self.play.stage.view.discards[side]))
