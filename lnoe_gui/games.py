"""The games. Shared code finds them here, and imports none of them.

A game has a folder of one name in each layer. A layer declares the shape of what it needs from
that folder, and a `GamePart` that fetches it on first use.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Generic, TypeVar

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Entry:
    """What is known of a game before any of its code is imported."""

    title: str
    folder: str
    round_name: str
    """What a game's progress is counted in."""
    courses: Mapping[str, str]
    """The titles of its courses of lessons, by id. A player's own lessons join the last."""
    own_folders: Mapping[str, str] = field(default_factory=dict)
    """Where each kind of a player's own files goes. Each may name things of an earlier kind."""
    pictured: tuple[str, ...] = ()
    """The kinds whose files may have a picture beside them, of the same id."""
    sounds: tuple[str, ...] = ()
    """How the names of its sound files begin. The main game has all the rest."""


GAMES: dict[str, Entry] = {}
"""By id, which saves and commands hold."""


def register(game_id: str, entry: Entry) -> str:
    GAMES[game_id] = entry
    return game_id


LAST_NIGHT = register(
    "last-night",
    Entry(
        "Last Night on Earth",
        folder="last_night",
        round_name="round",
        courses={"first-night": "The basics", "forest": "The forest", "more": "More horrors"},
        own_folders={
            "card": "cards",
            "section": "maps",
            "hero": "heroes",
            "champion": "champions",
            "red figure": "red-figures",
            "scenario": "scenarios",
            "campaign": "campaigns",
        },
        pictured=("card", "hero"),
    ),
)
NOCHES = register(
    "noches",
    Entry(
        "Noches de Sangre",
        folder="noches",
        round_name="day",
        courses={"noches": "Noches de Sangre"},
        own_folders={"noches card": "cards/noches"},
        pictured=("noches card",),
        sounds=("noches-", "blizzard"),
    ),
)

MAIN_GAME, *OTHER_GAMES = GAMES
"""The main game has the title's menu, and is meant wherever no game is named."""


class GamePart(Generic[Shape]):
    """Something that games supply, such as "ai.{}.levels:COMPUTER", with {} for the folder."""

    def __init__(self, path: str) -> None:
        self._path = f"{__package__}.{path}"
        self._fetched: dict[str, Shape] = {}

    def of(self, game_id: str) -> Shape:
        if game_id not in self._fetched:
            self._fetched[game_id] = resolve_name(self._path.format(GAMES[game_id].folder))
        return self._fetched[game_id]
