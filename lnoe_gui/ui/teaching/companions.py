"""What each game gives the screens that all share: the reference and the replay."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from pygame import Surface

from lnoe_gui.games import GamePart
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.scene import Scene

if TYPE_CHECKING:
    from lnoe_gui.teaching.reference.pages import Book


class Illustration(NamedTuple):
    picture: Surface
    caption: str = ""
    """In the markup of pages."""
    is_final: bool = True
    """False for a stand-in of the same size, while the real one is being painted."""


@dataclass(frozen=True)
class Companion:
    book: Callable[[], "Book"]
    card: Callable[[str, int], Surface]
    """The face of a page's `card`, at a width in pixels."""
    replay: Callable[..., Scene]
    """From the app and one of this game's matches, and whether it `reviews` the match."""
    diagram: Callable[[Canvas, str, int], Illustration] | None = None
    """One of a page's `diagrams`, at a width in pixels."""


COMPANION = GamePart[Companion]("ui.{}.teaching.companion:COMPANION")
