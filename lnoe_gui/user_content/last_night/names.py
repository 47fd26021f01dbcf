"""Names in a map or a scenario that the rules would pass over in silence."""

from collections.abc import Iterator

from lnoe_gui.board.section import Section
from lnoe_gui.errors import suggestion
from lnoe_gui.last_night.model.catalogue import names_card, rule_ids
from lnoe_gui.last_night.model.content import Sheets
from lnoe_gui.last_night.model.rule import Rules
from lnoe_gui.last_night.model.state import HEROES


def unknown_cards(names: str, rules: Rules) -> Iterator[str]:
    """A fault for each name, in a list of titles and keywords, that covers no Hero card."""
    cards = [rule for rule in rules.values() if rule.side == HEROES and rule.copies]
    for name in filter(None, map(str.strip, names.split(","))):
        if not any(names_card(name, card) for card in cards):
            known = {word.lower() for card in cards for word in (card.title, *card.keywords)}
            yield f"no Hero card has the title or keyword '{name}'. {suggestion(name, known)}"


def new_cards_in(names: str, sheets: Sheets) -> Iterator[str]:
    """The player's new cards without which a title or keyword in this list would cover none."""
    cards = [rule for rule in sheets.rules.values() if rule.side == HEROES and rule.copies]
    for name in filter(None, map(str.strip, names.split(","))):
        covered = [card.id for card in cards if names_card(name, card)]
        if all(("card", card) in sheets.added for card in covered):
            yield from covered


def new_cards_on(section: Section, sheets: Sheets) -> Iterator[str]:
    return new_cards_in(",".join(place.pick_up for place in section.places), sheets)


def unknown_names(section: Section, cards: Rules) -> Iterator[str]:
    rules = rule_ids("place")
    for place in section.places:
        where = f"the {place.kind} '{place.name}'"
        if place.pick_up.strip().casefold() not in rules:
            for fault in unknown_cards(place.pick_up, cards):
                yield f"in the pick_up of {where}, {fault}"
        if place.rule and place.rule.strip().casefold() not in rules:
            hint = suggestion(place.rule, rules)
            yield f"{where} has the rule '{place.rule}', which is no place rule. {hint}"
