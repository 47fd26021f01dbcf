"""A game as plain data. Saves store it, so names and fields are a format.

Piles are kept sorted, and a card is picked at random as it is drawn. That plays exactly as a
shuffled deck does, and leaves no order to keep secret.
"""

from typing import Literal

from msgspec import Struct, field

from lnoe_gui.engine.dice import Dice
from lnoe_gui.noches.cards import Pile

Side = Literal["humans", "vampires"]
HUMANS: Side = "humans"
VAMPIRES: Side = "vampires"
SIDES = (HUMANS, VAMPIRES)

Step = Literal[
    "missions",
    "reveal",
    "search",
    "revolt",
    "dusk",
    "vampire",
    "flee",
    "attack",
    "frenzy",
    "outcome",
    "night",
]
Quality = Literal["lousy", "hit", "critical"]

HIDDEN = "?"
"""A mission that the viewer has not seen."""
EMPTY = ""
"""A gap in the Central Line."""
NOBODY = -1
"""The carrier of a team member, or of an object that is waiting for room."""
FIRST_ID = 10
"""A main character's id is its seat. Other held cards are numbered from here."""


class Data(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Held(Data):
    """A card in a team."""

    id: int
    card: str
    carrier: int = NOBODY
    turn: int = 0
    """When it joined. 0 is the set-up."""


class Team(Data):
    seat: int
    blood: int
    """Life and Blood as one total. At zero the player is dead."""
    members: list[Held]
    """The main character, then the survivors."""
    objects: list[Held] = field(default_factory=list)
    trophies: list[str] = field(default_factory=list)
    dealt: list[str] = field(default_factory=list)
    """The two missions to choose from, then the one not chosen."""
    mission: str = ""
    rested: bool = False
    by_hand: bool = False
    """Its player has placed the objects, which stay so until its cards change."""

    @property
    def alive(self) -> bool:
        return self.blood > 0

    @property
    def character(self) -> str:
        return self.members[0].card

    @property
    def survivors(self) -> list[Held]:
        return self.members[1:]

    @property
    def cards(self) -> list[Held]:
        return self.members + self.objects

    def held(self, held_id: int | None) -> Held | None:
        return next((held for held in self.cards if held.id == held_id), None)

    def carried_by(self, member: int) -> list[Held]:
        return [held for held in self.objects if held.carrier == member]


class Blow(Data):
    """One team's attack."""

    seat: int
    die: int
    quality: Quality
    strength: int


class Fight(Data):
    vampire: str
    strength: int
    """The fighters' total must be higher."""
    standing: list[int] = field(default_factory=list)
    """Who fights, from the Leader clockwise."""
    fled: list[int] = field(default_factory=list)
    blows: list[Blow] = field(default_factory=list)
    frenzied: list[int] = field(default_factory=list)
    """The held cards that have been paid for."""
    won: bool | None = None

    @property
    def total(self) -> int:
        return sum(blow.strength for blow in self.blows)

    def blow_of(self, seat: int) -> Blow | None:
        return next((blow for blow in self.blows if blow.seat == seat), None)


class World(Data):
    """All that is on the table. Only events change it."""

    teams: list[Team]
    piles: dict[Pile, list[str]]
    vampires: list[str]
    """The shuffled part of the Vampire deck."""
    lurking: list[str]
    """The vampires of locations that nobody has explored."""
    leader: int
    step: Step
    waiting: list[int] = field(default_factory=list)
    """Who has still to act in this step, in order."""
    day: int = 1
    turn: int = 0
    line: list[str] = field(default_factory=list)
    location: Pile = "street"
    """Where the group is today."""
    explored: list[Pile] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    """The Street's, newest last."""
    removed: list[str] = field(default_factory=list)
    """Events that have happened, in order."""
    in_force: list[str] = field(default_factory=list)
    """This turn's events."""
    returning: list[str] = field(default_factory=list)
    """Unbeaten vampires at the bottom of their deck, next first."""
    rebel: int | None = None
    """Who holds the Revolt card."""
    feuding: list[int] = field(default_factory=list)
    """The two players of this turn's Revolt."""
    fight: Fight | None = None
    winner: Side | None = None
    heroes: list[int] = field(default_factory=list)
    """The seat that won on points, or all that share the win."""

    @property
    def active(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def living(self) -> list[int]:
        """From the Leader clockwise."""
        teams = self.teams[self.leader :] + self.teams[: self.leader]
        return [team.seat for team in teams if team.blood > 0]


class State(Data):
    world: World
    dice: Dice
    last_id: int = FIRST_ID - 1
    next_cards: list[str] = field(default_factory=list)
    """Cards to draw before any other in their pile, for lessons and tests."""
