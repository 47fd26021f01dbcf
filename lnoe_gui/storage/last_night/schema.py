"""The save file's published shape, and the upgrades that keep old files loading."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from lnoe_gui.board.section import Record
from lnoe_gui.last_night.model.events import Event, Noted
from lnoe_gui.last_night.model.state import Side, State
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.formats import Standing
from lnoe_gui.storage.person import Person
from lnoe_gui.storage.save_parts import CheckpointOf, SaveOf, Upgrade, fingerprint

UPGRADES: list[Upgrade] = []
"""Each step rewrites a save's plain JSON for the next version. The first takes version 1."""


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
    sitters: dict[int, Person] = field(default_factory=dict)

    @property
    def standing(self) -> Standing:
        return Standing(self.scenario, self.round, self.heroes)


class Checkpoint(CheckpointOf[State], frozen=True):
    """The state between two steps of the rules."""


if TYPE_CHECKING:
    _AnyEvent = Event
else:
    _AnyEvent = Event.any_kind()


class Save(SaveOf[Literal["last-night"], Summary, Setup, Checkpoint, _AnyEvent], frozen=True):
    """The whole file."""


def digest(events: Sequence[Event]) -> str:
    """A fingerprint of what happened, blind to how the log words it."""
    return fingerprint((event for event in events if not isinstance(event, Noted)), ignoring="text")
