"""Reading one file: a new card, changes to one that ships, or a calendar of feeding days."""

from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import Table, convert, known_name, read_table
from lnoe_gui.noches.cards import (
    ABILITIES_OF,
    Ability,
    Card,
    Kind,
    Pile,
    Symbol,
    shipped_cards,
    shipped_house,
    targets_for,
)
from lnoe_gui.noches.numbers import LAST_DAY
from lnoe_gui.user_content.folders import id_of
from lnoe_gui.words import commas

KIND = "noches card"
LONGEST = {"title": 26, "text": 160, "flavour": 60}
LONGEST_WORD = 14
"""Of a title. A small card shows only its last word."""
_OF_A_TEAM = (
    "copies",
    "home",
    "cost",
    "strength",
    "points",
    "flee",
    "symbols",
    "effects",
    "target",
)
KEYS: dict[Kind, tuple[str, ...]] = {
    "character": ("strength", "flee", "blood", "female", "effects", "target"),
    "survivor": (*_OF_A_TEAM, "kid"),
    "object": _OF_A_TEAM,
    "event": ("copies", "home", "effects", "target"),
    "place": ("copies", "target"),
    "vampire": (
        *("copies", "home", "strength", "points", "flee"),
        *("reward", "bite_blood", "bite_lives", "effects", "target"),
    ),
    "mission": ("copies", "points", "target"),
    "revolt": (),
}
"""Beside `kind` and the words, which all have."""
_OPPOSITES = (("two-hands", "no-hands"), ("hungry", "unfed"))

_Amount = Annotated[int, Meta(ge=0, le=20)]


class _Sheet(Struct, frozen=True):
    title: str
    kind: Kind
    copies: _Amount = 1
    home: Pile = "street"
    cost: _Amount = 0
    strength: _Amount = 0
    points: Annotated[int, Meta(ge=-20, le=20)] = 0
    flee: _Amount = 0
    blood: Annotated[int, Meta(ge=1, le=99)] = 20
    female: bool = False
    kid: bool = False
    reward: _Amount = 0
    bite_blood: _Amount = 0
    bite_lives: Annotated[int, Meta(ge=0, le=3)] = 0
    symbols: tuple[Symbol, ...] = ()
    effects: tuple[Ability, ...] = ()
    target: str = ""
    text: str = ""
    flavour: str = ""


class Calendar(Struct, frozen=True):
    feeding_days: tuple[Annotated[int, Meta(ge=2, le=LAST_DAY)], ...]
    title: str = "Feeding days"


class Dropped(NamedTuple):
    """A card with no copies."""

    title: str


Design = Card | Calendar | Dropped


def read_design(path: Path) -> Design:
    given = read_table(path)
    try:
        return (
            _calendar(id_of(path), given) if "feeding_days" in given else _card(id_of(path), given)
        )
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def shipped_card(card_id: str) -> Card | None:
    return next((card for card in shipped_cards() if card.id == card_id), None)


def table_of(card: Card) -> Table:
    """As a player's file would give it."""
    own = {"title": card.name, "effects": card.abilities, "blood": card.starting_blood}
    values = asdict(card) | own
    return {key: values[key] for key in ("title", "kind", *KEYS[card.kind], "flavour")}


def _calendar(name: str, given: Table) -> Calendar:
    if shipped_card(name):
        raise InputError("'feeding_days' cannot go in a file that has a card's name. Rename it.")
    calendar = convert(given, Calendar)
    _check_words(title=calendar.title)
    return Calendar(tuple(sorted(set(calendar.feeding_days))), calendar.title)


def _card(card_id: str, given: Table) -> Card | Dropped:
    ours = shipped_card(card_id)
    sheet = convert((table_of(ours) if ours else {}) | given, _Sheet)
    if ours and sheet.kind != ours.kind:
        raise InputError(f"'kind' must stay '{ours.kind}'. For another kind, rename the file.")
    if sheet.kind == "revolt" and not ours:
        raise InputError("'kind' cannot be 'revolt': there is only one such card.")
    for key in given:
        if key not in (keys := ("kind", *LONGEST, *KEYS[sheet.kind])):
            raise InputError(f"'{key}' means nothing on this kind of card. It has: {commas(keys)}.")
    _check_words(title=sheet.title, text=sheet.text, flavour=sheet.flavour)
    _check_effects(sheet)
    if not sheet.copies:
        if card_id in (*shipped_house().companions, *shipped_house().kit):
            raise InputError("'copies' cannot be 0, since Solitaire starts with this card.")
        return Dropped(sheet.title)
    values = {key: getattr(sheet, key) for key in (*KEYS[sheet.kind], "text", "flavour")}
    values |= {"abilities": tuple(dict.fromkeys(values.pop("effects", ())))}
    values |= {"symbols": tuple(dict.fromkeys(sheet.symbols)), "target": _target(sheet, given)}
    return Card(card_id, sheet.kind, sheet.title, own=True, **values)


def _check_words(**words: str) -> None:
    if not words["title"]:
        raise InputError("'title' cannot be empty.")
    for key, text in words.items():
        if len(text) > LONGEST[key]:
            raise InputError(f"'{key}' has {len(text)} letters, over the limit of {LONGEST[key]}.")
    if max(map(len, words["title"].split())) > LONGEST_WORD:
        raise InputError(f"'title' has a word of over {LONGEST_WORD} letters, too long for a card.")


def _check_effects(sheet: _Sheet) -> None:
    suited = ABILITIES_OF.get(sheet.kind, ())
    for effect in sheet.effects:
        if effect not in suited:
            raise InputError(
                f"in 'effects', '{effect}' does nothing on this kind of card. "
                f"Choose from: {commas(suited)}."
            )
    for one, other in _OPPOSITES:
        if one in sheet.effects and other in sheet.effects:
            raise InputError(f"'effects' cannot have both '{one}' and '{other}'.")
    if sheet.kind == "event" and not sheet.effects:
        raise InputError(f"an event needs 'effects'. Choose from: {commas(suited)}.")


def _target(sheet: _Sheet, given: Table) -> str:
    targets = targets_for(sheet.kind, sheet.effects)
    if targets and not sheet.target:
        raise InputError(f"it needs the key 'target'. Choose from: {commas(targets)}.")
    if not targets and given.get("target"):
        raise InputError("'target' is not used, since none of its effects names a symbol.")
    return known_name("target", "target", sheet.target, targets) if targets else ""
