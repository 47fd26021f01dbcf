"""Every card, ability, place rule and objective that the game knows."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from lnoe_gui.last_night import definitions
from lnoe_gui.last_night.model.rule import RULES, Kind, Rule
from lnoe_gui.last_night.model.state import Side


@cache
def all_rules() -> dict[str, Rule]:
    """By id. Any module in `definitions` is found, so adding one touches no other file."""
    for module in walk_packages(definitions.__path__, f"{definitions.__name__}."):
        import_module(module.name)
    return RULES


def rule_ids(kind: Kind) -> list[str]:
    return sorted(rule.id for rule in all_rules().values() if rule.kind == kind)


@cache
def deck_list(side: Side, decks: tuple[str, ...]) -> tuple[str, ...]:
    """Every card that a side has when these decks are shuffled together, sorted."""
    return tuple(
        sorted(
            rule.id
            for rule in all_rules().values()
            if rule.side == side
            for deck in decks
            for _ in range(rule.copies.get(deck, 0))
        )
    )
