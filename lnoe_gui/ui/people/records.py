"""A person's record, in words."""

from collections.abc import Iterable, Sequence

from lnoe_gui.storage.group import load_group
from lnoe_gui.storage.person import Person
from lnoe_gui.storage.record import Outcome, Result


def _outcomes_of(person: Person, results: Iterable[Result]) -> list[Outcome]:
    return [game for result in results for game in result.outcomes if game.person == person.id]


def _score(games: Sequence[Outcome]) -> str:
    """Nobody wins or loses against themselves."""
    wins = [game.won for game in games if game.won is not None]
    return f"{sum(wins)} of {len(wins)}" if wins else ""


def records_of(people: Iterable[Person], results: Sequence[Result]) -> dict[Person, str]:
    """Such as "won 2 of 5", for those who have a record and have not been forgotten."""
    known = load_group()[0].people
    scores = {p: _score(_outcomes_of(p, results)) for p in people if p.id in known}
    return {person: f"won {score}" for person, score in scores.items() if score}


def record_in_full(person: Person, results: Sequence[Result]) -> str:
    """With a second line for the sides, in a game that has them."""
    games = _outcomes_of(person, results)
    whole = [f"Won {score}"] if (score := _score(games)) else []
    if both := sum(game.won is None for game in games):
        whole.append(f"{both} on both sides")
    sides = sorted({game.side for game in games if game.side})
    each = (f"{side.title()} {_score([p for p in games if p.side == side])}" for side in sides)
    return "\n".join(filter(None, (" · ".join(whole), " · ".join(each))))
