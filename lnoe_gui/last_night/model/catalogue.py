"""Every card, ability, place rule and objective that the game knows."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import walk_packages
from threading import Lock

from lnoe_gui.last_night import definitions
from lnoe_gui.last_night.model.card import Card
from lnoe_gui.last_night.model.rule import RULES, Kind, Rule, Rules
from lnoe_gui.last_night.model.state import Side

_registering = Lock()
_shown: Rules | None = None


@cache
def shipped_rules() -> Rules:
    """Any module in `definitions`, and any card's file, is found: adding one touches no other."""
    from lnoe_gui.last_night.definitions.vocabulary.building import rule_of
    from lnoe_gui.last_night.definitions.vocabulary.reading import shipped_cards

    for module in walk_packages(definitions.__path__, f"{definitions.__name__}."):
        import_module(module.name)
    # Two threads may both be first, and the cache does not make one wait for the other.
    with _registering:
        if not any(rule.design for rule in RULES.values()):
            for card in shipped_cards():
                rule_of(card).register()
    return RULES


@lru_cache(maxsize=16)
def rules_with(cards: tuple[Card, ...]) -> Rules:
    """Those that ship, with a player's cards laid over them."""
    from lnoe_gui.last_night.definitions.vocabulary.building import rule_of

    if not cards:
        return shipped_rules()
    rules = Rules(shipped_rules())
    for card in cards:
        rules[card.id] = _reworded(card) if is_python(card.id) else rule_of(card)
    return rules


def is_python(card: str) -> bool:
    """Whether it ships, and is not data."""
    return card in shipped_rules() and RULES[card].design is None


def _reworded(card: Card) -> Rule:
    rule = copy(RULES[card.id])
    rule.title, rule.text, rule.house = card.title, card.text, card.house
    rule.copies = card.copies.by_deck() if rule.copies else {}
    return rule


def all_rules() -> Rules:
    """Those of the table that was last on the screen, or else those that ship.

    It is for showing a card, and for what no player can change, such as a special rule. What plays
    a game asks that game: `t.rules`, or `setup.rules`.
    """
    return _shown or shipped_rules()


def show_rules(rules: Rules | None) -> None:
    global _shown
    _shown = rules


@contextmanager
def showing(rules: Rules) -> Iterator[None]:
    before = _shown
    show_rules(rules)
    try:
        yield
    finally:
        show_rules(before)


def rule_ids(kind: Kind, rules: Rules | None = None) -> list[str]:
    return sorted(rule.id for rule in (rules or shipped_rules()).values() if rule.kind == kind)


@lru_cache(maxsize=256)
def deck_list(side: Side, decks: tuple[str, ...], rules: Rules | None = None) -> tuple[str, ...]:
    """Every card that a side has when these decks are shuffled together, sorted."""
    return tuple(
        sorted(
            rule.id
            for rule in (rules or shipped_rules()).values()
            if rule.side == side
            for deck in decks
            for _ in range(rule.copies.get(deck, 0))
        )
    )


@lru_cache(maxsize=4096)
def names_card(pick_up: str, card: Rule) -> bool:
    """Whether a Pick Up, a list of titles and keywords, covers this card.

    One that a player has renamed still answers to the title that it ships with.
    """
    wanted = {name.strip().casefold() for name in pick_up.split(",")}
    names = (card.id, card.title, shipped_rules().get(card.id, card).title, *card.keywords)
    return any(name.casefold() in wanted for name in names)
