"""What `normal` knows of the cards, abilities and tokens that are not data.

No other module names one. These are a player's estimates, not rules. What is missing here is
judged by looking ahead.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from lnoe_gui.ai.last_night.estimates.fight_odds import Change, Trick
from lnoe_gui.ai.last_night.knowledge.card_estimates import estimate
from lnoe_gui.ai.last_night.knowledge.card_roles import FULLY, Blow, CardValue, Role, Shot
from lnoe_gui.last_night.model.rule import Rule, Rules
from lnoe_gui.last_night.model.state import ZOMBIES

__all__ = ["CARD_VALUES", "CardValue", "Role", "Shot", "values_in"]

_ONE_MORE = Trick(Change.ADD_HERO_DIE)

CARD_VALUES: dict[str, CardValue] = {
    # Items
    "pump-shotgun": CardValue(1.2, shot=Shot(2 / 3, 1 / 3, whole_zone=True)),
    "chainsaw": CardValue(1.3, trick=Trick(Change.ADD_HERO_DIE, lethal=True, forfeit=1.0)),
    "pitchfork": CardValue(0.35, trick=Trick(Change.REROLL_ANY), breaks=1 / 3),
    "hunting-rifle": CardValue(1.9, shot=Shot(2 / 3, 1 / 6)),
    "dynamite": CardValue(0.8, shot=Shot(5 / 6, 1, True, True, friendly_fire=1 / 3), needs="Fire"),
    "pickaxe": CardValue(1.4, slays_on=6),
    "gasoline": CardValue(0.3, Role.POUR),
    "climbing-rope": CardValue(0.15),
    "old-betsy": CardValue(0.3, Role.SEIZE),
    "fire-extinguisher": CardValue(0.45, Role.SPRAY, calls_off=1),
    "fence-post": CardValue(0.15, Role.POKE),
    "flashlight": CardValue(0.6, Role.REDRAW),
    # Hero events
    "doc-brody": CardValue(0.55, Role.HEAL, FULLY),
    "faith": CardValue(0.25, trick=_ONE_MORE, lasts_on="Holy"),
    "farmer-sty": CardValue(0.4, Role.SEIZE),
    "deputy-taylor": CardValue(0.35, Role.RESTOCK, 3),
    "just-what-i-needed": CardValue(0.45, Role.FETCH),
    "heroic-resolve": CardValue(0.15, Role.PASSIVE, trick=_ONE_MORE),
    "heros-rage": CardValue(0.15, Role.PASSIVE, trick=Trick(Change.ADD_HERO_DIE, lethal=True)),
    "blocked-windows": CardValue(0.2, Role.SEIZE),
    "escape-through-the-window": CardValue(0.2, Role.VAULT),
    "close-call": CardValue(0.3, Role.SHIELD),
    "ranger-dunn": CardValue(0.3, Role.GUIDE),
    "catch": CardValue(0.1, Role.THROW, 3),
    "packer-the-gym-teacher": CardValue(0.5, calls_off=1),
    "miss-alder": CardValue(0.4, Role.RECALL),
    "restore-order": CardValue(0.3, Role.AIM, lasts_on="Law Enforcement"),
    "back-to-back": CardValue(0.1, Role.PASSIVE, trick=_ONE_MORE),
    "adrenaline": CardValue(0.55, Role.SHIELD, stride=2),
    # Abilities and places
    "man-of-action": CardValue(role=Role.REARM, fetches="revolver"),
    "strength-of-spirit": CardValue(cancels=2 / 3, costs_a_wound=True),
    "blitz": CardValue(role=Role.CHARGE),
    "first-aid": CardValue(tends=True),
    "junkyard": CardValue(role=Role.SCAVENGE),
    "dig-deeper": CardValue(role=Role.DIG),
    "reckless": CardValue(role=Role.RECKLESS),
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
    "scrounger": CardValue(role=Role.REARM),
    "field-medic": CardValue(role=Role.NURSE, amount=1),
    "fury": CardValue(role=Role.TRAIN),
    "rising-tide": CardValue(0.3, Role.SEIZE),
    "lurch-forward": CardValue(1.5, Role.SURGE, FULLY),
    "relentless": CardValue(ferocity=0.25),
    "behemoth-chainsaw": CardValue(ferocity=0.45),
    # The Grave Dead, each worth so many ordinary zombies
    "grave-dead": CardValue(role=Role.UNEARTH),
    "brainthirsty": CardValue(1.8),
    "pack-mentality": CardValue(2.0),
    "carrier": CardValue(2.0, turns=1 / 3),
    # Grave Weapons. Their worth is that of the average one, in ordinary zombies.
    "grave-weapons": CardValue(1.3, Role.ARM),
    "barbed-wire": CardValue(ferocity=0.12),
    "blood-spray": CardValue(menace=1.3, dooms=True),
    "crawling-torso": CardValue(ferocity=0.15, hastens=True),
    "explosive": CardValue(bursts=True),
    "machete": CardValue(ferocity=0.29),
    "rusty-axe": CardValue(ferocity=0.25),
    # Zombie events
    "shamble": CardValue(0.23, Role.DASH, menace=0.3),
    "lights-out": CardValue(0.1, Role.HINDER, menace=0.25),
    "theres-too-many": CardValue(0.15, Role.SPAWN, menace=0.1),
    "resilient": CardValue(0.6, Role.SEIZE, menace=1.0, blow=Blow.JAM, preys_on="Gun"),
    "loss-of-faith": CardValue(0.18, Role.SEIZE, menace=0.3, preys_on="Hand Weapon"),
    "ive-got-to-get-to-the": CardValue(0.3, Role.CURSE, menace=0.6),
    "overconfidence": CardValue(0.2, Role.CURSE, menace=0.4),
    "haunted-by-the-past": CardValue(0.1, Role.CURSE, menace=0.1),
    "i-dont-trust-em": CardValue(0.1, Role.CURSE, menace=0.1),
    "i-feel-kinda-strange": CardValue(0.35, Role.SEIZE, menace=1.3, dooms=True),
    "our-last-night": CardValue(0.17, Role.SEIZE, menace=0.8, blow=Blow.PART),
    "bickering": CardValue(0.2, Role.SEIZE, menace=0.8, blow=Blow.PART),
    "unnecessary-self-sacrifice": CardValue(0.18, Role.SEIZE, menace=0.4, blow=Blow.SACRIFICE),
    "locked-door": CardValue(0.24, Role.SEIZE, menace=0.3, blow=Blow.LOCK),
    "my-god-hes-a-zombie": CardValue(0.25, Role.SUMMON, menace=0.3),
    "from-the-trees": CardValue(0.2, Role.SUMMON, menace=0.15),
    "theres-no-time-leave-it": CardValue(0.12, Role.BANISH, menace=0.2),
    "spilled-lantern": CardValue(0.15, Role.IGNITE, menace=0.3),
    "smell-of-blood": CardValue(0.15, Role.ALWAYS, menace=0.15),
    "bitten": CardValue(0.25, Role.SEIZE, menace=0.8, festers=True),
    "its-stuck": CardValue(0.2, trick=Trick(Change.ADD_ZOMBIE_DICE), preys_on="Hand Weapon"),
    "fighting-instincts": CardValue(0.24, trick=Trick(Change.ADD_ZOMBIE_DICE, amount=2)),
    "the-line-is-dead": CardValue(0.1, Role.CURSE, menace=0.15),
    "catfight": CardValue(0.1, Role.SEIZE, menace=0.8),
    # Zombie cards that play at once
    "my-god-theyve-taken-the": CardValue(menace=0.35, blow=Blow.TAKE_OVER),
    "surprise-attack": CardValue(menace=0.3, blow=Blow.SURPRISE),
    "new-spawning-pit": CardValue(menace=0.05),
    "living-nightmare": CardValue(menace=0.6, drains=1),
    "night-that-never-ends": CardValue(menace=0.1),
    "rotten-bodies": CardValue(menace=0.05),
    "wildfire": CardValue(menace=0.15),
    "thick-fog": CardValue(menace=0.3),
}


@lru_cache(maxsize=16)
def values_in(rules: Rules) -> Callable[[str], CardValue]:
    """For one game's cards, by id."""
    return cache(lambda card: _value_of(rules[card]))


def _value_of(rule: Rule) -> CardValue:
    return estimate(rule.design) if rule.design else CARD_VALUES.get(rule.id) or _guess(rule)


def _guess(rule: Rule) -> CardValue:
    if rule.side == ZOMBIES:
        return CardValue(0.2, menace=0.4)
    if rule.reach:
        return CardValue(0.9, shot=Shot(1 / 2, 1 / 6))
    if rule.counts_as_weapon:
        return CardValue(0.5)
    return CardValue(0.3 if rule.kind in ("item", "event") else 0.0)
