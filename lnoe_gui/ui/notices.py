"""What the scene manager draws over any scene."""

from pygame import Rect

from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas


def draw_notice(canvas: Canvas, notice: str) -> None:
    width, margin = min(canvas.width(notice) + 2, canvas.px(900)), canvas.px(44)
    words = Rect(0, 0, width, canvas.height(notice, width))
    words.midtop = canvas.rect.centerx, canvas.px(104)
    canvas.shadow(words.inflate(margin, margin))
    canvas.panel(words.inflate(margin, margin), lit=True)
    canvas.paragraph(notice, words, align="centre")


def draw_warning(canvas: Canvas, failure: str) -> None:
    """On the window's edge, where it hides least."""
    size, widest = canvas.type_px(17), canvas.rect.width // 2
    words = text.shortened(f"Games are not being saved: {failure}", "bold", size, widest)
    tab = Rect(0, 0, canvas.width(words, 17, "bold") + canvas.px(32), canvas.line_px(17))
    tab.midbottom = canvas.rect.midbottom
    canvas.plate(tab, (132, 24, 24), (92, 14, 16), theme.ROSE, 4)
    canvas.label(words, tab, 17, theme.WHITE, "bold", "centre")
