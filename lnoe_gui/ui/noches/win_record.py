"""Entering a finished game in the win record, and putting the record into words."""

from collections import Counter

from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.record import record_game
from lnoe_gui.ui.app import App


def noches_record(app: App, match: Match[Game], winning_seats: list[int]) -> str:
    if PERSON not in match.players:
        return ""
    winner = "computer" if winning_seats else "vampires"
    if any(match.players[seat] == PERSON for seat in winning_seats):
        winner = PERSON
    results = record_game(match.game, match.game.setup.mode, "humans", winner, app.notify)
    wins = Counter(result.winner for result in results)
    sunrises = len(results) - wins["vampires"]
    return f"Your record: {len(results)} played, {sunrises} to sunrise, {wins[PERSON]} won."
