"""The points in play at which rules trigger, or seats are offered something."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct, field

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.model.events import Outcome, Spot
from lnoe_gui.last_night.model.state import Bout, Figure, Item, Side, Token

Before = Literal[
    "", "horde", "spawn", "fight", "heroes", "move", "shot", "turn-end", "next-turn", "pick-up"
]
"""What a lull comes before. "turn-end" is one Hero's, and "pick-up" follows the loss of an item."""


class Moment(Struct, kw_only=True, eq=False):
    """A point at which rules may trigger, and seats may be offered something."""

    closed: bool = False
    """Set by a response that leaves nothing more to respond to."""


class Lull(Moment):
    """Any time outside a fight. Closing the one before a fight means that there is none."""

    before: Before = ""
    hero: Figure | None = None
    """The Hero about to move, to shoot, to fight or to end its turn, or who has lost an item."""
    is_brief: bool = False
    """It is one of the many between two effects, at which nobody is expected to do anything."""


class Entering(Moment):
    """A Hero has come into the game."""

    hero: Figure


class Playing(Moment):
    """A card has been shown and is yet to take effect. Closing this cancels it."""

    card: str
    seat: int
    banished: bool = False
    """It leaves the game instead of being discarded."""


class Played(Moment):
    """A card has taken effect."""

    card: str
    seat: int


class Spending(Moment):
    """A Zombie seat has spawn points to spend. What is left over buys ordinary zombies."""

    seat: int
    points: int
    occasion: Literal["start", "step", "card"]
    rising: list[str] = field(default_factory=list)
    """The kinds of the special zombies that have been paid for, and are yet to be placed."""
    afterwards: list[Callable[[], Flow[None]]] = field(default_factory=list)
    """What has been paid for that waits until the zombies are placed."""


class HordeMoving(Moment):
    seat: int


class MoveRolled(Moment):
    hero: Figure
    face: int


class Acting(Moment):
    """A Hero is choosing its move action. Whatever is used now takes that action."""

    hero: Figure
    searching: Site | None
    """The building that it could Search."""


class Halted(Moment):
    """Zombies have stopped a Hero with steps to spare. Closing this lets it move on."""

    hero: Figure


class MoveEnded(Moment):
    """A Hero has finished its move for the turn, having taken at least one step."""

    hero: Figure


class Searching(Moment):
    """A Hero is about to draw for a Search. Closing this leaves it with nothing."""

    hero: Figure


class SearchMade(Moment):
    hero: Figure
    drew: bool
    """False for a Pick Up that draws no card."""
    found: list[tuple[str, Spot]] = field(default_factory=list)
    """The cards drawn, and where each went."""


class HeroStarting(Moment):
    hero: Figure


class HeroMoved(Moment):
    hero: Figure
    path: tuple[int, ...]
    start: int


class HeroDone(Moment):
    """The acting Hero has had its fights."""

    hero: Figure


class PassingDoor(Moment):
    """Closing this ends the Hero's move before the door."""

    hero: Figure
    beyond: int


class Leaving(Moment):
    """A figure is about to leave a zone with a token in it. Closing this ends its move there."""

    figure: Figure


class Entered(Moment):
    """A figure has stepped into a zone with a token in it."""

    figure: Figure


class TokenHit(Moment):
    token: Token


class NumberTurned(Moment):
    hero: Figure
    number: int


class Aiming(Moment):
    """A Hero may make its ranged attack."""

    hero: Figure


class ShotKilled(Moment):
    hero: Figure
    item: Item


class LosingItem(Moment):
    """An item is about to be discarded against its holder's will. Closing this saves it."""

    hero: Figure
    item: Item
    cause: str


class Fighting(Moment):
    """Fight dice are on the table. Closing this ends the fight with no winner, unless slain."""

    hero: Figure
    zombie: Figure
    used: list[str] = field(default_factory=list)
    """What has been used that works once a fight."""
    ended_by: str = ""
    slain: int = 0
    """How many times over the zombie is killed on the spot."""
    again: bool = False
    """The same two fight once more when this is over."""
    lost: bool = False
    """The Hero has lost on the spot."""
    barred: dict[int, str] = field(default_factory=dict)
    """The items that cannot be used in it, each with the rule that says so."""
    afterwards: list[Callable[[], None]] = field(default_factory=list)
    """What follows once the dice are off the table."""

    @property
    def zone(self) -> int:
        """The zombie's, even if the Hero attacks from next to it."""
        return self.zombie.zone


class SquaringUp(Moment):
    """A fight's dice are about to be rolled."""

    fight: Fighting


class FightOver(Moment):
    fight: Fighting
    bout: Bout
    outcome: Outcome


class DiceLanded(Moment):
    """Fight dice have been rolled, added or re-rolled."""

    fight: Fighting


class FendedOff(Moment):
    fight: Fighting


class FightLost(Moment):
    fight: Fighting
    is_spared: bool = False
    """The Hero takes no wound, though it has lost."""


class BreakRolled(Moment):
    hero: Figure
    item: Item
    face: int
    need: int
    """The lowest face that keeps the item whole."""


class Wounding(Moment):
    """A figure is about to take one wound. Closing this prevents it."""

    figure: Figure
    cause: str = ""
    afterwards: list[Callable[[], Flow[None]]] = field(default_factory=list)
    """What follows for a figure that survives, wounded or not."""


class WoundLanding(Moment):
    """Nothing has prevented a wound. Closing this replaces it."""

    figure: Figure
    by: Figure | None
    infected_by: str = ""
    """The rule by which a Hero turns once it has taken this wound, and is replaced."""


class WoundTaken(Moment):
    figure: Figure
    by: Figure | None


class FigureKilled(Moment):
    figure: Figure
    zone: int
    by: Figure | None
    must_turn: bool = False
    is_replaced: bool = False
    """The Hero's seat draws a new one, even where it usually would not."""


class Fallen(Moment):
    """A zombie has been killed. Only its own abilities and weapon hear of this."""

    zone: int


class SettingUp(Moment):
    """The Heroes are on the board, and the first zombies are not."""


class TurnStarting(Moment):
    """A Zombie Turn, just after the sun has moved."""


class TurnEnding(Moment):
    side: Side


class Settled(Moment):
    """A small step of the game is complete."""


class Dawn(Moment):
    """Unless a rule ends the game now, the Zombies win."""
