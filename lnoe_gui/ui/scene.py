"""What the scene manager asks of a screen, and the frame that dialogs share."""

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.widgets import cut_top

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

FULL_RATE = 60


class Scene:
    is_dialog = False
    """A dialog is drawn over a still, darkened picture of the scene beneath."""
    ends_a_game = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def frame_rate(self) -> int:
        """Frames a second wanted while nobody touches anything; 0 for a still picture."""
        return 0

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def closed(self) -> None:
        """It has left the stack for good."""

    def pressed(self) -> None:
        """The mouse button has gone down: a click may follow."""

    def click(self, spot: Hotspot | None) -> None:
        if spot and spot.action:
            self.app.audio.play("click")
            spot.action()

    def inspect(self, spot: Hotspot) -> None:
        """A right click."""

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> bool:
        """True if the scene took the drag, so that it is no click."""
        return False

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        """The wheel: positive is away from the player."""

    def typed(self, letters: str) -> None:
        """Text input."""

    def key(self, key: int, modifiers: int) -> bool:
        """True if the scene took the key."""
        if key == pygame.K_ESCAPE and len(self.app.scenes) > 1:
            self.app.pop()
            return True
        return False


class Dialog(Scene):
    is_dialog = True

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> Rect:
        """Draw a titled panel in the middle of the window, and return the room inside it."""
        rect = Rect(0, 0, canvas.px(width), canvas.px(height))
        rect.center = canvas.rect.center
        canvas.shadow(rect)
        canvas.panel(rect, edge=theme.BRASS)
        inside = rect.inflate(-canvas.px(72), -canvas.px(56))
        heading = cut_top(inside, canvas.px(58), canvas.px(22))
        canvas.label(title.upper(), heading, 40, theme.GOLD, "heading")
        canvas.rule(heading.left, heading.right, heading.bottom + canvas.px(4))
        return inside
