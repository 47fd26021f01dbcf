"""Everything that can happen. Saves store events, so names and fields are a format."""

from typing import Literal

from lnoe_gui.board.section import Record
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.noches.cards import Pile
from lnoe_gui.noches.state import Quality, Side, Step

BloodCause = Literal[
    "cost", "rest", "reward", "bite", "feeding", "event", "frenzy", "revolt", "life-card"
]
LossCause = Literal[
    "no-room", "unfed", "sacrificed", "used", "broken", "spoiled", "revolt", "death"
]
StandCause = Literal["leader", "chose", "caught", "no-escape", "revolt", "too-fast"]


class Part(Record, frozen=True):
    """One line of a sum."""

    label: str
    amount: int


class Event(BaseEvent, frozen=True):
    """Each subclass is a kind of event in Noches de Sangre."""


class _Draw(Event, frozen=True):
    undo_barrier = "A card has been revealed"


class _Roll(Event, frozen=True):
    undo_barrier = "The die has been rolled"


class StepBegan(Event, frozen=True):
    """A step begins, or passes to the next seat."""

    step: Step
    waiting: tuple[int, ...] = ()


class MissionChosen(Event, frozen=True):
    seat: int
    mission: str
    spare: str


class TurnBegan(Event, frozen=True):
    turn: int
    day: int
    leader: int


class Revealed(_Draw, frozen=True):
    """A card joins the end of the Central Line."""

    card: str
    pile: Pile
    slot: int


class EventDrawn(_Draw, frozen=True):
    card: str
    pile: Pile


class Reshuffled(Event, frozen=True):
    """The Street's discards become its deck."""


class LineCleared(Event, frozen=True):
    cards: tuple[tuple[str, Pile], ...] = ()
    """Each with its home. The Street's go to its discards."""


class Explored(Event, frozen=True):
    seat: int
    location: Pile
    woken: tuple[str, ...] = ()
    """The vampires that are shuffled into their deck."""


class Gained(Event, frozen=True):
    seat: int
    held: int
    card: str
    slot: int
    survivor: bool = False


class Lost(Event, frozen=True):
    seat: int
    held: int
    card: str
    home: Pile
    cause: LossCause


class Equipped(Event, frozen=True):
    seat: int
    carriers: tuple[int, ...]
    """For each of the team's objects, in order."""
    by_hand: bool = False


class Rested(Event, frozen=True):
    seat: int


class BloodChanged(Event, frozen=True):
    seat: int
    amount: int
    total: int
    cause: BloodCause


class Died(Event, frozen=True):
    seat: int
    cause: BloodCause


class RevoltTaken(Event, frozen=True):
    seat: int


class Revolted(Event, frozen=True):
    """The victim's loss follows."""

    seat: int
    victim: int


class DayAdvanced(Event, frozen=True):
    day: int
    """31 is the sunrise."""
    days: int = 1


class FeedingBegan(Event, frozen=True):
    day: int


class Fed(Event, frozen=True):
    seat: int
    cost: int = 0
    meal: str = ""


class LeaderPassed(Event, frozen=True):
    seat: int


class VampireAppeared(_Draw, frozen=True):
    card: str
    strength: int


class QuietNight(Event, frozen=True):
    """No vampire is left in the deck."""


class FleeRolled(_Roll, frozen=True):
    seat: int
    die: int
    bonus: int
    to_beat: int


class Fled(Event, frozen=True):
    seat: int


class Stood(Event, frozen=True):
    seat: int
    cause: StandCause


class Attacked(_Roll, frozen=True):
    seat: int
    die: int
    quality: Quality
    strength: int
    parts: tuple[Part, ...] = ()


class Frenzied(Event, frozen=True):
    seat: int
    held: int
    card: str
    strength: int


class FightDecided(Event, frozen=True):
    vampire: str
    won: bool
    total: int
    strength: int


class Bitten(Event, frozen=True):
    """The losses follow."""

    seat: int
    vampire: str


class FightEnded(Event, frozen=True):
    vampire: str
    keeper: int | None = None
    """Who keeps the trophy. With nobody, the vampire goes under its deck."""


class GameEnded(Event, frozen=True):
    winner: Side
    heroes: tuple[int, ...] = ()
    missions: tuple[str, ...] = ()
    """By seat. They are public now."""
