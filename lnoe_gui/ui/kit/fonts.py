"""Which font draws each letter: its own face, a fuller packaged one, or one of the system's."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

Face = Literal["heading", "body", "bold", "italic"]

_FILES: dict[Face, tuple[str, str]] = {
    "heading": ("font_fjallaone", "FjallaOne-Regular.ttf"),
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
}
_FULLER: dict[Face, Face] = {"heading": "bold", "italic": "body"}
"""These have Greek and Cyrillic."""
_SIGNS = "·…×−–"
"""Every face has them. Asking opens the font's file, which would hold up a frame."""
_SYSTEM_FAMILIES = (
    *("Segoe UI Emoji", "Apple Color Emoji", "Noto Color Emoji"),
    *("Microsoft YaHei", "Hiragino Sans GB", "Noto Sans CJK SC", "WenQuanYi Micro Hei"),
    *("Malgun Gothic", "Apple SD Gothic Neo", "Droid Sans Fallback"),
    *("Geeza Pro", "Noto Sans Arabic", "Noto Sans Hebrew"),
    *("Segoe UI", "Arial Unicode", "DejaVu Sans"),
)
_RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}
"""The script, by Unicode's class of direction."""
_EMOJI_HEIGHT = 1.15
_IN_NO_FONT = "\U0010ffff"


class _Source(NamedTuple):
    file: Path
    script: str = ""
    """If it runs from right to left."""
    is_emoji: bool = False


class Run(NamedTuple):
    letters: str
    font: pygame.Font
    scale: float = 1
    """A font of emoji may have pictures of one size only."""


def font(face: Face, size: int) -> pygame.Font:
    return _opened(_packaged(face), size)


def runs(text: str, face: Face, size: int) -> Iterator[Run]:
    """From left to right, the stretches of a line that one font draws."""
    rare = "" if text.isascii() else [c for c in text if not _is_in(face, c)]
    if not rare:
        yield Run(text, font(face, size))
        return
    # A word looks wrong in two faces, so the whole line changes.
    if any(_is_in(_FULLER.get(face, face), letter) for letter in rare):
        face = _FULLER[face]
    pairs = zip(_sources(text, face), text, strict=True)
    for source, stretch in groupby(pairs, lambda pair: pair[0]):
        opened = _opened(source, size)
        scale = size * _EMOJI_HEIGHT / opened.get_height() if source.is_emoji else 1
        yield Run("".join(letter for _, letter in stretch), opened, scale)


def can_draw(text: str) -> bool:
    return all(_is_in("body", c) or _is_joined(c) or _on_the_system(c) for c in text)


def close_all() -> None:
    _opened.cache_clear()


def _sources(text: str, face: Face) -> Iterator[_Source]:
    own = source = _packaged(face)
    for index, letter in enumerate(text):
        # Words that run from right to left are one run, or they would be in the wrong order.
        is_between = letter == " " and source.script and _script_of(text[index:].lstrip()[:1])
        if not (is_between or _is_joined(letter)):
            source = own if _is_in(face, letter) else _on_the_system(letter) or own
        yield source


def _script_of(letter: str) -> str:
    return letter and _RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter), "")


def _is_joined(letter: str) -> bool:
    """An accent or a joiner, which goes with the letter before it."""
    return unicodedata.category(letter) in ("Mn", "Me", "Cf")


def _is_in(face: Face, letter: str) -> bool:
    return letter.isascii() or letter in _SIGNS or _has(_packaged(face), letter)


@cache
def _packaged(face: Face) -> _Source:
    package, name = _FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"the {package} package is missing"
    return _Source(Path(spec.origin).parent / "files" / name)


@lru_cache(maxsize=4096)
def _on_the_system(letter: str) -> _Source | None:
    """The first call has pygame list the system's fonts, which no shipped text needs."""
    script = _script_of(letter)
    for family in _SYSTEM_FAMILIES:
        file = pygame.font.match_font(family)
        if file and _has(source := _Source(Path(file), script, "Emoji" in family), letter):
            return source
    return None


@lru_cache(maxsize=4096)
def _has(source: _Source, letter: str) -> bool:
    try:
        measures, of_the_box = _opened(source, 100).metrics(letter + _IN_NO_FONT)
    except (OSError, pygame.error):
        # The system may list a font that is damaged, or of a kind that SDL cannot read.
        return False
    return measures not in (None, of_the_box)


@lru_cache(maxsize=128)
def _opened(source: _Source, size: int) -> pygame.Font:
    opened = pygame.Font(source.file, size)
    if source.script:
        opened.set_script(source.script)
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened
