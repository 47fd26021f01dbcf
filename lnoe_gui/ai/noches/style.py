"""What sets the levels apart. Values are in Victory Points."""

from typing import NamedTuple


class Style(NamedTuple):
    stake: float = 22.0
    """What living to the sunrise is worth, on top of the points that it brings."""
    care: float = 0.5
    """What another player's Blood is worth, as a share of one's own."""
    mission: float = 1.0
    """How much of the mission's points it keeps in mind."""
    greed: float = 1.0
    """How much of all its cards' points it keeps in mind."""
    trophies: float = 1.0
    horizon: int = 15
    """How many fights it looks ahead."""
    whim: float = 0.0
    """The most by which it misjudges an option."""
    reads_the_table: bool = False
    """Whether it expects those who decide later to run from a bad fight."""
    counts_rations: bool = True
    """Whether it makes sure of the next feeding before all else."""


EASY = Style(
    stake=12.0,
    care=0.8,
    mission=0.0,
    greed=0.2,
    trophies=0.0,
    horizon=3,
    whim=4.0,
    counts_rations=False,
)
NORMAL = Style(mission=0.8, trophies=0.5, whim=1.5)
HARD = Style(reads_the_table=True)
