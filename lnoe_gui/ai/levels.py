"""The computer's levels, by name."""

from lnoe_gui.ai.chance import RandomPlayer
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.player import Player
from lnoe_gui.errors import InputError, suggestion

_PLAYERS: dict[str, Player] = {"random": RandomPlayer(), "normal": NormalPlayer()}
_NOT_BUILT = ("easy", "hard")

LEVELS = tuple(_PLAYERS)


def player_for(level: str) -> Player:
    if level in _PLAYERS:
        return _PLAYERS[level]
    if level in _NOT_BUILT:
        raise InputError(
            f"There is no level '{level}': this version has only {' and '.join(LEVELS)}."
        )
    raise InputError(f"There is no level '{level}'. {suggestion(level, LEVELS)}")
