"""A player's card. One with a shipped id gives only what it changes."""

from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.checks import IGNORABLE, check_own_card, is_a_card
from lnoe_gui.last_night.definitions.vocabulary.reading import card_from, shipped_table
from lnoe_gui.last_night.model.card import Card, Clause, Deed
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.content import shipped_heroes
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.lenient_toml import Table, as_id, known_name, merged, read_table
from lnoe_gui.user_content.faults import read_each
from lnoe_gui.user_content.folders import id_of
from lnoe_gui.user_content.last_night.sheets import blaming, keywords_from

_KEYS_OF_ANY = ("title", "text", "copies", "kind", "side", "house")
"""All that a card has if it is not data."""
_DESIGN_KEYS = ("effects", "tokens")
"""The computer's figures for the shipped design, and its note, go with these."""


def read_cards(faults: list[str]) -> dict[str, Card]:
    """Twice over, as one may name another."""
    drafts = [card for _, card in read_each("card", _draft, [])]
    return dict(read_each("card", lambda path: read_card(path, drafts), faults))


def read_card(path: Path, others: Collection[Card]) -> Card:
    card = _draft(path)
    with blaming(path):
        names = _names((card, *others))
        effects = (_spelt(clause, number, names) for number, clause in enumerate(card.effects, 1))
        card = replace(card, effects=tuple(effects))
        check_own_card(card)
        return card


def _draft(path: Path) -> Card:
    """Not yet checked, and with the cards that it names as they were typed."""
    table, ours = read_table(path), shipped_rules().get(id_of(path))
    with blaming(path):
        card = card_from(
            {**(_over(ours, table) if ours and is_a_card(ours) else table), "id": id_of(path)}
        )
        usual = {word for rule in shipped_rules().values() for word in rule.keywords}
        ignores = (known_name("ignores", "card", name, IGNORABLE) for name in card.ignores)
        return replace(card, keywords=keywords_from(card.keywords, usual), ignores=tuple(ignores))


def _over(ours: Rule, changes: Table) -> Table:
    if ours.design:
        table = shipped_table(ours.id)
    else:
        table = {key: getattr(ours, key) for key in _KEYS_OF_ANY}
        for key in changes.keys() - table.keys():
            raise InputError(
                f"'{key}' cannot be changed for {ours.title}, whose rule is not made of effects. "
                "Only 'title', 'text' and 'copies' can. Or rename the file, to make a new card."
            )
    if not changes.keys().isdisjoint(_DESIGN_KEYS):
        table = {key: table[key] for key in table.keys() - {"worth", "menace", "note"}}
    # What the owner has copied from the box is no longer a house design.
    if "effects" in changes or "text" in changes:
        table["house"] = False
    if "copies" in changes and not isinstance(changes["copies"], dict) and ours.copies:
        if len(ours.copies) > 1:
            each = ", ".join(f"{deck} = {count}" for deck, count in ours.copies.items())
            raise InputError(f"it is in several decks, so write 'copies' as {{ {each} }}.")
        changes = changes | {"copies": dict.fromkeys(ours.copies, changes["copies"])}
    return merged(table, changes)


def _names(own: Iterable[Card]) -> dict[str, str]:
    """The title or keyword that each way of naming a card stands for."""
    cards: list[Rule | Card] = [*(r for r in shipped_rules().values() if r.copies), *own]
    return {
        **{card.id: card.title for card in cards},
        **{as_id(name): name for card in cards for name in (card.title, *card.keywords)},
    }


def _spelt(clause: Clause, number: int, names: dict[str, str]) -> Clause:
    usual = {keyword for sheet in shipped_heroes().values() for keyword in sheet.keywords}

    def spelt(deed: Deed) -> Deed:
        if deed.verb == "become":
            return replace(deed, name="".join(keywords_from([deed.name], usual, "do")))
        if not deed.name:
            return deed
        return replace(deed, name=names[known_name("do", "card or keyword", deed.name, names)])

    try:
        heroes = keywords_from(clause.heroes, usual, "heroes")
        return replace(clause, do=tuple(map(spelt, clause.do)), heroes=heroes)
    except InputError as error:
        raise InputError(f"in effects {number}, {error}") from error
