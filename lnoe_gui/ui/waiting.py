"""The window's one chore at a time, and what is to follow the one that the player waits for."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import Rect

from lnoe_gui.ui.chores import Chore, Result
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_top

_UNNOTICED_SECONDS = 0.25
_SWEEP_SECONDS = 1.4


class Waiting:
    def __init__(self) -> None:
        self._chore: Chore[Any] | None = None
        self._then: Callable[[Any], object] | None = None
        self._words = ""
        self._seconds = 0.0

    def __bool__(self) -> bool:
        return self._then is not None

    def start(self, work: Callable[[], Result], *, writes: bool = False) -> Chore[Result]:
        """In the background. The last is stopped, so that this has the processor."""
        self.stop()
        self._chore = chore = Chore(work, writes=writes)
        return chore

    def wait_for(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], object],
        words: str = "Reading your files",
        *,
        writes: bool = False,
    ) -> None:
        """The window goes on drawing, but takes no click or key until `then` has been called."""
        self.start(work, writes=writes)
        self._then, self._words, self._seconds = then, words, 0.0

    def stop(self) -> None:
        if self._chore:
            self._chore.stop()
            self._then = None if self._chore.is_stopped else self._then

    def takes(self, event: pygame.Event) -> bool:
        if not self or event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.stop()
        return True

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._then and self._chore and self._chore.is_done():
            then, self._then = self._then, None
            then(self._chore.result())

    def draw(self, canvas: Canvas) -> None:
        if not (self and self._chore) or self._seconds < _UNNOTICED_SECONDS:
            return
        rect = Rect(0, 0, canvas.px(680), canvas.px(200))
        rect.center = canvas.rect.center
        canvas.shadow(rect)
        canvas.panel(rect, edge=theme.BRASS)
        room = rect.inflate(-canvas.px(64), -canvas.px(44))
        heading = cut_top(room, canvas.px(50), canvas.px(12))
        canvas.label(self._words.upper(), heading, 32, theme.GOLD, "heading", "centre")
        track = cut_top(room, canvas.px(10), canvas.px(12))
        canvas.box(track, theme.EDGE, 5, 1, theme.WELL)
        swing = abs(self._seconds / _SWEEP_SECONDS % 2 - 1)
        light = Rect(track.topleft, (track.width // 5, track.height))
        canvas.box(light.move(swing * (track.width - light.width), 0), theme.GOLD, 5)
        hint = "" if self._chore.writes else "Esc stops waiting."
        canvas.label(hint, cut_bottom(room, room.height // 2), 18, theme.FAINT, "italic", "centre")
        file = text.shortened(self._chore.file, "body", canvas.type_px(theme.BODY), room.width)
        canvas.label(file, room, theme.BODY, theme.GREY, align="centre")
