"""One line that the player types."""

import pygame
from pygame import Rect

from lnoe_gui.ui.kit import clipboard, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.keyboard import is_command

_SELECTED = (52, 78, 128)


class TextField:
    def __init__(self, words: str, longest: int) -> None:
        self.words = words
        self._longest = longest
        self._is_selected = True
        """All of it or none. What it starts with is selected, so typing replaces it."""

    def type(self, letters: str) -> None:
        kept = "" if self._is_selected else self.words
        if typed := (kept + "".join(filter(str.isprintable, letters))).lstrip():
            self.words, self._is_selected = typed[: self._longest], False

    def key(self, key: int, modifiers: int) -> bool:
        """True if it is one that edits."""
        if key == pygame.K_BACKSPACE:
            is_all = self._is_selected or is_command(modifiers)
            self.words, self._is_selected = "" if is_all else self.words[:-1], False
        elif key == pygame.K_a and is_command(modifiers):
            self._is_selected = True
        elif key == pygame.K_v and is_command(modifiers):
            self.type(clipboard.pasted())
        else:
            return False
        return True

    def draw(
        self, canvas: Canvas, rect: Rect, invitation: str = "", size: int = 26, spare: int = 0
    ) -> None:
        """It leaves `spare` pixels free at the right, and shows the end of words that overflow."""
        canvas.box(rect, theme.GOLD, 8, 1.6, theme.WELL)
        room = rect.inflate(-canvas.px(32), -canvas.px(16))
        room.width -= spare
        shown = self.words
        while canvas.width(shown, size) > room.width:
            shown = shown[1:]
        if not shown:
            canvas.label(invitation, room.move(canvas.px(10), 0), size, theme.FAINT, "italic")
        elif self._is_selected:
            canvas.box(Rect(room.topleft, (canvas.width(shown, size), room.height)), _SELECTED, 3)
        end = canvas.label(shown, room, size).right
        canvas.surface.fill(theme.GOLD, (end + canvas.px(2), room.top, canvas.px(2), room.height))
