"""How each side's rolls compare with chance."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from lnoe_gui.last_night.model.events import Event, Rolled
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.words import counted

_MEAN = 3.5
_DEVIATION = sqrt(35 / 12)


@dataclass
class DiceRecord:
    faces: Counter[int]

    @classmethod
    def of(cls, events: Iterable[Event], side: Side) -> "DiceRecord":
        rolls = (e.faces for e in events if isinstance(e, Rolled) and e.side == side)
        return cls(Counter(face for faces in rolls for face in faces))

    @property
    def summary(self) -> str:
        count = self.faces.total()
        if not count:
            return "No dice rolled."
        mean = sum(self.faces.elements()) / count
        # Fair dice stay within two standard errors in 19 games of 20.
        errors = (mean - _MEAN) / (_DEVIATION / sqrt(count))
        verdict = "ordinary luck"
        if abs(errors) > 2:
            verdict = f"unusually {'high' if errors > 0 else 'low'}"
        dice = counted(count, "die", "dice")
        return f"{dice}, average {mean:.2f} against {_MEAN}: {verdict}."
