"""The game's name, set in type."""

from pygame import Rect

from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas


def draw_logo(canvas: Canvas, rect: Rect, size: int) -> None:
    """On one line, from the rectangle's left. It ignores the text size setting."""
    large = canvas.px(size)
    left = rect.left
    for word in (
        text.rendered("LAST NIGHT", "heading", large, theme.IVORY),
        text.rendered(" on ", "italic", max(theme.SMALLEST_PX, large * 2 // 3), theme.GREY),
        text.rendered("EARTH", "heading", large, theme.BLOOD),
    ):
        canvas.surface.blit(word, word.get_rect(midleft=(left, rect.centery)))
        left += word.width
