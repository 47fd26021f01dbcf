"""Image files as surfaces. Nothing here needs a window, so any thread may use it."""

from pathlib import Path

import pygame
from pygame import Surface

from lnoe_gui.paths import ASSETS
from lnoe_gui.tiled.tilesets import Picture
from lnoe_gui.ui.pacing import give_way

ART = ASSETS / "art" / "board"
CELL_PX = 160
"""The size of a cell in the shipped pieces."""


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


def clear(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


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
