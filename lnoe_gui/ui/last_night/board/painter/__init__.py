"""Paints a board from its sections' maps, and lights it for the hour of the night."""

from lnoe_gui.ui.last_night.board.painter.labels import label_anchor
from lnoe_gui.ui.last_night.board.painter.markings import pit_picture
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture, paint_board

__all__ = ["BoardPicture", "label_anchor", "paint_board", "pit_picture"]
