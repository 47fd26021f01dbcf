"""Somebody who plays at this screen under a name."""

import os
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from lnoe_gui.words import tidy_name

LONGEST_NAME = 12

Ink = Literal["blue", "orange", "violet", "teal", "pink", "yellow", "white", "red"]
"""A person's colour. Green and brown are the zombies'."""
INKS: tuple[Ink, ...] = get_args(Ink)


class Person(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    """What the win record knows them by, so that it outlasts a change of name."""
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    colour: Ink

    def __post_init__(self) -> None:
        if self.name != tidy_name(self.name) or not likeness(self.name):
            raise ValueError("a name must be one line with something to read")


def likeness(name: str) -> str:
    """The same for names that differ only in case, spacing or what cannot be seen."""
    plain = unicodedata.normalize("NFKC", tidy_name(name)).casefold()
    seen = "".join(letter for letter in plain if not _is_blank(letter))
    return seen if any(unicodedata.category(letter)[0] != "M" for letter in seen) else ""


def _is_blank(letter: str) -> bool:
    name = unicodedata.name(letter, "")
    return letter.isspace() or name.startswith("VARIATION") or name.endswith(("FILLER", " BLANK"))


def newcomer(name: str, others: Iterable[Person] = ()) -> Person:
    """In the colour that fewest of the others have."""
    worn = [other.colour for other in others]
    return Person(os.urandom(6).hex(), tidy_name(name), min(INKS, key=worn.count))


def told_apart(sitters: Mapping[int, Person]) -> dict[int, Person]:
    """One whose colour an earlier one has borrows another for this table."""
    wanted = [person.colour for person in sitters.values()]
    people: dict[str, Person] = {}
    for person in sitters.values():
        worn = {other.colour for other in people.values()}
        free = (ink for ink in INKS if ink not in worn)
        spare = min(free, key=wanted.count, default=person.colour)
        people.setdefault(
            person.id, replace(person, colour=spare) if person.colour in worn else person
        )
    return {seat: people[person.id] for seat, person in sitters.items()}
