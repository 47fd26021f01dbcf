"""Why the rules do not allow something: a cause, and where it lies. It is worded only on demand."""

from enum import Enum
from typing import Literal

from msgspec import Struct

from lnoe_gui.words import sentence


class Refusal(Struct, frozen=True, gc=False):
    cause: Enum
    """Its value is the sentence, with a gap for each of the `facts`."""
    facts: tuple[object, ...] = ()
    figures: tuple[int, ...] = ()
    zones: tuple[int, ...] = ()
    effects: tuple[int, ...] = ()
    """The cards in play that forbid it."""
    route: tuple[int, ...] = ()
    """The zones on the way there, after the one that it starts from."""
    allowed: int = 0
    """How many zones of the way are within reach."""
    pulls: tuple[tuple[int, int], ...] = ()
    """From a figure's zone to each that it is drawn to."""
    span: tuple[int, int] | None = None
    """From where to where it was tried."""
    stopped_by: Literal["", "cliff", "wall", "door", "sight", "range"] = ""
    """What ends the span. A door counts walls too, and a wall the cliff."""

    @property
    def reason(self) -> str:
        return sentence(self.cause.value.format(*self.facts))
