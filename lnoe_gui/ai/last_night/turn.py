"""All that a computer player is handed in Last Night on Earth."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import replace

from lnoe_gui.board.board import Board
from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import World
from lnoe_gui.last_night.setup.setup import Setup


@dataclass(frozen=True, slots=True)
class Turn:
    """One decision, as its seat sees it. It holds good until the game moves on."""

    game_id: ClassVar[str] = Game.game_id
    decision: Decision
    view: World
    setup: Setup
    board: Board
    fork: Callable[[int], Game]
    """From a seed, a private game in which all that the seat cannot see is dealt afresh."""


def turn_for(game: Game) -> Turn:
    """The pending decision, for the seat that must answer it."""
    decision = game.pending()

    def fork(seed: int) -> Game:
        return game.fork(seed)

    view = game.view([game.side_of(decision.seat)])
    # `explain` is a closure over the true table.
    return Turn(replace(decision, explain=None), view, game.setup, game.board, fork)
