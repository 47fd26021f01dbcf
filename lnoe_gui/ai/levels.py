"""The computer's levels, which play whichever game is on the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from lnoe_gui.ai.player import Advice, Adviser
from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.errors import look_up
from lnoe_gui.games import GamePart

LEVELS = ("random", "easy", "normal", "hard")

GameT = TypeVar("GameT", bound=AnyGame)
TurnT = TypeVar("TurnT")


@dataclass(frozen=True)
class Computer(Generic[GameT, TurnT]):
    """What a game supplies so that the computer can play it."""

    game: Callable[..., GameT]
    """From a set-up, and whether it is `recording`."""
    setup: type[Struct]
    turn_for: Callable[[GameT], TurnT]
    """A dataclass with the game's `game_id`, and a `fork`."""
    players: Mapping[str, Adviser[TurnT]]
    """By level."""
    victors: Callable[[GameT], tuple[str, ...]] = lambda game: ()
    """Who won a finished game, if some of the winning side are singled out."""


COMPUTER = GamePart[Computer[Any, Any]]("ai.{}.levels:COMPUTER")


@dataclass(frozen=True)
class Level:
    name: str

    def choose(self, turn: Any) -> str:
        return COMPUTER.of(turn.game_id).players[self.name].choose(turn)

    def advise(self, turn: Any) -> Advice:
        return COMPUTER.of(turn.game_id).players[self.name].advise(turn)


_BY_NAME = {name: Level(name) for name in LEVELS}


def player_for(level: str) -> Level:
    """A built-in player, which plays every game."""
    return look_up("level", level, _BY_NAME)


def turn_for(game: AnyGame) -> Any:
    """The pending decision, for the seat that must answer it."""
    return COMPUTER.of(game.game_id).turn_for(game)
