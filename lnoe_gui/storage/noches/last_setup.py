"""The choices that the set-up screen remembers."""

from typing import ClassVar

from msgspec import Struct

from lnoe_gui.games import NOCHES


class NochesSetUp(Struct, frozen=True):
    """`players` and `characters` cover every seat, even those that were left empty."""

    game_id: ClassVar[str] = NOCHES
    mode: str = ""
    seats: int = 0
    players: tuple[str, ...] = ()
    characters: tuple[str | None, ...] = ()
    cards: tuple[str, ...] = ()
    """The player's own that are chosen."""
    sitters: tuple[str, ...] = ()
    """By seat, a person's id, or "" for none."""
