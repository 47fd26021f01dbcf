"""The `hard` level."""

from dataclasses import dataclass

from lnoe_gui.ai.last_night.normal import NormalPlayer


@dataclass(frozen=True)
class HardPlayer(NormalPlayer):
    pass
