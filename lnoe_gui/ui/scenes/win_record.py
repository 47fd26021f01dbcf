"""Entering a finished game in the win record, and putting the record into words."""

from collections import Counter
from typing import TYPE_CHECKING

from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from lnoe_gui.storage.match import PERSON, AnyMatch, Match, NochesMatch
from lnoe_gui.storage.record import Result, add_result
from lnoe_gui.storage.saves import LAST_NIGHT, NOCHES

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_BOTH = "both"


def _enter(
    app: "App", match: AnyMatch, game: str, scenario: str, people: str, winner: str
) -> list[Result]:
    """The results of games that people played in the same way."""
    key = f"{game} {scenario} {match.game.setup.seed} {len(match.game.events)}"
    results, warning = add_result(Result(key, game, scenario, people, winner))
    if warning:
        app.notify(warning)
    return [result for result in results if (result.game, result.people) == (game, people)]


def last_night_record(app: "App", match: Match) -> str:
    """Nothing for a game between computers."""
    game = match.game
    sides = {game.side_of(seat) for seat, player in enumerate(match.players) if player == PERSON}
    if not sides or game.winner is None:
        return ""
    people, scenario = _BOTH if len(sides) == len(SIDES) else sides.pop(), game.setup.scenario.id
    results = _enter(app, match, LAST_NIGHT, scenario, people, game.winner)
    wins = Counter(result.winner for result in results)
    if people == _BOTH:
        return f"At this screen: Heroes {wins[HEROES]}, Zombies {wins[ZOMBIES]}."
    here = [result.winner == people for result in results if result.scenario == scenario]
    return (
        f"As the {people.title()} you have won {wins[people]} of {len(results)}, "
        f"and {sum(here)} of {len(here)} in this scenario."
    )


def noches_record(app: "App", match: NochesMatch, winning_seats: list[int]) -> str:
    if PERSON not in match.players:
        return ""
    winner = "computer" if winning_seats else "vampires"
    if any(match.players[seat] == PERSON for seat in winning_seats):
        winner = PERSON
    results = _enter(app, match, NOCHES, match.game.setup.mode, "humans", winner)
    wins = Counter(result.winner for result in results)
    sunrises = len(results) - wins["vampires"]
    return f"Your record: {len(results)} played, {sunrises} to sunrise, {wins[PERSON]} won."
