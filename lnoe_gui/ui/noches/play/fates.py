"""How and when each dead player died."""

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.game import Game

_CAUSES = {"feeding": "Starved", "bite": "Bitten"}


def fates(game: Game) -> dict[int, str]:
    day, found = game.first_view(()).day, {}
    for event in game.events:
        if isinstance(event, ev.DayAdvanced | ev.TurnBegan):
            day = event.day
        elif isinstance(event, ev.Died):
            found[event.seat] = f"{_CAUSES.get(event.cause, 'Died')} on day {day}"
    return found
