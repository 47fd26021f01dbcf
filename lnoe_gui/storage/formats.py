"""What differs between the games' saves. The rest of storage treats them alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.games import GamePart
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.person import Person
from lnoe_gui.storage.save_parts import AnySave, Upgrade


class Standing(NamedTuple):
    """How a list of saves describes a game."""

    scenario: str
    """The title of what is being played."""
    round: int
    heroes: tuple[str, ...]
    """The ids of the people in it."""


class AnySummary(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def sitters(self) -> dict[int, Person]: ...
    @property
    def winner(self) -> str | None: ...
    @property
    def standing(self) -> Standing: ...


GameT = TypeVar("GameT", bound=AnyGame)


@dataclass(frozen=True)
class Format(Generic[GameT]):
    save: type[AnySave]
    summary: type[AnySummary]
    summarise: Callable[[Match[GameT], datetime, str], AnySummary]
    """From a match, the time and the save's name."""
    upgrades: Sequence[Upgrade]
    """The first takes version 1."""
    digest: Callable[[Sequence[Any]], str]
    check: Callable[[Any], None]
    """Raises InputError with a save's first fault, worded to follow "is damaged:"."""
    resume: Callable[[Any, Any], GameT]
    """From a set-up and a state."""
    decode_state: Callable[[bytes], object]

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1


SAVE_FORMAT = GamePart[Format[Any]]("storage.{}.save_format:SAVE_FORMAT")
