"""The coach at this table. A day passes in seconds, so a tip lasts only as long as its subject."""

from collections import defaultdict
from collections.abc import Callable

from lnoe_gui.noches.events import Event
from lnoe_gui.teaching.coach import READ_SECONDS, STALE_SECONDS, Coach
from lnoe_gui.teaching.noches.coach import tips_for_decision, tips_for_event
from lnoe_gui.ui.noches.play.play import Play


class TableCoach(Coach):
    """A tip that leaves before it could be read comes back when its rule next comes up."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.app.settings, play.app.settings_changed)
        self._play = play
        self._asked: set[str] = set()
        """The tips on the decision that is being asked."""
        self._came_up: dict[str, object] = {}
        """The moment of each tip on an event."""
        self._in_view: defaultdict[str, float] = defaultdict(float)
        """Each tip's seconds, over all its showings."""

    @property
    def _moment(self) -> object:
        """It changes between a feeding, the turning up of cards, a search and a fight."""
        stage = self._play.stage
        return stage.view.day, stage.is_feeding, stage.view.step == "search"

    def see(self, event: Event) -> None:
        if tips := tips_for_event(event, self._play.view):
            self._withdraw(self._is_past)
            self._came_up |= dict.fromkeys((tip.id for tip in tips), self._moment)
            self.offer(tips)

    def follow_decision(self) -> None:
        """A decision has been put to a person, or answered."""
        self._withdraw(lambda tip: tip in self._asked or self._is_past(tip))
        picker = self._play.picker
        tips = tips_for_decision(picker.decision, self._play.view) if picker else []
        self._asked = {tip.id for tip in tips}
        self.offer(tips, urgent=True)

    def update(self, seconds: float) -> None:
        self._withdraw(lambda tip: self._is_past(tip) and not self._is_being_read(tip))
        if self.tip:
            self._in_view[self.tip.id] += seconds

    def _is_past(self, tip: str) -> bool:
        has_passed = tip not in self._asked and self._came_up.get(tip) != self._moment
        return has_passed or bool(self._play.view.winner)

    def _is_being_read(self, tip: str) -> bool:
        """Such a tip may outstay its moment, until anything newer comes up or the game ends."""
        is_shown = self.tip is not None and self.tip.id == tip and not self._play.view.winner
        return is_shown and 0 < self._in_view[tip] < STALE_SECONDS

    def _withdraw(self, is_over: Callable[[str], bool]) -> None:
        over = [entry.tip.id for entry in self._queue if is_over(entry.tip.id)]
        self.withdraw(over)
        if read := [tip for tip in over if self._in_view[tip] >= READ_SECONDS]:
            self.skip(read)
