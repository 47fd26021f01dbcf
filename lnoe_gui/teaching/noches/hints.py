"""What the computer would do in a person's place, and why."""

from lnoe_gui.ai.noches.players import PLAYERS
from lnoe_gui.ai.noches.turn import turn_for
from lnoe_gui.ai.player import Advice
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.state import HIDDEN

HINT_LEVEL = "hard"


def hint_for(game: Game, *, discreet: bool = False) -> Advice:
    """It is quick enough for the frame's thread.

    A discreet hint is made without knowing the seat's own mission, so that neither the choice nor
    its reason can betray it at a shared screen.
    """
    turn = turn_for(game)
    team = turn.view.teams[turn.decision.seat]
    if discreet and team.mission:
        team.mission, team.dealt = HIDDEN, [HIDDEN]
    return PLAYERS[HINT_LEVEL].advise(turn)
