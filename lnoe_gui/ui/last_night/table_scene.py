"""The table of Last Night on Earth: its camera, its own clicks and keys, and its sound."""

from functools import partial

import pygame
from pygame import Vector2

from lnoe_gui.keys import Key
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import show_rules
from lnoe_gui.last_night.model.events import CardMoved, CardPlayed, Placed
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, text
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.keyboard import is_command
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.sounds import is_raining, music_for
from lnoe_gui.ui.last_night.board.backdrop import look_of
from lnoe_gui.ui.last_night.board.cinema import prepare_pool
from lnoe_gui.ui.last_night.board.miniatures import prepare_rims
from lnoe_gui.ui.last_night.board.painter.lighting import Look
from lnoe_gui.ui.last_night.end_scene import EndScene
from lnoe_gui.ui.last_night.notes.closer_look import CloserLook, PileBrowser
from lnoe_gui.ui.last_night.notes.pointer_notes import DWELL_SECONDS, note_at
from lnoe_gui.ui.last_night.play.hot_seat import HotSeat
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.hot_seat_prompts import hot_seat_prompt
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.play.prompts import prompt_for
from lnoe_gui.ui.last_night.play.seating import Seating
from lnoe_gui.ui.last_night.table_painter import TablePainter
from lnoe_gui.ui.last_night.teaching.aids import Aid, Aids
from lnoe_gui.ui.last_night.teaching.reference_table import look_up
from lnoe_gui.ui.last_night.win_record import enter_in_record
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.play.table_scene import BaseTable, Keys
from lnoe_gui.ui.scene import Scene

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
_INERT = (Thing.PANEL, Thing.WARE)
_PAN_PX_PER_SECOND = 900
_PAN_PX_PER_NOTCH = 40
_TYPE_IN_PLAY: list[tuple[text.Face, int]] = [
    *(("heading", size) for size in (17, 18, 19, 22, 24, 26, 28, 32, 46, 60)),
    *(("bold", size) for size in (16, 20, 22, 24)),
    *(("body", size) for size in (17, 18, 19, 20, 24)),
    *(("italic", size) for size in (16, 18, 20, 24)),
]
_READ_AHEAD = 12
"""Events."""
_HOLD_SECONDS = 0.4
_SLIP_SECONDS = 0.5
"""For so long, a second click is taken to be meant for what has just gone."""


def open_table(app: App, match: Match[Game]) -> "TableScene":
    seating = Seating(match, app.settings, app.thinker)
    if seating.shares_screen:
        hot_seat = HotSeat(match, app.settings, app.thinker)
        return TableScene(app, HotSeatPlay(app, Driver(hot_seat, app.saves)))
    return TableScene(app, Play(app, Driver(seating, app.saves)))


