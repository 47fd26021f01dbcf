"""Does once for all the tests what every window would do again: decoding, and painting a board.

Only shipped files are shared, and each window gets a copy of whatever it might change.
"""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from lnoe_gui.paths import ASSETS
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.audio import RATE
from lnoe_gui.ui.last_night.board import backdrop
from lnoe_gui.ui.last_night.board.painter.ground import Ground
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture

_Sound, _load_image, _painted = pygame.mixer.Sound, pygame.image.load, backdrop._painted


def share_work(monkeypatch):
    monkeypatch.setattr(pygame.mixer, "Sound", _sound)
    monkeypatch.setattr(pygame.image, "load", _image)
    monkeypatch.setattr(backdrop, "_painted", _picture_of)


def _is_shipped(file):
    return isinstance(file, str | Path) and Path(file).is_relative_to(ASSETS)


@cache
def _samples(path):
    """The first second, as nobody listens and music is slow to copy."""
    return _Sound(path).get_raw()[: RATE * 4]


def _sound(path):
    return _Sound(buffer=_samples(path)) if _is_shipped(path) else _Sound(path)


_decoded = lru_cache(maxsize=600)(_load_image)


def _image(file, *hint):
    return _decoded(str(file)).copy() if _is_shipped(file) else _load_image(file, *hint)


class _SharedPicture:
    """Equal to any other of the same layout."""

    def __init__(self, board):
        self.board = board

    def __hash__(self):
        return hash(tuple(each.section.id for each in self.board.placements))

    def __eq__(self, other):
        return self.board.placements == other.board.placements

    def lit(self, look):
        lit = _lit(self, look)
        return lit._replace(ground=Ground(lit.ground._tiles, lit.ground._outskirts))


@lru_cache(maxsize=4)
def _unlit(shared):
    return BoardPicture(shared.board)


@lru_cache(maxsize=6)
def _lit(shared, look):
    return _unlit(shared).lit(look)


def _picture_of(board):
    shipped = shipped_sections()
    if all(each.section == shipped.get(each.section.id) for each in board.placements):
        return _SharedPicture(board)
    return _painted(board)
