"""The ways into a game's scenes, and what the shared menus say of it.

The title fetches every game's, so each imports its scenes only when they are asked for.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pygame import Surface

from lnoe_gui.errors import InputError
from lnoe_gui.games import GamePart
from lnoe_gui.storage.match import AnyMatch, Match
from lnoe_gui.ui.app import App
from lnoe_gui.ui.scene import Scene

if TYPE_CHECKING:
    from lnoe_gui.teaching.lessons.format import Lesson


class Entrance(ABC):
    portraits: str
    """The folder of pictures for the people of a save."""

    @abstractmethod
    def set_up(self, app: App) -> Scene: ...

    @abstractmethod
    def table(self, app: App, match: Match[Any]) -> Scene: ...

    @abstractmethod
    def lesson_table(self, app: App, lesson: "Lesson") -> Scene: ...

    @abstractmethod
    def finish_course(self, app: App, course: str) -> None:
        """Lead on from the last lesson."""

    @abstractmethod
    def seat_names(self, game: Any) -> list[str]: ...

    @abstractmethod
    def save_name(self, game: Any) -> str:
        """What "Save as" suggests."""

    def picture_of(self, kind: str, name: str) -> str:
        """What shows a thing of one of the game's `own_folders`, if anything does."""
        return ""

    def deal_code(self, match: Match[Any]) -> tuple[str, str]:
        """A code for the same deal, and a note on it. It may read the player's files."""
        raise InputError("Only the zombie game has codes for sharing a deal.")


class MainEntrance(Entrance):
    """The main game has the title's menu."""

    quick_starts: Mapping[str, Sequence[str]]
    """By label, the players of a game that needs no set-up."""
    lessons_offer: str

    @abstractmethod
    def set_up(self, app: App, scenario: str = "") -> Scene: ...

    @abstractmethod
    def paint_map(self, section: str) -> Surface | None:
        """It is slow. None if the map has gone."""

    @abstractmethod
    def quick_match(self, players: Sequence[str]) -> AnyMatch: ...

    @abstractmethod
    def start_coached_game(self, app: App) -> None: ...

    @abstractmethod
    def campaign(self, app: App) -> Scene: ...

    @abstractmethod
    def rising_nights(self, app: App) -> Scene: ...

    @abstractmethod
    def tonights_deal(self, app: App) -> Scene: ...

    @abstractmethod
    def record(self, app: App) -> Scene: ...


class SideEntrance(Entrance):
    """Any other game has a poster at the end of the title's row."""

    picture: str
    invitation: str


_PATH = "ui.{}.entry:ENTRANCE"
ENTRANCE = GamePart[Entrance](_PATH)
MAIN_ENTRANCE = GamePart[MainEntrance](_PATH)
SIDE_ENTRANCE = GamePart[SideEntrance](_PATH)
