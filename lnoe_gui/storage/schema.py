"""The save file's published shape, and the upgrades that keep old files loading."""

from collections.abc import Callable, Sequence
from datetime import datetime
from hashlib import blake2b
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from lnoe_gui.board.section import Record
from lnoe_gui.last_night.events import Event, Noted
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.last_night.state import Side, State

FORMAT: Literal["lnoe-save"] = "lnoe-save"
GAME: Literal["last-night"] = "last-night"

Upgrade = Callable[[dict[str, Any]], None]
UPGRADES: list[Upgrade] = []
"""Each step rewrites a save's plain JSON for the next version. The first takes version 1."""


def current_version() -> int:
    return len(UPGRADES) + 1


def upgrades_from(version: int) -> list[Upgrade]:
    return UPGRADES[version - 1 :]


class Summary(Record, frozen=True):
    """What a list of saves shows, so that it need not rebuild each game."""

    saved_at: Annotated[datetime, Meta(tz=True)]
    name: str
    scenario: str
    round: int
    sun: int
    heroes: tuple[str, ...]
    players: tuple[str, ...]
    winner: Side | None


class Checkpoint(Record, frozen=True):
    events: int
    """How many events came before it."""
    state: State


class Answer(Record, frozen=True):
    option: str
    digest: str
    """Of the events that it caused."""


class Save(Record, frozen=True):
    format: Literal["lnoe-save"]
    version: int
    written_by: str
    game: Literal["last-night"]
    summary: Summary
    setup: Setup
    latest: Checkpoint
    digest: str
    """Of the events between the latest checkpoint and the first decision after it."""
    answers: tuple[Answer, ...]
    turns: tuple[Checkpoint, ...]
    events: tuple[Event, ...]


def digest(events: Sequence[Event]) -> str:
    """A fingerprint of what happened, blind to how the log words it."""
    facts = [
        {key: value for key, value in msgspec.to_builtins(event).items() if key != "text"}
        for event in events
        if not isinstance(event, Noted)
    ]
    return blake2b(msgspec.json.encode(facts, order="sorted"), digest_size=6).hexdigest()
