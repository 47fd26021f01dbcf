"""Saving the game under a name."""

import pygame

from lnoe_gui.errors import InputError
from lnoe_gui.keys import Part
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.saves import named_path
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.text_field import TextField
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_right, cut_top
from lnoe_gui.ui.scene import Dialog

_LONGEST_NAME = 40


class SaveAsScene(Dialog):
    field: TextField

    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match = match
        suggested = ENTRANCE.of(match.game.game_id).save_name(match.game)
        self.field = TextField(suggested, _LONGEST_NAME)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Save as", 900, 380)
        self.field.draw(canvas, cut_top(room, canvas.px(64), canvas.px(10)))
        footer = cut_bottom(room, canvas.px(56))
        problem, replaces = self._check()
        warning = problem or (
            "A save has this name already. Saving replaces it." if replaces else ""
        )
        canvas.label(warning, room, colour=theme.ROSE)
        save = cut_right(footer, canvas.px(190), canvas.px(12))
        button(
            canvas,
            save,
            "Replace" if replaces else "Save",
            self._save,
            "disabled" if problem else "primary",
        )
        button(canvas, cut_right(footer, canvas.px(170)), "Cancel", self.app.pop)

    def _check(self) -> tuple[str, bool]:
        """What is wrong with the name, and whether a save already has it."""
        try:
            return "", named_path(self.field.words).exists()
        except (InputError, OSError) as error:
            return str(error), False

    def key(self, key: int, modifiers: int) -> bool:
        on_cancel = self.app.controls.by_keyboard and self.app.canvas.pointed == (
            Part.BUTTON,
            "Cancel",
        )
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not on_cancel:
            self._save()
        elif key != pygame.K_SPACE:
            return super().key(key, modifiers)
        return True

    def _save(self) -> None:
        if self._check()[0]:
            return
        try:
            self.app.saves.save_as(self._match, self.field.words)
        except InputError as error:
            self.app.notify(str(error))
        else:
            self.app.notify(f"Saved as “{self.field.words.strip()}”.")
            self.app.pop()
