"""The painted board, lit and scaled off the frame thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.state import World
from lnoe_gui.ui.last_night.camera import Camera
from lnoe_gui.ui.last_night.painter import BoardPicture, paint_board

_FADE_SECONDS = 0.7
_SOFTER = (208, 208, 216)
_MOONLIGHT = (3, 5, 12)


@dataclass(frozen=True)
class Look:
    cell_px: int
    daylight: float = 0.6
    dark_sites: frozenset[int] = frozenset()


def look_of(view: World, turns: int, cell_px: int) -> Look:
    """Dusk fades to deep night by the middle of the sun track, then dawn comes up."""
    gone = 1 - view.sun / turns
    daylight = max(0.7 * (1 - gone / 0.4), (gone - 0.6) / 0.4, 0)
    dark = (e.site for e in view.effects if all_rules()[e.card].marker == "lights-out")
    return Look(cell_px, round(daylight, 2), frozenset(site for site in dark if site is not None))


class Backdrop:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._painter = ThreadPoolExecutor(1, "painter")
        self._painting: Future[BoardPicture] = self._painter.submit(paint_board, board)
        self._pending: tuple[Look, Future[Surface]] | None = None
        self._shown: tuple[Look, Surface] | None = None
        self._fading: Surface | None = None
        self._fade_left = 0.0

    @property
    def is_ready(self) -> bool:
        return self._shown is not None

    @property
    def is_changing(self) -> bool:
        return not self.is_ready or self._pending is not None or self._fading is not None

    def update(self, seconds: float, look: Look) -> None:
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._fading = None
        if self._pending and self._pending[1].done():
            made, picture = self._pending[0], self._pending[1].result()
            same_size = self._shown and self._shown[0].cell_px == made.cell_px
            self._fading = self._shown[1] if self._shown and same_size else None
            self._shown, self._pending, self._fade_left = (made, picture), None, _FADE_SECONDS
        if self._pending is None and (self._shown is None or self._shown[0] != look):
            self._pending = look, self._painter.submit(self._render, look)

    def _render(self, look: Look) -> Surface:
        picture = self._painting.result().render(look.cell_px, look.daylight, look.dark_sites)
        # Less contrast in the scenery leaves the miniatures as the brightest things on it.
        picture.fill(_SOFTER, None, pygame.BLEND_RGB_MULT)
        picture.fill(_MOONLIGHT, None, pygame.BLEND_RGB_ADD)
        return picture

    def draw(self, surface: Surface, camera: Camera) -> None:
        if self._shown is None:
            return
        look, picture = self._shown
        corner = camera.to_screen((0, 0))
        if camera.cell == look.cell_px:
            surface.blit(picture, corner)
            if self._fading:
                self._fading.set_alpha(round(255 * self._fade_left / _FADE_SECONDS))
                surface.blit(self._fading, corner)
            return
        # In mid-zoom a rough scaling of what is in view stands in for the sharp picture.
        ratio = look.cell_px / camera.cell
        seen = camera.viewport.move(-corner)
        part = Rect(
            floor(seen.x * ratio), floor(seen.y * ratio), ceil(seen.w * ratio), ceil(seen.h * ratio)
        ).clip(picture.get_rect())
        if part:
            size = ceil(part.width / ratio), ceil(part.height / ratio)
            rough = pygame.transform.scale(picture.subsurface(part), size)
            surface.blit(rough, (corner.x + part.x / ratio, corner.y + part.y / ratio))

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)
