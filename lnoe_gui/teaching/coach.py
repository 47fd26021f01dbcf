"""A coach for any game: it gives each tip once, when it is fresh, and never holds up play."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass

from lnoe_gui.storage.settings import Settings

GLANCE_SECONDS = 0.5
"""A fresh tip that has been up this long is not replaced by a more urgent one."""
READ_SECONDS = 5.0
"""A tip that has been up this long counts as given once the player moves on."""
STALE_SECONDS = 8.0
"""A tip from before the last move that has been up this long since gives way to an urgent one."""
FRESH_MOVES = 6
"""A tip that waits through more moves than this is kept for the next time its rule comes up."""


@dataclass(frozen=True)
class Tip:
    id: str
    """The settings store it, so it never changes. Every game's tips share one list."""
    title: str
    text: str
    page: str = ""
    """The reference's page on the rule."""


@dataclass
class _Waiting:
    tip: Tip
    urgent: bool
    age: int = 0


class Coach:
    def __init__(self, settings: Settings, save: Callable[[], object]) -> None:
        self._settings = settings
        self._save = save
        self._queue: list[_Waiting] = []
        self._shown_for = 0.0

    @property
    def is_on(self) -> bool:
        return self._settings.coach

    @property
    def tip(self) -> Tip | None:
        """The one to show."""
        return self._queue[0].tip if self._queue and self.is_on else None

    @property
    def waiting(self) -> int:
        """How many tips are behind the one on show."""
        return len(self._queue) - 1 if self.tip else 0

    def offer(self, tips: Iterable[Tip], *, urgent: bool = False) -> None:
        """These rules have come up. `urgent` ones bear on the decision that is being asked."""
        if not self.is_on:
            return
        for tip in tips:
            queued = next((entry for entry in self._queue if entry.tip.id == tip.id), None)
            if queued:
                queued.age, queued.urgent = 0, queued.urgent or urgent
            elif tip.id not in self._settings.coached:
                self._queue.append(_Waiting(tip, urgent))
        is_stale = self._shown_for >= STALE_SECONDS and self._queue[0].age
        if is_stale and any(entry.urgent for entry in self._queue):
            self.dismiss()
        self._put_in_order()

    def withdraw(self, ids: Container[str]) -> None:
        """The moment for these has passed. They are kept for another game."""
        if self._queue and self._queue[0].tip.id in ids:
            self._shown_for = 0
        self._queue = [entry for entry in self._queue if entry.tip.id not in ids]

    def skip(self, ids: Iterable[str]) -> None:
        """The player has learnt these elsewhere."""
        self._settings.coached += [tip for tip in ids if tip not in self._settings.coached]
        self._save()

    def update(self, seconds: float) -> None:
        """Let time pass while the tip is in view."""
        self._shown_for += seconds if self.tip else 0

    def dismiss(self) -> None:
        """The player has read the tip."""
        if tip := self.tip:
            del self._queue[0]
            self._shown_for = 0
            self._settings.coached.append(tip.id)
            self._save()

    def move_on(self) -> None:
        """The player has made a move."""
        if self._shown_for >= READ_SECONDS:
            self.dismiss()
        for entry in self._queue:
            entry.age, entry.urgent = entry.age + 1, False
        self._queue = [entry for entry in self._queue if entry.age <= FRESH_MOVES]
        self._shown_for = 0
        self._put_in_order()

    def switch(self, on: bool) -> None:
        self._settings.coach, self._queue, self._shown_for = on, [], 0
        self._save()

    def _put_in_order(self) -> None:
        first = self._queue[0] if self._queue else None
        # One left over from an earlier move gives way to what is happening now.
        kept = int(self._shown_for >= (READ_SECONDS if first and first.age else GLANCE_SECONDS))
        self._queue[kept:] = sorted(self._queue[kept:], key=lambda e: (e.age, not e.urgent))
        if self._queue and self._queue[0] is not first:
            self._shown_for = 0