class TableScene(BaseTable):
    dwell_seconds, idle_rate = DWELL_SECONDS, 15
    match: Match[Game]
    play: Play

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app, play)
        self.aids = Aids(play)
        self.painter = TablePainter(play, self.aids, self.open_menu, self._browse)
        self.log = self.painter.log
        self._camera, self._framing = self.painter.board.camera, self.painter.framing
        self._stop_pressed = 0.0
        self._swapped_at = -_SLIP_SECONDS
        """When a click last put something new under the pointer."""
        self._is_second_click = False
        self._repeatable: Key | None = None
        """The only button that a second click may press. Another may have slid into its place."""
        self._read_to = 0
        self._look_at = -1, Look()
        self._cold = list(_TYPE_IN_PLAY)
        self._is_recorded = False
        self._loading = pictures.preload(art.pictures_for(play.game.setup), prepare_rims)

    def shown(self) -> None:
        super().shown()
        show_rules(self.play.game.setup.rules)

    def closed(self) -> None:
        super().closed()
        self.painter.board.backdrop.close()

    def prompt(self) -> Prompt:
        play = self.play
        return hot_seat_prompt(play) if isinstance(play, HotSeatPlay) else prompt_for(play)

    def _end_scene(self) -> Scene:
        return EndScene(self.app, self.match)

    # Time

    @property
    def is_ready(self) -> bool:
        return self.painter.board.backdrop.is_ready

    def update(self, seconds: float) -> None:
        # Play starts when the board appears, so the board waits until every picture is in.
        if not self.is_ready:
            self.painter.arrange(self.app.canvas, self.prompt)
        if self._cold and not self.is_ready:
            prepare_pool(self._camera.viewport)
            face, size = self._cold.pop()
            text.warm_up(face, self.app.canvas.type_px(size))
        if self._loading.done():
            self.painter.board.backdrop.update(seconds, self._look())
        super().update(seconds)

    def _look(self) -> Look:
        game, stage = self.play.game, self.play.stage
        if self._look_at[0] != stage.version:
            self._look_at = (
                stage.version,
                look_of(game.board, stage.view, game.setup.scenario.turns),
            )
        return self._look_at[1]

    def advance(self, seconds: float) -> None:
        self._follow_held_keys(seconds)
        super().advance(seconds)
        driver = self.play.driver
        if self.play.game.winner and driver.is_live and not (driver.is_lesson or self._is_recorded):
            self._is_recorded = True
            enter_in_record(self.app, self.match)
        self.aids.update(seconds)
        self._read_pictures_ahead()
        self._work_the_camera()
        self._camera.update(seconds * self.app.settings.speed * self.pace)
        self.painter.update(seconds)

    def _work_the_camera(self) -> None:
        self.painter.arrange(self.app.canvas, self.prompt)
        self._framing.update()
        if self.app.settings.reduced_motion or not self.app.settings.speed:
            self.painter.settle()

    def _read_pictures_ahead(self) -> None:
        stage, sheets = self.play.stage, self.play.game.derived.sheets
        for event in stage.game.events[max(stage.shown, self._read_to) : stage.shown + _READ_AHEAD]:
            if isinstance(event, CardPlayed) or (
                isinstance(event, CardMoved) and event.target.pile == "item"
            ):
                pictures.read_ahead(art.card_picture(event.card, HEROES))
            elif isinstance(event, Placed) and event.side == ZOMBIES and event.kind in sheets:
                risen = [f"miniatures/zombie-{event.kind}-{way}" for way in ("left", "right")]
                pictures.preload(risen, prepare_rims)
        self._read_to = min(len(stage.game.events), stage.shown + _READ_AHEAD)

    def _follow_held_keys(self, seconds: float) -> None:
        for key in self.app.controls.held:
            if key in _PAN_KEYS:
                reach = _PAN_PX_PER_SECOND * self.app.canvas.scale * seconds
                self._framing.pan((_PAN_KEYS[key][0] * reach, _PAN_KEYS[key][1] * reach))
            is_held = self._clock - self._stop_pressed > _HOLD_SECONDS
            if (
                is_held
                and (_STOP_KEYS.get(key),) == self.play.seating.sides
                and not self.play.picker
            ):
                self.play.seating.stops.add(_STOP_KEYS[key])

    def _attend_to(self, key: Key) -> None:
        self._framing.attend_to(key)

    def _pan_of(self, place: Vector2) -> float:
        viewport = self._camera.viewport
        across = self._camera.to_screen(place).x - viewport.centerx
        return max(-0.6, min(0.6, across / viewport.width))

    def _set_the_mood(self) -> None:
        audio, view = self.app.audio, self.play.stage.view
        turns = self.play.game.setup.scenario.turns
        audio.set_music(None if view.winner else music_for(view, turns))
        audio.set_ambience("night", *(["rain"] if is_raining(view) else []))

    @property
    def _is_moving(self) -> bool:
        is_panning = not self.app.controls.held.isdisjoint(_PAN_KEYS)
        is_changing = self.painter.is_moving or self.painter.board.is_changing
        return self.play.stage.is_moving or is_changing or is_panning or self.aids.is_working

    @property
    def _is_stirring(self) -> bool:
        play = self.play
        has_rain = is_raining(play.stage.view) and not self.app.settings.reduced_motion
        is_timing = self._clock - self._swapped_at < _SLIP_SECONDS
        return has_rain or is_timing or bool(play.refusal)

    def draw_table(self, canvas: Canvas) -> None:
        # It is also drawn beneath a dialog, from which another game may have been replayed.
        show_rules(self.play.game.setup.rules)
        self._work_the_camera()
        self.painter.draw(canvas, self._clock, gentle=self.app.settings.reduced_motion)
        self.draw_guidance(canvas)

    def draw_tooltip(self, canvas: Canvas, spot: Hotspot, dwelt: float) -> None:
        canvas.cover()
        self.painter.draw_tooltip(canvas, spot, dwelt)

    # Input

    def pressed(self) -> None:
        super().pressed()
        is_soon = self._clock - self._swapped_at < _SLIP_SECONDS
        self._is_second_click = self._pressed_in_place and is_soon

    def click(self, spot: Hotspot | None) -> None:
        key = spot.key if spot else None
        is_hand_over = key is not None and key[0] == Thing.HAND_OVER
        is_in_the_prompt = spot is not None and self._is_in_the_prompt(spot)
        # Its decision may have gone since it was drawn.
        if key and is_in_the_prompt and self.prompt().button(key) is None:
            return
        is_wait = key is not None and key[0] == Thing.WAIT
        is_repeat = key is not None and key == self._repeatable
        if (
            self._is_second_click
            and (self.play.is_waiting or is_hand_over)
            and not (is_repeat or is_wait)
        ):
            return
        is_switch = is_hand_over or key == (Thing.GO_ON,)
        if spot and spot.action and (is_switch or is_in_the_prompt):
            self._swapped_at, self._repeatable = self._clock, None if is_switch else key
        super().click(spot)
        # A second click must not land on this frame's buttons, which may be out of date now.
        self.app.canvas.hotspots = []

    def _click_on_the_table(self, key: Key | None) -> None:
        play = self.play
        if not play.is_waiting:
            play.hurry()
        elif key and key[0] not in _INERT and self._pressed_on is play.picker:
            play.point_at(key)

    def _is_in_the_prompt(self, spot: Hotspot) -> bool:
        return bool(spot.rect) and self.painter.decision.contains(spot.rect)

    def inspect(self, spot: Hotspot) -> None:
        if note := note_at(self.play, self.prompt(), spot.key):
            self.app.push(CloserLook(self.app, note, self.play))

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> bool:
        if not self._camera.viewport.collidepoint(start):
            return False
        self._framing.pan(by)
        return True

    def glide(self, position: tuple[int, int], right: float, away: float) -> bool:
        by = round(-right * self.app.canvas.px(_PAN_PX_PER_NOTCH))
        return abs(right) > abs(away) and self.drag(position, (by, 0))

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        if self.painter.layout.log.collidepoint(position):
            self.log.wind(notches)
        elif self._camera.viewport.collidepoint(position):
            self._framing.zoom(notches, position)

    def keys(self) -> Keys:
        play, aids, keys = self.play, self.aids, super().keys()
        keys |= {key: partial(aids.toggle, aid) for key, aid in _AID_KEYS.items()}
        keys |= {key: partial(self._framing.zoom, step) for key, step in _ZOOM_KEYS.items()}
        if play.driver.is_live:
            keys |= {key: partial(self._press_stop, side) for key, side in _STOP_KEYS.items()}
        return keys | {
            pygame.K_SPACE: self._press_primary,
            pygame.K_r: lambda: look_up(play, self.app.canvas.pointed),
            pygame.K_c: aids.close_tip,
            pygame.K_f: self._framing.toggle,
        }

    def key(self, key: int, modifiers: int) -> bool:
        # Ctrl+Z is undo, and must not count as holding down the Zombies' key.
        if key == pygame.K_z and is_command(modifiers):
            self.app.controls.held.discard(key)
        elif (
            key in _STOP_KEYS and modifiers & pygame.KMOD_SHIFT and self.play.seating.shares_screen
        ):
            assert isinstance(self.play, HotSeatPlay)
            self.play.hand_over(_STOP_KEYS[key])
            return True
        return super().key(key, modifiers)

    def _press_stop(self, side: Side) -> None:
        self._stop_pressed = self._clock
        self.play.call(side)

    def _press_primary(self) -> None:
        is_tapping = self._is_tapping
        if not self.play.is_waiting or is_tapping:
            self._tap()
        if self.play.is_waiting and is_tapping:
            return
        if self.play.is_in_a_scene:
            self.play.hurry()
            return
        for entry in self.prompt().buttons:
            was_drawn = any(spot.key == entry.key for spot in self.app.canvas.hotspots)
            if entry.primary and entry.action and was_drawn:
                self.app.audio.play("click")
                entry.action()
                self.app.canvas.hotspots = []

    def _back_out(self) -> None:
        if not self.aids.hint.is_wanted:
            super()._back_out()
        elif not self.play.put_down():
            self.aids.hint.close()

    def _browse(self, side: Side) -> None:
        self.app.push(PileBrowser(self.app, side, self.play.stage.view.discards[side]))
