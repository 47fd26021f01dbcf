"""What each game's set-up screen last started with, as the settings hold it.

Only the shapes are checked here. Whether an id still names anything is the screen's to find out.
"""

from contextlib import suppress
from typing import ClassVar, Protocol, TypeVar

import msgspec

from lnoe_gui.storage.settings import Settings


class _Choices(Protocol):
    """A struct whose fields all have defaults."""

    game_id: ClassVar[str]


SetUp = TypeVar("SetUp", bound=_Choices)


def last_set_up(settings: Settings, kind: type[SetUp]) -> SetUp:
    """Each field is read alone, so that a bad one costs no other."""
    stored, sound = settings.set_up.get(kind.game_id), {}
    for key, value in stored.items() if isinstance(stored, dict) else ():
        with suppress(msgspec.ValidationError, UnicodeError):
            msgspec.convert({key: value}, kind)
            sound[key] = value
    return msgspec.convert(sound, kind)


def remember_set_up(settings: Settings, chosen: _Choices) -> None:
    """Fields that a later release added are kept."""
    stored = settings.set_up.get(chosen.game_id)
    kept = stored if isinstance(stored, dict) else {}
    settings.set_up[chosen.game_id] = kept | msgspec.to_builtins(chosen)
