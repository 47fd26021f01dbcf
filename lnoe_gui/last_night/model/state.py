"""A game's state as plain data. Saves store it, so the fields are a format."""

from typing import Literal

from msgspec import Struct, field

from lnoe_gui.board.section import Record
from lnoe_gui.engine.dice import Dice

Side = Literal["heroes", "zombies"]
HEROES: Literal["heroes"] = "heroes"
ZOMBIES: Literal["zombies"] = "zombies"
SIDES: tuple[Side, Side] = (HEROES, ZOMBIES)

Step = Literal[
    "opening",
    "sun",
    "draw",
    "spawn-check",
    "zombie-move",
    "zombie-fight",
    "spawn",
    "hero-choice",
    "hero-move",
    "exchange",
    "ranged",
    "hero-fight",
]

Until = Literal["cancelled", "turn-end", "zombie-turn", "hero-turn"]

HIDDEN = ""
"""A card, in the view of a side that has not seen it."""
OFF_BOARD = -1

ACTED = "acted"
"""The mark of a figure that has had its move, or its whole turn."""
HELD = "held"
"""The mark of a figure that cannot move this turn."""
ZOMBIE = "zombie"
"""The kind of an ordinary zombie."""
RED_ZOMBIE, GRAVE_DEAD, PLAGUE_CARRIER = RED_KINDS = ("red-zombie", "grave-dead", "plague-carrier")
"""What the seven red figures can be. A game uses them as one of these."""
HORDE = 0
"""In place of a figure's id: the Zombies as a whole, who share experience and upgrades."""


def other_side(side: Side) -> Side:
    return ZOMBIES if side == HEROES else HEROES


class Stored(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Stored data that changes in play."""


class Item(Record, frozen=True):
    id: int
    card: str


class Figure(Stored):
    id: int
    side: Side
    kind: str
    """A Hero's sheet id, which a Zombie Hero keeps; a champion's or red figure's; or ZOMBIE."""
    seat: int
    zone: int
    health: int = 1
    wounds: int = 0
    items: list[Item] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    """These last until the turn ends."""
    replaces: int | None = None
    """The dead Hero in whose place this one came."""
    weapon: str = ""
    """A zombie's Grave Weapon."""

    @property
    def health_left(self) -> int:
        return self.health - self.wounds

    @property
    def on_board(self) -> bool:
        return self.zone != OFF_BOARD


class Seat(Stored):
    side: Side
    name: str
    colour: str = ""
    hand: list[str] = field(default_factory=list)
    """Kept sorted, so that its order tells nothing."""
    known: list[str] = field(default_factory=list)
    """The cards in the hand that everybody saw going in."""
    peek: list[str] = field(default_factory=list)
    """Cards drawn to choose between."""


class Effect(Record, frozen=True):
    """A card that is still working."""

    id: int
    card: str
    seat: int
    until: Until = "cancelled"
    """Only a card that lasts until cancelled remains in play. The others are in the discards."""
    figure: int | None = None
    site: int | None = None
    zone: int | None = None
    beyond: int | None = None
    """For a card on a doorway, the zone on its other side."""

    @property
    def remains(self) -> bool:
        return self.until == "cancelled"


class Token(Record, frozen=True):
    """It lies in a zone, covers a whole site, or is carried."""

    id: int
    rule: str
    zone: int | None = None
    site: int | None = None
    holder: int | None = None
    count: int = 0
    """Its meaning is the rule's."""
    beyond: int | None = None
    """For a doorway in a wall of its zone, the zone on the other side."""


class Upgrade(Record, frozen=True):
    card: str
    owner: int
    boosted: bool = False


class Die(Record, frozen=True):
    side: Side
    face: int
    shift: int = 0
    rule: str = ""
    """What granted it, if it is not one of the figure's own."""

    @property
    def value(self) -> int:
        return max(1, self.face + self.shift)


class Bout(Record, frozen=True):
    """A fight whose dice are on the table."""

    hero: int
    zombie: int
    dice: tuple[Die, ...]
    wins_ties: str = ""
    """The rule that gives the Hero a tie."""
    lethal: str = ""
    """The rule that makes any win a kill."""


class World(Stored):
    """What lies on the table. Only events change it, and a side's view is a masked copy."""

    seats: list[Seat]
    decks: dict[Side, list[str]]
    """The top card is last."""
    discards: dict[Side, list[str]]
    figures: dict[int, Figure] = field(default_factory=dict)
    resolving: list[str] = field(default_factory=list)
    """Cards face up on the table, being played or waiting to be."""
    effects: list[Effect] = field(default_factory=list)
    sun: int = 0
    round: int = 0
    side: Side = ZOMBIES
    step: Step = "opening"
    active: int | None = None
    """The Hero whose turn it is."""
    bout: Bout | None = None
    killed: dict[Side, int] = field(default_factory=dict)
    """How many figures each side has lost."""
    gone: list[str] = field(default_factory=list)
    """Cards out of the game for good."""
    tokens: list[Token] = field(default_factory=list)
    upgrades: list[Upgrade] = field(default_factory=list)
    experience: dict[int, int] = field(default_factory=dict)
    """By figure, or HORDE."""
    uses_spent: dict[int, int] = field(default_factory=dict)
    """By item, for those with use tokens."""
    banked: dict[str, int] = field(default_factory=dict)
    """The spawn points on each champion's card."""
    raised: dict[str, int] = field(default_factory=dict)
    """How many of each champion have left the reserve."""
    winner: Side | None = None
    ending: str = ""
    traits: dict[str, str] = field(default_factory=dict)
    """By kind of zombie, the ability that was rolled for all of them."""
    red_killed: int = 0
    extra_turns: int = 0
    """How far the sun has been moved back."""


class Progress(Stored):
    """How far the turn has got. All of it is public, and it starts afresh with each turn."""

    under_way: bool = False
    """True once "the start of the turn" is over."""
    step_begun: bool = False
    seats_done: int = 0
    spawning: list[int] = field(default_factory=list)
    """The seats that passed the spawn check."""
    fights: list[tuple[int, int]] = field(default_factory=list)
    move_roll: int = 0
    move_start: int = OFF_BOARD
    steps_taken: int = 0
    trail: list[int] = field(default_factory=list)
    """The zones of the acting Hero's move, once it has settled on moving."""
    in_legs: bool = False
    """The acting Hero's path is being laid, so that its move goes on after each part."""
    late_items: list[int] = field(default_factory=list)
    """The items that have changed hands since the acting Hero set off."""
    gave_up_turn: bool = False
    """The acting Hero goes straight on to its fights."""
    zombie_steps: dict[int, int] = field(default_factory=dict)
    """What each zombie that rolls to move has rolled."""
    set_off: dict[int, int] = field(default_factory=dict)
    """Where each zombie stood that has made its usual move."""
    exchanged: list[int] = field(default_factory=list)
    served: dict[int, int] = field(default_factory=dict)
    """Each item used this turn, and the Hero that it served."""
    last_old_id: int = 0
    """Whatever has a higher id came into play this turn."""


class State(Stored):
    world: World
    dice: Dice
    progress: Progress = field(default_factory=Progress)
    bags: dict[str, list[str]] = field(default_factory=dict)
    """What face-down tokens and upgrade decks still hold. One is picked only when it is turned
    over, so there is no order to keep secret."""
    last_id: int = 0
    """Figures, items, tokens and effects take their ids from this one counter."""
