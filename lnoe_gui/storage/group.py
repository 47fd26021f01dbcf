"""The people whom the game remembers, and the table at which several of them last sat."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from lnoe_gui.storage.match import PLAYERS, AnyMatch
from lnoe_gui.storage.person import Person, likeness, told_apart
from lnoe_gui.storage.shared_file import SharedFile

VERSION = 1
MOST_SEATS = 6


class Gathering(Struct, frozen=True):
    game: str = ""
    seats: list[str] = []
    """A person's id, or else one of PLAYERS."""


class _Stored(Struct):
    version: Annotated[int, Meta(ge=1)] = VERSION
    people: list[Any] = []
    """Each is read alone, so that a bad one costs no other."""
    last: Any = None


_FILE = SharedFile("people.json", _Stored, VERSION, "The players", "no name is known", _Stored())


@dataclass(frozen=True)
class Group:
    people: dict[str, Person]
    """By id."""
    last: Gathering

    def called(self, name: str) -> Person | None:
        return next((p for p in self.people.values() if likeness(p.name) == likeness(name)), None)

    def seated(self, ids: Sequence[str]) -> dict[int, Person]:
        """By seat, those who are still remembered."""
        return told_apart({at: self.people[i] for at, i in enumerate(ids) if i in self.people})

    def up_to_date(self, sitters: Mapping[int, Person]) -> dict[int, Person]:
        """With their names and colours of today. One who is not remembered stays as they were."""
        strangers = {likeness(p.name) for p in sitters.values() if p.id not in self.people}
        known = {p.id: p for p in self.people.values() if likeness(p.name) not in strangers}
        return told_apart({seat: known.get(p.id, p) for seat, p in sitters.items()})

    def last_table(self, game: str) -> list[str]:
        """As `Gathering.seats`. At another game's table they have a seat each."""
        seats = [seat for seat in self.last.seats if seat in self.people or seat in PLAYERS]
        people = list(dict.fromkeys(seat for seat in seats if seat in self.people))
        if not 2 <= len(people) <= len(seats) <= MOST_SEATS:
            return []
        return seats if self.last.game == game else people


def load_group() -> tuple[Group, str | None]:
    """And a warning if its file could not be used."""
    stored, warning = _FILE.load()
    people = {person.id: person for person in filter(None, map(_person_in, stored.people))}
    last = Gathering()
    with suppress(msgspec.ValidationError, UnicodeError):
        last = msgspec.convert(stored.last, Gathering)
    return Group(people, last), warning


def remember(person: Person) -> str | None:
    """A newcomer, or a new name or colour. Like the others here, it returns any warning."""

    def enter(entries: list[Any]) -> list[Any]:
        if not any(_is(entry, person) for entry in entries):
            return [*entries, person]
        fields = msgspec.to_builtins(person)
        return [entry | fields if _is(entry, person) else entry for entry in entries]

    return _change_people(enter)


def forget(person: Person) -> str | None:
    return _change_people(lambda entries: [entry for entry in entries if not _is(entry, person)])


def remember_table(match: AnyMatch) -> str | None:
    """A lone player's game leaves the group's as it was."""
    if len(set(match.named.values())) < 2:
        return None
    seats = [p.id if (p := match.person_at(at)) else who for at, who in enumerate(match.players)]
    return _FILE.change(lambda _: {"last": Gathering(match.game.game_id, seats)})


def _change_people(change: Callable[[list[Any]], list[Any]]) -> str | None:
    return _FILE.change(lambda stored: {"people": change(stored.people)})


def _person_in(entry: object) -> Person | None:
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(entry, Person)
    return None


def _is(entry: object, person: Person) -> bool:
    return isinstance(entry, dict) and entry.get("id") == person.id
