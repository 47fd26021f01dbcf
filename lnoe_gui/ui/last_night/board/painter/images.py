"""Image files as surfaces. Nothing here needs a window, so any thread may use it."""

from collections.abc import Iterator
from mmap import ACCESS_COPY, mmap
from pathlib import Path

import pygame
from pygame import Rect, Surface

from lnoe_gui.paths import ASSETS
from lnoe_gui.tiled.tilesets import Picture
from lnoe_gui.ui.pacing import give_way

ART = ASSETS / "art" / "board"
CELL_PX = 160
"""The size of a cell in the shipped pieces."""
_BAND_PX = 48


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


def clear(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def untouched(size: tuple[int, int]) -> Surface:
    """Like `clear`, but its memory is claimed only as it is drawn on.

    A new `Surface` is cleared all at once, which for a whole board holds up a frame.
    """
    memory = mmap(-1, size[0] * size[1] * 4, access=ACCESS_COPY)
    return pygame.image.frombuffer(memoryview(memory), size, "BGRA")


def bands(surface: Surface) -> Iterator[Rect]:
    """Fills and blits hold the interpreter's lock. Frames can be drawn between thin strips."""
    for top in range(0, surface.height, _BAND_PX):
        give_way()
        yield Rect(0, top, surface.width, min(_BAND_PX, surface.height - top))


def scaled_by_rows(source: Surface, size: tuple[int, int], rows: int) -> Surface:
    """Smoothly scaled a row of cells at a time, so that it can be fitted in between frames."""
    target = untouched(size)
    for row in range(rows):
        give_way()
        piece, place = (
            s.subsurface(0, row * (s.height // rows), s.width, s.height // rows)
            for s in (source, target)
        )
        pygame.transform.smoothscale(piece, place.size, place)
    return target


def load(path: Path | str, clear_colour: str | None = None) -> Surface:
    """In the pixel format that blits fastest, as `convert` would give."""
    image = pygame.image.load(path)
    if clear_colour:
        image.set_colorkey(f"#{clear_colour.removeprefix('#')}")
    if image.get_flags() & pygame.SRCALPHA and image.get_bitsize() == 32 and not clear_colour:
        return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")
    see_through = image.get_colorkey() or image.get_bitsize() != 24
    surface = clear(image.size) if see_through else opaque(image.size)
    surface.blit(image)
    return surface


def tinted(image: Surface, colour: pygame.typing.ColorLike) -> Surface:
    give_way()
    # A multiplying blit is many times faster than a multiplying fill.
    product = clear(image.size) if image.get_flags() & pygame.SRCALPHA else opaque(image.size)
    product.fill(colour)
    product.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return product


class Images:
    """Loads each file once, for as long as one board is being painted."""

    def __init__(self, cell_px: int) -> None:
        self.cell_px = cell_px
        self._fitted: dict[Path, Surface] = {}
        self._loaded: dict[tuple[str, str | None], Surface] = {}

    def file(self, path: Path | str, clear_colour: str | None = None) -> Surface:
        key = (str(path), clear_colour)
        if key not in self._loaded:
            self._loaded[key] = load(*key)
        return self._loaded[key]

    def fitted(self, path: Path) -> Surface:
        """A shipped piece, at the size that this board is painted."""
        if path not in self._fitted:
            image, scale = self.file(path), self.cell_px / CELL_PX
            self._fitted[path] = pygame.transform.smoothscale_by(image, scale)
        return self._fitted[path]

    def picture(self, picture: Picture) -> Surface:
        image = self.file(picture.path, picture.clear_colour)
        if picture.corner == (0, 0) and picture.size == image.size:
            return image
        return image.subsurface(image.get_rect().clip(picture.corner, picture.size) or (0, 0, 1, 1))
