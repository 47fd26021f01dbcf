"""What the table calls whoever holds some seats."""

from collections.abc import Iterable

from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.words import listed


def called(match: AnyMatch, seats: Iterable[int], otherwise: str = "", last: str = "and") -> str:
    """Such as "Ana and Ben", each after their mark. `otherwise` is for seats that nobody named."""
    return listed(map(signed, match.people_at(seats)), last) or otherwise
