"""Text that wraps or shrinks to fit."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_letters, digits

import pygame
from pygame import Surface

from lnoe_gui.storage.person import Ink
from lnoe_gui.ui.kit import marks, shapes
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.fonts import Face as Face
from lnoe_gui.ui.kit.fonts import Run, font, runs
from lnoe_gui.ui.kit.theme import SMALLEST_PX, Colour

NARROWEST = 0.72
"""How far a line at the smallest size may be squeezed before it counts as not fitting."""
_REFUSED_BY_SDL = re.compile("[\0\ud800-\udfff]")
_MARKS = re.compile(f"([{''.join(marks.LETTERS)}])")


def _parts(text: str, face: Face, size: int) -> Iterator[tuple[Run | Ink, int]]:
    """Runs of letters and people's marks, each with its width."""
    for piece in _MARKS.split(_REFUSED_BY_SDL.sub("?", text)):
        if piece in marks.LETTERS:
            yield marks.LETTERS[piece], round(size * 1.1)
            continue
        for run in runs(piece, face, size):
            # SDL draws the empty string, but no other that has no width.
            if width := round(run.font.size(run.letters)[0] * run.scale):
                yield run, width


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: int) -> int:
    return sum(width for _, width in _parts(text, face, size))


def line_height(size: int) -> int:
    return round(size * 1.2)


@remembered
def rendered(text: str, face: Face, size: int, colour: Colour, widest: int = 0) -> Surface:
    """One line, squeezed if it is wider than `widest`."""
    own, parts = font(face, size), list(_parts(text, face, size))
    first = parts[0][0] if parts else Run("", own)
    if len(parts) < 2 and isinstance(first, Run) and first.font is own:
        line = own.render(first.letters, True, colour)
    else:
        line, left = shapes.blank((width_of(text, face, size), own.get_height()), colour), 0
        for part, width in parts:
            if isinstance(part, Run):
                letters = part.font.render(part.letters, True, colour)
                if part.scale != 1:
                    letters = pygame.transform.smoothscale_by(letters, part.scale)
                line.blit(letters, (left, own.get_ascent() - part.font.get_ascent() * part.scale))
            else:
                mark = marks.mark(part, round(size * 0.92))
                line.blit(mark, mark.get_rect(midleft=(left, line.height // 2)))
            left += width
    if 0 < widest < line.width:
        return pygame.transform.smoothscale(line, (widest, line.height))
    return line


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, rough = "", 0
        for word in paragraph.split(" "):
            longer, more = f"{line} {word}" if line else word, width_of(f"{word} ", face, size)
            # Words recur and lines do not, so a line is measured only when it is nearly full.
            if line and rough + more > width * 0.9 and width_of(longer, face, size) > width:
                lines.append(line)
                line, rough = word, more
            else:
                line, rough = longer, rough + more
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


def warm_up(face: Face, size: int) -> None:
    """A font draws each letter slowly the first time, which a waiting screen can afford."""
    rendered(ascii_letters + digits, face, size, (0, 0, 0))
