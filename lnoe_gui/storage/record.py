"""The record of finished games: one line of JSON each, only ever added to.

So two windows cannot spoil each other's lines, and a damaged line costs no other.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.errors import InputError, reason
from lnoe_gui.reading import read_limited
from lnoe_gui.storage.home import home_dir
from lnoe_gui.storage.occasion import Occasion

_LIMIT_MB = 16


class Outcome(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a game went for one named person."""

    person: str
    """By id."""
    won: bool | None
    """None for one who played both sides."""
    side: str = ""


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    """The same whenever one finished game is opened, so that it counts once."""
    game: str
    scenario: str
    """Or whatever else its game is played in, such as a mode."""
    people: str
    """Which side people played, or "both"."""
    winner: str
    outcomes: tuple[Outcome, ...] = ()
    opponent: str = ""
    """The computer's lowest level on the other side. Lines from before medals have none."""
    is_helped: bool = False
    """By a computer on the people's side, or by added rules that favour it."""
    occasion: Occasion = Occasion()


def record_path() -> Path:
    return home_dir() / "record.jsonl"


def result_of(
    game: AnyGame, scenario: str, people: str, winner: str, outcomes: Iterable[Outcome]
) -> Result:
    key = f"{game.game_id} {scenario} {game.setup.seed} {len(game.events)}"
    return Result(key, game.game_id, scenario, people, winner, tuple(outcomes))


def record_game(result: Result, warn: Callable[[str], None]) -> list[Result]:
    """Enter a finished game. Returns all the results of its game."""
    results, warning = add_result(result)
    if warning:
        warn(warning)
    return [other for other in results if other.game == result.game]


def load_results() -> tuple[list[Result], str | None]:
    """And a warning if the file could not be read."""
    stored, warning = _read()
    return list(_results_in(stored).values()), warning


def _read() -> tuple[bytes, str | None]:
    path = record_path()
    try:
        return read_limited(path, _LIMIT_MB) if path.exists() else b"", None
    except (InputError, OSError) as error:
        return b"", f"The win record cannot be read. {error}"


def add_result(result: Result) -> tuple[list[Result], str | None]:
    """Every result so far, this one included, and a warning if the file could not be used."""
    path, (stored, warning) = record_path(), _read()
    if warning:
        return [result], warning
    results = _results_in(stored)
    if result.id in results:
        return list(results.values()), None
    # A line that a crash cut short must not run into this one.
    start = b"" if stored.endswith(b"\n") or not stored else b"\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(start + msgspec.json.encode(result) + b"\n")
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        warning = f"This game could not be added to the record in {path.parent}: {reason(error)}."
    return [*results.values(), result], warning


def _results_in(stored: bytes) -> dict[str, Result]:
    results: dict[str, Result] = {}
    for line in stored.splitlines():
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            result = msgspec.json.decode(line, type=Result)
            results.setdefault(result.id, result)
    return results
