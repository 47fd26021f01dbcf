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


class _Draw(BaseEvent, frozen=True):
    @property
    def undo_barrier(self) -> str:
        return "A card has been revealed"


class _Roll(BaseEvent, frozen=True):
    @property
    def undo_barrier(self) -> str:
        return "The die has been rolled"


class StepBegan(BaseEvent, frozen=True):
    """A step begins, or passes to the next seat."""

    step: Step
    waiting: tuple[int, ...] = ()


class MissionChosen(BaseEvent, frozen=True):
    seat: int
    mission: str
    spare: str


class TurnBegan(BaseEvent, frozen=True):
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


class Reshuffled(BaseEvent, frozen=True):
    """The Street's discards become its deck."""


class LineCleared(BaseEvent, frozen=True):
    cards: tuple[tuple[str, Pile], ...] = ()
    """Each with its home. The Street's go to its discards."""


class Explored(BaseEvent, frozen=True):
    seat: int
    location: Pile
    woken: tuple[str, ...] = ()
    """The vampires that are shuffled into their deck."""


class Gained(BaseEvent, frozen=True):
    seat: int
    held: int
    card: str
    slot: int
    survivor: bool = False


class Lost(BaseEvent, frozen=True):
    seat: int
    held: int
    card: str
    home: Pile
    cause: LossCause


class Equipped(BaseEvent, frozen=True):
    seat: int
    carriers: tuple[int, ...]
    """For each of the team's objects, in order."""
    by_hand: bool = False


class Rested(BaseEvent, frozen=True):
    seat: int


class BloodChanged(BaseEvent, frozen=True):
    seat: int
    amount: int
    total: int
    cause: BloodCause


class Died(BaseEvent, frozen=True):
    seat: int
    cause: BloodCause


class RevoltTaken(BaseEvent, frozen=True):
    seat: int


class Revolted(BaseEvent, frozen=True):
    """The victim's loss follows."""

    seat: int
    victim: int


class DayAdvanced(BaseEvent, frozen=True):
    day: int
    """31 is the sunrise."""
    days: int = 1


class FeedingBegan(BaseEvent, frozen=True):
    day: int


class Fed(BaseEvent, frozen=True):
    seat: int
    cost: int = 0
    meal: str = ""


class LeaderPassed(BaseEvent, frozen=True):
    seat: int


class VampireAppeared(_Draw, frozen=True):
    card: str
    strength: int


class QuietNight(BaseEvent, frozen=True):
    """No vampire is left in the deck."""


class FleeRolled(_Roll, frozen=True):
    seat: int
    die: int
    bonus: int
    to_beat: int


class Fled(BaseEvent, frozen=True):
    seat: int


class Stood(BaseEvent, frozen=True):
    seat: int
    cause: StandCause


class Attacked(_Roll, frozen=True):
    seat: int
    die: int
    quality: Quality
    strength: int
    parts: tuple[Part, ...] = ()


class Frenzied(BaseEvent, frozen=True):
    seat: int
    held: int
    card: str
    strength: int


class FightDecided(BaseEvent, frozen=True):
    vampire: str
    won: bool
    total: int
    strength: int


class Bitten(BaseEvent, frozen=True):
    """The losses follow."""

    seat: int
    vampire: str


class FightEnded(BaseEvent, frozen=True):
    vampire: str
    keeper: int | None = None
    """Who keeps the trophy. With nobody, the vampire goes under its deck."""


class GameEnded(BaseEvent, frozen=True):
    winner: Side
    heroes: tuple[int, ...] = ()
    missions: tuple[str, ...] = ()
    """By seat. They are public now."""


Event = (
    StepBegan
    | MissionChosen
    | TurnBegan
    | Revealed
    | EventDrawn
    | Reshuffled
    | LineCleared
    | Explored
    | Gained
    | Lost
    | Equipped
    | Rested
    | BloodChanged
    | Died
    | RevoltTaken
    | Revolted
    | DayAdvanced
    | FeedingBegan
    | Fed
    | LeaderPassed
    | VampireAppeared
    | QuietNight
    | FleeRolled
    | Fled
    | Stood
    | Attacked
    | Frenzied
    | FightDecided
    | Bitten
    | FightEnded
    | GameEnded
)
