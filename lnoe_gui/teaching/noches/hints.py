"""What the computer would do in a person's place, and why."""

from lnoe_gui.ai.levels import player_for
from lnoe_gui.ai.noches.by_night import Choice
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.ai.noches.style import HARD
from lnoe_gui.ai.noches.turn import Turn
from lnoe_gui.ai.player import Advice
from lnoe_gui.engine.decision import OptionKind
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.odds import fight_odds
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HIDDEN, World
from lnoe_gui.noches.wording import bite_text
from lnoe_gui.teaching.noches.chances import win_without
from lnoe_gui.words import percent

HINT_LEVEL = "hard"
_SAFE = 0.8


def hint_for(turn: Turn, *, discreet: bool = False) -> Advice:
    """It reads only the turn's own view, so it can be worked out on a thread.

    A discreet hint is made without knowing the seat's own mission, so that neither the choice nor
    its reason can betray it at a shared screen.
    """
    team = turn.view.teams[turn.decision.seat]
    if discreet and team.mission:
        team.mission, team.dealt = HIDDEN, [HIDDEN]
    advice = player_for(HINT_LEVEL).advise(turn)
    kind = turn.decision.option(advice.option).kind
    if turn.decision.kind == Ask.FLEE and kind in (Do.FIGHT, Do.FLEE):
        return Advice(advice.option, _why(turn.setup, turn.view, team.seat, kind))
    return advice


def _why(setup: Setup, view: World, seat: int, choice: OptionKind) -> str:
    """In the table's exact odds. The computer's own estimates would seem to contradict them."""
    assert view.fight
    odds, without = fight_odds(setup, view), win_without(setup, view, seat).plain
    vampire, outlook = setup.card[view.fight.vampire], Outlook(setup, view, seat, HARD)
    is_pushed = odds.at_best != odds.plain
    if choice == Do.FIGHT:
        wins = f"With you the group wins {percent(odds.plain)} of the time"
        wins += f" ({percent(odds.at_best)} by paying Blood to push)" if is_pushed else ""
        verdict = " A win is worth the risk." if odds.plain < 1 else ""
        return f"{wins}; without you, {percent(without)}.{verdict}"
    if odds.plain == 1 and view.waiting == [seat]:
        return "The group is sure to win with you, but you gain more by staying out."
    if without > _SAFE:
        return f"The others win {percent(without)} of the time without you, so why risk a bite?"
    if odds.plain == 1:
        return "The win is certain only if the others stay, and you need not take that risk."
    risk = f"If you stay, you are bitten {percent(1 - odds.at_best)} of the time"
    risk += " even if all pay Blood to push" if is_pushed else ""
    if odds.at_best == 1:
        risk = f"Unless Blood is paid to push, you are bitten {percent(1 - odds.plain)} of the time"
    if not Choice(outlook).bitten():
        return f"{risk}, and it would kill you."
    blood = outlook.team.blood
    return f"{risk}, for {bite_text(vampire)}. You have {blood} Blood: a win is not worth that."
