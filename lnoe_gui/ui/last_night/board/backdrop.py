"""The painted board, lit and scaled off the frame thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.derived import ruined_sites
from lnoe_gui.last_night.model.state import World
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.painter import BoardPicture, paint_board
from lnoe_gui.ui.last_night.board.painter.images import bands, scaled_by_rows

_FADE_SECONDS = 0.7
_SOFTER = (222, 220, 226)
_MOONLIGHT = (3, 5, 12)


@dataclass(frozen=True)
class Look:
    cell_px: int
    daylight: float = 0.6
    dark_sites: frozenset[int] = frozenset()
    ruined: frozenset[int] = frozenset()


def look_of(view: World, turns: int, cell_px: int) -> Look:
    """Dusk fades to deep night by the middle of the sun track, then dawn comes up."""
    gone = 1 - view.sun / turns
    daylight = max(0.7 * (1 - gone / 0.4), (gone - 0.6) / 0.4, 0)
    dark = (e.site for e in view.effects if all_rules()[e.card].marker == "lights-out")
    return Look(
        cell_px,
        round(daylight, 2),
        frozenset(site for site in dark if site is not None),
        ruined_sites(view),
    )


# The set-up screen, the table and a reloaded save usually show the same board in turn.
_painted = lru_cache(maxsize=1)(paint_board)


def _stretch(source: Surface, target: Surface) -> None:
    if target.get_bytesize() == 4 and target.get_masks()[:3] == source.get_masks()[:3]:
        pygame.transform.scale(source, target.size, target)
    else:
        rough = pygame.transform.scale(source, target.size)
        rough.set_alpha(None)
        target.blit(rough)


class Backdrop:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._painter = ThreadPoolExecutor(1, "painter")
        self._painting: Future[BoardPicture] = self._painter.submit(_painted, board)
        self._pending: tuple[Look, Future[Surface]] | None = None
        self._shown: tuple[Look, Surface] | None = None
        self._fading: Surface | None = None
        self._fade_left = 0.0
        self._lit: dict[Look, Surface] = {}
        """The pictures that show the present light. The painter's thread owns it."""

    @property
    def is_ready(self) -> bool:
        return self._shown is not None

    @property
    def look(self) -> Look | None:
        return self._shown[0] if self._shown else None

    @property
    def is_changing(self) -> bool:
        return not self.is_ready or self._pending is not None or self._fading is not None

    def update(self, seconds: float, look: Look, *, zoomed: bool = False) -> None:
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._fading = None
        if self._pending and self._pending[1].done():
            made, retired = self._pending[0], [self._shown]
            same_size = self._shown and self._shown[0].cell_px == made.cell_px
            self._fading = self._shown[1] if self._shown and same_size else None
            self._shown, self._fade_left = (made, self._pending[1].result()), _FADE_SECONDS
            self._pending = None
            # Giving back a large picture's memory is slow too.
            self._painter.submit(retired.clear)
        if self._pending is None and (self._shown is None or self._shown[0] != look):
            make = self._close_up if zoomed else self._light
            self._pending = look, self._painter.submit(make, look)

    def _light(self, look: Look) -> Surface:
        """Two are kept, for the whole board and for close views, until the light changes."""
        if look not in self._lit:
            alike = [old for old in self._lit if replace(old, cell_px=look.cell_px) == look]
            self._lit = {old: self._lit[old] for old in alike[-1:]}
            self._lit[look] = self._render(look)
        return self._lit[look]

    def _render(self, look: Look) -> Surface:
        lit = self._painting.result().render(
            look.cell_px, look.daylight, look.dark_sites, look.ruined
        )
        for band in bands(lit):
            # Less contrast in the scenery leaves the miniatures as the brightest things on it.
            lit.fill(_SOFTER, band, pygame.BLEND_RGB_MULT)
            lit.fill(_MOONLIGHT, band, pygame.BLEND_RGB_ADD)
        return lit

    def _close_up(self, look: Look) -> Surface:
        """Scaling lets go of the lock and lighting does not, so a change of zoom only scales."""
        board = self._board
        master = self._light(replace(look, cell_px=self._painting.result().cell_px))
        size = board.width * look.cell_px, board.height * look.cell_px
        picture = scaled_by_rows(master, size, board.height)
        picture.set_alpha(None)
        return picture

    def area(self, camera: Camera) -> Rect:
        """The part of the window that `draw` covers."""
        if self._shown is None:
            return Rect()
        size = int(self._board.width * camera.cell), int(self._board.height * camera.cell)
        return Rect(camera.to_screen((0, 0)), size).clip(camera.viewport)

    def draw(self, surface: Surface, camera: Camera) -> None:
        if self._shown is None:
            return
        look, picture = self._shown
        corner = camera.to_screen((0, 0))
        if camera.cell == look.cell_px:
            if seen := self.area(camera):
                # Scaling by 1 copies the pixels, where a blit would convert each of them.
                _stretch(picture.subsurface(seen.move(-corner)), surface.subsurface(seen))
            if self._fading:
                self._fading.set_alpha(round(255 * self._fade_left / _FADE_SECONDS))
                surface.blit(self._fading, corner)
            return
        # In mid-zoom a rough scaling of what is in view stands in for the sharp picture.
        ratio = look.cell_px / camera.cell
        seen = self.area(camera)
        edges = (round(length * ratio) for length in seen.move(-corner))
        if part := Rect(*edges).clip(picture.get_rect()):
            _stretch(picture.subsurface(part), surface.subsurface(seen))

    def close(self) -> None:
        self._painter.shutdown(wait=False, cancel_futures=True)
