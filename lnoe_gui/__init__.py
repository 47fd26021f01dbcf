"""Last Night on Earth on the desktop.

The names in `__all__` are the whole Python interface, and docs/scripting.md lists which of their
attributes are promised. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lnoe_gui.version import __version__

if TYPE_CHECKING:
    from lnoe_gui.ai.last_night.turn import Turn
    from lnoe_gui.ai.levels import player_for, turn_for
    from lnoe_gui.ai.player import Player
    from lnoe_gui.engine.decision import Decision, Option
    from lnoe_gui.errors import InputError
    from lnoe_gui.last_night.game import Game
    from lnoe_gui.user_content.last_night.scripting import new_game
    from lnoe_gui.user_content.noches.scripting import new_noches_game

__all__ = [
    "Decision",
    "Game",
    "InputError",
    "Option",
    "Player",
    "Turn",
    "__version__",
    "new_game",
    "new_noches_game",
    "player_for",
    "turn_for",
]

_MODULES = {
    "Decision": "engine.decision",
    "Game": "last_night.game",
    "InputError": "errors",
    "Option": "engine.decision",
    "Player": "ai.player",
    "Turn": "ai.last_night.turn",
    "new_game": "user_content.last_night.scripting",
    "new_noches_game": "user_content.noches.scripting",
    "player_for": "ai.levels",
    "turn_for": "ai.levels",
}


def __getattr__(name: str) -> object:
    """Imports each name on first use, so that importing the package costs nothing."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
