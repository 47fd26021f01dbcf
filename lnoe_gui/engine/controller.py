"""Runs a game's rules. A game is a checkpoint and the answers since.

That one mechanism gives saving at any decision, undo and forks; no generator is ever stored.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from lnoe_gui.engine.decision import PASS, Decision, Flow, Option
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.errors import InputError

EventT = TypeVar("EventT", bound=BaseEvent)

_REDEAL = "redeal "
_LONGEST_REPLAY = 32
"""In answers, for a game that nobody is forking."""


class GameOver(Exception):  # noqa: N818
    """Unwinds the rules from wherever a side has just won."""


class AnySetup(Protocol):
    """What is fixed for a whole game."""

    @property
    def seed(self) -> int: ...
    @property
    def players(self) -> int: ...


class Bookmark(Struct, frozen=True):
    """Enough to rebuild a game at one decision."""

    checkpoint: bytes
    answers: tuple[str, ...] = ()


class Chapter(Struct, frozen=True):
    """The checkpoint at the start of a turn, and how many events came before it."""

    checkpoint: bytes
    events: int


class Answered(Struct, frozen=True):
    """An answer that can still be taken back."""

    before: Bookmark
    marks: tuple[int, ...]
    events: int
    """How many came before it."""
    decision: Decision
    option: Option
    automatic: bool


class Controller(ABC, Generic[EventT]):
    """Offers one pending decision, and takes one of its options."""

    game_id: ClassVar[str]
    setup: AnySetup

    def __init__(self, checkpoint: bytes, *, recording: bool = True) -> None:
        self.decision: Decision | None = None
        """What is being asked; None once the game is over."""
        self.number = 0
        """Rises whenever the pending decision changes, so a late reply can be told apart."""
        self.events: list[EventT] = []
        self.chapters: list[Chapter] = []
        self.marks: list[int] = []
        """How many events came before the checkpoint, then before each answer since."""
        self._recording = recording
        self._is_sparing = not recording
        """A game that keeps no events takes few checkpoints, until somebody wants one."""
        self.answered: list[Answered] = []
        """Since anything was last rolled or revealed."""
        self._settled = 0
        """So many of those are out of undo's reach."""
        self._undo_stop = "Nothing has been done yet"
        self._start_from(checkpoint)

    @abstractmethod
    def _load(self, checkpoint: bytes) -> None:
        """Replace the state with a checkpoint's."""

    @abstractmethod
    def _checkpoint(self) -> bytes: ...

    @abstractmethod
    def _step(self) -> Flow[None]:
        """The next small step of the rules."""

    @abstractmethod
    def _redeal(self, seat: int, seed: int) -> None:
        """Deal afresh everything that this seat has not seen, and reseed the dice."""

    @abstractmethod
    def _turn_is_starting(self) -> bool: ...

    @abstractmethod
    def _has_ended(self) -> bool: ...

    @abstractmethod
    def are_partners(self, seat: int, other: int) -> bool: ...

    @property
    @abstractmethod
    def winner(self) -> str | None: ...

    @property
    def has_sequel(self) -> bool:
        """Whether another game follows on from this one."""
        return False

    @property
    def bookmark(self) -> Bookmark:
        self._is_sparing = False
        return Bookmark(self._saved, tuple(self._answers))

    def answer(self, option_id: str, *, automatic: bool = False) -> None:
        """Take an option. `automatic` marks one that nobody chose, which undo steps over."""
        decision = self.pending()
        option = decision.option(option_id)
        self.number += 1
        if not self._recording:
            self._take(option)
            return
        seen = len(self.events)
        if not (option.kind == PASS or automatic) and self._an_opponent_acted(decision.seat):
            self._settled, self._undo_stop = len(self.answered), "The other side has played since"
        self.answered.append(
            Answered(self.bookmark, tuple(self.marks), seen, decision, option, automatic)
        )
        self.marks.append(seen)
        self._take(option)
        for event in self.events[seen:]:
            if event.undo_barrier:
                self._forget(event.undo_barrier)

    def fork(self, seed: int) -> Self:
        """A private copy for the deciding seat, in which what it cannot see is dealt afresh."""
        seat = self.pending().seat
        self._is_sparing = False
        return self.rebuilt(Bookmark(self._saved, (*self._answers, f"{_REDEAL}{seat} {seed}")))

    def rebuilt(self, bookmark: Bookmark, *, recording: bool = False) -> Self:
        """This game at a bookmark, as a copy. Any events that it keeps start at the checkpoint."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.events, twin.chapters, twin.marks, twin.answered = [], [], [], []
        twin._recording, twin._is_sparing = recording, not recording
        twin._replay(bookmark)
        return twin

    def ahead(self) -> list[Decision]:
        """What will be asked next if every chance is let go, until something happens.

        Which seats are asked is public. The cards among their options are not.
        """
        if self.decision is None or not self.decision.skippable:
            return []
        twin, later = self.rebuilt(self.bookmark), list[Decision]()
        twin._recording = True
        while twin.pending().skippable:
            twin._take(twin.pending().by_default)
            if twin.events or twin.decision is None:
                break
            later.append(twin.decision)
        return later

    def restore_history(self, events: list[EventT], chapters: list[Chapter]) -> None:
        """Put back what came before the checkpoint that a loaded game was started from."""
        shift = len(events)
        since = [Chapter(chapter.checkpoint, chapter.events + shift) for chapter in self.chapters]
        self.chapters = [chapter for chapter in chapters if chapter not in since] + since
        self.events[:0] = events
        self.marks = [mark + shift for mark in self.marks]
        self._forget("The game was loaded at this point")

    def why_not_undo(self, seats: Collection[int]) -> str | None:
        index = self._undo_index(seats)
        return index if isinstance(index, str) else None

    def undo(self, seats: Collection[int]) -> None:
        """Go back to the last choice that one of these seats made."""
        index = self._undo_index(seats)
        if isinstance(index, str):
            raise InputError(index)
        self.rewind(index)

    def rewind(self, kept: int) -> list[Answered]:
        """Take back all that has been `answered` but the first so many, whoever gave it."""
        taken_back, self.answered = self.answered[kept:], self.answered[:kept]
        answered, self._settled = taken_back[0], min(self._settled, kept)
        self._recording = False
        self._replay(answered.before)
        self._recording = True
        del self.events[answered.events :]
        self.marks = list(answered.marks)
        self.chapters = [chapter for chapter in self.chapters if chapter.events <= self.marks[0]]
        self.number += 1
        return taken_back

    def _emit(self, event: EventT) -> None:
        if self._recording:
            self.events.append(event)

    def pending(self) -> Decision:
        if self.decision is None:
            raise InputError("The game is over.")
        return self.decision

    def _an_opponent_acted(self, seat: int) -> bool:
        return any(
            not (earlier.automatic or self.are_partners(earlier.decision.seat, seat))
            for earlier in self.answered[self._settled :]
            if earlier.option.kind != PASS
        )

    def _forget(self, reason: str) -> None:
        self.answered, self._settled = [], 0
        self._undo_stop = reason

    def _undo_index(self, seats: Collection[int]) -> int | str:
        if self.decision is None:
            return "The game is over."
        for index in reversed(range(self._settled, len(self.answered))):
            answered = self.answered[index]
            if answered.automatic:
                continue
            if answered.decision.seat in seats:
                return index
            if answered.option.kind != PASS:
                return "Another player has played since, so undo stops here."
        return f"{self._undo_stop}, so undo stops here."

    def _replay(self, bookmark: Bookmark) -> None:
        self._start_from(bookmark.checkpoint)
        for answer in bookmark.answers:
            if answer.startswith(_REDEAL):
                _, seat, seed = answer.split()
                self._answers.append(answer)
                self._redeal(int(seat), int(seed))
            else:
                self._take(self.pending().option(answer))

    def _start_from(self, checkpoint: bytes) -> None:
        self._load(checkpoint)
        self._keep(checkpoint)
        self._run_steps()

    def _take(self, option: Option) -> None:
        self._answers.append(option.id)
        try:
            self.decision = self._flow.send(option)
        except (StopIteration, GameOver):
            self._end_step()
            self._run_steps()

    def _end_step(self) -> None:
        if not self._is_sparing or len(self._answers) >= _LONGEST_REPLAY:
            self._keep(self._checkpoint())

    def _keep(self, checkpoint: bytes) -> None:
        self._saved = checkpoint
        self._answers: list[str] = []
        if self._recording:
            self.marks = [len(self.events)]
            if self._turn_is_starting():
                self.chapters.append(Chapter(checkpoint, len(self.events)))

    def _run_steps(self) -> None:
        """Run small steps until one asks something."""
        self.decision = None
        while self.decision is None and not self._has_ended():
            self._flow: Flow[None] = self._step()
            try:
                self.decision = next(self._flow, None)
            except GameOver:
                self._end_step()
                return
            if self.decision is None:
                self._end_step()


AnyGame = Controller[Any]
