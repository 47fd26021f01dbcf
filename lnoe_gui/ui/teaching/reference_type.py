"""Sets a page's markup in type: lines, lists and tables, with the place of each link."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from pygame import Rect, Surface

from lnoe_gui.teaching.reference.markup import Heading, Paragraph, Span, Spans, Table, blocks_of
from lnoe_gui.ui.kit import shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.text import Face
from lnoe_gui.ui.kit.theme import Colour

_BOLD = (246, 214, 146)
_STRIPES = ((255, 255, 255, 16), (255, 255, 255, 6))
_HEADER = (240, 192, 92, 34)


@dataclass(frozen=True)
class Ink:
    size: int
    """In pixels."""
    colour: Colour = theme.IVORY
    face: Face = "body"


_Piece = tuple[str, Span]


def _words(spans: Spans) -> Iterator[list[_Piece]]:
    """What no line break may part. A full stop after a link is a second piece of its word."""
    word: list[_Piece] = []
    for span in spans:
        for piece in re.findall(r"[^ ]+ ?| ", span.words):
            word.append((piece, span))
            if piece.endswith(" "):
                yield word
                word = []
    if word:
        yield word


class Galley:
    """Things are added one below another. Nothing is drawn until `printed`."""

    def __init__(self, canvas: Canvas, pages: Container[str]) -> None:
        """A link to anything but one of the `pages` is set as plain words."""
        self._canvas = canvas
        self._pages = pages
        self._pictures: list[tuple[Surface, tuple[int, int]]] = []
        self.links: list[tuple[Rect, str]] = []

    def place(self, picture: Surface, left: int, top: int) -> int:
        """Like every method here, it returns where it ends."""
        self._pictures.append((picture, (left, top)))
        return top + picture.height

    def printed(self, size: tuple[int, int]) -> Surface:
        sheet = shapes.blank(size)
        sheet.blits(self._pictures)
        return sheet

    def write(self, markup: str, left: int, top: int, width: int, ink: Ink) -> int:
        px, bottom = self._canvas.px, top
        for block in blocks_of(markup):
            match block:
                case Heading():
                    large = Ink(round(ink.size * 1.2), theme.GOLD, "heading")
                    top += px(12) if top > bottom else 0
                    bottom = self._flow(block.spans, left, top, width, large)
                case Table():
                    bottom = self._table(block, left, top + px(4), width, ink) + px(4)
                case Paragraph(marker=""):
                    bottom = self._flow(block.spans, left, top, width, ink)
                case Paragraph():
                    indent, gold = round(ink.size * 1.25), Ink(ink.size, theme.GOLD, "bold")
                    self._flow((Span(block.marker),), left + px(3), top, width, gold)
                    bottom = self._flow(block.spans, left + indent, top, width - indent, ink)
            top = bottom + ink.size * 2 // 5
        return bottom

    def _ink_of(self, span: Span, ink: Ink) -> Ink:
        face: Face = "bold" if ink.face == "body" else ink.face
        if span.link in self._pages:
            return Ink(ink.size, theme.SKY, face)
        return Ink(ink.size, _BOLD, face) if span.is_bold else ink

    def _width(self, pieces: list[_Piece], ink: Ink) -> int:
        return sum(text.width_of(w, self._ink_of(s, ink).face, ink.size) for w, s in pieces)

    def _flow(self, spans: Spans, left: int, top: int, width: int, ink: Ink) -> int:
        lines: list[list[_Piece]] = [[]]
        for word in _words(spans):
            if lines[-1] and self._inked_width(_joined(lines[-1] + word), ink) > width:
                lines.append([])
            lines[-1] = _joined(lines[-1] + word)
        height = round(ink.size * 1.3)
        for line in lines:
            if self._inked_width(line, ink) > width:
                self._canvas.overflows.add("".join(words for words, _ in line))
            x = left
            for words, span in line:
                own = self._ink_of(span, ink)
                picture = text.rendered(words, own.face, own.size, own.colour)
                self.place(picture, x, top + (height - picture.height) // 2)
                if span.link in self._pages:
                    reach = self._inked_width([(words, span)], ink)
                    self.links.append((Rect(x, top, reach, height), span.link))
                x += self._width([(words, span)], ink)
            top += height
        return top

    def _inked_width(self, pieces: list[_Piece], ink: Ink) -> int:
        """Without the space at the end."""
        return self._width([*pieces[:-1], *((w.rstrip(), s) for w, s in pieces[-1:])], ink)

    def _table(self, table: Table, left: int, top: int, width: int, ink: Ink) -> int:
        pad = ink.size * 2 // 5
        body = Ink(max(theme.SMALLEST_PX, round(ink.size * 0.92)), ink.colour)
        header = Ink(body.size, theme.GOLD, "bold")
        inks = [header, *[body] * (len(table.rows) - 1)]
        widths = self._column_widths(table, inks, width - 2 * pad * len(table.rows[0]))
        for index, (row, row_ink) in enumerate(zip(table.rows, inks, strict=True)):
            behind, x, ends = len(self._pictures), left + pad, []
            for cell, room in zip(row, widths, strict=False):
                ends.append(self._flow(cell, x, top + pad // 2, room, row_ink))
                x += room + 2 * pad
            height = max(ends) + pad // 2 - top
            stripe = shapes.rounded((width, height), 0, _STRIPES[index % 2] if index else _HEADER)
            self._pictures.insert(behind, (stripe, (left, top)))
            top += height
        return top

    def _column_widths(self, table: Table, inks: list[Ink], width: int) -> list[int]:
        """Each gets its longest word, then a share of the rest by how much more it wants."""
        least, most = [], []
        for column in zip(*table.rows, strict=False):
            cells = [(list(_words(cell)), ink) for cell, ink in zip(column, inks, strict=True)]
            words = [[self._width(word, ink) + 1 for word in cell] for cell, ink in cells]
            least.append(max(max(cell, default=0) for cell in words))
            most.append(max(map(sum, words)))
        if sum(most) <= width:
            return [wanted + (width - sum(most)) // len(most) for wanted in most]
        share = (width - sum(least)) / max(1, sum(most) - sum(least))
        if share < 0:
            return [own * width // sum(least) for own in least]
        return [own + int((wanted - own) * share) for own, wanted in zip(least, most, strict=True)]


def _joined(pieces: list[_Piece]) -> list[_Piece]:
    """With neighbours from one span made one."""
    joined: list[_Piece] = []
    for words, span in pieces:
        if joined and joined[-1][1] is span:
            joined[-1] = joined[-1][0] + words, span
        else:
            joined.append((words, span))
    return joined
