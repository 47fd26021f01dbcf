"""What each game's set-up screen last started with, as the settings hold it.

Only the shapes are checked here. Whether an id still names anything is the screen's to find out.
"""

from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import Struct

from lnoe_gui.storage.formats import LAST_NIGHT, NOCHES
from lnoe_gui.storage.settings import Settings


class LastNightSetUp(Struct, frozen=True):
    """An empty field leaves the screen's default."""

    players: tuple[str, ...] = ()
    expansion: str = ""
    scenario: str = ""
    layout: str = ""
    mission: str | None = None
    prologue: bool = False
    heroes: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    rules: dict[str, int] = {}


class NochesSetUp(Struct, frozen=True):
    """`players` and `characters` cover every seat, even those that were left empty."""

    mode: str = ""
    seats: int = 0
    players: tuple[str, ...] = ()
    characters: tuple[str | None, ...] = ()


SetUp = TypeVar("SetUp", LastNightSetUp, NochesSetUp)
_GAMES = {LastNightSetUp: LAST_NIGHT, NochesSetUp: NOCHES}


def last_set_up(settings: Settings, kind: type[SetUp]) -> SetUp:
    """Each field is read alone, so that a bad one costs no other."""
    stored, sound = settings.set_up.get(_GAMES[kind]), {}
    for key, value in stored.items() if isinstance(stored, dict) else ():
        with suppress(msgspec.ValidationError, UnicodeError):
            msgspec.convert({key: value}, kind)
            sound[key] = value
    return msgspec.convert(sound, kind)


def remember_set_up(settings: Settings, chosen: SetUp) -> None:
    """Fields that a later release added are kept."""
    game = _GAMES[type(chosen)]
    stored = settings.set_up.get(game)
    kept = stored if isinstance(stored, dict) else {}
    settings.set_up[game] = kept | msgspec.to_builtins(chosen)
