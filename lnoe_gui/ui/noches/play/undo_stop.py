"""Words for why undo is refused. The rules decide whether; this remembers what fixed the move."""

from collections.abc import Collection, Iterable

from lnoe_gui.noches.events import Event
from lnoe_gui.noches.setup import Setup


class UndoStop:
    def __init__(self, setup: Setup, people: Collection[int]) -> None:
        self.reason = "You have made no move since sitting down, so there is nothing to undo."
        self._setup = setup
        self._people = people
        self._mover: int | None = None
        """The person whose last move nothing has fixed yet."""

    def note(self, seat: int, events: Iterable[Event], *, passed: bool) -> None:
        """A seat has answered, and these events came of it."""
        if self._mover not in (None, seat) and not passed:
            self._stop(f"{self._setup.name(seat)} has chosen", "a rival's plan")
        if seat in self._people:
            self._mover = seat
        barrier = next(filter(None, (event.undo_barrier for event in events)), None)
        if barrier and self._mover is not None:
            self._stop(barrier, "what was hidden")

    def _stop(self, cause: str, secret: str) -> None:
        self.reason = f"{cause} since that move, so it stands: you would now know {secret}."
        self._mover = None
