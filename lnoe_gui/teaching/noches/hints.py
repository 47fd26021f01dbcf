"""What the computer would do in a person's place, and why."""

from lnoe_gui.ai.noches.by_night import Choice
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.ai.noches.players import PLAYERS
from lnoe_gui.ai.noches.style import HARD
from lnoe_gui.ai.noches.turn import turn_for
from lnoe_gui.ai.player import Advice
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.odds import fight_odds
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HIDDEN, World
from lnoe_gui.noches.wording import bite_text
from lnoe_gui.teaching.noches.chances import percent, win_without

HINT_LEVEL = "hard"
_SAFE = 0.8


def hint_for(game: Game, *, discreet: bool = False) -> Advice:
    """It is quick enough for the frame's thread.

    A discreet hint is made without knowing the seat's own mission, so that neither the choice nor
    its reason can betray it at a shared screen.
    """
    turn = turn_for(game)
    team = turn.view.teams[turn.decision.seat]
    if discreet and team.mission:
        team.mission, team.dealt = HIDDEN, [HIDDEN]
    advice = PLAYERS[HINT_LEVEL].advise(turn)
    kind = turn.decision.option(advice.option).kind
    if turn.decision.kind == "flee" and kind in ("fight", "flee"):
        return Advice(advice.option, _why(game.setup, turn.view, team.seat, kind))
    return advice


def _why(setup: Setup, view: World, seat: int, choice: str) -> str:
    """In the table's exact odds. The computer's own estimates would seem to contradict them."""
    assert view.fight
    odds, without = fight_odds(setup, view), win_without(setup, view, seat).plain
    wins = f"the group wins {percent(odds.plain)} of the time"
    if odds.at_best != odds.plain:
        wins += f" ({percent(odds.at_best)} by paying to push)"
    if choice == "fight":
        return f"With you {wins}; without you, {percent(without)}."
    if without > _SAFE:
        return f"The others win {percent(without)} of the time without you."
    survives = Choice(Outlook(setup, view, seat, HARD)).bitten()
    harm = f"takes {bite_text(setup.card[view.fight.vampire])}" if survives else "would kill you"
    return f"If you stay, {wins}, and a bite {harm}."
