"""Entering a finished game in the win record, and putting the record into words."""

from collections import Counter

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.person import Person
from lnoe_gui.storage.record import Outcome, Result, record_game
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.people.records import records_of
from lnoe_gui.words import commas

_BOTH = "both"


def last_night_record(app: App, match: Match[Game]) -> str:
    """Nothing for a game between computers."""
    game = match.game
    sides = {game.side_of(seat) for seat, player in enumerate(match.players) if player == PERSON}
    if not sides or game.winner is None:
        return ""
    people, scenario = _BOTH if len(sides) == len(SIDES) else sides.pop(), game.setup.scenario.id
    outcomes = [_outcome(match, person) for person in dict.fromkeys(match.named.values())]
    results = record_game(game, scenario, people, game.winner, outcomes, app.notify)
    if outcomes:
        return _by_name(match, results)
    results = [result for result in results if result.people == people]
    wins = Counter(result.winner for result in results)
    if people == _BOTH:
        return f"At this screen: Heroes {wins[HEROES]}, Zombies {wins[ZOMBIES]}."
    here = [result.winner == people for result in results if result.scenario == scenario]
    return (
        f"As the {people.title()} you have won {wins[people]} of {len(results)}, "
        f"and {sum(here)} of {len(here)} in this scenario."
    )


def _outcome(match: Match[Game], person: Person) -> Outcome:
    side, *other = {match.game.side_of(at) for at, who in match.named.items() if who == person}
    return (
        Outcome(person.id, None) if other else Outcome(person.id, side == match.game.winner, side)
    )


def _by_name(match: Match[Game], results: list[Result]) -> str:
    """A line for each side that has a named person, the winners first."""
    records, lines = records_of(match.named.values(), results), []
    for side in sorted(SIDES, key=lambda side: side != match.game.winner):
        people = match.people_at(match.game.derived.seats[side])
        names = [f"{signed(p)} ({records[p]})" if p in records else signed(p) for p in people]
        # A line may break between people, and nowhere else.
        whole = commas(name.replace(" ", "\N{NO-BREAK SPACE}") for name in names)
        lines += [f"{side.title()}: {whole}"] if names else []
    return "\n".join(lines)
