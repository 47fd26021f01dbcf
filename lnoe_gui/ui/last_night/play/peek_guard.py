"""Keeps a peek that was meant for one side's hand from turning up the other's."""

from lnoe_gui.last_night.model.state import Side
from lnoe_gui.ui.play.seating import SETTLING_SECONDS


class PeekGuard:
    """A hand can be turned up once it has lain on the panel a moment, or its side has called."""

    def __init__(self, side: Side) -> None:
        self._side: Side | None = side
        self._wait = 0.0
        self.caller: Side | None = None
        """The side that last pressed its own key, until its hand has come and gone."""
        self._call_left = 0.0

    @property
    def is_counting(self) -> bool:
        return self._wait > 0 or self._call_left > 0

    def allows(self, side: Side) -> bool:
        return side == self._side and self._wait <= 0

    def call(self, side: Side) -> None:
        """This side has just asked for the game to stop, so it is the one at the keys."""
        self.caller, self._call_left = side, SETTLING_SECONDS

    def watch(self, side: Side | None, seconds: float) -> None:
        """`side` is whose hand is laid out; None while a timed chance to respond runs."""
        self._wait -= seconds
        if side != self._side:
            has_called = side == self.caller and self._call_left > 0
            if self._side == self.caller:
                self.caller = None
            self._side, self._wait = side, 0 if has_called else SETTLING_SECONDS
        self._call_left -= seconds
