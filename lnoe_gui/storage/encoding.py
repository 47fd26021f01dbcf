"""From a game in play to the text of a save, in two halves: a quick copy, then the work."""

from datetime import UTC, datetime
from itertools import pairwise

from msgspec import Struct, json

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.events import Event
from lnoe_gui.last_night.game import decode_state
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.schema import (
    FORMAT,
    GAME,
    Answer,
    Checkpoint,
    Summary,
    current_version,
    digest,
)
from lnoe_gui.table.controller import Bookmark, Chapter
from lnoe_gui.version import __version__

_BLOCK = 128
_NEXT_LINE = b",\n"


class Snapshot(Struct, frozen=True):
    """A match at one decision. Play can go on while another thread reads this."""

    summary: Summary
    setup: Setup
    bookmark: Bookmark
    marks: list[int]
    chapters: list[Chapter]
    events: list[Event]


def take_snapshot(match: Match, name: str = "") -> Snapshot:
    game = match.game
    if not game.marks:
        raise InputError("This copy of a game keeps no history, so it cannot be saved.")
    summary = Summary(
        saved_at=datetime.now(UTC),
        name=name,
        scenario=game.setup.scenario.title,
        round=game.table.world.round,
        sun=game.table.world.sun,
        heroes=tuple(sheet.id for sheet in game.setup.heroes),
        players=tuple(match.players),
        winner=game.winner,
    )
    return Snapshot(
        summary, game.setup, game.bookmark, game.marks[:], game.chapters[:], game.events[:]
    )


class SaveEncoder:
    """Writes the JSON of `Save`, one line to a turn or event, and encodes history only once."""

    def __init__(self) -> None:
        self._turns: dict[Chapter, bytes] = {}
        self._blocks: dict[int, tuple[list[Event], bytes]] = {}

    def encode(self, snapshot: Snapshot) -> bytes:
        events, bookmark = snapshot.events, snapshot.bookmark
        bounds = pairwise([*snapshot.marks, len(events)])
        first, *digests = (digest(events[start:end]) for start, end in bounds)
        fields = {
            "format": FORMAT,
            "version": current_version(),
            "written_by": __version__,
            "game": GAME,
            "summary": snapshot.summary,
            "setup": snapshot.setup,
            "latest": Checkpoint(snapshot.marks[0], decode_state(bookmark.checkpoint)),
            "digest": first,
            "answers": [Answer(*pair) for pair in zip(bookmark.answers, digests, strict=True)],
        }
        lines = [b'"%s":%s' % (key.encode(), json.encode(value)) for key, value in fields.items()]
        lines.append(b'"turns":[\n%s]' % _NEXT_LINE.join(self._turn_lines(snapshot.chapters)))
        lines.append(b'"events":[\n%s]' % _NEXT_LINE.join(self._event_lines(events)))
        return b"{%s}\n" % _NEXT_LINE.join(lines)

    def _turn_lines(self, chapters: list[Chapter]) -> list[bytes]:
        self._turns = {
            chapter: self._turns.get(chapter)
            or json.encode(Checkpoint(chapter.events, decode_state(chapter.checkpoint)))
            for chapter in chapters
        }
        return [self._turns[chapter] for chapter in chapters]

    def _event_lines(self, events: list[Event]) -> list[bytes]:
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
