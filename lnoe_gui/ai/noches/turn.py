"""All that a computer player is handed in Noches de Sangre."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from lnoe_gui.engine.decision import Decision
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World


@dataclass(frozen=True, slots=True)
class Turn:
    """One decision, as its seat sees it. It holds good until the game moves on."""

    game_id: ClassVar[str] = Game.game_id
    decision: Decision
    view: World
    setup: Setup
    fork: Callable[[int], Game]
    """From a seed, a private game in which all that the seat cannot see is dealt afresh."""


def turn_for(game: Game) -> Turn:
    decision = game.pending()

    def fork(seed: int) -> Game:
        return game.fork(seed)

    return Turn(decision, game.view([decision.seat]), game.setup, fork)
