"""The packaged fonts, and which letters they have."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import pygame
import pygame.freetype

Face = Literal["heading", "body", "bold", "italic"]

_FILES: dict[Face, tuple[str, str]] = {
    "heading": ("font_fjallaone", "FjallaOne-Regular.ttf"),
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
}
_SIGNS = "·…×−–"
"""Every face has them. Asking opens the font's file, which would hold up a frame."""
FULLEST: Face = "bold"
"""It has Greek and Cyrillic, which a player's name may need."""


@cache
def _file_of(face: Face) -> Path:
    package, name = _FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"the {package} package is missing"
    return Path(spec.origin).parent / "files" / name


@lru_cache(maxsize=128)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(_file_of(face), size)


def can_draw(text: str, face: Face) -> bool:
    return text.isascii() or all(_has(face, c) for c in text if not (c.isascii() or c in _SIGNS))


@lru_cache(maxsize=4096)
def _has(face: Face, letter: str) -> bool:
    # pygame.font gives a missing letter the measures of its box, so only freetype can tell.
    pygame.freetype.init()
    return None not in pygame.freetype.Font(_file_of(face), 12).get_metrics(letter)
