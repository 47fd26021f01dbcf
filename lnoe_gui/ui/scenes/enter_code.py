"""Typing or pasting a friend's code."""

from collections.abc import Callable

import pygame

from lnoe_gui.errors import InputError
from lnoe_gui.keys import Part
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import clipboard, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.keyboard import as_named_here, is_command
from lnoe_gui.ui.kit.text_field import TextField
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.scene import Dialog, Scene
from lnoe_gui.user_content.code_letters import LONGEST_CODE

_ABOUT = (
    "A game's code is in its menu. It sets up the same board, Heroes, cards and dice for you. "
    "Capitals, spaces and dashes do not matter."
)
_FIELD = (Part.FIELD,)


class EnterCode(Dialog):
    field: TextField

    def __init__(self, app: App, scene_for: Callable[[str], Scene]) -> None:
        """`scene_for` raises InputError for a code that will not do."""
        super().__init__(app)
        self._scene_for = scene_for
        self.field, self._fault = TextField("", 2 * LONGEST_CODE), ""

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.frame(canvas, "A friend's code", 1100, 440), canvas.px(14)
        place = cut_top(room, canvas.px(64), gap)
        canvas.hotspots.append(Hotspot(_FIELD, place))
        self.field.draw(canvas, place, as_named_here("Type it, or paste it with Ctrl+V"))
        footer = cut_bottom(room, canvas.px(58), gap)
        button(canvas, cut_right(footer, canvas.px(240), gap), "See the deal", self._go, "primary")
        button(canvas, cut_right(footer, canvas.px(170)), "Cancel", self.app.pop)
        button(canvas, cut_left(footer, canvas.px(170)), "Paste", self._paste)
        ink = theme.ROSE if self._fault else theme.GREY
        canvas.paragraph(self._fault or _ABOUT, room, 22, ink)

    def edited(self) -> None:
        self.field.words, self._fault = self.field.words.upper(), ""
        self.app.controls.focus = _FIELD

    def key(self, key: int, modifiers: int) -> bool:
        controls = self.app.controls
        is_in_field = not controls.by_keyboard or controls.focus in (None, _FIELD)
        if key == pygame.K_v and is_command(modifiers):
            self._paste()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and is_in_field:
            self._go()
        else:
            return super().key(key, modifiers)
        return True

    def _paste(self) -> None:
        """A code comes whole, so it replaces what is there."""
        if words := clipboard.pasted():
            self.field.words = ""
            self.field.type(words)
            self.edited()
        else:
            self._fault = "There is nothing to paste. Copy the code first, or type it."

    def _go(self) -> None:
        routes.after_reading(self.app, self._open)

    def _open(self) -> None:
        try:
            scene = self._scene_for(self.field.words)
        except InputError as error:
            self._fault = str(error)
        else:
            self.app.pop()
            self.app.push(scene)
