"""Who is to sit where, while that is being chosen."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lnoe_gui.storage.group import Group
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.person import Person, told_apart


@dataclass
class Lineup:
    """Its fields are those of a `Match`."""

    players: list[str]
    sitters: dict[int, Person] = field(default_factory=dict)

    @property
    def ids(self) -> tuple[str, ...]:
        """By seat, for a set-up to remember."""
        seats = range(max(self.sitters, default=-1) + 1)
        return tuple(self.sitters[seat].id if seat in self.sitters else "" for seat in seats)

    def person_at(self, seat: int) -> Person | None:
        return self.sitters.get(seat) if self.players[seat] == PERSON else None

    def holders(self, count: int) -> list[str]:
        """Of the first seats, as `Gathering.seats`."""
        people = map(self.person_at, range(count))
        return [p.id if p else player for p, player in zip(people, self.players, strict=False)]

    def seat(self, seat: int, person: Person | None) -> None:
        """Whoever is seated already keeps their colour."""
        others = {at: other for at, other in self.sitters.items() if at != seat}
        self.players[seat] = PERSON
        self.sitters = told_apart(others | {seat: person} if person else others)

    def seat_all(self, group: Group, holders: Sequence[str]) -> None:
        holders = holders[: len(self.players)]
        self.sitters = group.seated(holders)
        self.players[: len(holders)] = [PERSON if who in group.people else who for who in holders]
