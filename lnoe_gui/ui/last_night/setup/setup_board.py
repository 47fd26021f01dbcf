"""A painted board with nobody on it, to look at before a game."""

from pygame import Rect

from lnoe_gui.board.board import board_for
from lnoe_gui.board.section import Placement
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom
from lnoe_gui.ui.last_night.board.backdrop import Backdrop
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.painter.lighting import Look


class BoardPreview:
    def __init__(self, placements: tuple[Placement, ...]) -> None:
        self.placements = placements
        board = board_for(placements)
        self._camera, self._backdrop = Camera(board), Backdrop(board)

    @property
    def is_changing(self) -> bool:
        return self._backdrop.is_changing

    def update(self, seconds: float) -> None:
        if self._camera.viewport.width > 1:
            self._backdrop.update(seconds, Look(dusk=1))

    def close(self) -> None:
        self._backdrop.close()

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """With the names of its sections beneath."""
        titles = (p.section.title for p in self.placements if p.section.shape != "side")
        names = ", ".join(title.removesuffix(" corner") for title in titles)
        canvas.paragraph(
            f"{names}.", cut_bottom(room, canvas.px(100)), theme.SMALL, theme.GREY, middle=True
        )
        self._camera.set_viewport(room)
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(room)
        self._backdrop.draw_ground(canvas.surface, self._camera)
        self._backdrop.draw_lines(canvas.surface, self._camera)
        canvas.surface.set_clip(clip)
