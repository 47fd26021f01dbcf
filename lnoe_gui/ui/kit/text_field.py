"""One line that the player types."""

from pygame import Rect

from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas

_SIZE = 26
_SELECTED = (52, 78, 128)


class TextField:
    def __init__(self, words: str, longest: int) -> None:
        self.words = words
        self._longest = longest
        self._is_untouched = True
        """What it starts with is selected, so typing replaces it."""

    def type(self, letters: str) -> None:
        kept = "" if self._is_untouched else self.words
        if typed := (kept + "".join(filter(str.isprintable, letters))).lstrip():
            self.words, self._is_untouched = typed[: self._longest], False

    def rub_out(self) -> None:
        self.words, self._is_untouched = "" if self._is_untouched else self.words[:-1], False

    def draw(self, canvas: Canvas, rect: Rect, invitation: str = "") -> None:
        canvas.box(rect, theme.GOLD, 8, 1.6, theme.WELL)
        room = rect.inflate(-canvas.px(32), -canvas.px(16))
        shown = text.shortened(self.words, "body", canvas.type_px(_SIZE), room.width)
        if not shown:
            canvas.label(invitation, room.move(canvas.px(10), 0), _SIZE, theme.FAINT, "italic")
        elif self._is_untouched:
            canvas.box(Rect(room.topleft, (canvas.width(shown, _SIZE), room.height)), _SELECTED, 3)
        end = canvas.label(shown, room, _SIZE).right
        canvas.surface.fill(theme.GOLD, (end + canvas.px(2), room.top, canvas.px(2), room.height))
