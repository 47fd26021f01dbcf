"""The frame of a dialog that lies over a table."""

from pygame import Rect

from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_right
from lnoe_gui.ui.scene import Dialog


class TableDialog(Dialog):
    def footer(self, canvas: Canvas, room: Rect, gap: int) -> Rect:
        """Draw the Close button, and return what is left of its row."""
        row = cut_bottom(room, canvas.px(54), canvas.px(gap))
        close = cut_right(row, canvas.px(170), canvas.px(12))
        button(canvas, close, "Close", self.app.pop, "primary")
        return row
