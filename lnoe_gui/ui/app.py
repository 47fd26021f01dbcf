"""The window and the scene manager: a stack of scenes, of which the top one runs."""

import time
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from lnoe_gui.errors import InputError
from lnoe_gui.storage.autosave import SaveWriter
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.settings import SMALLEST_WINDOW, load_settings, save_settings
from lnoe_gui.ui.audio import Audio
from lnoe_gui.ui.controls import Controls
from lnoe_gui.ui.kit import cache, fonts, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.memory import give_back_memory, release_a_game
from lnoe_gui.ui.notices import draw_notice, draw_warning
from lnoe_gui.ui.pacing import drawing_a_frame
from lnoe_gui.ui.scene_names import SceneName, scene_called
from lnoe_gui.ui.screen import FULL_RATE, Screen
from lnoe_gui.ui.waiting import Waiting
from lnoe_gui.ui.window import GameWindow

if TYPE_CHECKING:
    from lnoe_gui.ai.thinker import Thinker

_WINDOW_CHANGES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_NOTICE_SECONDS = 7
_FADE_SECONDS = 0.3
_STILL_TICK_SECONDS = 0.1


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.settings, warning = load_settings()
        self._settings_written = deepcopy(self.settings)
        self.settings_failure: str | None = None
        self.window = GameWindow(self.settings, size)
        self.audio = Audio()
        self.saves = SaveWriter()
        self.controls = Controls()
        self.waiting = Waiting()
        self._dropped: list[Path] = []
        self.scenes: list[Screen] = []
        self.playing: AnyMatch | None = None
        """The game at the table, unless it is a lesson."""
        self.running = True
        self.canvas = self._new_canvas()
        self.pointed: Hotspot | None = None
        self.notice = ""
        self._notice_left = 0.0
        self._failure_shown = ""
        self._fade_left = 0.0
        self._frames_owed = 0
        self._beneath: Surface | None = None
        self._set_volumes()
        if warning:
            self.notify(warning)

    @cached_property
    def thinker(self) -> "Thinker":
        """Imported late, as the first frame needs no computer player."""
        from lnoe_gui.ai.thinker import Thinker

        return Thinker()

    # The stack

    @property
    def scene(self) -> Screen:
        return self.scenes[-1]

    def push(self, scene: Screen) -> None:
        self.scenes.append(scene)
        self._scene_changed(fade=not scene.is_dialog)
        if scene.ends_a_game:
            self.controls.let_go()

    def open(self, name: SceneName, *arguments: object) -> None:
        """Push a scene by its name. If it cannot be made, say why and stay."""
        try:
            self.push(scene_called(name)(self, *arguments))
        except InputError as error:
            self.notify(str(error))

    def pop(self) -> None:
        leaving = self.scenes.pop()
        leaving.closed()
        self._scene_changed(fade=not leaving.is_dialog)

    def switch_to(self, scene: Screen) -> None:
        """Replace the whole stack."""
        has_ended = any(old.ends_a_game for old in self.scenes)
        while self.scenes:
            self.scenes.pop().closed()
        self.playing = None
        if has_ended:
            self.canvas.hotspots = []
            release_a_game()
        self.push(scene)
        if has_ended:
            # Only now, as the new scene's music has replaced the game's.
            give_back_memory()

    def leave_game(self, leave: Callable[[], object]) -> None:
        """Do something that ends the game at the table, but ask first if that would lose it."""
        if self.scenes and isinstance(self.scene, scene_called("unsaved")):
            self.pop()
        if self.playing and self.playing.goes_on and not self.saves.secure(self.playing):
            self.open("unsaved", leave)
        else:
            leave()

    def _scene_changed(self, *, fade: bool) -> None:
        self.controls.reset()
        self.canvas.hotspots, self.pointed, self._beneath = [], None, None
        self.canvas.forget_regions()
        self._frames_owed = 2
        if fade and self.settings.speed and not self.settings.reduced_motion:
            self._fade_left = _FADE_SECONDS
        self.scene.shown()
        # Outside a text box, an input method would swallow the shortcuts.
        if self.scene.field:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    # Services

    def notify(self, message: str) -> None:
        self.notice, self._notice_left, self._frames_owed = message, _NOTICE_SECONDS, 2

    def settings_changed(self) -> None:
        self._set_volumes()
        failure = save_settings(self.settings, self._settings_written)
        if failure is None:
            self._settings_written = deepcopy(self.settings)
        elif failure != self.settings_failure:
            self.notify(failure)
        self.settings_failure = failure

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.settings.fullscreen = fullscreen
        self.window.fill_screen(fullscreen)
        self.settings_changed()

    def quit(self) -> None:
        self.leave_game(self._stop)

    def _stop(self) -> None:
        self.running = False

    def _set_volumes(self) -> None:
        chosen = self.settings
        self.audio.set_volumes(chosen.effects_volume, chosen.music_volume, chosen.ambience_volume)

    # Frames

    def run(self) -> None:
        last = time.perf_counter()
        events: list[pygame.Event] = []
        while self.running:
            now = time.perf_counter()
            self.frame(events + pygame.event.get(), min(now - last, 0.25))
            last, events = now, self._rest(now)

    def _rest(self, frame_began: float) -> list[pygame.Event]:
        """Sleep until the next frame is due. Input ends a long sleep, and is returned."""
        time.sleep(max(0, frame_began + 1 / FULL_RATE - time.perf_counter()))
        rate = self._frame_rate()
        due = frame_began + (1 / rate if rate else _STILL_TICK_SECONDS)
        # pygame.event.wait wakes every millisecond, which costs more than looking this often.
        while (left := due - time.perf_counter()) > 0.002:
            if events := pygame.event.get():
                return events
            time.sleep(min(left, 1 / FULL_RATE))
        return []

    def _frame_rate(self) -> int:
        return FULL_RATE if self._frames_owed or self._fade_left > 0 else self.scene.frame_rate()

    @drawing_a_frame()
    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        self.controls.wheel.update(seconds)
        for event in events:
            self._handle(event)
        self._see_to_own_files(seconds)
        if self.scene.frame_rate():
            self._frames_owed = max(self._frames_owed, 1)
        self.scene.update(seconds)
        self.audio.update(seconds)
        if self.saves.failure != self._failure_shown:
            self._failure_shown, self._frames_owed = self.saves.failure, 2
        self._notice_left -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice, self._frames_owed = "", 1
        if self._frame_rate():
            self._frames_owed = max(0, self._frames_owed - 1)
            self._fade_left -= seconds
            self.draw()
            self._present()

    def _see_to_own_files(self, seconds: float) -> None:
        if self.waiting:
            self._frames_owed = 2
        elif self._dropped and self.scene.takes_drops:
            self.open("new pack", self._dropped.pop(0))
        try:
            self.waiting.update(seconds)
        except InputError as error:
            self.notify(str(error))

    def _present(self) -> None:
        shown = self.window.get_surface()
        if shown is not self.canvas.surface:
            shown.blit(pygame.transform.smoothscale(self.canvas.surface, shown.size))
        self.window.flip()

    def _handle(self, event: pygame.Event) -> None:
        # The second frame shows what the first one's hotspots put under the pointer.
        self._frames_owed = 2
        self.window.follow(event)
        if event.type in _WINDOW_CHANGES:
            self.canvas.cover()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.set_fullscreen(not self.settings.fullscreen)
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif not self.waiting.takes(event):
            self.controls.handle(self._on_canvas(event), self.scene, self.canvas.hotspots)

    def _on_canvas(self, event: pygame.Event) -> pygame.Event:
        """With the pointer's place in the window's points turned into the picture's pixels."""
        if not hasattr(event, "pos"):
            return event
        sides = zip(event.pos, self.canvas.rect.size, self.window.size, strict=True)
        place = tuple(int((at + 0.5) * drawn // shown) for at, drawn, shown in sides)
        return pygame.Event(event.type, event.dict | {"pos": place})

    def draw(self) -> None:
        self._follow_window()
        canvas = self.canvas
        pointed = self.controls.pointed(canvas.hotspots)
        if self.scene.is_dialog:
            self._beneath = self._beneath or self._picture_beneath()
            canvas.surface.blit(self._beneath)
        canvas.begin_frame()
        self.pointed = pointed
        canvas.pointed = pointed.key if pointed else None
        self.scene.draw(canvas)
        if self.controls.by_keyboard and (focused := self.controls.pointed(canvas.hotspots)):
            canvas.box(focused.rect.inflate(canvas.px(8), canvas.px(8)), theme.WHITE, 9, 3)
        if self.controls.by_keyboard or self.notice or self._failure_shown or self._fade_left > 0:
            canvas.cover()
        if self.waiting:
            canvas.cover()
            self.waiting.draw(canvas)
        if self._failure_shown:
            draw_warning(canvas, self._failure_shown)
        if self.notice:
            draw_notice(canvas, self.notice)
        if self._fade_left > 0:
            black = Surface(canvas.rect.size)
            canvas.put(black, canvas.rect.center, self._fade_left / _FADE_SECONDS)
        if self._fade_left > 0 or canvas.is_behind:
            self._frames_owed = max(self._frames_owed, 1)

    def _follow_window(self) -> None:
        surface, canvas = self.window.get_surface(), self.canvas
        if surface.size != self._shown_size or canvas.text_size != self.settings.text_size:
            cache.forget_all()
            self.canvas, self._beneath = self._new_canvas(), None
            self._frames_owed = 2
        elif surface is not canvas.surface and surface.size == canvas.rect.size:
            canvas.surface = surface
            canvas.cover()

    def _new_canvas(self) -> Canvas:
        surface = self.window.get_surface()
        self._shown_size, size = surface.size, _canvas_size(surface.size)
        return Canvas(surface if size == surface.size else Surface(size), self.settings.text_size)

    def _picture_beneath(self) -> Surface:
        canvas = self.canvas
        self.pointed = canvas.pointed = None
        canvas.forget_regions()
        next(scene for scene in reversed(self.scenes) if not scene.is_dialog).draw(canvas)
        small = pygame.transform.smoothscale(canvas.surface, (384, 216))
        small = pygame.transform.box_blur(small, 1)
        small.fill((104, 104, 120), None, pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, canvas.rect.size)

    def close(self) -> None:
        self.waiting.stop()
        while self.scenes:
            self.scenes.pop().closed()
        if self.window.remember_shape() or self.settings_failure:
            save_settings(self.settings, self._settings_written)
        self.saves.close()
        if "thinker" in vars(self):
            self.thinker.close()
        self.audio.close()
        self.window.destroy()
        cache.forget_all()
        fonts.close_all()


def _canvas_size(window: tuple[int, int]) -> tuple[int, int]:
    """The window's own size, or the smallest of its shape that every scene fits in."""
    # A tiling window manager or a tiny desktop may make it smaller than this.
    width, height = map(max, window, SMALLEST_WINDOW)
    larger = max(1, theme.SMALLEST_CANVAS[0] / width, theme.SMALLEST_CANVAS[1] / height)
    return round(width * larger), round(height * larger)
