"""Who is at the screen: whose secrets may show, and how each seat's answers are come by."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.storage.match import PERSON, AnyMatch

SideT = TypeVar("SideT")
SETTLING_SECONDS = 1.0
"""Longer than it takes to notice a change, and to hold back a finger already on its way."""


class BaseSeating(ABC, Generic[SideT]):
    """A side is the seats that have no secrets from each other."""

    def __init__(self, match: AnyMatch, people: Sequence[int] | None = None) -> None:
        """`people` are the seats to ask, where those are not simply the match's."""
        self.match = match
        self.game = match.game
        seated = [seat for seat, player in enumerate(match.players) if player == PERSON]
        self.people = seated if people is None else list(people)
        self.sides = tuple(dict.fromkeys(map(self.side_of, self.people)))
        self.shares_screen = len(self.sides) > 1
        """Whether there are people with secrets from each other."""
        self.peeking: SideT | None = None
        """Whose secrets are face up at a shared screen."""

    @abstractmethod
    def side_of(self, seat: int) -> SideT: ...

    @abstractmethod
    def reply(self, asked: Decision, *, on_show: bool) -> Option | Decision | None:
        """The answer; or the decision, if a person must give it; or None, to wait.

        `on_show` says that the screen has caught up with the game.
        """

    def answered(self, asked: Decision, option: Option, news: Sequence[Any]) -> None:
        """An answer has been taken, and these events came of it."""
        return

    def lay_open(self, sides: Sequence[SideT]) -> None:
        """For onlookers, who see these sides' secrets and never peek."""
        self.sides, self.shares_screen = tuple(sides), False

    def may_see(self, side: SideT) -> bool:
        return self.peeking == side if self.shares_screen else side in self.sides

    def hide_all_but(self, side: SideT) -> None:
        if self.peeking != side:
            self.peeking = None

    def toggle_peek(self, side: SideT) -> None:
        self.peeking = None if self.peeking == side else side

    def put(self, decision: Decision) -> Decision:
        """It is about to be on the screen. Returns it as a person is to see it."""
        self.hide_all_but(self.side_of(decision.seat))
        return decision

    def is_automatic(self, decision: Decision) -> bool:
        """Whether undo steps over a `reply` to it."""
        return False

    def word_undo_stop(self, reason: str) -> str:
        return reason

    def forget(self) -> None:
        """Drop whatever was under way for the pending decision, as on undo or leaving."""
        return
