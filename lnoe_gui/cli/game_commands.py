"""What a game supplies to the commands that all games share."""

from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.games import GamePart
from lnoe_gui.storage.match import Match
from lnoe_gui.user_content.starters import Starter

GameT = TypeVar("GameT", bound=AnyGame)
SetupT = TypeVar("SetupT")

Facts = dict[str, object]
Finding = tuple[Facts, str]
"""The facts for a script, and the words for a person."""


class Series(NamedTuple, Generic[SetupT]):
    """The games that `simulate` is to play."""

    title: str
    setups: Sequence[SetupT]
    levels: Sequence[str]
    """By seat."""
    sides: Mapping[str, str]
    """What the report calls each side that can win."""
    file_name: Callable[[SetupT], str]
    """It holds the whole set-up, so that a save is only ever replaced by the same game."""
    victors: Mapping[str, str] = {}
    """The names of those whom a win can single out, by id."""
    sequel: Callable[[Any], SetupT | None] | None = None
    """From a finished game, the next of a run that counts as one."""


class Installed(NamedTuple):
    ids: Mapping[str, Sequence[str]]
    """By kind."""
    shown: Mapping[str, Sequence[str]] = {}
    """What a person is shown of a kind, if that is more than its ids."""
    details: Mapping[str, object] = {}
    """For scripts alone."""


class Content(NamedTuple):
    """A kind of TOML file, and how `check` tells it from the others."""

    check: Callable[[Path], Finding]
    keys: Collection[str] = ()
    kinds: tuple[str, ...] = ()
    """The kinds of a player's own files whose folders hold it."""
    shipped: Callable[[], Collection[str]] = tuple
    pattern: str = ""
    """A line that only this kind of file has."""


class Start(NamedTuple):
    """A file that `new` writes, and the steps that it suggests next."""

    starter: Starter
    play: str
    edit: str = "Edit it"
    check: str = "check"


class Commands(ABC, Generic[GameT, SetupT]):
    contents: Sequence[Content]
    contents_named: str
    starts: Mapping[str, Start] = {}

    @abstractmethod
    def new_match(self, arguments: Namespace) -> Match[GameT]: ...

    @abstractmethod
    def series(self, arguments: Namespace, seeds: range) -> Series[SetupT]: ...

    @abstractmethod
    def describe(self, game: GameT) -> tuple[Facts, str, list[str]]:
        """A saved game's facts, the words after "a saved game of", and its seats' names."""

    @abstractmethod
    def installed(self) -> Installed: ...


COMMANDS = GamePart[Commands[Any, Any]]("cli.{}.commands:COMMANDS")


def first_seed(arguments: Namespace) -> int:
    seed: int | None = arguments.seed
    return fresh_seed() if seed is None else seed
