"""What `normal` knows of particular cards, abilities and objectives. No other module names one.

These are a player's estimates, not rules. What is missing here is judged by looking ahead.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from lnoe_gui.ai.last_night.tricks import Change, Trick
from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Side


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


class Shot(NamedTuple):
    hits: float
    empties: float
    whole_zone: bool = False


@dataclass(frozen=True)
class Lore:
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
    mills: int = 0
    preys_on: str = ""
    """The keyword of the items without which a Zombie card is idle."""


_FULLY = 99
_ONE_MORE = Trick(Change.ADD_HERO_DIE)
_ZOMBIE_REROLLS = Trick(Change.REROLL_ZOMBIE)

LORE: dict[str, Lore] = {
    # Items
    "revolver": Lore(1.2, shot=Shot(1 / 2, 1 / 6)),
    "pump-shotgun": Lore(1.2, shot=Shot(2 / 3, 1 / 3, whole_zone=True)),
    "signal-flare": Lore(0.55, shot=Shot(5 / 6, 1)),
    "ammo": Lore(0.9, Role.RELOAD),
    "chainsaw": Lore(1.3, trick=Trick(Change.ADD_HERO_DIE, lethal=True, forfeit=1.0)),
    "meat-cleaver": Lore(0.8, slays_on=6),
    "baseball-bat": Lore(0.6, trick=Trick(Change.ADD_HERO_DIE, again=2 / 3), breaks=1 / 3),
    "welding-torch": Lore(0.4, trick=Trick(Change.REROLL_ONE, again=2 / 3), breaks=1 / 3),
    "pitchfork": Lore(0.35, trick=Trick(Change.REROLL_ANY), breaks=1 / 3),
    "crowbar": Lore(0.25, trick=Trick(Change.WIN_TIE), breaks=1 / 3),
    "fire-axe": Lore(0.25, breaks=1 / 2),
    "torch": Lore(0.15, trick=_ZOMBIE_REROLLS, breaks=1),
    "keys": Lore(0.7, Role.DRAW, 2),
    "first-aid-kit": Lore(0.5, Role.HEAL, _FULLY),
    # Hero events
    "recovery": Lore(0.45, Role.HEAL, 1),
    "doc-brody": Lore(0.55, Role.HEAL, _FULLY),
    "just-a-scratch": Lore(0.55, Role.SHIELD),
    "get-back-you-devils": Lore(0.55, Role.FINISH),
    "faith": Lore(0.25, trick=_ONE_MORE, lasts_on="Holy"),
    "at-last": Lore(0.1),
    "mr-hyde": Lore(0.45),
    "farmer-sty": Lore(0.4, Role.SEIZE),
    "principal-gomez": Lore(0.45, trick=_ZOMBIE_REROLLS, cancels=1),
    "jeb": Lore(0.45, trick=_ONE_MORE, cancels=1),
    "deputy-taylor": Lore(0.35, Role.RESTOCK, 3),
    # Abilities and places
    "youth": Lore(role=Role.REST),
    "man-of-action": Lore(role=Role.REARM, fetches="revolver"),
    "strength-of-spirit": Lore(cancels=2 / 3, costs_a_wound=True),
    "blitz": Lore(role=Role.CHARGE),
    "lucky": Lore(trick=_ZOMBIE_REROLLS),
    "first-aid": Lore(tends=True),
    "junkyard": Lore(role=Role.SCAVENGE),
    # Zombie events
    "uuuurrrggghh": Lore(0.3, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=2)),
    "undead-hate-the-living": Lore(0.28, trick=Trick(Change.REROLL_ANY)),
    "braaains": Lore(0.24, trick=Trick(Change.RAISE_ZOMBIE)),
    "shamble": Lore(0.23, Role.DASH, menace=0.3),
    "relentless-advance": Lore(0.23, Role.SURGE, menace=0.3),
    "cornered": Lore(0.25, Role.FRENZY, menace=0.4),
    "lights-out": Lore(0.1, Role.HINDER, menace=0.25),
    "theres-too-many": Lore(0.15, Role.SPAWN, menace=0.1),
    "resilient": Lore(0.6, Role.SEIZE, menace=1.0, preys_on="Gun"),
    "loss-of-faith": Lore(0.18, Role.SEIZE, menace=0.3, preys_on="Hand Weapon"),
    "trip": Lore(0.1, Role.TRIP, menace=0.1),
    # Zombie cards that play at once
    "my-god-theyve-taken-the": Lore(menace=0.35),
    "oh-the-horror": Lore(menace=0.4),
    "surprise-attack": Lore(menace=0.3),
    "new-spawning-pit": Lore(menace=0.05),
    "a-town-overrun": Lore(menace=0.3, mills=10),
    "heavy-rain": Lore(menace=0.4),
}

BODY_COUNTS: dict[str, Side] = {"kill-zombies": ZOMBIES, "kill-heroes": HEROES}
"""The objectives that count the dead, and whose dead they count."""


@cache
def lore_of(card: str) -> Lore:
    """What is known of a card, or else a guess from its printed data."""
    if card in LORE:
        return LORE[card]
    rule = all_rules()[card]
    if rule.side == ZOMBIES:
        return Lore(0.2, menace=0.4)
    if rule.reach:
        return Lore(0.9, shot=Shot(1 / 2, 1 / 6))
    if rule.counts_as_weapon:
        return Lore(0.5)
    return Lore(0.3 if rule.kind in ("item", "event") else 0.0)
