"""Fonts, and text that wraps or shrinks to fit."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import pygame
from pygame import Surface

from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.theme import SMALLEST_PX, Colour

Face = Literal["heading", "body", "bold", "italic"]

_FILES: dict[Face, tuple[str, str]] = {
    "heading": ("font_fjallaone", "FjallaOne-Regular.ttf"),
    "body": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
}
NARROWEST = 0.72
"""How far a line at the smallest size may be squeezed before it counts as not fitting."""
_REFUSED_BY_SDL = re.compile("[\0\ud800-\udfff]")


@cache
def _file_of(face: Face) -> Path:
    package, name = _FILES[face]
    spec = find_spec(package)
    assert spec and spec.origin, f"the {package} package is missing"
    return Path(spec.origin).parent / "files" / name


@lru_cache(maxsize=128)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(_file_of(face), size)


def _drawable(text: str) -> str:
    return _REFUSED_BY_SDL.sub("?", text)


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: int) -> int:
    return font(face, size).size(_drawable(text))[0]


def line_height(size: int) -> int:
    return round(size * 1.2)


@remembered
def rendered(text: str, face: Face, size: int, colour: Colour, widest: int = 0) -> Surface:
    """One line, squeezed if it is wider than `widest`."""
    # SDL draws the empty string, but no other that has no width.
    shown = _drawable(text) if width_of(text, face, size) else ""
    line = font(face, size).render(shown, True, colour)
    if 0 < widest < line.width:
        return pygame.transform.smoothscale(line, (widest, line.height))
    return line


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, face, size) > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)


def size_to_fit(text: str, face: Face, size: int, width: int) -> int:
    """The largest size, up to this one, at which the text is one line of this width."""
    while size > SMALLEST_PX and width_of(text, face, size) > width:
        size = max(SMALLEST_PX, min(size - 1, size * width // width_of(text, face, size) + 1))
    return size


def size_to_fill(text: str, face: Face, size: int, box: tuple[int, int]) -> int | None:
    """The largest size, up to this one, at which the text wraps into the box, if any does."""
    for trial in range(size, SMALLEST_PX - 1, -1):
        if len(wrap(text, face, trial, box[0])) * line_height(trial) <= box[1]:
            return trial
    return None


def shortened(text: str, face: Face, size: int, width: int) -> str:
    """With an ellipsis if need be. For names that players type, which can be any length."""
    if width_of(text, face, size) <= width:
        return text
    while text and width_of(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text}…"


def squeezable(text: str, face: Face, width: int) -> str:
    """Shortened only if it cannot be squeezed into the width at the smallest size."""
    return shortened(text, face, SMALLEST_PX, int(width / NARROWEST) - 1)
