"""A table's log, as far as it has been wound back, and the dialog that shows it whole."""

from abc import ABC, abstractmethod
from functools import partial

import pygame
from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.widgets import button, cut_left
from lnoe_gui.ui.play.dialog import TableDialog

_PAGE = 12


class BaseLog(ABC):
    """The hotspot of a line is `(Part.ENTRY, index)`."""

    title: str
    footnote = ""
    footer_gap = 12
    scrolled = 0
    """How many of the newest lines are wound out of sight."""

    @property
    @abstractmethod
    def length(self) -> int: ...

    @abstractmethod
    def draw(self, canvas: Canvas, rect: Rect, scrolled: int, reach: Reach) -> None: ...

    @abstractmethod
    def draw_note(self, canvas: Canvas, index: int, anchor: Rect) -> None:
        """On the card or rule that a line is about, if any."""

    @abstractmethod
    def look_up(self, app: App, index: int) -> None:
        """Open the reference at a line's rule."""

    def wind(self, lines: int) -> None:
        self.scrolled = min(max(self.scrolled + lines, 0), max(0, self.length - 1))


class FullLog(TableDialog):
    def __init__(self, app: App, log: BaseLog) -> None:
        super().__init__(app)
        self._log = log
        self._scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        log, spot = self._log, self.app.pointed
        room = self.frame(canvas, log.title, 1000, 1040)
        row = self.footer(canvas, room, log.footer_gap)
        for label, lines in (("Older", _PAGE), ("Newer", -_PAGE)):
            place = cut_left(row, canvas.px(150), canvas.px(12))
            button(canvas, place, label, partial(self._wind, lines))
        canvas.label(log.footnote, row, 19, theme.GREY, "italic")
        log.draw(canvas, room, self._scrolled, Reach.CHOICE)
        if spot and spot.key[0] == Part.ENTRY:
            log.draw_note(canvas, spot.key[1], spot.rect)

    def click(self, spot: Hotspot | None) -> None:
        if spot and spot.key[0] == Part.ENTRY:
            self._log.look_up(self.app, spot.key[1])
        super().click(spot)

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        self._wind(3 * notches)

    def key(self, key: int, modifiers: int) -> bool:
        """The key that opens it closes it."""
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._wind(_PAGE if key == pygame.K_PAGEUP else -_PAGE)
            return True
        return super().key(pygame.K_ESCAPE if key == pygame.K_l else key, modifiers)

    def _wind(self, lines: int) -> None:
        self._scrolled = min(max(self._scrolled + lines, 0), max(0, self._log.length - _PAGE))
