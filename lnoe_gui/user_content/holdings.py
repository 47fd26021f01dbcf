"""What is installed for any game, and which of the player's files each thing needs."""

from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from lnoe_gui.games import GAMES, GamePart
from lnoe_gui.user_content.folders import file_of, picture_of

Name = tuple[str, str]
"""A kind and an id."""


class Holdings(NamedTuple):
    titles: Mapping[Name, str]
    """Of all that can be played, whether it ships or is the player's."""
    shipped: Collection[Name]
    needs: Mapping[Name, Collection[Name]] = {}
    stories: Mapping[Name, str] = {}

    def with_needs(self, names: Iterable[Name]) -> list[Name]:
        found = list(dict.fromkeys(names))
        for name in found:
            found += [need for need in dict.fromkeys(self.needs.get(name, ())) if need not in found]
        return found


def files_for(names: Iterable[Name]) -> list[Path]:
    """Those that the player has, and the pictures beside them."""
    paths = (find(*name) for name in names for find in (file_of, picture_of))
    return [path for path in paths if path]


HOLDINGS = GamePart[Callable[[], Holdings]]("user_content.{}.holdings:holdings")
"""Only a game that has `own_folders` supplies it."""


def all_holdings() -> Holdings:
    """It reads the player's files, unless none has changed."""
    parts = [HOLDINGS.of(game)() for game, entry in GAMES.items() if entry.own_folders]
    return Holdings(
        {name: title for part in parts for name, title in part.titles.items()},
        {name for part in parts for name in part.shipped},
        {name: needs for part in parts for name, needs in part.needs.items()},
        {name: story for part in parts for name, story in part.stories.items()},
    )
