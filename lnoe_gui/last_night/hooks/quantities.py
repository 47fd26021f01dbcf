"""The questions to which every rule in play may contribute."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from lnoe_gui.last_night.state import Bout, Figure, Item, Side

Value = TypeVar("Value")


class Quantity(Generic[Value]):
    """`Value` is the type of each rule's part in the answer."""


@dataclass
class ExtraDice(Quantity[int]):
    side: Side
    hero: Figure
    zone: int
    zombie: Figure | None = None


@dataclass
class ExtraWounds(Quantity[int]):
    """For the Hero who has lost this fight."""

    bout: Bout


@dataclass
class KillsOnAnyWin(Quantity[bool]):
    hero: Figure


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
    """A site that this Hero can neither enter nor Search."""

    hero: Figure


@dataclass
class HaltingSites(Quantity[int]):
    """A site in which any step ends this Hero's move."""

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


@dataclass
class ShieldedSites(Quantity[int]):
    """A site that cannot be Taken Over."""


@dataclass
class LostPits(Quantity[int]):
    """The zone of a printed pit that has been destroyed."""


@dataclass
class SkipsSpawnCheck(Quantity[bool]):
    """Whether the Zombies spawn without rolling for it."""


@dataclass
class SpawnBonus(Quantity[int]):
    """Extra spawn points."""


@dataclass
class WallsHoldZombies(Quantity[bool]):
    """Whether no zombie may cross a wall or a door."""


@dataclass
class StartsInMiddle(Quantity[bool]):
    """Whether the Heroes start together, wherever their sheets say."""


@dataclass
class HeroQuantity(Quantity[Value]):
    hero: Figure


class StartingCards(HeroQuantity[int]):
    """Cards that a Hero draws as it enters."""


class DrawChoices(HeroQuantity[int]):
    """How many cards a Hero looks at for each that it draws. The largest counts."""


class ExtraKeywords(HeroQuantity[str]):
    """A keyword that is not on the Hero's sheet."""


class CrossesWalls(HeroQuantity[bool]):
    """Whether a Hero may, in a move that ends outdoors."""


class CrossesCliffs(HeroQuantity[bool]):
    """Whether a Hero may, in this move."""


class RangeBonus(HeroQuantity[int]):
    """Extra range for a Hero's ranged weapons."""


class MoveBarred(HeroQuantity[str]):
    """Why a Hero cannot leave its zone."""


class SearchBarred(HeroQuantity[str]):
    """Why a Hero cannot Search."""


class ExchangeBarred(HeroQuantity[str]):
    """Why a Hero cannot give or take items."""


@dataclass
class HitBonus(Quantity[int]):
    hero: Figure
    zone: int


@dataclass
class CardBarred(Quantity[str]):
    """Why a card cannot be played on a Hero or its dice."""

    hero: Figure
    card: str
