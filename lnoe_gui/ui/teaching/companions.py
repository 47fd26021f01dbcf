"""What each game gives the screens that both share: the reference, the help and the replay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Surface

from lnoe_gui.storage.match import AnyMatch, is_noches
from lnoe_gui.storage.saves import LAST_NIGHT, NOCHES
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.scene import Scene

if TYPE_CHECKING:
    from lnoe_gui.teaching.reference.pages import Book
    from lnoe_gui.ui.app import App

__all__ = [
    "LAST_NIGHT",
    "NOCHES",
    "TITLES",
    "Companion",
    "HelpTopic",
    "Illustration",
    "companion_of",
    "game_of",
]

TITLES = {LAST_NIGHT: "Last Night on Earth", NOCHES: "Noches de Sangre"}
_MODULES = {
    LAST_NIGHT: "lnoe_gui.ui.last_night.teaching.companion",
    NOCHES: "lnoe_gui.ui.noches.teaching.companion",
}


class Illustration(NamedTuple):
    picture: Surface
    caption: str = ""
    """In the markup of pages."""
    is_final: bool = True
    """False for a stand-in of the same size, while the real one is being painted."""


class HelpTopic(NamedTuple):
    picture: str
    heading: str
    words: str
    page: str
    """The page of the reference that says more."""


@dataclass(frozen=True)
class Companion:
    book: Callable[[], "Book"]
    card: Callable[[str, int], Surface]
    """The face of a page's `card`, at a width in pixels."""
    help: Sequence[tuple[str, Sequence[HelpTopic]]]
    """The tabs of "Quick rules", each with up to six topics."""
    controls: Sequence[tuple[str, str]]
    replay: Callable[["App", Any], Scene]
    """The scene that replays one of this game's matches."""
    diagram: Callable[[Canvas, str, int], Illustration] | None = None
    """One of a page's `diagrams`, at a width in pixels."""


def game_of(match: AnyMatch) -> str:
    return NOCHES if is_noches(match) else LAST_NIGHT


def companion_of(game: str) -> Companion:
    """Imported late, since each brings in its game's table."""
    companion: Companion = import_module(_MODULES[game]).COMPANION
    return companion
