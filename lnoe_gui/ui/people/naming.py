"""What the table calls whoever holds a seat."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit import text
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import colour_of, mark, sign, signed
from lnoe_gui.ui.kit.widgets import cut_left, cut_right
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


def draw_who(
    canvas: Canvas, row: Rect, people: Sequence[Person], size: int, share: float = 0.6
) -> None:
    """Off the left of a row. Several people whose names would not fit show only their marks."""
    place = cut_left(row.copy(), round(row.width * share))
    names = "  ".join(map(signed, people))
    has_room = len(people) == 1 or canvas.width(names, size, "heading") < place.width
    for person in people:
        words = text.squeezable(
            signed(person) if has_room else sign(person), "heading", place.width
        )
        width = canvas.label(words, place, size, colour_of(person), "heading").width
        gap = canvas.px(8) if has_room or person is people[-1] else 0
        cut_left(place, width, gap)
        cut_left(row, width, gap)


def draw_corner_mark(canvas: Canvas, icon: Rect, person: Person) -> None:
    """On the round picture that begins a line of a log."""
    corner = icon.right - canvas.px(3), icon.centery + canvas.px(7)
    canvas.put(mark(person.colour, max(11, canvas.px(16))), corner)
