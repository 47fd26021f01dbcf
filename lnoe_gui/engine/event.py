"""What every game's events have in common."""

from msgspec import Struct


class BaseEvent(Struct, frozen=True, tag=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that happened. Saves store events, so their names and fields are a format."""

    @property
    def undo_barrier(self) -> str:
        """Why undo cannot cross this event, such as "Dice have been rolled"; empty if it can."""
        return ""
