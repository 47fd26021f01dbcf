"""What the review needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.engine.decision import Option
from lnoe_gui.games import GamePart
from lnoe_gui.teaching.review.retrace import Answered, Moment

GameT = TypeVar("GameT", bound=AnyGame)
Line = tuple[Option, ...]
"""The answers that make up one choice."""


class Choice(NamedTuple):
    moment: Moment
    line: Line


class Judge(ABC, Generic[GameT]):
    """Every chance is from 0 to 1, and is that of the one outcome that `stake` names."""

    stake: str
    """Such as "the Heroes' chance"."""
    gainers: tuple[str, str]
    """Who gains when it falls, and who when it rises."""
    samples: tuple[int, int, int]
    """How often a choice is tried out: at first, if it looks bad, and to be sure."""

    def __init__(self, game: GameT, seats: Collection[int]) -> None:
        """The game is over, and the choices of these seats are to be judged."""
        self.game, self.seats = game, seats

    @abstractmethod
    def round_of(self, game: GameT) -> int:
        """0 while the game is being set up."""

    @abstractmethod
    def stage_of(self, game: GameT) -> Hashable:
        """The chance is taken whenever this changes. None where it cannot be."""

    @abstractmethod
    def chance(self, game: GameT, *, careful: bool = False) -> float | None:
        """With every secret known but the order of the decks."""

    @abstractmethod
    def try_out(self, game: GameT, line: Line, sample: int) -> float | None:
        """The chance after a choice, on a fresh deal of all that its seat could not know."""

    @abstractmethod
    def advice(self, game: GameT, played: Line, level: str) -> tuple[Line, str]:
        """What the computer would have done instead, and why."""

    @abstractmethod
    def name_of(self, seat: int) -> str: ...

    def wants_it(self, seat: int) -> bool:
        """Whether this seat is playing for the outcome, or against it."""
        return True

    @abstractmethod
    def told(self, game: GameT, line: Line, other: Line) -> str:
        """A choice in words that set it apart from another."""

    @abstractmethod
    def happenings(self, events: Sequence[Any]) -> str:
        """What mattered most among them."""

    def choices(self, answers: Sequence[Answered]) -> Iterator[Choice]:
        """Those of a turn that are worth judging."""
        for moment, option in answers:
            decision = moment.game.decision
            if decision.seat in self.seats and len(decision.options) > 1 and not decision.routine:
                yield Choice(moment, (option,))


JUDGE = GamePart[type[Judge[Any]]]("teaching.{}.judge:JUDGE")
