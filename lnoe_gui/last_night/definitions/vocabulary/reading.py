"""From a card's TOML to its typed form, with the defaults that depend on the card filled in."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.grammar import SHOTS, VERBS
from lnoe_gui.last_night.model.card import (
    DEALT,
    Card,
    Clause,
    CopyCount,
    Price,
    Target,
    Timing,
    Verb,
)
from lnoe_gui.last_night.model.state import ZOMBIES
from lnoe_gui.lenient_toml import Table, as_id, convert, known_name, plain_text, quoted
from lnoe_gui.paths import ASSETS
from lnoe_gui.reading import read_toml

_SHIPPED = ASSETS / "content" / "cards"
_AMOUNT = re.compile(r"(?:1?d([0-9]) ?(?:\+ ?([0-9]))?|([+-]? ?[0-9]{1,2})(?:\.0)?)", re.IGNORECASE)
_MINUSES = str.maketrans("−–—", "---")
_LONGEST_WORD = 3
"""In parts, as "shoot to kill" may be typed with spaces."""


class _InOneDeck(Struct):
    copies: CopyCount


def shipped_table(card: str) -> Table:
    return read_toml(_SHIPPED / f"{card}.toml")


def shipped_cards() -> Iterator[Card]:
    """The tests check them."""
    for name in sorted(path.stem for path in _SHIPPED.glob("*.toml")):
        yield card_from({**shipped_table(name), "id": name})


def card_from(table: Table) -> Card:
    """Its message is worded to follow a file's name. `check_card` must follow."""
    effects = table.get("effects", [])
    written = effects if isinstance(effects, list) else [effects]
    rest = {key: value for key, value in table.items() if key != "effects"}
    for key in rest.keys() & set(Clause.__struct_fields__):
        raise InputError(f"'{key}' belongs under a line [[effects]].")
    if not isinstance(rest.get("copies", {}), dict):
        rest["copies"] = {"basic": convert({"copies": rest["copies"]}, _InOneDeck).copies}
    card = convert(rest, Card)
    if card.kind in DEALT and "copies" not in rest:
        card = replace(card, copies=replace(card.copies, basic=1))
    clauses = []
    for number, clause in enumerate(written, 1):
        try:
            clauses.append(_clause(card, clause))
        except InputError as error:
            raise InputError(f"in effects {number}, {error}") from error
    return replace(card, effects=tuple(clauses))


def _clause(card: Card, written: Any) -> Clause:
    if not isinstance(written, dict) or not written.get("do"):
        raise InputError("it needs the key 'do', such as do = \"heal 1\", under [[effects]].")
    for key in written.keys() & set(Card.__struct_fields__):
        raise InputError(f"'{key}' belongs above the first [[effects]].")
    rest = {key: value for key, value in written.items() if key not in ("do", "cost")}
    rest |= {key: _several(key, rest[key]) for key in ("when", "heroes") if key in rest}
    if "cost" in written:
        price, amount = _term("cost", "cost", str(written["cost"]), get_args(Price))
        if amount and not (amount.isascii() and amount.isdigit() and len(amount) < 4):
            raise InputError(f"in 'cost', {quoted(amount)} must be a whole number.")
        rest["cost"] = {"price": price, "amount": amount or int(price == "experience")}
    if isinstance(rest.get("roll"), str):
        rest["roll"] = rest["roll"].rstrip("+ ")
    deeds = [_deed(words) for words in _several("do", written["do"])]
    if not deeds:
        raise InputError("'do' cannot be empty.")
    clause = convert({**rest, "do": deeds}, Clause)
    return replace(
        clause,
        when=clause.when or (_usual_timing(card, clause),),
        target=clause.target if "target" in written else _usual_target(card, clause),
    )


def _several(key: str, value: Any) -> list[str]:
    """A list may be typed as one string with commas."""
    entries = value if isinstance(value, list) else [value]
    if not all(isinstance(entry, str) for entry in entries):
        raise InputError(f"'{key}' must be words in quotes, or a list of them.")
    return [part for entry in entries for part in map(plain_text, entry.split(",")) if part]


def _term(key: str, what: str, words: str, known: tuple[str, ...]) -> tuple[str, str]:
    """The longest known word that it starts with, and the rest."""
    parts = re.split(r"[\s=:]+", plain_text(words).translate(_MINUSES))
    for count in range(min(_LONGEST_WORD, len(parts)), 0, -1):
        if as_id(parts[count - 1]) and (word := as_id(" ".join(parts[:count]))) in known:
            return word, " ".join(parts[count:])
    return known_name(key, what, " ".join(p for p in parts if not _AMOUNT.match(p)), known), ""


def _deed(words: str) -> Table:
    verb, rest = _term("do", "effect", words, get_args(Verb))
    grammar = next(grammar for name, grammar in VERBS.items() if name == verb)
    if grammar.names:
        return {"verb": verb, "name": rest}
    if not rest:
        return {"verb": verb, "amount": min((n for n in grammar.amounts if n > 0), default=0)}
    if not (found := _AMOUNT.fullmatch(rest)):
        wanted = "a number" if grammar.amounts else "nothing"
        raise InputError(f"in 'do', '{verb}' is followed by {wanted}, not {quoted(rest)}.")
    amount = int((found[2] or found[3] or "0").replace(" ", ""))
    return {"verb": verb, "die": found[1] or 0, "amount": amount}


def _usual_timing(card: Card, clause: Clause) -> Timing:
    grammar = VERBS[clause.verb]
    if card.kind == "immediate":
        return "drawn"
    if clause.lasts:
        return "turn-start" if card.side == ZOMBIES else "between"
    if card.is_kept and grammar.holds and not (clause.cost or clause.once or clause.roll):
        return "always"
    return grammar.timings[0] if grammar.timings else "always"


def _usual_target(card: Card, clause: Clause) -> Target:
    if card.is_on_a_hero or card.is_on_a_zombie:
        return "near" if clause.range and clause.verb not in SHOTS else "self"
    is_standing = _usual_timing(card, clause) == "always" or clause.is_standing
    return "all" if is_standing or (card.kind == "immediate" and clause.lasts) else "any"
