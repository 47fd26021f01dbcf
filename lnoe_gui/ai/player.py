"""What a computer player is. Each game has a `Turn` of its own to hand it."""

from typing import Protocol, TypeVar

from msgspec import Struct

ONLY_OPTION = "There is nothing else to choose."

TurnT_contra = TypeVar("TurnT_contra", contravariant=True)


class Player(Protocol[TurnT_contra]):
    def choose(self, turn: TurnT_contra) -> str:
        """The id of one of the decision's options."""


class Advice(Struct, frozen=True):
    option: str
    """Its id."""
    reason: str = ""
    """A sentence or two."""


class Adviser(Player[TurnT_contra], Protocol):
    """Every built-in player."""

    def advise(self, turn: TurnT_contra) -> Advice:
        """What `choose` would answer, and why."""
