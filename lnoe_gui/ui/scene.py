"""A screen in the window, and the frame that dialogs share."""

import pygame
from pygame import Rect

from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.widgets import cut_top
from lnoe_gui.ui.screen import Screen


class Scene(Screen):
    def __init__(self, app: App) -> None:
        self.app = app

    def click(self, spot: Hotspot | None) -> None:
        if spot and spot.action:
            self.app.audio.play("click")
            spot.action()

    def key(self, key: int, modifiers: int) -> bool:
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
