"""What a stretch of the rules did to a figure, and how a fight's chances divide."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from lnoe_gui.last_night.model import events as ev


class Harm(NamedTuple):
    wounds: int = 0
    killed: bool = False

    @property
    def is_hurt(self) -> bool:
        return self.killed or self.wounds > 0


def harm_to(figure: int, events: list[ev.Event]) -> Harm:
    wounds = sum(isinstance(e, ev.Wounded) and e.figure == figure for e in events)
    killed = any(isinstance(e, ev.Removed) and e.figure == figure and e.killed for e in events)
    return Harm(wounds, killed)


def cards_spent(events: list[ev.Event]) -> set[str]:
    """The items that broke or were used up, not those dropped by the dead."""
    moves = (e for e in events if isinstance(e, ev.CardMoved) and e.source.pile == "item")
    return {move.card for move in moves if move.rule != "death"}


class Split(NamedTuple):
    """The chances of one fight or shot, for the Hero."""

    wins: Fraction = Fraction(0)
    """The zombie is hurt, and the Hero is not."""
    kills: Fraction = Fraction(0)
    """Part of `wins`."""
    loses: Fraction = Fraction(0)
    """The Hero is hurt."""
    dies: Fraction = Fraction(0)
    """Part of `loses`."""
    spent: Fraction = Fraction(0)
    """An item that the Hero chose to use is gone afterwards."""
    is_best: bool = True
    """False if there were too many ways to use the items for all to be tried."""

    @property
    def shares(self) -> tuple[Fraction, Fraction, Fraction]:
        return self.wins, max(1 - self.wins - self.loses, Fraction(0)), self.loses

    @classmethod
    def of(cls, outcomes: Iterable[tuple[tuple[Harm, Harm], Fraction]]) -> "Split":
        rows = [[chance * part for part in verdict(*harms)] for harms, chance in outcomes]
        wins, kills, loses, dies = (Fraction(sum(column)) for column in zip(*rows, strict=True))
        return cls(wins, kills, loses, dies)


def verdict(hero: Harm, zombie: Harm) -> tuple[bool, bool, bool, bool]:
    """Which of a split's first four parts an outcome belongs to."""
    wins = zombie.is_hurt and not hero.is_hurt
    return wins, wins and zombie.killed, hero.is_hurt, hero.killed
