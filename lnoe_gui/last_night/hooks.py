"""The named moments and quantities that cards, abilities and special rules hook into.

Turn code raises these and never names a card. They live only inside a step, and are not stored.
"""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.state import Figure, Item, Side

Value = TypeVar("Value")


@dataclass
class Moment:
    """A point at which rules may trigger, and seats may be offered something."""

    closed: bool = field(default=False, kw_only=True)
    """Set by a response that leaves nothing more to respond to."""


@dataclass
class Lull(Moment):
    """Any time outside a fight."""

    before: Literal["", "horde", "fight", "heroes", "turn-end"] = ""
    hero: Figure | None = None
    """The Hero about to fight, or to end its turn."""


@dataclass
class Entering(Moment):
    """A Hero has come into the game."""

    hero: Figure


@dataclass
class Playing(Moment):
    """A card has been shown and is yet to take effect. Closing this cancels it."""

    card: str
    seat: int


@dataclass
class HordeMoving(Moment):
    seat: int


@dataclass
class MoveRolled(Moment):
    hero: Figure
    face: int


@dataclass
class Acting(Moment):
    """A Hero is choosing its move action. Whatever is used now takes that action."""

    hero: Figure
    searching: Site | None
    """The building that it could Search."""


@dataclass
class Halted(Moment):
    """Zombies have stopped a Hero with steps to spare. Closing this lets it move on."""

    hero: Figure
    steps_left: int


@dataclass
class Drawing(Moment):
    """A Hero is about to draw a card. Closing this replaces the draw."""

    hero: Figure


@dataclass
class Aiming(Moment):
    """A Hero may make its ranged attack."""

    hero: Figure


@dataclass
class ShotKilled(Moment):
    hero: Figure
    item: Item


@dataclass
class LosingItem(Moment):
    """An item is about to be discarded against its holder's will. Closing this saves it."""

    hero: Figure
    item: Item


@dataclass
class Fighting(Moment):
    """Fight dice are on the table. Closing this ends the fight with no winner, unless slain."""

    hero: Figure
    zombie: Figure
    used: list[str] = field(default_factory=list)
    """What has been used that works once a fight."""
    ended_by: str = ""
    slain: bool = False


@dataclass
class DiceLanded(Moment):
    """Fight dice have been rolled, added or re-rolled."""

    fight: Fighting


@dataclass
class FendedOff(Moment):
    fight: Fighting


@dataclass
class FightLost(Moment):
    fight: Fighting


@dataclass
class BreakRolled(Moment):
    hero: Figure
    item: Item
    face: int
    need: int
    """The lowest face that keeps the item whole."""


@dataclass
class Wounding(Moment):
    """A figure is about to take one wound. Closing this prevents it."""

    figure: Figure


@dataclass
class FigureKilled(Moment):
    figure: Figure


@dataclass
class TurnEnding(Moment):
    side: Side


class Quantity(Generic[Value]):
    """A question to which every rule in play may contribute."""


@dataclass
class ExtraDice(Quantity[int]):
    side: Side
    hero: Figure
    zone: int


@dataclass
class WinsTies(Quantity[bool]):
    hero: Figure


@dataclass
class MoveBonus(Quantity[int]):
    hero: Figure
    start: int


@dataclass
class BreakBonus(Quantity[int]):
    hero: Figure
    item: Item


@dataclass
class ClosedSites(Quantity[int]):
    """A building that this Hero can neither enter nor Search."""

    hero: Figure


@dataclass
class HaltingSites(Quantity[int]):
    """A building in which any step ends this Hero's move."""

    hero: Figure


@dataclass
class ExtraPits(Quantity[int]):
    """The zone of a pit that is not printed on the board."""


@dataclass
class ItemBarred(Quantity[str]):
    """Why a Hero cannot use an item."""

    hero: Figure
    item: Item


@dataclass
class ShotBarred(Quantity[str]):
    """Why a shot that is in range and in sight cannot be made."""

    start: int
    end: int
