"""All that lies flat under the tokens: the ground, what tints it, and the walls."""

from typing import NamedTuple

from pygame import Surface

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import World
from lnoe_gui.teaching.last_night.overlays import HeroSight, ZombieReach
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.board.backdrop import Backdrop, grid_of
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.grid import stepped
from lnoe_gui.ui.last_night.board.lit_zones import Lights
from lnoe_gui.ui.last_night.board.painter.markings import pit_picture
from lnoe_gui.ui.last_night.teaching.board_marks import BoardMarks

_pit_picture = remembered(pit_picture)
_TAKEN_OVER = (150, 10, 10, 84)


class Tints(NamedTuple):
    pits: list[int]
    taken_over: list[int]
    """Sites."""
    sight: HeroSight | None
    lights: Lights
    reaches: list[ZombieReach]


def taken_over(view: World) -> list[int]:
    sites = (e.site for e in view.effects if all_rules()[e.card].marker == "taken-over")
    return [site for site in sites if site is not None]


class Floor:
    """While the camera is still it is kept as one picture, which is three times quicker to draw."""

    def __init__(self, board: Board, camera: Camera) -> None:
        self._board, self._camera = board, camera
        self._kept = Surface((0, 0))
        self._kept_for: object = None

    def draw(self, canvas: Canvas, backdrop: Backdrop, tints: Tints, *, is_still: bool) -> None:
        if self._kept.size != canvas.rect.size:
            # Now, since claiming its memory in the middle of a scene would cost a whole frame.
            self._kept = canvas.surface.copy()
        if not is_still or self._camera.is_moving or backdrop.is_changing:
            self._kept_for = None
            self._paint(canvas, backdrop, tints)
            return
        viewport = self._camera.viewport
        state = canvas, viewport, grid_of(self._camera), backdrop.look, tints
        if state != self._kept_for:
            self._kept.set_clip(viewport)
            self._paint(Canvas(self._kept, canvas.text_size, canvas.scale), backdrop, tints)
            self._kept_for = state
        canvas.surface.blit(self._kept, viewport, viewport)

    def _paint(self, canvas: Canvas, backdrop: Backdrop, tints: Tints) -> None:
        board, camera = self._board, self._camera
        marks = BoardMarks(canvas, board, camera)
        backdrop.draw_ground(canvas.surface, camera)
        for pit in tints.pits:
            centre = camera.to_screen(board.zones[pit].centre)
            picture = _pit_picture(stepped(camera.cell, camera.goal_cell), True)
            canvas.put(picture, (centre.x, centre.y))
        for site in tints.taken_over:
            for zone in board.sites[site].zones:
                canvas.wash(camera.rect_of(board.zones[zone].cells), _TAKEN_OVER)
        if tints.sight:
            marks.sight(tints.sight)
        tints.lights.draw(canvas, grid_of(camera))
        marks.reach(tints.reaches)
        backdrop.draw_lines(canvas.surface, camera)
