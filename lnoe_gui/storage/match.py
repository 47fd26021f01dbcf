"""A game, and who is playing it."""

import os
from dataclasses import dataclass, field

from lnoe_gui.last_night.game import Game
from lnoe_gui.storage.files import Stamp

PERSON = "person"
PLAYERS = (PERSON, "random", "easy", "normal", "hard")
"""Who can hold a seat in a save: a person, or a level of the computer."""


def new_match_id() -> str:
    return os.urandom(6).hex()


@dataclass
class Match:
    game: Game
    players: list[str]
    """By seat: PERSON, or a level of the computer."""
    id: str = field(default_factory=new_match_id)
    """Names its autosave. It changes if another copy of the program takes that file over."""
    notice: str = ""
    """Set on loading, if the player should be told something."""
    autosave_stamp: Stamp | None = field(default=None, repr=False, compare=False)
    """Its autosave as this program last read or wrote it."""
