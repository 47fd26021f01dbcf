"""Turns a wheel or a trackpad into whole notches, for what moves by steps."""

from math import trunc

_NOTCH_SECONDS = 0.15
_SWIPE_ENDS_SECONDS = 0.3


class Wheel:
    def __init__(self) -> None:
        self._travel = 0.0
        self._since_notch = self._since_swipe = _SWIPE_ENDS_SECONDS

    def update(self, seconds: float) -> None:
        self._since_notch += seconds
        self._since_swipe += seconds

    def notches(self, turned: float) -> int:
        """A trackpad sends fractions, worth dozens of notches a swipe, so they are rationed."""
        if self._since_swipe >= _SWIPE_ENDS_SECONDS:
            if turned == trunc(turned):
                return trunc(turned)
            self._travel = 0
        self._since_swipe = 0
        self._travel = max(-1, min(self._travel + turned, 1))
        if abs(self._travel) < 1 or self._since_notch < _NOTCH_SECONDS:
            return 0
        notch, self._travel, self._since_notch = trunc(self._travel), 0, 0
        return notch
