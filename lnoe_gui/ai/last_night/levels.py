"""The computer's levels, by name."""

from lnoe_gui.ai.last_night.easy import EasyPlayer
from lnoe_gui.ai.last_night.hard import HardPlayer
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.player import Advice, Adviser, Turn
from lnoe_gui.ai.random_player import RandomPlayer
from lnoe_gui.errors import InputError, suggestion

_PLAYERS: dict[str, Adviser] = {
    "random": RandomPlayer(),
    "easy": EasyPlayer(),
    "normal": NormalPlayer(),
    "hard": HardPlayer(),
}

LEVELS = tuple(_PLAYERS)


def player_for(level: str) -> Adviser:
    if level in _PLAYERS:
        return _PLAYERS[level]
    raise InputError(f"There is no level '{level}'. {suggestion(level, LEVELS)}")


def advise(turn: Turn, level: str) -> Advice:
    """What this level would choose, and why."""
    return player_for(level).advise(turn)
