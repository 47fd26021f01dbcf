"""The little markup in which pages are written.

Each line is a block: "## A heading", "- an item", "1. a step", "| a | table row |" or a paragraph.
Within one, `**words**` are bold and `[words](page-id)` is a link.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

MARKED = re.compile(r"\*\*(?P<bold>.+?)\*\*|\[(?P<words>[^\]]+)\]\((?P<link>[^)]+)\)")
_MARKER = re.compile(r"(-|\d+\.) ")
# Each sign has a twin among the private-use characters, which a player's text never holds.
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in "*[]()|#-."}
_SHOW = {twin: sign for sign, twin in _HIDE.items()}
_SIGNS = re.compile(r"[*\[\]()|#]|^(-|\d+\.)")


@dataclass(frozen=True)
class Span:
    words: str
    link: str = ""
    is_bold: bool = False


Spans = tuple[Span, ...]


@dataclass(frozen=True)
class Heading:
    spans: Spans


@dataclass(frozen=True)
class Paragraph:
    spans: Spans
    marker: str = ""
    """The bullet or number of an item in a list."""


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Spans, ...], ...]
    """The first is the header."""


Block = Heading | Paragraph | Table


def verbatim(words: str) -> str:
    """Words that are shown as they are, whatever signs of the markup they hold."""
    return _SIGNS.sub(lambda signs: signs[0].translate(_HIDE), words)


def link(words: str, page: str) -> str:
    return f"[{verbatim(words)}]({verbatim(page)})"


def spans_of(line: str) -> Spans:
    spans, done = [], 0
    for found in MARKED.finditer(line):
        spans.append(Span(line[done : found.start()]))
        if found["bold"]:
            spans += (replace(span, is_bold=True) for span in spans_of(found["bold"]))
        else:
            spans.append(Span(found["words"], found["link"]))
        done = found.end()
    return tuple(
        Span(span.words.translate(_SHOW), span.link.translate(_SHOW), span.is_bold)
        for span in (*spans, Span(line[done:]))
        if span.words
    )


def blocks_of(text: str) -> Iterator[Block]:
    lines = filter(None, map(str.strip, text.splitlines()))
    for is_table, run in groupby(lines, key=lambda line: line.startswith("|")):
        if is_table:
            rows = (line.strip("|").split("|") for line in run)
            yield Table(tuple(tuple(spans_of(cell.strip()) for cell in row) for row in rows))
        else:
            yield from map(_block, run)


def _block(line: str) -> Block:
    if line.startswith("## "):
        return Heading(spans_of(line[3:]))
    if found := _MARKER.match(line):
        return Paragraph(spans_of(line[found.end() :]), found[1].replace("-", "•"))
    return Paragraph(spans_of(line))


def links_in(text: str) -> list[str]:
    return [span.link for span in spans_of(text) if span.link]


def plain_lines(text: str) -> list[str]:
    """Each block, and each row of a table, as bare words."""
    lines: list[str] = []
    for block in blocks_of(text):
        rows = block.rows if isinstance(block, Table) else ((block.spans,),)
        lines += (" · ".join("".join(s.words for s in cell) for cell in row) for row in rows)
    return lines
