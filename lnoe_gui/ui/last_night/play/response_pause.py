"""A chance to respond, taken as a whole: who else it will come to, and how long it is held open."""

from lnoe_gui.engine.decision import PASS, Decision
from lnoe_gui.last_night.game import Game

_SECONDS = 1.6
_SECONDS_A_PERSON = 0.3
"""More, for each person after the first: they have to confer, and to reach the keyboard."""
_SHORTEST_SECONDS = 0.8
"""Any less, and nobody could reach a key."""


def pause_seconds(people: int, speed: float) -> float:
    """It depends on nothing that is held. A speed of 0 is Instant."""
    usual = _SECONDS + _SECONDS_A_PERSON * (people - 1)
    return max(_SHORTEST_SECONDS, usual / speed if speed else 0)


def still_to_come(game: Game) -> list[Decision]:
    """What later seats will be asked in this window, if all pass.

    Which seats they are is public. The cards among their options are not.
    """
    if game.decision is None or not game.decision.window:
        return []
    twin = game.rebuilt(game.bookmark)
    moments, later = twin.table.moments, list[Decision]()
    moment = moments[-1]
    while True:
        twin.answer(PASS)
        if not (twin.decision and twin.decision.window and moments and moments[-1] is moment):
            return later
        later.append(twin.decision)
