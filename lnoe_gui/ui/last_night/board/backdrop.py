"""The painted board behind everything, lit off the frame thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from pygame import Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.doorways import walls_between
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.derived import ruined_sites
from lnoe_gui.last_night.model.state import World
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.painter.ground import Ground, Smoothed, smoothed
from lnoe_gui.ui.last_night.board.painter.lighting import Look
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture, LitBoard

_FADE_SECONDS = 0.7
_DUSK = (1.0, 0.6, 0.3)
"""In the first turns."""
_DAWN = (1.0, 1.0, 0.76, 0.52, 0.32, 0.16)
"""By the turns that are left."""

_walls_between = lru_cache(maxsize=1)(walls_between)
# The set-up screen, the table and a reloaded save usually show the same board in turn.
_painted = lru_cache(maxsize=1)(BoardPicture)


def look_of(board: Board, view: World, turns: int) -> Look:
    gone = turns - view.sun
    dark = (e.site for e in view.effects if all_rules()[e.card].marker == "lights-out")
    doors = ((t.zone, t.beyond) for t in view.tokens if t.zone is not None and t.beyond is not None)
    return Look(
        _DUSK[gone] if gone in range(len(_DUSK)) else 0,
        _DAWN[view.sun] if view.sun in range(len(_DAWN)) else 0,
        frozenset(site for site in dark if site is not None),
        ruined_sites(view),
        frozenset(_walls_between(board)[door] for door in doors),
    )


def grid_of(camera: Camera) -> Grid:
    corner = camera.to_screen((0, 0))
    return Grid(corner.x, corner.y, camera.cell)


class Backdrop:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._painter = ThreadPoolExecutor(1, "painter")
        self._painting: Future[BoardPicture] = self._painter.submit(_painted, board)
        self._pending: Future[LitBoard] | None = None
        self._shown: LitBoard | None = None
        self._fading: LitBoard | None = None
        self._fade_left = 0.0
        self._smoothing: tuple[Ground, Future[Smoothed]] | None = None
        self._smooth_at: object = None
        self._is_smooth = self._is_closed = False
        self._overview: tuple[Look, int, Surface] | None = None

    @property
    def is_ready(self) -> bool:
        return self._shown is not None

    @property
    def lit(self) -> LitBoard | None:
        return self._shown

    @property
    def look(self) -> Look | None:
        return self._shown.look if self._shown else None

    @property
    def is_changing(self) -> bool:
        return not self._is_smooth or self._pending is not None or self._fading is not None

    def update(self, seconds: float, look: Look) -> None:
        self._fade_left -= seconds
        if self._fade_left <= 0 and self._fading:
            # Giving back a large picture's memory is slow too.
            retired, self._fading = [self._fading], None
            self._painter.submit(retired.clear)
        if self._pending and self._pending.done():
            self._fading, self._fade_left = self._shown, _FADE_SECONDS
            self._shown, self._pending = self._pending.result(), None
        if self._pending is None and self.look != look:
            self._pending = self._painter.submit(lambda: self._painting.result().lit(look))

    def draw_ground(self, surface: Surface, camera: Camera) -> None:
        """Over the whole viewport."""
        if self._shown is None:
            return
        area, grid = camera.viewport.clip(surface.get_clip()), grid_of(camera)
        ground = self._shown.ground
        self._smooth_for(ground, camera)
        ground.draw(surface, area, grid)
        if self._fading:
            self._fading.ground.draw_fading(surface, area, grid, self._fade_left / _FADE_SECONDS)

    def _smooth_for(self, ground: Ground, camera: Camera) -> None:
        """For where the camera is going, so that the ground is smooth when it gets there."""
        if self._smoothing and self._smoothing[1].done():
            self._smoothing[0].keep(self._smoothing[1].result())
            self._smoothing = None
        if self._smoothing is None and not self._is_closed:
            goal = Grid(camera.goal_corner.x, camera.goal_corner.y, camera.goal_cell)
            # The ground is smoothed well beyond the view, so a small pan needs no look.
            view = ground, camera.viewport.size, goal.cell, camera.goal_corner // goal.cell
            if view != self._smooth_at:
                if rough := ground.rough_in(camera.viewport, goal):
                    self._smoothing = ground, self._painter.submit(smoothed, rough)
                self._smooth_at = None if rough else view
        self._is_smooth = self._smoothing is None

    def draw_lines(self, surface: Surface, camera: Camera) -> None:
        """Walls, doors and cliffs, which go over whatever tints the ground."""
        if self._shown:
            self._shown.lines.draw(surface, grid_of(camera))

    def overview(self, cell: int) -> Surface:
        """The whole board with so many pixels to a cell. It is made again only for a new light."""
        shown, board = self._shown, self._board
        assert shown is not None
        if self._overview is None or self._overview[:2] != (shown.look, cell):
            picture = shown.picture((board.width * cell, board.height * cell), Grid(0, 0, cell))
            self._overview = shown.look, cell, picture
        return self._overview[2]

    def close(self) -> None:
        """It can still be drawn, as it last was."""
        self._smoothing, self._is_closed = None, True
        self._painter.shutdown(wait=False, cancel_futures=True)
