"""What the dialogs share in which a person's name is typed."""

import pygame
from pygame import Rect

from lnoe_gui.keys import Key, Part
from lnoe_gui.storage.group import load_group
from lnoe_gui.storage.person import LONGEST_NAME, likeness
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import fonts, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.text_field import TextField
from lnoe_gui.ui.kit.widgets import cut_top
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.words import tidy_name

FIELD: Key = (Part.FIELD,)
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class GroupDialog(Dialog):
    """It reads the group afresh whenever it comes to the top."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._focus_beneath = app.controls.focus

    def shown(self) -> None:
        self.group, warning = load_group()
        self.warn(warning)

    def warn(self, warning: str | None) -> None:
        if warning:
            self.app.notify(warning)

    def close(self) -> None:
        """The keyboard goes back to where it was, not to a button that starts the game."""
        self.app.pop()
        self.app.controls.focus = self._focus_beneath

    def key(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_ESCAPE:
            self.close()
        return key == pygame.K_ESCAPE


class NameDialog(GroupDialog):
    field: TextField

    def confirm(self) -> None:
        """Enter, in the field."""
        raise NotImplementedError

    def start_from(self, name: str) -> None:
        self.field, self.app.controls.focus = TextField(name, LONGEST_NAME), FIELD

    @property
    def name(self) -> str:
        """Empty if there is nothing to read in what has been typed."""
        name = tidy_name(self.field.words)[:LONGEST_NAME].rstrip()
        return name if likeness(name) else ""

    def draw_field(
        self, canvas: Canvas, room: Rect, remark: str, *, is_fault: bool = False
    ) -> None:
        """Off the top of the room, and before any button, so that it has the keyboard."""
        place = cut_top(room, canvas.px(64), canvas.px(6))
        canvas.hotspots.append(Hotspot(FIELD, place))
        self.field.draw(canvas, place, f"Type a name, of up to {LONGEST_NAME} letters")
        if not remark and not fonts.can_draw(self.name):
            remark = "This computer has no font for some of these letters, so they show as boxes."
        elif not remark and len(self.field.words) == LONGEST_NAME:
            remark = f"A name has up to {LONGEST_NAME} letters."
        line = cut_top(room, canvas.px(36), canvas.px(8))
        canvas.label(remark, line, theme.BODY, theme.ROSE if is_fault else theme.GREY)

    def edited(self) -> None:
        self.app.controls.focus = FIELD

    def key(self, key: int, modifiers: int) -> bool:
        controls = self.app.controls
        is_in_field = not controls.by_keyboard or controls.focus in (None, FIELD)
        if key in _ENTER and is_in_field:
            self.confirm()
        elif not (key == pygame.K_SPACE and is_in_field):
            return super().key(key, modifiers)
        return True
