"""What a game is being played for. Saves and the win record both hold it."""

from msgspec import Struct


class Occasion(Struct, frozen=True, omit_defaults=True):
    side: str = ""
    step: int = 0
    """Which of that side's rising nights it is, from 1."""
    date: str = ""
    """Of the night whose deal it is, as 2027-01-31."""
    campaign: str = ""
    """In the record, the one that this game ended."""
    is_practice: bool = False
    """Its seats have changed hands, or it was played on from a replay. It earns nothing."""

    def __bool__(self) -> bool:
        return self != Occasion()
