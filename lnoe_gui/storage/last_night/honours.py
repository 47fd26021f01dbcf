"""Medals, rising nights and deals won. All are read from the win record, so none can be lost."""

from collections.abc import Iterable
from datetime import date

from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.storage.record import Result

MEDALS = {"easy": "bronze", "normal": "silver", "hard": "gold"}
"""By the level that has to be beaten."""


def is_won(result: Result) -> bool:
    return result.winner == result.people


def _counts(result: Result) -> bool:
    return is_won(result) and not result.occasion.is_practice


def medals_for(result: Result) -> int:
    """A medal brings those below it. A win from before levels were recorded has the lowest."""
    level = result.opponent or "easy"
    is_earned = _counts(result) and not result.is_helped and level in MEDALS
    return list(MEDALS).index(level) + 1 if is_earned else 0


class Honours:
    def __init__(self, results: Iterable[Result]) -> None:
        self.results = [result for result in results if result.game == LAST_NIGHT]

    def games(self, side: str, scenario: str = "") -> list[Result]:
        """Those against the computer."""
        return [r for r in self.results if r.people == side and scenario in ("", r.scenario)]

    def medals(self, side: str, scenario: str) -> int:
        return max(map(medals_for, self.games(side, scenario)), default=0)

    def highest_step(self, side: str) -> int:
        """Of the rising nights that have been won; 0 for none."""
        return max((r.occasion.step for r in self.games(side) if _counts(r)), default=0)

    def tries(self, side: str, step: int) -> int:
        return sum(result.occasion.step == step for result in self.games(side))

    @property
    def campaigns(self) -> list[bool]:
        """For each that has been finished, whether it ended well."""
        return [r.winner == HEROES for r in self.results if r.occasion.campaign]

    @property
    def deals(self) -> dict[str, bool]:
        """By date, each night's deal that has been played, and whether it has been won."""
        played = [result for result in self.results if result.occasion.date]
        won = {result.occasion.date for result in played if _counts(result)}
        return {result.occasion.date: result.occasion.date in won for result in played}

    def has_won_deal(self, day: date) -> bool | None:
        """None if it has not been played."""
        return self.deals.get(day.isoformat())
