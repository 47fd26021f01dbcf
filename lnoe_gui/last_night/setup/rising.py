"""Rising nights: for each side, one scenario made harder step by step."""

from collections.abc import Mapping
from functools import cache

import msgspec

from lnoe_gui.board.section import Record, Section
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, Setup, make_setup
from lnoe_gui.paths import ASSETS


class Step(Record, frozen=True):
    title: str
    news: str
    """How it differs from the step below."""
    picture: str
    """A card's id."""
    opponent: str
    """The computer's level."""
    rules: tuple[str, ...] = ()
    scenario: str = DEFAULT_SCENARIO

    def setup(self, sections: Mapping[str, Section], seed: int) -> Setup:
        return make_setup(
            sections, seed=seed, scenario=self.scenario, expansion="advanced", rules=self.rules
        )


@cache
def rising_nights() -> dict[Side, tuple[Step, ...]]:
    """By the side that climbs them, the easiest first."""
    text = (ASSETS / "content" / "rising-nights.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[Side, tuple[Step, ...]])


def facing(side: Side, player: str, opponent: str) -> list[str]:
    """The players of a game with two seats."""
    return [opponent, player] if side == HEROES else [player, opponent]
