"""A game, and who is playing it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from msgspec.structs import replace

from lnoe_gui.engine.controller import AnyGame
from lnoe_gui.storage.files import Stamp
from lnoe_gui.storage.occasion import Occasion
from lnoe_gui.storage.person import Person

PERSON = "person"
PLAYERS = (PERSON, "random", "easy", "normal", "hard")
"""Who can hold a seat in a save: a person, or a level of the computer."""

GameT_co = TypeVar("GameT_co", bound=AnyGame, covariant=True)
OtherGameT = TypeVar("OtherGameT", bound=AnyGame)


def new_match_id() -> str:
    return os.urandom(6).hex()


@dataclass
class Match(Generic[GameT_co]):
    game: GameT_co
    players: list[str]
    """By seat: PERSON, or a level of the computer."""
    id: str = field(default_factory=new_match_id)
    """Names its autosave. It changes if another copy of the program takes that file over."""
    notice: str = ""
    """Set on loading, if the player should be told something."""
    autosave_stamp: Stamp | None = field(default=None, repr=False, compare=False)
    """Its autosave as this program last read or wrote it."""
    handed_over_by: list[str] = field(default_factory=list, compare=False)
    """Who held the seats before the last person gave theirs to the computer. It is not saved."""
    kept_in: tuple[Path, int] | None = field(default=None, repr=False, compare=False)
    """The file that it was last read from or written to, and the number of its decision then."""
    sitters: dict[int, Person] = field(default_factory=dict, kw_only=True)
    """By seat, who sits there whenever a person does. Nobody need be named."""
    open_hands: bool = field(default=False, kw_only=True)
    """Whether people on opposite sides have agreed to see each other's cards."""
    orders: dict[str, tuple[str, ...]] = field(default_factory=dict, kw_only=True)
    """By card in a hidden hand, the ids of the standing orders that its side has given."""
    occasion: Occasion = field(default=Occasion(), kw_only=True)

    def person_at(self, seat: int) -> Person | None:
        """None for the computer, and for a person who has given no name."""
        return self.sitters.get(seat) if self.players[seat] == PERSON else None

    @property
    def named(self) -> dict[int, Person]:
        """By seat, the people who are playing under a name."""
        return {seat: p for seat in range(len(self.players)) if (p := self.person_at(seat))}

    def people_at(self, seats: Iterable[int]) -> list[Person]:
        """Each of them once."""
        return list(dict.fromkeys(filter(None, map(self.person_at, seats))))

    @property
    def goes_on(self) -> bool:
        """Whether there is more to play."""
        return self.game.decision is not None or self.game.has_sequel

    @property
    def is_kept(self) -> bool:
        """Whether some save holds the game as it stands."""
        path, number = self.kept_in or ("", None)
        return number == self.game.number and os.path.isfile(path)

    @property
    def next_players(self) -> list[str]:
        """Who sits down for another game."""
        return list(self.players if PERSON in self.players else self.handed_over_by or self.players)

    def hand_over(self, players: list[str], sitters: dict[int, Person]) -> None:
        if players != self.players:
            self.occasion = replace(self.occasion, is_practice=True)
        self.handed_over_by = self.next_players
        self.players, self.sitters = players, sitters

    def again(self, game: OtherGameT) -> "Match[OtherGameT]":
        """Another game, with the same people in the same seats."""
        return Match(
            game, self.next_players, sitters=dict(self.sitters), open_hands=self.open_hands
        )


AnyMatch = Match[AnyGame]
