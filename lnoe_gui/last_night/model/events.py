"""Everything that can happen. Animation, sound, log and saves all read this one stream."""

from typing import Literal

from lnoe_gui.board.section import Record
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.last_night.model.state import Bout, Effect, Side, Step, Token, Upgrade

Outcome = Literal["hero-wounded", "fended-off", "zombie-wounded", "slain", "cancelled"]


class Spot(Record, frozen=True):
    """Somewhere a card can be."""

    pile: Literal["deck", "discard", "hand", "peek", "table", "item", "play", "gone"]
    owner: int = -1
    """The seat of a hand or peek; the Hero that carries an item."""
    item: int = -1

    @property
    def is_hidden(self) -> bool:
        return self.pile in ("deck", "hand", "peek")


DECK = Spot("deck")
DISCARD = Spot("discard")
TABLE = Spot("table")
IN_PLAY = Spot("play")
GONE = Spot("gone")


class Event(BaseEvent, frozen=True):
    """Each subclass is a kind of event in Last Night on Earth."""


class TurnBegan(Event, frozen=True):
    side: Side
    round: int


class StepBegan(Event, frozen=True):
    step: Step
    active: int | None = None


class SunMoved(Event, frozen=True):
    sun: int


class Rolled(Event, frozen=True):
    side: Side
    faces: tuple[int, ...]
    purpose: str
    text: str = ""
    need: int = 0
    """The face from which each die succeeds, if there is one."""
    figure: int | None = None
    rule: str = ""

    undo_barrier = "Dice have been rolled"


class Placed(Event, frozen=True):
    figure: int
    side: Side
    kind: str
    seat: int
    zone: int
    health: int = 1
    rule: str = ""
    replaces: int | None = None
    wounds: int = 0


class HeroDrawn(Event, frozen=True):
    """An unused Hero's sheet goes to a seat. Its figure is placed next."""

    kind: str
    seat: int

    undo_barrier = "A Hero has been drawn"


class Moved(Event, frozen=True):
    figure: int
    path: tuple[int, ...]
    """The zones entered, in order."""


class Marked(Event, frozen=True):
    figure: int
    mark: str


class Wounded(Event, frozen=True):
    figure: int
    by: int | None = None
    rule: str = ""


class WoundPrevented(Event, frozen=True):
    figure: int
    rule: str


class Healed(Event, frozen=True):
    figure: int
    wounds: int
    rule: str


class Removed(Event, frozen=True):
    figure: int
    killed: bool
    by: int | None = None
    rule: str = ""


class Searched(Event, frozen=True):
    figure: int
    site: int
    pick_up: bool = False
    at_random: bool = False

    @property
    def undo_barrier(self) -> str:
        return "A card has been drawn" if self.at_random else ""


class CardMoved(Event, frozen=True):
    side: Side
    card: str
    source: Spot
    target: Spot
    rule: str = ""
    face_up: bool = False

    @property
    def is_secret(self) -> bool:
        """Whether only the card's own side sees it."""
        return self.source.is_hidden and self.target.is_hidden and not self.face_up

    @property
    def undo_barrier(self) -> str:
        if self.source.pile == "deck":
            return "A card has been drawn"
        return "A card has been shown" if self.source.is_hidden else ""


class Shuffled(Event, frozen=True):
    side: Side
    discards: bool = False
    """Whether the whole discard pile went in first."""

    undo_barrier = "A deck has been shuffled"


class CardPlayed(Event, frozen=True):
    card: str
    seat: int
    text: str = ""
    target: int | None = None
    site: int | None = None


class CardCancelled(Event, frozen=True):
    card: str
    rule: str


class Used(Event, frozen=True):
    """An item, an ability or an upgrade. The Zombies' upgrades are on no figure."""

    figure: int | None
    rule: str
    text: str = ""


class ShotFired(Event, frozen=True):
    figure: int
    card: str
    zone: int
    target: int | None = None


class EffectBegan(Event, frozen=True):
    effect: Effect


class EffectEnded(Event, frozen=True):
    effect: Effect


class FightBegan(Event, frozen=True):
    bout: Bout


class BoutChanged(Event, frozen=True):
    bout: Bout
    rule: str
    text: str
    rolled: tuple[int, ...] = ()
    """The dice that were added or re-rolled."""


class FightEnded(Event, frozen=True):
    bout: Bout
    outcome: Outcome
    text: str


class TokenPlaced(Event, frozen=True):
    token: Token
    text: str = ""


class TokenRemoved(Event, frozen=True):
    token: Token
    text: str = ""


class TokenTurned(Event, frozen=True):
    """A face-down token is shown, and leaves the board."""

    token: Token
    figure: int
    face: str
    text: str

    undo_barrier = "A token has been turned over"


class Exploded(Event, frozen=True):
    zone: int
    rule: str


class ExperienceChanged(Event, frozen=True):
    owner: int
    change: int


class UpgradeGained(Event, frozen=True):
    upgrade: Upgrade

    undo_barrier = "A card has been drawn"


class UpgradeBoosted(Event, frozen=True):
    upgrade: Upgrade


class UpgradeLost(Event, frozen=True):
    upgrade: Upgrade


class UseSpent(Event, frozen=True):
    """One token comes off an item."""

    figure: int
    item: int


class Banked(Event, frozen=True):
    """Spawn points go onto a champion's card, or all come off as it is raised."""

    kind: str
    points: int
    raised: bool = False


class TraitGained(Event, frozen=True):
    """Every zombie of a kind has this ability from now on."""

    kind: str
    rule: str


class WeaponDrawn(Event, frozen=True):
    """A Grave Weapon is turned up. A zombie is chosen for it next."""

    card: str
    seat: int

    undo_barrier = "A card has been drawn"


class Armed(Event, frozen=True):
    figure: int
    card: str


class NightChanged(Event, frozen=True):
    """The sun moves back so many turns, or on if that is negative."""

    turns: int
    rule: str


class Noted(Event, frozen=True):
    """Something worth a line in the log that changes nothing on the table."""

    text: str
    side: Side
    rule: str = ""
    site: int | None = None


class GameEnded(Event, frozen=True):
    winner: Side
    text: str
