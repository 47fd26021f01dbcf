"""From a game in play to the text of a save, in two halves: a quick copy, then the work."""

from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from msgspec import Struct, json

from lnoe_gui.engine.controller import AnySetup, Bookmark, Chapter
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.errors import InputError
from lnoe_gui.storage.formats import SAVE_FORMAT, AnySummary, Format
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.save_parts import FORMAT, Answer
from lnoe_gui.version import __version__

_BLOCK = 128
_NEXT_LINE = b",\n"


class Snapshot(Struct, frozen=True):
    """A match at one decision. Play can go on while another thread reads this."""

    game_id: str
    summary: AnySummary
    setup: AnySetup
    bookmark: Bookmark
    marks: list[int]
    chapters: list[Chapter]
    events: list[BaseEvent]
    occasion: Occasion
    open_hands: bool
    orders: dict[str, tuple[str, ...]]


def take_snapshot(match: AnyMatch, name: str = "") -> Snapshot:
    game = match.game
    if not game.marks:
        raise InputError("This copy of a game keeps no history, so it cannot be saved.")
    return Snapshot(
        game.game_id,
        SAVE_FORMAT.of(game.game_id).summarise(match, datetime.now(UTC), name),
        game.setup,
        game.bookmark,
        game.marks[:],
        game.chapters[:],
        [*game.events],
        match.occasion,
        match.open_hands,
        dict(match.orders),
    )


class SaveEncoder:
    """Writes the JSON of `Save`, one line to a turn or event, and encodes history only once."""

    def __init__(self) -> None:
        self._turns: dict[Chapter, bytes] = {}
        self._blocks: dict[int, tuple[list[BaseEvent], bytes]] = {}

    def encode(self, snapshot: Snapshot) -> bytes:
        kind, events, bookmark = (
            SAVE_FORMAT.of(snapshot.game_id),
            snapshot.events,
            snapshot.bookmark,
        )
        bounds = pairwise([*snapshot.marks, len(events)])
        first, *digests = (kind.digest(events[start:end]) for start, end in bounds)
        fields = {
            "format": FORMAT,
            "version": kind.version,
            "written_by": __version__,
            "game": snapshot.game_id,
            "summary": snapshot.summary,
            "setup": snapshot.setup,
            "latest": _checkpoint(kind, Chapter(bookmark.checkpoint, snapshot.marks[0])),
            "digest": first,
            "answers": [Answer(*pair) for pair in zip(bookmark.answers, digests, strict=True)],
        }
        optional = {"open_hands": snapshot.open_hands, "orders": snapshot.orders}
        fields |= {key: value for key, value in optional.items() if value}
        fields |= {"occasion": snapshot.occasion} if snapshot.occasion else {}
        lines = [b'"%s":%s' % (key.encode(), json.encode(value)) for key, value in fields.items()]
        lines.append(b'"turns":[\n%s]' % _NEXT_LINE.join(self._turn_lines(kind, snapshot.chapters)))
        lines.append(b'"events":[\n%s]' % _NEXT_LINE.join(self._event_lines(events)))
        return b"{%s}\n" % _NEXT_LINE.join(lines)

    def _turn_lines(self, kind: Format[Any], chapters: list[Chapter]) -> list[bytes]:
        self._turns = {
            chapter: self._turns.get(chapter) or json.encode(_checkpoint(kind, chapter))
            for chapter in chapters
        }
        return [self._turns[chapter] for chapter in chapters]

    def _event_lines(self, events: list[BaseEvent]) -> list[bytes]:
        blocks = {}
        for start in range(0, len(events), _BLOCK):
            block = events[start : start + _BLOCK]
            known, text = self._blocks.get(start, ([], b""))
            # Undo rewrites the tail. Lists of the very same objects compare in no time.
            if block != known:
                text = _NEXT_LINE.join(map(json.encode, block))
            blocks[start] = (block, text)
        self._blocks = blocks
        return [text for _, text in blocks.values()]


def _checkpoint(kind: Format[Any], chapter: Chapter) -> dict[str, object]:
    return {"events": chapter.events, "state": kind.decode_state(chapter.checkpoint)}
