"""What `normal` knows of particular cards, abilities and tokens. No other module names one.

These are a player's estimates, not rules. What is missing here is judged by looking ahead.
"""

from functools import cache

from lnoe_gui.ai.last_night.estimates.fight_odds import DOUBLES, Change, Trick
from lnoe_gui.ai.last_night.knowledge.card_roles import CardValue, Role, Shot
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import ZOMBIES

__all__ = ["CARD_VALUES", "CardValue", "Role", "Shot", "value_of"]

_FULLY = 99
_ONE_MORE = Trick(Change.ADD_HERO_DIE)
_ZOMBIE_REROLLS = Trick(Change.REROLL_ZOMBIE)

CARD_VALUES: dict[str, CardValue] = {
    # Items
    "revolver": CardValue(1.2, shot=Shot(1 / 2, 1 / 6)),
    "pump-shotgun": CardValue(1.2, shot=Shot(2 / 3, 1 / 3, whole_zone=True)),
    "signal-flare": CardValue(0.55, shot=Shot(5 / 6, 1, kills=True)),
    "ammo": CardValue(0.9, Role.RELOAD, needs="Gun"),
    "chainsaw": CardValue(1.3, trick=Trick(Change.ADD_HERO_DIE, lethal=True, forfeit=1.0)),
    "meat-cleaver": CardValue(0.8, slays_on=6),
    "baseball-bat": CardValue(0.6, trick=Trick(Change.ADD_HERO_DIE, again=2 / 3), breaks=1 / 3),
    "welding-torch": CardValue(0.4, trick=Trick(Change.REROLL_ONE, again=2 / 3), breaks=1 / 3),
    "pitchfork": CardValue(0.35, trick=Trick(Change.REROLL_ANY), breaks=1 / 3),
    "crowbar": CardValue(0.25, trick=Trick(Change.WIN_TIE), breaks=1 / 3),
    "fire-axe": CardValue(0.25, breaks=1 / 2),
    "torch": CardValue(0.15, trick=_ZOMBIE_REROLLS, breaks=1),
    "keys": CardValue(0.7, Role.DRAW, 2),
    "first-aid-kit": CardValue(0.5, Role.HEAL, _FULLY),
    "hunting-rifle": CardValue(1.9, shot=Shot(2 / 3, 1 / 6)),
    "nail-gun": CardValue(0.8, shot=Shot(2 / 3, 1 / 4)),
    "dynamite": CardValue(0.8, shot=Shot(5 / 6, 1, True, True, friendly_fire=1 / 3), needs="Fire"),
    "pickaxe": CardValue(1.4, slays_on=6),
    "hatchet": CardValue(0.6, trick=Trick(Change.RAISE_HERO), breaks=1 / 6),
    "gasoline": CardValue(0.3, Role.POUR),
    "lighter": CardValue(0.12),
    "climbing-rope": CardValue(0.15),
    "bandages": CardValue(0.6, Role.HEAL, 1),
    "old-betsy": CardValue(0.3, Role.SEIZE),
    "fire-extinguisher": CardValue(0.45, Role.SPRAY, calls_off=1),
    "crossbow": CardValue(1.3, shot=Shot(1 / 3, 0)),
    "garden-shears": CardValue(0.6, slays_on=DOUBLES),
    "fence-post": CardValue(0.15, Role.POKE),
    "flashlight": CardValue(0.6, Role.REDRAW),
    "prayer-beads": CardValue(0.3, breaks=1),
    "rusty-keys": CardValue(0.7, Role.DRAW, 2),
    "painkillers": CardValue(0.6, Role.SHIELD),
    "duct-tape": CardValue(0.3, Role.RELOAD, needs="Hand Weapon"),
    # Hero events
    "recovery": CardValue(0.45, Role.HEAL, 1),
    "doc-brody": CardValue(0.55, Role.HEAL, _FULLY),
    "just-a-scratch": CardValue(0.55, Role.SHIELD),
    "get-back-you-devils": CardValue(0.55, Role.FINISH),
    "faith": CardValue(0.25, trick=_ONE_MORE, lasts_on="Holy"),
    "at-last": CardValue(0.1),
    "mr-hyde": CardValue(0.45),
    "farmer-sty": CardValue(0.4, Role.SEIZE),
    "principal-gomez": CardValue(0.45, trick=_ZOMBIE_REROLLS, cancels=1),
    "jeb": CardValue(0.45, trick=_ONE_MORE, cancels=1),
    "deputy-taylor": CardValue(0.35, Role.RESTOCK, 3),
    "just-what-i-needed": CardValue(0.45, Role.FETCH),
    "heroic-resolve": CardValue(0.15, Role.PASSIVE, trick=_ONE_MORE),
    "heros-rage": CardValue(0.15, Role.PASSIVE, trick=Trick(Change.ADD_HERO_DIE, lethal=True)),
    "blocked-windows": CardValue(0.2, Role.SEIZE),
    "escape-through-the-window": CardValue(0.2, Role.VAULT),
    "close-call": CardValue(0.3, Role.SHIELD),
    "hard-lesson": CardValue(0.25, Role.TEACH),
    "last-stand": CardValue(0.2, trick=Trick(Change.ADD_HERO_DIE, amount=2)),
    "ranger-dunn": CardValue(0.3, Role.GUIDE),
    "catch": CardValue(0.1, Role.THROW, 3),
    "packer-the-gym-teacher": CardValue(0.5, calls_off=1),
    "miss-alder": CardValue(0.4, Role.RECALL),
    "restore-order": CardValue(0.3, Role.AIM, lasts_on="Law Enforcement"),
    "back-to-back": CardValue(0.1, Role.PASSIVE, trick=_ONE_MORE),
    "adrenaline": CardValue(0.55, Role.SHIELD, stride=2),
    # Abilities and places
    "youth": CardValue(role=Role.REST),
    "man-of-action": CardValue(role=Role.REARM, fetches="revolver"),
    "strength-of-spirit": CardValue(cancels=2 / 3, costs_a_wound=True),
    "blitz": CardValue(role=Role.CHARGE),
    "lucky": CardValue(trick=_ZOMBIE_REROLLS),
    "first-aid": CardValue(tends=True),
    "junkyard": CardValue(role=Role.SCAVENGE),
    "dig-deeper": CardValue(role=Role.DIG),
    "redemption": CardValue(calls_off=1 / 3),
    "intuition": CardValue(soaks=1 / 6),
    "hide": CardValue(calls_off=1 / 2),
    "beauty": CardValue(aura=0),
    "brawling": CardValue(cancels=1 / 2),
    "spur-them-on": CardValue(aura=0),
    "reckless": CardValue(role=Role.RECKLESS),
    "scrapper": CardValue(trick=Trick(Change.REROLL_ONE)),
    "self-aid": CardValue(role=Role.NURSE, amount=1, works=1 / 2),
    "supermarket": CardValue(role=Role.RAID, amount=2, mills=3),
    "antique-shop": CardValue(role=Role.SHELVE, amount=2),
    "library": CardValue(role=Role.READ),
    # Tokens, and what objectives offer
    "gas": CardValue(role=Role.IGNITE),
    "number": CardValue(role=Role.CLUE),
    "truck": CardValue(role=Role.TASK),
    "plane": CardValue(role=Role.TASK),
    "destroy-pits": CardValue(role=Role.TASK),
    "salvage": CardValue(role=Role.ALWAYS),
    "burn-the-manor": CardValue(role=Role.TASK),
    "burn-place": CardValue(role=Role.TASK),
    "free-search": CardValue(role=Role.LOOT),
    # The fifth Hero is counted as two Searches.
    "exploration": CardValue(role=Role.LOOT, works=0.9, ferocity=0.2),
    # Upgrades and champions
    "experience": CardValue(role=Role.TRAIN),
    "brawler": CardValue(trick=Trick(Change.REROLL_ONE)),
    "watchful": CardValue(cancels=1 / 3),
    "scrounger": CardValue(role=Role.REARM),
    "field-medic": CardValue(role=Role.NURSE, amount=1),
    "fury": CardValue(role=Role.TRAIN),
    "endless-hunger": CardValue(0.5, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=3)),
    "rising-tide": CardValue(0.3, Role.SEIZE),
    "lurch-forward": CardValue(1.5, Role.SURGE, _FULLY),
    "unfeeling": CardValue(0.3, Role.SEIZE),
    "grasping-hands": CardValue(0.2, Role.TRIP),
    "relentless": CardValue(ferocity=0.25),
    "behemoth-chainsaw": CardValue(ferocity=0.45),
    "hulking": CardValue(soaks=1 / 2),
    # The Grave Dead, each worth so many ordinary zombies
    "grave-dead": CardValue(role=Role.UNEARTH),
    "very-rotten": CardValue(1.7, soaks=1 / 2),
    "brainthirsty": CardValue(1.8),
    "freshly-dead": CardValue(2.0),
    "ravenous": CardValue(1.6, ferocity=0.19),
    "pack-mentality": CardValue(2.0),
    "carrier": CardValue(2.0, turns=1 / 3),
    # Grave Weapons. Their worth is that of the average one, in ordinary zombies.
    "grave-weapons": CardValue(1.3, Role.ARM),
    "barbed-wire": CardValue(ferocity=0.12),
    "bloated-body": CardValue(soaks=2 / 3),
    "blood-spray": CardValue(menace=1.3, dooms=True),
    "crawling-torso": CardValue(ferocity=0.15, hastens=True),
    "explosive": CardValue(bursts=True),
    "machete": CardValue(ferocity=0.29),
    "old-pitchfork": CardValue(ferocity=0.17),
    "recently-dead": CardValue(hastens=True),
    "rusty-axe": CardValue(ferocity=0.25),
    "sickle": CardValue(trick=Trick(Change.REROLL_ONE), ferocity=0.35),
    "stench-of-death": CardValue(aura=2),
    # Zombie events
    "uuuurrrggghh": CardValue(0.3, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=2)),
    "undead-hate-the-living": CardValue(0.28, trick=Trick(Change.REROLL_ANY)),
    "braaains": CardValue(0.24, trick=Trick(Change.RAISE_ZOMBIE)),
    "shamble": CardValue(0.23, Role.DASH, menace=0.3),
    "relentless-advance": CardValue(0.23, Role.SURGE, 3, menace=0.3),
    "cornered": CardValue(0.25, Role.FRENZY, menace=0.4),
    "lights-out": CardValue(0.1, Role.HINDER, menace=0.25),
    "theres-too-many": CardValue(0.15, Role.SPAWN, menace=0.1),
    "resilient": CardValue(0.6, Role.SEIZE, menace=1.0, preys_on="Gun"),
    "loss-of-faith": CardValue(0.18, Role.SEIZE, menace=0.3, preys_on="Hand Weapon"),
    "trip": CardValue(0.1, Role.TRIP, menace=0.1),
    "this-cant-be-happening": CardValue(0.3, Role.CURSE, menace=0.6),
    "ive-got-to-get-to-the": CardValue(0.3, Role.CURSE, menace=0.6),
    "overconfidence": CardValue(0.2, Role.CURSE, menace=0.4),
    "teen-angst": CardValue(0.1, Role.CURSE, menace=0.1),
    "haunted-by-the-past": CardValue(0.1, Role.CURSE, menace=0.1),
    "i-dont-trust-em": CardValue(0.1, Role.CURSE, menace=0.1),
    "i-feel-kinda-strange": CardValue(0.35, Role.SEIZE, menace=1.3, dooms=True),
    "our-last-night": CardValue(0.17, Role.SEIZE, menace=0.8),
    "bickering": CardValue(0.2, Role.SEIZE, menace=0.8),
    "unnecessary-self-sacrifice": CardValue(0.18, Role.SEIZE, menace=0.4),
    "locked-door": CardValue(0.24, Role.SEIZE, menace=0.3),
    "my-god-hes-a-zombie": CardValue(0.25, Role.SUMMON, menace=0.3),
    "from-the-trees": CardValue(0.2, Role.SUMMON, menace=0.15),
    "theres-no-time-leave-it": CardValue(0.12, Role.BANISH, menace=0.2),
    "spilled-lantern": CardValue(0.15, Role.IGNITE, menace=0.3),
    "tangled-roots": CardValue(0.18, Role.TRIP, menace=0.1),
    "smell-of-blood": CardValue(0.15, Role.ALWAYS, menace=0.15),
    "blood-frenzy": CardValue(0.24, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=3)),
    "dragged-down": CardValue(0.24, trick=Trick(Change.LOWER_HERO)),
    "despair": CardValue(0.3, Role.CURSE, menace=0.6, ends_on_a_win=True),
    "bitten": CardValue(0.25, Role.SEIZE, menace=0.8, festers=True),
    "knocked-away": CardValue(0.22, Role.DISARM, menace=0.8),
    "its-stuck": CardValue(0.2, trick=Trick(Change.ADD_ZOMBIE_DICE), preys_on="Hand Weapon"),
    "scratch-and-claw": CardValue(0.29, trick=Trick(Change.REROLL_ZOMBIE, amount=2)),
    "fighting-instincts": CardValue(0.24, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=2)),
    "caught-off-guard": CardValue(0.28, Role.SEIZE, menace=0.4),
    "the-line-is-dead": CardValue(0.1, Role.CURSE, menace=0.15),
    "catfight": CardValue(0.1, Role.SEIZE, menace=0.8),
    "rats-in-the-walls": CardValue(0.28, Role.SEIZE, menace=0.4),
    "they-keep-coming": CardValue(0.25, Role.ALWAYS, menace=0.2),
    "playing-dead": CardValue(0.35, Role.SEIZE, menace=0.6),
    # Zombie cards that play at once
    "my-god-theyve-taken-the": CardValue(menace=0.35),
    "oh-the-horror": CardValue(menace=0.4),
    "surprise-attack": CardValue(menace=0.3),
    "new-spawning-pit": CardValue(menace=0.05),
    "a-town-overrun": CardValue(menace=0.3, mills=10),
    "heavy-rain": CardValue(menace=0.4),
    "living-nightmare": CardValue(menace=0.6, drains=1),
    "night-that-never-ends": CardValue(menace=0.1),
    "rotten-bodies": CardValue(menace=0.05),
    "wildfire": CardValue(menace=0.15),
    "thick-fog": CardValue(menace=0.3),
}


@cache
def value_of(card: str) -> CardValue:
    """What is known of a card, or else a guess from its printed data."""
    if card in CARD_VALUES:
        return CARD_VALUES[card]
    rule = all_rules()[card]
    if rule.side == ZOMBIES:
        return CardValue(0.2, menace=0.4)
    if rule.reach:
        return CardValue(0.9, shot=Shot(1 / 2, 1 / 6))
    if rule.counts_as_weapon:
        return CardValue(0.5)
    return CardValue(0.3 if rule.kind in ("item", "event") else 0.0)
