"""Which font draws which part of a line. Ours are Latin, and a name may be in any script."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
import pygame.freetype

Face = Literal["heading", "body", "bold", "italic"]

_FILES: dict[Face, tuple[str, str]] = {
    "heading": ("font_fjallaone", "FjallaOne-Regular.ttf"),
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
}
_WIDE_FAMILIES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadee", "ebrima"),
    *("arialunicode", "pingfang", "hiragino", "applesdgothic", "geezapro", "kohinoor", "thonburi"),
    *("dejavusans", "notosans", "droidsans", "wenquanyi", "freesans", "unifont"),
)
"""How the names begin of the fonts for other scripts that Windows, macOS and Linux have."""
_LEFTWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_IN_A_WORD = rf"(?:[^\W{_LEFTWARD}]|[\u0300-\u036f\u0900-\u109f])"
"""With the accents and vowel signs that `\\w` leaves out."""
_PIECES = re.compile(rf"([{_LEFTWARD}]+(?: [{_LEFTWARD}]+)*)|{_IN_A_WORD}+|.", re.DOTALL)


class Cut(NamedTuple):
    """A font, but for its size."""

    file: Path
    leftward: str = ""
    """The code of its script, if that runs from right to left."""


@lru_cache(maxsize=128)
def font(cut: Cut, size: int) -> pygame.Font:
    made = pygame.Font(cut.file, size)
    if cut.leftward:
        made.set_script(cut.leftward)
        made.set_direction(pygame.DIRECTION_RTL)
    return made


@cache
def cut_of(face: Face) -> Cut:
    package, name = _FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"the {package} package is missing"
    return Cut(Path(spec.origin).parent / "files" / name)


def runs(text: str, face: Face) -> list[tuple[Cut, str]]:
    """The text in order, divided wherever the font must change."""
    if text.isascii():
        return [(cut_of(face), text)]
    pieces = (
        (_cut_for(found[0], face, bool(found[1])), found[0]) for found in _PIECES.finditer(text)
    )
    return [
        (cut, "".join(piece for _, piece in run))
        for cut, run in groupby(pieces, lambda pair: pair[0])
    ]


@lru_cache(maxsize=4096)
def _cut_for(piece: str, face: Face, is_leftward: bool) -> Cut:
    own = cut_of(face)
    if piece.isascii() or not piece.isprintable():
        return own
    file = next((file for file in _files_to_try(own.file) if _has(file, piece)), own.file)
    if not is_leftward:
        return Cut(file)
    return Cut(file, "Hebr" if "HEBREW" in unicodedata.name(piece[0], "") else "Arab")


def _files_to_try(own: Path) -> Iterator[Path]:
    yield own
    yield cut_of("bold").file
    installed = sorted(pygame.font.get_fonts())
    for family in _WIDE_FAMILIES:
        for name in installed:
            if name.startswith(family) and (file := pygame.font.match_font(name)):
                yield Path(file)


def _has(file: Path, letters: str) -> bool:
    # pygame.font gives a missing letter the measures of its box, so only freetype can tell.
    pygame.freetype.init()
    with suppress(OSError, pygame.error):
        return None not in pygame.freetype.Font(file, 12).get_metrics(letters)
    return False
