"""The published shape of a Noches de Sangre save. Its versions are counted apart."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import blake2b
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from lnoe_gui.board.section import Record
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.setup import Mode, Setup
from lnoe_gui.noches.state import Side, State
from lnoe_gui.storage.schema import Answer, Upgrade

GAME: Literal["noches"] = "noches"

UPGRADES: list[Upgrade] = []
"""Each step rewrites a save's plain JSON for the next version. The first takes version 1."""


def upgrades_from(version: int) -> list[Upgrade]:
    return UPGRADES[version - 1 :]


class Summary(Record, frozen=True):
    """What a list of saves shows, so that it need not rebuild each game."""

    saved_at: Annotated[datetime, Meta(tz=True)]
    name: str
    mode: Mode
    day: int
    characters: tuple[str, ...]
    players: tuple[str, ...]
    winner: Side | None


class Checkpoint(Record, frozen=True):
    events: int
    """How many events came before it."""
    state: State


class Save(Record, frozen=True):
    format: Literal["lnoe-save"]
    version: int
    written_by: str
    game: Literal["noches"]
    summary: Summary
    setup: Setup
    latest: Checkpoint
    digest: str
    """Of the events between the latest checkpoint and the first decision after it."""
    answers: tuple[Answer, ...]
    turns: tuple[Checkpoint, ...]
    events: tuple[Event, ...]


def digest(events: Sequence[Event]) -> str:
    """A fingerprint of what happened, blind to how a sum's parts are worded."""
    facts = [
        {key: value for key, value in msgspec.to_builtins(event).items() if key != "parts"}
        for event in events
    ]
    return blake2b(msgspec.json.encode(facts, order="sorted"), digest_size=6).hexdigest()
