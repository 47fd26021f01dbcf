"""The questions to which every rule in play may contribute."""

from typing import Generic, TypeVar

from msgspec import Struct

from lnoe_gui.last_night.model.state import Bout, Figure, Item, Side

Value = TypeVar("Value")


class Quantity(Struct, Generic[Value], eq=False, gc=False):
    """`Value` is the type of each rule's part in the answer."""


class HeroQuantity(Quantity[Value]):
    hero: Figure


class ExtraDice(Quantity[int]):
    side: Side
    hero: Figure
    zone: int
    zombie: Figure | None = None


class ExtraWounds(Quantity[int]):
    """For the Hero who has lost this fight."""

    bout: Bout


class KillsOnAnyWin(HeroQuantity[bool]):
    """Whether a Hero needs no doubles to kill."""


class WinsTies(HeroQuantity[bool]):
    """Whether a tie goes to the Hero."""


class MoveBonus(HeroQuantity[int]):
    start: int


class BreakBonus(HeroQuantity[int]):
    item: Item


class ClosedSites(HeroQuantity[int]):
    """A site that this Hero can neither enter nor Search."""


class HaltingSites(HeroQuantity[int]):
    """A site in which any step ends this Hero's move."""


class ExtraPits(Quantity[int]):
    """The zone of a pit that is not printed on the board."""


class ItemBarred(HeroQuantity[str]):
    """Why a Hero cannot use an item."""

    item: Item


class ShotBarred(Quantity[str]):
    """Why a shot that is in range and in sight cannot be made."""

    start: int
    end: int


class ShieldedSites(Quantity[int]):
    """A site that cannot be Taken Over."""


class LostPits(Quantity[int]):
    """The zone of a printed pit that has been destroyed."""


class SkipsSpawnCheck(Quantity[bool]):
    """Whether the Zombies spawn without rolling for it."""


class SpawnBonus(Quantity[int]):
    """Extra spawn points."""


class SpawnCheckDice(Quantity[int]):
    """Extra dice for a seat's spawn check."""

    seat: int


class SpawnDice(Quantity[tuple[int, ...]]):
    """The sides of each die that a seat rolls for spawn points, in place of its usual one."""

    seat: int


class RisingZones(Quantity[list[int]]):
    """Where a kind of zombie can be spawned, besides the pits."""

    kind: str


class ExtraHealth(Quantity[int]):
    kind: str


class Pace(Quantity[str]):
    """A move that a zombie may make instead of its own, such as "2" or "D3+1"."""

    zombie: Figure


class Unkillable(Quantity[bool]):
    """Whether a figure can neither take its last wound nor be turned."""

    figure: Figure


class PlayBarred(Quantity[str]):
    """Why a card cannot be played at all."""

    card: str


class PicksUpFromDeck(Quantity[bool]):
    """Whether a Pick Up may take its card from the deck too."""


class LocksHold(Quantity[bool]):
    """Whether a door that is locked stays so."""


class GasWanted(Quantity[list[int]]):
    """The zones in which poured Gasoline soaks in for good."""


class StartsAtRandom(Quantity[bool]):
    """Whether each Hero starts in a random building, wherever its sheet says."""


class ArrivesAtRandom(Quantity[bool]):
    """Whether a Hero who enters in mid-game must go to a random building."""


class WallsHoldZombies(Quantity[bool]):
    """Whether no zombie may cross a wall or a door."""


class StartsInMiddle(Quantity[bool]):
    """Whether the Heroes start together, wherever their sheets say."""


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


class ShutDoors(HeroQuantity[tuple[int, int]]):
    """The two zones of a doorway that a Hero cannot pass."""


class Lures(HeroQuantity[tuple[int, ...]]):
    """Zones of which a Hero gains by passing through any one."""


class Endangered(HeroQuantity[bool]):
    """Whether a roll may wound a Hero as this turn gives way to the next."""


class SureShot(HeroQuantity[bool]):
    """Whether a Hero's shots hit without a roll."""


class Irreplaceable(HeroQuantity[bool]):
    """Whether no new Hero may enter in this one's place."""


class RangeBonus(HeroQuantity[int]):
    """Extra range for a Hero's ranged weapons."""


class MoveBarred(HeroQuantity[str]):
    """Why a Hero cannot leave its zone."""


class SearchBarred(HeroQuantity[str]):
    """Why a Hero cannot Search."""


class ExchangeBarred(HeroQuantity[str]):
    """Why a Hero cannot give or take items."""


class HitBonus(HeroQuantity[int]):
    zone: int


class CardBarred(HeroQuantity[str]):
    """Why a card cannot be played on a Hero or its dice."""

    card: str
