"""The pictures under assets/art, named by folder and id, such as "portraits/billy"."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from lnoe_gui.paths import ASSETS
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.shapes import Size, blank, ellipse, round_off
from lnoe_gui.ui.kit.theme import PANEL_TOP, WHITE
from lnoe_gui.ui.pacing import give_way

_originals: dict[str, Surface] = {}
# One thread for all, since a frame that starts another must wait until it runs.
_loader = ThreadPoolExecutor(1, "pictures")


def path_of(name: str) -> Path:
    return ASSETS / "art" / f"{name}.webp"


def shipped(name: str) -> str:
    """The name of our own picture, for a menu: no player's file is looked for in its place."""
    return f"shipped/{name}"


def original(name: str) -> Surface:
    picture = _originals.get(name)
    if picture is None:
        picture = _load(name)
        # There are too many cards to keep whole. `covering` reads one again to show it large.
        if name.startswith("cards/"):
            picture = pygame.transform.smoothscale_by(picture, 0.5)
        # Screens and menus' pictures are large, and each is needed only once at its size.
        if not name.startswith(("screens/", "shipped/")):
            _originals[name] = picture
    return picture


def preload(
    names: Iterable[str], prepare: Callable[[str], object] = lambda name: None
) -> Future[None]:
    """Decode in the background, so that no frame waits for a picture's first use."""

    def load_all() -> None:
        for name in names:
            give_way()
            original(name)
            prepare(name)

    return _loader.submit(load_all)


@lru_cache(maxsize=64)
def bounds(name: str) -> Rect:
    """Of what is not transparent."""
    return original(name).get_bounding_rect(16)


def forget_all() -> None:
    _originals.clear()


@lru_cache(maxsize=8)
def _whole(name: str) -> Surface:
    return _load(name)


def read_ahead(name: str) -> None:
    """Decode a card's whole picture in the background, as it is about to be shown large."""
    preload([name], _whole)


def _undead(living: Surface) -> Surface:
    picture = pygame.transform.grayscale(living)
    picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)
    picture.fill((132, 200, 104), None, pygame.BLEND_RGB_MULT)
    return picture


def _load(name: str) -> Surface:
    """A name that begins "undead/" is of another picture, turned green."""
    if name.startswith("undead/"):
        return _undead(original(name.removeprefix("undead/")))
    if name.startswith(("portraits/", "miniatures/", "cards/", "items/", "noches/cards/")):
        # Imported late: the title shows no figure, and must not wait for the player's files.
        from lnoe_gui.ui.kit.stand_ins import stand_in

        if own := stand_in(name, is_shipped=path_of(name).is_file()):
            return own
    try:
        loaded = pygame.image.load(path_of(name.removeprefix("shipped/")))
    except (OSError, pygame.error):
        loaded = blank((64, 64))
        pygame.draw.circle(loaded, PANEL_TOP, (32, 32), 24)
    picture = Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded)
    return picture


@remembered
def _halved(name: str) -> Surface:
    return pygame.transform.smoothscale_by(original(name), 0.5)


@remembered
def scaled(name: str, size: Size) -> Surface:
    source = original(name)
    if size[0] * 2 <= source.width:
        source = _halved(name)
    return pygame.transform.smoothscale(source, size)


@remembered
def covering(name: str, size: Size, radius: int = 0) -> Surface:
    """Scaled to fill the size, with what is left over cut from the edges."""
    source = original(name)
    if name.startswith("cards/") and (size[0] > source.width or size[1] > source.height):
        source = _whole(name)
    crop = Rect((0, 0), size).fit(source.get_rect())
    picture = pygame.transform.smoothscale(source.subsurface(crop), size)
    return round_off(picture, radius) if radius else picture


@remembered
def backdrop(name: str, size: Size) -> Surface:
    """A picture for a whole window. It has no alpha, so it is quick to draw."""
    source = original(name)
    crop = Rect((0, 0), size).fit(source.get_rect())
    opaque = Surface(size)
    opaque.blit(pygame.transform.smoothscale(source.subsurface(crop), size))
    return opaque


@remembered
def medallion(name: str, diameter: int) -> Surface:
    picture = covering(name, (diameter, diameter)).copy()
    picture.blit(ellipse(picture.size, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@remembered
def greyed(name: str, size: Size, radius: int = 0) -> Surface:
    picture = pygame.transform.grayscale(covering(name, size, radius))
    picture.fill((130, 130, 145, 255), None, pygame.BLEND_RGBA_MULT)
    return picture
