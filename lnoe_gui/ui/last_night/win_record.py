"""Entering a finished game in the win record, and putting the record into words."""

from collections import Counter

from msgspec.structs import replace

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side
from lnoe_gui.last_night.setup.ratings import dots_added
from lnoe_gui.storage.last_night.honours import MEDALS, is_won, medals_for
from lnoe_gui.storage.match import PERSON, PLAYERS, Match
from lnoe_gui.storage.person import Person
from lnoe_gui.storage.record import Outcome, Result, record_game, result_of
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.people.records import records_of
from lnoe_gui.words import commas

_BOTH = "both"


def enter_in_record(app: App, match: Match[Game]) -> None:
    """As soon as it is decided, so that leaving before the end screen loses nothing."""
    if result := _result(match):
        record_game(result, app.notify)


def last_night_record(app: App, match: Match[Game]) -> str:
    """Nothing for a game between computers."""
    if (result := _result(match)) is None:
        return ""
    results = record_game(result, app.notify)
    tally = _by_name(match, results) if result.outcomes else _tally(result, results)
    return f"{tally}\n{_earned(result)}".strip()


def _result(match: Match[Game]) -> Result | None:
    game, occasion = match.game, match.occasion
    sides = {game.side_of(seat) for seat, player in enumerate(match.players) if player == PERSON}
    if not sides or game.winner is None:
        return None
    outcomes = [_outcome(match, person) for person in dict.fromkeys(match.named.values())]
    result = result_of(game, game.setup.scenario.id, _BOTH, game.winner, outcomes)
    if game.setup.journey and not game.has_sequel:
        occasion = replace(occasion, campaign=game.setup.journey.campaign.id)
    if len(sides) == 1:
        result = _against_the_computer(match, result, sides.pop())
    # A night's deal is played again on the same seed, and two tries may be of one length.
    key = f"{result.id} {result.people} {result.winner}" if occasion.date else result.id
    return replace(result, id=key, occasion=occasion)


def _against_the_computer(match: Match[Game], result: Result, side: Side) -> Result:
    game, played = match.game, match.game.setup.scenario
    other: Side = ZOMBIES if side == HEROES else HEROES
    ours, theirs = ({match.players[at] for at in game.derived.seats[s]} for s in (side, other))
    dots = dots_added(shipped_scenarios().get(played.id, played), played)
    # Nobody chooses a night's twist, so its odd dot costs no medal.
    is_favoured = dots[side] > dots[other] and not match.occasion.date
    return replace(
        result,
        people=side,
        opponent=min(theirs, key=PLAYERS.index),
        is_helped=ours != {PERSON} or is_favoured,
    )


def _tally(result: Result, results: list[Result]) -> str:
    people = result.people
    results = [other for other in results if other.people == people]
    wins = Counter(other.winner for other in results)
    if people == _BOTH:
        return f"At this screen: Heroes {wins[HEROES]}, Zombies {wins[ZOMBIES]}."
    here = [is_won(other) for other in results if other.scenario == result.scenario]
    apart = f", and {sum(here)} of {len(here)} in this scenario" * (len(here) < len(results))
    return f"As the {people.title()} you have won {wins[people]} of {len(results)}{apart}."


def _earned(result: Result) -> str:
    occasion = result.occasion
    # A campaign's night and an arranged one have a slash in their id, and no medal.
    if not is_won(result) or "/" in result.scenario:
        return ""
    if occasion.is_practice:
        return "No medal or step: the seats changed, or it went on from a replay."
    earned = f"Rising night {occasion.step} is won. " * bool(occasion.step)
    earned += "Tonight's deal is won. " * bool(occasion.date)
    if medals_for(result):
        level = result.opponent
        return f"{earned}A {MEDALS[level]} medal, for beating {level.title()}."
    return earned or "No medal: the computer or added rules helped you." * result.is_helped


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
