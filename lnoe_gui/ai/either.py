"""Turns and players for whichever game is on the table."""

from dataclasses import dataclass
from typing import overload

from lnoe_gui.ai import player
from lnoe_gui.ai.last_night import levels
from lnoe_gui.ai.noches import turn as noches
from lnoe_gui.ai.noches.players import PLAYERS
from lnoe_gui.ai.player import Advice, Turn
from lnoe_gui.last_night.game import Game
from lnoe_gui.noches.game import Game as NochesGame

AnyGame = Game | NochesGame
AnyTurn = Turn | noches.Turn


@overload
def turn_for(game: Game) -> Turn: ...
@overload
def turn_for(game: NochesGame) -> noches.Turn: ...
def turn_for(game: AnyGame) -> AnyTurn:
    """The pending decision, for the seat that must answer it."""
    return noches.turn_for(game) if isinstance(game, NochesGame) else player.turn_for(game)


@dataclass(frozen=True)
class Level:
    name: str

    def choose(self, turn: AnyTurn) -> str:
        if isinstance(turn, noches.Turn):
            return PLAYERS[self.name].choose(turn)
        return levels.player_for(self.name).choose(turn)

    def advise(self, turn: AnyTurn) -> Advice:
        if isinstance(turn, noches.Turn):
            return PLAYERS[self.name].advise(turn)
        return levels.advise(turn, self.name)


def player_for(level: str) -> Level:
    """A built-in player, which plays both games."""
    levels.player_for(level)  # Refuses an unknown level.
    return Level(level)
