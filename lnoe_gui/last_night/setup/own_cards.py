"""Which of a player's cards are in a game, and the expansion that each needs."""

from collections.abc import Iterable, Iterator, Sequence

from lnoe_gui.errors import InputError, look_up
from lnoe_gui.last_night.model.card import EVERY_CARD, Card
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.content import Expansion, HeroSheet, Sheets, ZombieSheet, least_with
from lnoe_gui.last_night.model.rule import Rule

_DECKS: tuple[Expansion, ...] = ("basic", "advanced", "forest", "hunger")


def choosable(sheets: Sheets) -> list[Rule]:
    """The player's new cards. An ability comes with whoever has it."""
    new = (sheets.rules[name] for name in sheets.cards if ("card", name) in sheets.added)
    return [rule for rule in new if rule.is_card]


def cards_named(sheets: Sheets, names: Sequence[str]) -> list[Rule]:
    chosen = choosable(sheets) if EVERY_CARD in names else []
    for name in (name for name in names if name != EVERY_CARD):
        rule = sheets.rules.get(name)
        if rule and rule.kind == "ability":
            raise InputError(f"{rule.title} is an ability. Name it in a Hero's 'abilities'.")
        known = {name: rule} if rule and rule.is_card else {r.id: r for r in choosable(sheets)}
        chosen.append(look_up("card of your own called", name, known))
    return chosen


def expansion_for_card(rule: Rule) -> Expansion:
    """That of its first deck; with the forest's, if it has to do with experience."""
    clauses = rule.design.effects if rule.design else ()
    words = {word for c in clauses for word in (c.price, *(deed.verb for deed in c.do))}
    needs: list[Expansion] = [deck for deck in _DECKS if rule.copies.get(deck)][:1]
    if rule.kind == "upgrade" or "experience" in words:
        needs.append("forest")
    return least_with(*needs)


def cards_needed(
    sheets: Sheets, cards: Iterable[str], figures: Iterable[HeroSheet | ZombieSheet] = ()
) -> list[str]:
    """The player's own among these cards, those that these figures have, and any that they name."""
    wanted = [*cards]
    for sheet in figures:
        wanted += (*sheet.abilities, *(sheet.items if isinstance(sheet, HeroSheet) else ()))
    own = [name for name in wanted if name in sheets.cards]
    named = (other for name in own for other in _named_by(sheets.cards[name], sheets))
    return sorted({*own, *named})


def _named_by(card: Card, sheets: Sheets) -> Iterator[str]:
    names = {
        deed.name for clause in card.effects for deed in clause.do if deed.verb == "start-with"
    }
    return (other.id for other in sheets.cards.values() if other.title in names)


def cards_in_game(
    sheets: Sheets, chosen: Iterable[Rule], figures: Iterable[HeroSheet | ZombieSheet]
) -> tuple[Card, ...]:
    """A change to a card that ships holds in every game."""
    changed = (name for name in sheets.cards if ("card", name) not in sheets.added)
    names = cards_needed(sheets, (*changed, *(rule.id for rule in chosen)), figures)
    return tuple(sheets.cards[name] for name in names)


def carried_over(earlier: tuple[Card, ...], later: tuple[Card, ...]) -> tuple[Card, ...]:
    """A game that follows another keeps its cards, and gains only any that are new to it."""
    known = {*(card.id for card in earlier), *shipped_rules()}
    return (*earlier, *(card for card in later if card.id not in known))
