"""Entering a finished game in the win record, and putting the record into words."""

from collections import Counter

from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.record import Outcome, record_game, result_of
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.people.records import records_of


def noches_record(app: App, match: Match[Game], winning_seats: list[int]) -> str:
    if PERSON not in match.players:
        return ""
    winner = "computer" if winning_seats else "vampires"
    if any(match.players[seat] == PERSON for seat in winning_seats):
        winner = PERSON
    people = dict.fromkeys(match.named.values())
    outcomes = [Outcome(person.id, person in match.people_at(winning_seats)) for person in people]
    mode = match.game.setup.mode
    results = record_game(result_of(match.game, mode, "humans", winner, outcomes), app.notify)
    if people:
        records = records_of(people, results)
        return " · ".join(f"{signed(person)} has {record}" for person, record in records.items())
    wins = Counter(result.winner for result in results)
    sunrises = len(results) - wins["vampires"]
    return f"Your record: {len(results)} played, {sunrises} to sunrise, {wins[PERSON]} won."
