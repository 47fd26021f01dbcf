"""What the lessons need to know about a game: its positions, and its names for things."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar

from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.engine.decision import Option
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.games import GamePart
from lnoe_gui.keys import Key
from lnoe_gui.teaching.lessons.format import Position

GameT = TypeVar("GameT", bound=AnyGame)
Fact = Callable[..., bool]
"""Takes the game, then each word that follows the fact's name."""
_form_of = cache(signature)


class Foresight(NamedTuple):
    """What a puzzle lays open, so that it can be solved by thought."""

    rolls: tuple[int, ...] = ()
    cards: tuple[tuple[str, Key], ...] = ()
    """The other side's hand. Each has its title, and the thing that shows it when pointed at."""


class Subject(ABC, Generic[GameT]):
    """Each method raises `InputError` for a name that it does not know."""

    facts: Mapping[str, Fact]

    @abstractmethod
    def set_out(self, position: Position) -> tuple[GameT, int]:
        """The game, and the player's seat."""

    @abstractmethod
    def words(self, game: GameT, option: Option) -> Iterable[str]:
        """What a lesson may call an option, besides its id, its kind and its card."""

    @abstractmethod
    def things(self, game: GameT, name: str) -> list[Key]:
        """What a name in `look`, `point` or `attempt` stands for."""

    @abstractmethod
    def side(self, position: Position) -> str:
        """What the list of puzzles calls the player."""

    @abstractmethod
    def foresight(self, game: GameT, seat: int) -> Foresight: ...

    def idle_answer(self, game: GameT) -> Option:
        """What a seat does when the lesson has nothing to say about it."""
        assert game.decision is not None
        return game.decision.passing or game.decision.options[0]

    def matching(self, game: GameT, patterns: Iterable[str]) -> list[Option]:
        """The options on offer that have every word of some pattern. "a|b" is either word."""
        named = [
            (option, {option.id, option.kind, option.card, option.pick, *self.words(game, option)})
            for option in (game.decision.options if game.decision else ())
        ]
        found = (
            option
            for pattern in patterns
            for option, words in named
            if all(words.intersection(word.split("|")) for word in pattern.split())
        )
        return list(dict.fromkeys(found))

    def holds(self, game: GameT, facts: Iterable[str]) -> bool:
        # Every fact is looked at, so that a misspelt one is found at once.
        return False not in [self._holds(game, fact) for fact in facts]

    def _holds(self, game: GameT, fact: str) -> bool:
        name, *words = fact.split() or [""]
        if name == "not":
            return not self._holds(game, " ".join(words))
        known: dict[str, Fact] = {"asked": _asked, "seen": _seen, **self.facts}
        if name not in known:
            raise InputError(f"there is no fact '{name}'. {suggestion(name, known)}")
        try:
            _form_of(known[name]).bind(game, *words)
        except TypeError:
            form = " ".join(list(_form_of(known[name]).parameters)[1:]).upper()
            raise InputError(f"write '{fact}' as '{f'{name} {form}'.strip()}'.") from None
        return bool(known[name](game, *words))


SUBJECT = GamePart[Subject[Any]]("teaching.{}.lessons:SUBJECT")


def number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", word):
        raise InputError(f"'{word}' is not a number.")
    return int(word)


def _asked(game: AnyGame, kind: str) -> bool:
    return game.decision is not None and game.decision.kind == kind


def _seen(game: AnyGame, event: str, times: str = "1") -> bool:
    return sum(type(seen).__name__ == event for seen in game.events) >= number(times)
