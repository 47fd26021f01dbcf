"""Works the window as a person does, through input events alone.

Tests, the soak and the screenshot tool use it. It runs frames itself, on a clock of its own.
"""

import time
from collections.abc import Callable

import pygame

from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.keys import Key, Part
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.hotspots import topmost
from lnoe_gui.ui.play.table_scene import BaseTable

_PATIENCE_SECONDS = 60


class ThinkerAtHand(Thinker):
    def start(self) -> None:
        """With no process it thinks in this one, where nothing waits and a fault shows."""


class Puppet:
    def __init__(self, app: App, frame_seconds: float = 1 / 30) -> None:
        self.app = app
        self.frame_seconds = frame_seconds
        self.clicks = 0

    def frame(self, *events: pygame.Event) -> None:
        """And any more that pass while the window waits for the player's files."""
        self.app.frame(events, self.frame_seconds)
        while self.app.waiting:
            time.sleep(0.01)
            self.app.frame((), self.frame_seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.frame_seconds)):
            self.frame()

    def wait_until(
        self, condition: Callable[[], object], step: Callable[[], object] | None = None
    ) -> None:
        """Frames pass, unless there is a lighter `step`."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError("the window never got there")
            (step or self.frame)()
            scene = self.app.scene
            # Frames would only take the processor from the loader and the painter.
            time.sleep(0.01 if isinstance(scene, BaseTable) and not scene.is_ready else 0.001)

    def shows(self, key: Key) -> bool:
        return any(spot.key == key for spot in self.app.canvas.hotspots)

    def place_of(self, key: Key) -> tuple[int, int] | None:
        """A point at which nothing covers this hotspot."""
        hotspots = self.app.canvas.hotspots
        steps = (4, 3, 5, 2, 6, 1, 7)
        for rect in (spot.rect for spot in hotspots if spot.key == key):
            for down in steps:
                for across in steps:
                    point = rect.x + rect.w * across // 8, rect.y + rect.h * down // 8
                    if (found := topmost(hotspots, point)) and found.key == key:
                        return point
        return None

    def point_at(self, key: Key) -> tuple[int, int]:
        if not self.shows(key):
            self.frame(pygame.Event(pygame.WINDOWEXPOSED))
        point = self.place_of(key)
        if point is None:
            raise LookupError(f"{key} cannot be reached with the mouse")
        if self.app.scene.ends_a_game:
            # It ignores a pointer that has lain still since the table.
            self.frame(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=point))
        return point

    def click(self, key: Key, button: int = pygame.BUTTON_LEFT) -> None:
        self.click_at(self.point_at(key), button)

    def click_at(self, point: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        self.clicks += 1
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.frame(*(pygame.Event(kind, pos=point, button=button) for kind in kinds))

    def press_button(self, label: str) -> None:
        self.click((Part.BUTTON, label))

    def press_key(self, key: int, modifiers: int = 0, place: int = 0) -> None:
        kinds = (pygame.KEYDOWN, pygame.KEYUP)
        self.frame(*(pygame.Event(kind, key=key, mod=modifiers, scancode=place) for kind in kinds))

    def scroll(self, away: float, right: float = 0) -> None:
        self.frame(pygame.Event(pygame.MOUSEWHEEL, precise_x=right, precise_y=away))

    def type(self, letters: str) -> None:
        self.frame(pygame.Event(pygame.TEXTINPUT, text=letters))

    def tab_to(self, key: Key) -> None:
        """Take a choice with the keyboard alone."""
        self.frame(pygame.Event(pygame.WINDOWEXPOSED))
        for _ in range(len(self.app.canvas.hotspots) + 1):
            if self.app.controls.by_keyboard and self.app.canvas.pointed == key:
                self.press_key(pygame.K_RETURN)
                return
            self.press_key(pygame.K_TAB)
        raise LookupError(f"{key} cannot be reached with the keyboard")
