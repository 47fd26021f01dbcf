"""What the table calls whoever holds a seat."""

from collections.abc import Iterable

from pygame import Rect

from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit import text
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import colour_of, signed
from lnoe_gui.ui.kit.widgets import cut_right
from lnoe_gui.words import listed


def called(match: AnyMatch, seats: Iterable[int], otherwise: str = "", last: str = "and") -> str:
    """Such as "Ana and Ben", each after their mark. `otherwise` is for seats that nobody named."""
    return listed(map(signed, match.people_at(seats)), last) or otherwise


def draw_person_tag(canvas: Canvas, row: Rect, person: Person, size: int, share: float) -> None:
    """Off the right of a row, of which it takes no more than a share."""
    place = cut_right(row.copy(), round(row.width * share))
    words = text.squeezable(signed(person), "bold", place.width)
    drawn = canvas.label(words, place, size, colour_of(person), "bold", "right")
    cut_right(row, drawn.width, canvas.px(6))
