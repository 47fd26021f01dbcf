"""The terms in which a card value describes a card, an ability or a token."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lnoe_gui.ai.last_night.estimates.fight_odds import Trick

FULLY = 99
"""As an amount: every wound, or every zombie."""


class Role(Enum):
    """What a card is for, besides changing Fight Dice and cancelling."""

    SEIZE = auto()
    """Worth using whenever it is pressing."""
    HEAL = auto()
    SHIELD = auto()
    FINISH = auto()
    DRAW = auto()
    RESTOCK = auto()
    RELOAD = auto()
    CHARGE = auto()
    REST = auto()
    REARM = auto()
    SCAVENGE = auto()
    DASH = auto()
    SURGE = auto()
    FRENZY = auto()
    HINDER = auto()
    SPAWN = auto()
    TRIP = auto()
    ALWAYS = auto()
    """Worth using whenever it can be."""
    PASSIVE = auto()
    """It has no use to weigh, or none outside a fight."""
    TASK = auto()
    """A move action that an objective asks for."""
    CLUE = auto()
    """A token that is worth a turn only while the Heroes are looking for something."""
    FETCH = auto()
    DIG = auto()
    NURSE = auto()
    TRAIN = auto()
    TEACH = auto()
    GUIDE = auto()
    VAULT = auto()
    """It lets a Hero cross walls."""
    POUR = auto()
    IGNITE = auto()
    SPRAY = auto()
    CURSE = auto()
    SUMMON = auto()
    BANISH = auto()
    REDRAW = auto()
    RECALL = auto()
    THROW = auto()
    POKE = auto()
    AIM = auto()
    RECKLESS = auto()
    LOOT = auto()
    """A token that gives a Search to a Hero who ends a move on it."""
    RAID = auto()
    READ = auto()
    SHELVE = auto()
    DISARM = auto()
    UNEARTH = auto()
    ARM = auto()


class Blow(Enum):
    """What a Zombie card does that its role does not tell the planner."""

    PART = auto()
    """Heroes who share a zone lose their turn."""
    SACRIFICE = auto()
    LOCK = auto()
    JAM = auto()
    TAKE_OVER = auto()
    SURPRISE = auto()
    REFILL = auto()


class Shot(NamedTuple):
    hits: float
    empties: float
    whole_zone: bool = False
    kills: bool = False
    """Outright, whatever health the zombie has."""
    friendly_fire: float = 0.0


@dataclass(frozen=True)
class CardValue:
    worth: float = 0.0
    """Of holding it, in zombies killed."""
    role: Role | None = None
    amount: int = 0
    """Wounds healed, or cards drawn or returned."""
    trick: Trick | None = None
    shot: Shot | None = None
    slays_on: int = 0
    breaks: float = 0.0
    """The chance that a use costs the item."""
    cancels: float = 0.0
    """The chance that it stops any Zombie card."""
    costs_a_wound: bool = False
    lasts_on: str = ""
    fetches: str = ""
    tends: bool = False
    menace: float = 0.0
    """What a Zombie card costs the Heroes if it is let through."""
    blow: Blow | None = None
    mills: int = 0
    drains: int = 0
    """The Hero cards that it discards each turn."""
    preys_on: str = ""
    """The keyword of the items without which a Zombie card is idle."""
    needs: str = ""
    """The keyword of another item that its Hero must carry to use it."""
    calls_off: float = 0.0
    """The chance that it ends a fight."""
    dooms: bool = False
    """The Hero that it is on dies of its next wound. A zombie passes it on by dying."""
    ferocity: float = 0.0
    """The wounds that a zombie's power adds to a fight, or the zombies that a token hides."""
    soaks: float = 0.0
    """The chance that its figure ignores a wound."""
    works: float = 1.0
    """The chance that using it does anything."""
    stride: int = 0
    """The steps that it adds to a move."""
    aura: int | None = None
    """The range within which its figure changes the dice of others."""
    turns: float = 0.0
    """The chance that its zombie's wound is as good as a death."""
    bursts: bool = False
    """Its zombie explodes when killed."""
    hastens: bool = False
    festers: bool = False
    """It goes on wounding its Hero until that Hero is healed."""
    ends_on_a_win: bool = False

    @property
    def slays(self) -> bool:
        """Whether it kills outright, whatever health the zombie has."""
        return bool(
            self.slays_on or (self.shot and self.shot.kills) or (self.trick and self.trick.lethal)
        )

    def firepower(self, health: int) -> float:
        """The wounds that it can be expected to deal, in all, to zombies with so much health."""
        wounds = health if self.slays else 1
        if self.shot:
            return wounds * self.shot.hits / max(1 / 5, self.shot.empties)
        return 0.8 * wounds if self.slays else 0.3 * bool(self.trick)
