"""What the games' saves have in common. Each game's schema fills in its own types."""

from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import Any, Generic, Literal, TypeVar

import msgspec

from lnoe_gui.board.section import Record
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.storage.occasion import Occasion

FORMAT: Literal["lnoe-save"] = "lnoe-save"

Upgrade = Callable[[dict[str, Any]], None]
"""Rewrites a save's plain JSON for the next version."""

GameT = TypeVar("GameT")
SummaryT = TypeVar("SummaryT")
SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
CheckpointT = TypeVar("CheckpointT")
EventT = TypeVar("EventT")


class CheckpointOf(Record, Generic[StateT], frozen=True):
    events: int
    """How many events came before it."""
    state: StateT


class Answer(Record, frozen=True):
    option: str
    digest: str
    """Of the events that it caused."""


class SaveOf(Record, Generic[GameT, SummaryT, SetupT, CheckpointT, EventT], frozen=True):
    format: Literal["lnoe-save"]
    version: int
    written_by: str
    game: GameT
    summary: SummaryT
    setup: SetupT
    latest: CheckpointT
    digest: str
    """Of the events between the latest checkpoint and the first decision after it."""
    answers: tuple[Answer, ...]
    turns: tuple[CheckpointT, ...]
    events: tuple[EventT, ...]
    occasion: Occasion = Occasion()
    open_hands: bool = False
    orders: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)


AnySave = SaveOf[Any, Any, Any, Any, Any]


def fingerprint(events: Iterable[BaseEvent], *, ignoring: str) -> str:
    """A hash of the events, less the field that only words them."""
    facts = [
        {key: value for key, value in msgspec.to_builtins(event).items() if key != ignoring}
        for event in events
    ]
    return blake2b(msgspec.json.encode(facts, order="sorted"), digest_size=6).hexdigest()
