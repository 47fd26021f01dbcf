"""The cards, read from TOML under assets/content/noches. All are house designs."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from lnoe_gui.board.section import Record
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.noches.numbers import LIFE
from lnoe_gui.paths import ASSETS
from lnoe_gui.reading import read_toml

Kind = Literal["character", "survivor", "object", "event", "place", "vampire", "mission", "revolt"]
Pile = Literal["street", "church", "shop", "hospital", "school"]
Symbol = Literal["melee", "firearm", "holy", "fire", "food", "medicine"]
Ability = Literal[
    "no-escape",
    "time-flies",
    "rally",
    "hungry",
    "unfed",
    "thrifty",
    "two-hands",
    "no-hands",
    "frenzy",
    "partner",
    "shepherd",
    "admirer",
    "immune",
    "spoil",
    "clumsy",
    "fragile",
    "deadly",
    "life",
    "expert",
    "main-only",
    "getaway",
    "meal",
]
"""The lines of the rulebook's Ability Description, in its order."""

KINDS: tuple[Kind, ...] = get_args(Kind)
PILES: tuple[Pile, ...] = get_args(Pile)
STREET: Pile = "street"
LOCATIONS = PILES[1:]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
VILLAGE_KINDS = ("survivor", "object", "event", "place")
MISSION_TARGETS = (*SYMBOLS, "survivors", "trophies", "dead")
MOST_CARDS = 500

_ON_A_PERSON: tuple[Ability, ...] = ("hungry", "unfed", "admirer", "expert")
_IN_A_TEAM: tuple[Ability, ...] = ("thrifty", "frenzy", "partner", "shepherd", "clumsy")
_GAINED: tuple[Ability, ...] = ("two-hands", "no-hands", "fragile", "life", "getaway", "meal")
ABILITIES_OF: dict[Kind, tuple[Ability, ...]] = {
    "character": (*_ON_A_PERSON, *_IN_A_TEAM),
    "survivor": (*_ON_A_PERSON, *_IN_A_TEAM, *_GAINED),
    "object": (*_IN_A_TEAM, *_GAINED, "main-only"),
    "event": ("no-escape", "time-flies", "rally", "spoil", "deadly"),
    "vampire": ("no-escape", "immune", "spoil", "clumsy"),
}
"""Those that the rules read on each kind of card."""

_NEED_A_SYMBOL = ("partner", "immune", "spoil", "expert")
_FOLDER = ASSETS / "content" / "noches"

Amount = Annotated[int, Meta(ge=0, le=99)]


class Card(Record, frozen=True):
    id: str
    kind: Kind
    name: str
    home: Pile = "street"
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    cost: Amount = 0
    strength: Amount = 0
    points: Annotated[int, Meta(ge=-99, le=99)] = 0
    """Victory Points. A mission's are for each thing that it counts."""
    symbols: tuple[Symbol, ...] = ()
    abilities: tuple[Ability, ...] = ()
    target: str = ""
    """The symbol that its ability names, what a mission counts, or where a Place leads."""
    flee: Amount = 0
    """A character's bonus, or the number to beat to escape a vampire."""
    life: Amount = 0
    blood: Amount = 0
    female: bool = False
    kid: bool = False
    reward: Amount = 0
    bite_blood: Amount = 0
    bite_lives: Annotated[int, Meta(ge=0, le=9)] = 0
    flavour: str = ""
    text: str = ""
    """A player's words for its rule, in place of those that come from its abilities."""
    own: bool = False
    """Whether a player made or changed it."""

    @property
    def bears_on_fights(self) -> bool:
        """Of an event. The others have done their work when they are drawn."""
        return "rally" in self.abilities or "no-escape" in self.abilities

    @property
    def starting_blood(self) -> int:
        return LIFE * self.life + self.blood

    @property
    def short_name(self) -> str:
        """A person without their trade: "Inés"."""
        is_a_person = self.kind in ("character", "survivor")
        return self.name.partition(" the ")[0] if is_a_person else self.name


class House(Record, frozen=True):
    """What the rulebook shows only in pictures."""

    feeding_days: tuple[Annotated[int, Meta(ge=2, le=30)], ...]
    companions: tuple[str, ...]
    """Solitaire's two starting survivors."""
    kit: tuple[str, ...]
    """Solitaire's two starting objects."""


def copies_of(cards: Iterable[Card]) -> list[str]:
    """An id for each physical card, sorted."""
    return sorted(card.id for card in cards for _ in range(card.copies))


@cache
def shipped_cards() -> tuple[Card, ...]:
    files = (path for path in sorted(_FOLDER.glob("*.toml")) if path.stem != "house")
    cards = [card for path in files for card in read_cards(path)]
    return tuple(sorted(cards, key=lambda card: KINDS.index(card.kind)))


@cache
def shipped_house() -> House:
    return read_house(_FOLDER / "house.toml")


def read_cards(path: Path) -> tuple[Card, ...]:
    """A file of `[[survivor]]`, `[[object]]` and the like."""
    try:
        tables = msgspec.convert(read_toml(path), dict[Kind, list[dict[str, Any]]])
        rows = [{**row, "kind": kind} for kind, table in tables.items() for row in table]
        cards = msgspec.convert(rows, tuple[Card, ...])
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name}: {error}.") from error
    check_cards(cards, path.name)
    return cards


def read_house(path: Path) -> House:
    try:
        return msgspec.convert(read_toml(path), House)
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name}: {error}.") from error


def check_cards(cards: tuple[Card, ...], where: str) -> None:
    for card_id, count in Counter(card.id for card in cards).items():
        if count > 1 or not card_id:
            raise InputError(f"{where}: each card needs an id of its own, unlike '{card_id}'.")
    for card in cards:
        targets = targets_for(card.kind, card.abilities)
        if targets and card.target not in targets:
            known = suggestion(card.target, targets)
            raise InputError(f"{where}: {card.id} cannot have the target '{card.target}'. {known}")
        if card.kind == "character" and not card.life + card.blood:
            raise InputError(f"{where}: {card.id} needs some Life or Blood to start with.")


def targets_for(kind: Kind, abilities: Iterable[Ability]) -> tuple[str, ...]:
    if kind == "mission":
        return MISSION_TARGETS
    if kind == "place":
        return LOCATIONS
    return SYMBOLS if any(ability in _NEED_A_SYMBOL for ability in abilities) else ()
