"""Entering a finished game in the win record, and putting the record into words."""

from collections import Counter

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.record import record_game
from lnoe_gui.ui.app import App

_BOTH = "both"


def last_night_record(app: App, match: Match[Game]) -> str:
    """Nothing for a game between computers."""
    game = match.game
    sides = {game.side_of(seat) for seat, player in enumerate(match.players) if player == PERSON}
    if not sides or game.winner is None:
        return ""
    people, scenario = _BOTH if len(sides) == len(SIDES) else sides.pop(), game.setup.scenario.id
    results = record_game(game, scenario, people, game.winner, app.notify)
    wins = Counter(result.winner for result in results)
    if people == _BOTH:
        return f"At this screen: Heroes {wins[HEROES]}, Zombies {wins[ZOMBIES]}."
    here = [result.winner == people for result in results if result.scenario == scenario]
    return (
        f"As the {people.title()} you have won {wins[people]} of {len(results)}, "
        f"and {sum(here)} of {len(here)} in this scenario."
    )
