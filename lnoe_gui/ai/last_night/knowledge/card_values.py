"""What `normal` knows of particular cards, abilities and tokens. No other module names one.

These are a player's estimates, not rules. What is missing here is judged by looking ahead.
"""

from functools import cache

from lnoe_gui.ai.last_night.estimates.fight_odds import DOUBLES, Change, Trick
from lnoe_gui.ai.last_night.knowledge.card_roles import Lore, Role, Shot
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import ZOMBIES

__all__ = ["LORE", "Lore", "Role", "Shot", "lore_of"]

_FULLY = 99
_ONE_MORE = Trick(Change.ADD_HERO_DIE)
_ZOMBIE_REROLLS = Trick(Change.REROLL_ZOMBIE)

LORE: dict[str, Lore] = {
    # Items
    "revolver": Lore(1.2, shot=Shot(1 / 2, 1 / 6)),
    "pump-shotgun": Lore(1.2, shot=Shot(2 / 3, 1 / 3, whole_zone=True)),
    "signal-flare": Lore(0.55, shot=Shot(5 / 6, 1, kills=True)),
    "ammo": Lore(0.9, Role.RELOAD, needs="Gun"),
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
    "hunting-rifle": Lore(1.9, shot=Shot(2 / 3, 1 / 6)),
    "nail-gun": Lore(0.8, shot=Shot(2 / 3, 1 / 4)),
    "dynamite": Lore(0.8, shot=Shot(5 / 6, 1, True, True, friendly_fire=1 / 3), needs="Fire"),
    "pickaxe": Lore(1.4, slays_on=6),
    "hatchet": Lore(0.6, trick=Trick(Change.RAISE_HERO), breaks=1 / 6),
    "gasoline": Lore(0.3, Role.POUR),
    "lighter": Lore(0.12),
    "climbing-rope": Lore(0.15),
    "bandages": Lore(0.6, Role.HEAL, 1),
    "old-betsy": Lore(0.3, Role.SEIZE),
    "fire-extinguisher": Lore(0.45, Role.SPRAY, calls_off=1),
    "crossbow": Lore(1.3, shot=Shot(1 / 3, 0)),
    "garden-shears": Lore(0.6, slays_on=DOUBLES),
    "fence-post": Lore(0.15, Role.POKE),
    "flashlight": Lore(0.6, Role.REDRAW),
    "prayer-beads": Lore(0.3, breaks=1),
    "rusty-keys": Lore(0.7, Role.DRAW, 2),
    "painkillers": Lore(0.6, Role.SHIELD),
    "duct-tape": Lore(0.3, Role.RELOAD, needs="Hand Weapon"),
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
    "just-what-i-needed": Lore(0.45, Role.FETCH),
    "heroic-resolve": Lore(0.15, Role.PASSIVE, trick=_ONE_MORE),
    "heros-rage": Lore(0.15, Role.PASSIVE, trick=Trick(Change.ADD_HERO_DIE, lethal=True)),
    "blocked-windows": Lore(0.2, Role.SEIZE),
    "escape-through-the-window": Lore(0.2, Role.VAULT),
    "close-call": Lore(0.3, Role.SHIELD),
    "hard-lesson": Lore(0.25, Role.TEACH),
    "last-stand": Lore(0.2, trick=Trick(Change.ADD_HERO_DIE, amount=2)),
    "ranger-dunn": Lore(0.3, Role.GUIDE),
    "catch": Lore(0.1, Role.THROW, 3),
    "packer-the-gym-teacher": Lore(0.5, calls_off=1),
    "miss-alder": Lore(0.4, Role.RECALL),
    "restore-order": Lore(0.3, Role.AIM, lasts_on="Law Enforcement"),
    "back-to-back": Lore(0.1, Role.PASSIVE, trick=_ONE_MORE),
    "adrenaline": Lore(0.55, Role.SHIELD, stride=2),
    # Abilities and places
    "youth": Lore(role=Role.REST),
    "man-of-action": Lore(role=Role.REARM, fetches="revolver"),
    "strength-of-spirit": Lore(cancels=2 / 3, costs_a_wound=True),
    "blitz": Lore(role=Role.CHARGE),
    "lucky": Lore(trick=_ZOMBIE_REROLLS),
    "first-aid": Lore(tends=True),
    "junkyard": Lore(role=Role.SCAVENGE),
    "dig-deeper": Lore(role=Role.DIG),
    "redemption": Lore(calls_off=1 / 3),
    "intuition": Lore(soaks=1 / 6),
    "hide": Lore(calls_off=1 / 2),
    "beauty": Lore(aura=0),
    "brawling": Lore(cancels=1 / 2),
    "spur-them-on": Lore(aura=0),
    "reckless": Lore(role=Role.RECKLESS),
    "scrapper": Lore(trick=Trick(Change.REROLL_ONE)),
    "self-aid": Lore(role=Role.NURSE, amount=1, works=1 / 2),
    "supermarket": Lore(role=Role.RAID, amount=2, mills=3),
    "antique-shop": Lore(role=Role.SHELVE, amount=2),
    "library": Lore(role=Role.READ),
    # Tokens, and what objectives offer
    "gas": Lore(role=Role.IGNITE),
    "number": Lore(role=Role.CLUE),
    "truck": Lore(role=Role.TASK),
    "plane": Lore(role=Role.TASK),
    "destroy-pits": Lore(role=Role.TASK),
    "salvage": Lore(role=Role.ALWAYS),
    "burn-the-manor": Lore(role=Role.TASK),
    "free-search": Lore(role=Role.LOOT),
    # The fifth Hero is counted as two Searches.
    "exploration": Lore(role=Role.LOOT, works=0.9, ferocity=0.2),
    # Upgrades and champions
    "experience": Lore(role=Role.TRAIN),
    "brawler": Lore(trick=Trick(Change.REROLL_ONE)),
    "watchful": Lore(cancels=1 / 3),
    "scrounger": Lore(role=Role.REARM),
    "field-medic": Lore(role=Role.NURSE, amount=1),
    "fury": Lore(role=Role.TRAIN),
    "endless-hunger": Lore(0.5, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=3)),
    "rising-tide": Lore(0.3, Role.SEIZE),
    "lurch-forward": Lore(1.5, Role.SURGE, _FULLY),
    "unfeeling": Lore(0.3, Role.SEIZE),
    "grasping-hands": Lore(0.2, Role.TRIP),
    "relentless": Lore(ferocity=0.25),
    "behemoth-chainsaw": Lore(ferocity=0.45),
    "hulking": Lore(soaks=1 / 2),
    # The Grave Dead, each worth so many ordinary zombies
    "grave-dead": Lore(role=Role.UNEARTH),
    "very-rotten": Lore(1.7, soaks=1 / 2),
    "brainthirsty": Lore(1.8),
    "freshly-dead": Lore(2.0),
    "ravenous": Lore(1.6, ferocity=0.19),
    "pack-mentality": Lore(2.0),
    "carrier": Lore(2.0, turns=1 / 3),
    # Grave Weapons. Their worth is that of the average one, in ordinary zombies.
    "grave-weapons": Lore(1.3, Role.ARM),
    "barbed-wire": Lore(ferocity=0.12),
    "bloated-body": Lore(soaks=2 / 3),
    "blood-spray": Lore(menace=1.3, dooms=True),
    "crawling-torso": Lore(ferocity=0.15, hastens=True),
    "explosive": Lore(bursts=True),
    "machete": Lore(ferocity=0.29),
    "old-pitchfork": Lore(ferocity=0.17),
    "recently-dead": Lore(hastens=True),
    "rusty-axe": Lore(ferocity=0.25),
    "sickle": Lore(trick=Trick(Change.REROLL_ONE), ferocity=0.35),
    "stench-of-death": Lore(aura=2),
    # Zombie events
    "uuuurrrggghh": Lore(0.3, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=2)),
    "undead-hate-the-living": Lore(0.28, trick=Trick(Change.REROLL_ANY)),
    "braaains": Lore(0.24, trick=Trick(Change.RAISE_ZOMBIE)),
    "shamble": Lore(0.23, Role.DASH, menace=0.3),
    "relentless-advance": Lore(0.23, Role.SURGE, 3, menace=0.3),
    "cornered": Lore(0.25, Role.FRENZY, menace=0.4),
    "lights-out": Lore(0.1, Role.HINDER, menace=0.25),
    "theres-too-many": Lore(0.15, Role.SPAWN, menace=0.1),
    "resilient": Lore(0.6, Role.SEIZE, menace=1.0, preys_on="Gun"),
    "loss-of-faith": Lore(0.18, Role.SEIZE, menace=0.3, preys_on="Hand Weapon"),
    "trip": Lore(0.1, Role.TRIP, menace=0.1),
    "this-cant-be-happening": Lore(0.3, Role.CURSE, menace=0.6),
    "ive-got-to-get-to-the": Lore(0.3, Role.CURSE, menace=0.6),
    "overconfidence": Lore(0.2, Role.CURSE, menace=0.4),
    "teen-angst": Lore(0.1, Role.CURSE, menace=0.1),
    "haunted-by-the-past": Lore(0.1, Role.CURSE, menace=0.1),
    "i-dont-trust-em": Lore(0.1, Role.CURSE, menace=0.1),
    "i-feel-kinda-strange": Lore(0.35, Role.SEIZE, menace=1.3, dooms=True),
    "our-last-night": Lore(0.17, Role.SEIZE, menace=0.8),
    "bickering": Lore(0.2, Role.SEIZE, menace=0.8),
    "unnecessary-self-sacrifice": Lore(0.18, Role.SEIZE, menace=0.4),
    "locked-door": Lore(0.24, Role.SEIZE, menace=0.3),
    "my-god-hes-a-zombie": Lore(0.25, Role.SUMMON, menace=0.3),
    "from-the-trees": Lore(0.2, Role.SUMMON, menace=0.15),
    "theres-no-time-leave-it": Lore(0.12, Role.BANISH, menace=0.2),
    "spilled-lantern": Lore(0.15, Role.IGNITE, menace=0.3),
    "tangled-roots": Lore(0.18, Role.TRIP, menace=0.1),
    "smell-of-blood": Lore(0.15, Role.ALWAYS, menace=0.15),
    "blood-frenzy": Lore(0.24, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=3)),
    "dragged-down": Lore(0.24, trick=Trick(Change.LOWER_HERO)),
    "despair": Lore(0.3, Role.CURSE, menace=0.6, ends_on_a_win=True),
    "bitten": Lore(0.25, Role.SEIZE, menace=0.8, festers=True),
    "knocked-away": Lore(0.22, Role.DISARM, menace=0.8),
    "its-stuck": Lore(0.2, trick=Trick(Change.ADD_ZOMBIE_DICE), preys_on="Hand Weapon"),
    "scratch-and-claw": Lore(0.29, trick=Trick(Change.REROLL_ZOMBIE, amount=2)),
    "fighting-instincts": Lore(0.24, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=2)),
    "caught-off-guard": Lore(0.28, Role.SEIZE, menace=0.4),
    "the-line-is-dead": Lore(0.1, Role.CURSE, menace=0.15),
    "catfight": Lore(0.1, Role.SEIZE, menace=0.8),
    "rats-in-the-walls": Lore(0.28, Role.SEIZE, menace=0.4),
    "they-keep-coming": Lore(0.25, Role.ALWAYS, menace=0.2),
    "playing-dead": Lore(0.35, Role.SEIZE, menace=0.6),
    # Zombie cards that play at once
    "my-god-theyve-taken-the": Lore(menace=0.35),
    "oh-the-horror": Lore(menace=0.4),
    "surprise-attack": Lore(menace=0.3),
    "new-spawning-pit": Lore(menace=0.05),
    "a-town-overrun": Lore(menace=0.3, mills=10),
    "heavy-rain": Lore(menace=0.4),
    "living-nightmare": Lore(menace=0.6, drains=1),
    "night-that-never-ends": Lore(menace=0.1),
    "rotten-bodies": Lore(menace=0.05),
    "wildfire": Lore(menace=0.15),
    "thick-fog": Lore(menace=0.3),
}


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
