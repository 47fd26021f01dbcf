"""One section by itself, painted as it is on the board."""

from pygame import Surface

from lnoe_gui.board.board import board_for
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.painter.lighting import Look
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture

_CELL_PX = 96


def section_picture(section: Section) -> Surface:
    board = board_for((Placement(section, (0, 0)),))
    lit, grid = BoardPicture(board, cell_px=_CELL_PX).lit(Look(dusk=1)), Grid(0, 0, _CELL_PX)
    return lit.picture((board.width * _CELL_PX, board.height * _CELL_PX), grid)
