"""What a player makes of one option."""

from typing import NamedTuple

from lnoe_gui.engine.decision import Option


class Verdict(NamedTuple):
    option: Option
    value: float
    reason: str
    """One sentence."""
