"""How a mission comes to be face up at a shared screen, and how it is hidden again."""

from lnoe_gui.ui.noches.play.seating import Seating

_LOOKING_SECONDS = 10
_SETTLING_SECONDS = 1
"""Longer than it takes to notice a change, and to hold back a finger already on its way."""


def key_of(seat: int) -> str:
    return f"Shift+{seat + 1}"


class HandOver:
    """Nothing else turns a mission up, and each of its buttons and keys is for one seat."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._looking_left = 0.0
        self._settling_left = 0.0

    def is_needed_by(self, seat: int) -> bool:
        return self._seating.shares_screen and seat in self._seating.people

    @property
    def has_settled(self) -> bool:
        """Whether the buttons have borne their name for long enough that a click means them."""
        return self._settling_left <= 0

    @property
    def is_timing(self) -> bool:
        return self._seating.peeking is not None or not self.has_settled

    def unsettle(self) -> None:
        self._settling_left = _SETTLING_SECONDS

    def show(self, seat: int) -> None:
        self._seating.peeking, self._looking_left = seat, _LOOKING_SECONDS

    def hide(self) -> bool:
        """False if nothing was face up."""
        was, self._seating.peeking = self._seating.peeking, None
        return was is not None

    def has_run_out(self, seconds: float, choosing: int | None) -> bool:
        """Let time pass for a look. The seat that is `choosing` a mission may take its time."""
        self._settling_left -= seconds
        if self._seating.peeking in (None, choosing):
            return False
        self._looking_left -= seconds
        return self._looking_left <= 0
