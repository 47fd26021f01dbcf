"""The choices that the set-up screen remembers."""

from typing import ClassVar

from msgspec import Struct

from lnoe_gui.games import LAST_NIGHT


class LastNightSetUp(Struct, frozen=True):
    """An empty field leaves the screen's default."""

    game_id: ClassVar[str] = LAST_NIGHT
    players: tuple[str, ...] = ()
    expansion: str = ""
    scenario: str = ""
    layout: str = ""
    mission: str | None = None
    prologue: bool = False
    heroes: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    rules: dict[str, int] = {}
    cards: tuple[str, ...] = ()
    sitters: tuple[str, ...] = ()
    """By seat, a person's id, or "" for none."""
    open_hands: bool = False
