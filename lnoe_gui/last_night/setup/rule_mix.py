"""Which special rules are in play, what they need, and which of them clash."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

from lnoe_gui.board.section import Placement
from lnoe_gui.errors import InputError, look_up
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import (
    DECKS,
    UNLIMITED,
    Expansion,
    Scenario,
    shipped_champions,
    split_rule,
)
from lnoe_gui.last_night.model.rule import Rule

Mix = dict[str, int]
"""Special rules, each with its X."""

_COME_WITH = {
    "advanced": ("zombie-heroes",),
    "forest": ("heroes-replenish", "always-zombie-heroes", "experience", "fury", "forest", "fires"),
}
STANDARD_RULES = {
    level: tuple(rule for deck in decks for rule in _COME_WITH.get(deck, ()))
    for level, decks in DECKS.items()
}
_LISTED_FIRST = (
    *("heroes-replenish", "always-zombie-heroes", "auto-spawn", "starting-cards", "card-pool"),
    *("feral-dead", "behemoths", "well-stocked", "zombie-horde", "grave-dead", "salvage-tokens"),
    *("free-search-tokens", "exploration-tokens", "experience", "grave-weapons", "doors", "fires"),
    *("self-aid", "longer-night", "all-alone"),
)


def addable_rules() -> dict[str, Rule]:
    """In the order of the set-up screen, which must not depend on the order of imports."""
    rules = all_rules()
    return {name: rules[name] for name in (*_LISTED_FIRST, *sorted(rules)) if rules[name].amounts}


def entries_of(rules: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(f"{name}={amount}" if amount else name for name, amount in rules.items())


def read_added(entries: Sequence[str]) -> Mix:
    added = {}
    for entry in entries:
        name, amount = split_rule(entry)
        amounts = look_up("special rule", name, addable_rules()).amounts
        if "=" in entry and (amount not in amounts or not amount):
            known = ", ".join("unlimited" if x == UNLIMITED else str(x) for x in amounts)
            takes = "no number" if amounts == (0,) else known
            raise InputError(f"The special rule '{name}' takes {takes}, not {amount}.")
        added[name] = amount or amounts[0]
    return added


def expansion_for_rule(name: str) -> Expansion:
    champions = {sheet.rule for sheet in shipped_champions().values()}
    return "advanced" if champions.isdisjoint((name, *all_rules()[name].brings)) else "forest"


def printed_rules(scenario: Scenario, level: Expansion) -> Mix:
    """Those of the scenario as printed, and those that come with the expansion."""
    return dict(map(split_rule, (*STANDARD_RULES[level], *scenario.rules)))


def rules_in_play(scenario: Scenario, level: Expansion, added: Mapping[str, int]) -> Mix:
    printed = printed_rules(scenario, level)
    rules = {**printed, **added}
    for brought in [other for name in rules for other in all_rules()[name].brings]:
        rules.setdefault(brought, 0)
    if cards := champions_added(printed, rules).cards:
        rules["starting-cards"] = rules.get("starting-cards", 0) + cards
    return rules


class AddedChampions(NamedTuple):
    dots: float
    cards: int
    """The starting cards that each Hero gets in return."""


def champions_added(printed: Mix, rules: Mix) -> AddedChampions:
    champions = [all_rules()[sheet.rule] for sheet in shipped_champions().values()]
    dots = sum(r.dots(rules.get(r.id, 0)) - r.dots(printed.get(r.id, 0)) for r in champions)
    return AddedChampions(max(0, dots), max(0, ceil(dots / 2)))


def why_not_mix(scenario: Scenario, rules: Mapping[str, int]) -> str | None:
    chosen = [all_rules()[name] for name in rules]
    for rule in chosen:
        if rule.lone_hero and scenario.heroes > 1:
            return f"{rule.title} is only for a game with one Hero."
    for one, other in combinations(chosen, 2):
        for claim in one.claims:
            if claim in other.claims:
                return f"{other.title} cannot be played with {one.title}: both {claim}."
    return None


def why_no_room(placements: Sequence[Placement], rules: Mapping[str, int]) -> str | None:
    room = sum(bool(place.numbers) for p in placements if p.number for place in p.section.places)
    for name, amount in rules.items():
        rule = all_rules()[name]
        if rule.places and (needed := rule.places(amount)) > room:
            return (
                f"{rule.title} needs {needed} numbered buildings or forest zones "
                f"that a roll can name, and this board has {room}. "
                "Choose other sections or a larger layout."
            )
    return None
