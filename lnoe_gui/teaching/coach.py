"""A coach for any game. It has one tip or none, and never holds up play.

Nothing queues: a tip that finds another being read waits until its rule comes up again.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace

from lnoe_gui.storage.settings import Settings
from lnoe_gui.words import sentence

GLANCE_SECONDS = 0.6
"""A tip whose moment ends sooner was skipped past."""
READ_SECONDS = 5.0
"""A tip that has been in view this long, over all its showings, is given once it leaves."""
HOLD_SECONDS = 12.0
"""For so long, only the player can take a tip away."""


@dataclass(frozen=True)
class Tip:
    id: str
    """The settings store it, so it never changes. Every game's tips share one list."""
    title: str
    text: str
    page: str = ""
    """The reference's page on the rule."""

    def after(self, news: str) -> "Tip":
        """It opens with what has just happened."""
        stop = "" if news.endswith((".", "!", "…")) else "."
        return replace(self, text=f"{sentence(news)}{stop} {self.text}")


class Coach:
    """Tips come to it best first, and it looks no further than the first that is new."""

    def __init__(
        self, settings: Settings, save: Callable[[], object], learnt: Collection[str] = ()
    ) -> None:
        """`learnt` has the ids of the tips that finished lessons have taught."""
        self._settings = settings
        self._save = save
        self._learnt = learnt
        self._tip: Tip | None = None
        self._shown_for = 0.0
        self._in_view: defaultdict[str, float] = defaultdict(float)
        self._moment: object = None
        self._question: object = None

    @property
    def is_on(self) -> bool:
        return self._settings.coach

    @property
    def tip(self) -> Tip | None:
        return self._tip if self.is_on else None

    def see(self, moment: object, tips: Iterable[Tip]) -> None:
        """An event has been shown. A tip is stale once `moment`, such as the turn, has changed."""
        self.ask(None)
        if moment != self._moment and not GLANCE_SECONDS <= self._shown_for < HOLD_SECONDS:
            self.move_on()
        self._moment = moment
        self._offer(tips)

    def ask(self, question: object, tips: Iterable[Tip] = ()) -> None:
        """What a person is being asked, or None. Its answer, or an undo, takes any tip away."""
        question = question if self.is_on else None
        if question != self._question:
            if self._question is not None:
                self.move_on()
            self._question = question
            self._offer(tips)

    def update(self, seconds: float) -> None:
        """Let time pass while the tip is in view."""
        if tip := self.tip:
            self._shown_for += seconds
            self._in_view[tip.id] += seconds

    def dismiss(self) -> None:
        """The player has read the tip."""
        self.update(READ_SECONDS)
        self.move_on()

    def move_on(self) -> None:
        """The tip leaves. Unless there was time to read it, it will come again."""
        tip, self._tip, self._shown_for = self._tip, None, 0
        if tip and self._in_view.get(tip.id, 0) >= READ_SECONDS:
            del self._in_view[tip.id]
            self._settings.coached.append(tip.id)
            self._save()

    def switch(self, on: bool) -> None:
        self._settings.coach, self._tip, self._shown_for, self._question = on, None, 0, None
        self._save()

    def _offer(self, tips: Iterable[Tip]) -> None:
        if not self.is_on or 0 < self._shown_for < HOLD_SECONDS:
            return
        old = [*self._settings.coached, *self._learnt]
        if self._tip and self._shown_for:
            old.append(self._tip.id)
        if new := next((tip for tip in tips if tip.id not in old), None):
            self.move_on()
            self._tip = new
