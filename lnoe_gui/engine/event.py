"""What every game's events have in common."""

from functools import reduce
from operator import or_
from typing import Any, Self

from msgspec import Struct


class BaseEvent(Struct, frozen=True, tag=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that happened. Saves store events, so their names and fields are a format."""

    @property
    def undo_barrier(self) -> str:
        """Why undo cannot cross this event, such as "Dice have been rolled"; empty if it can."""
        return ""

    @classmethod
    def kinds(cls) -> list[type[Self]]:
        """The events under this class. One that others build on is no kind of its own."""
        return [kind for each in cls.__subclasses__() for kind in each.kinds() or [each]]

    @classmethod
    def any_kind(cls) -> Any:
        """Their union, which is what a decoder needs."""
        return reduce(or_, cls.kinds())
