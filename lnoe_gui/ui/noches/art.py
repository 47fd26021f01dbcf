"""The game's pictures and colours, and the small marks that every panel uses."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from lnoe_gui.noches.cards import PILES, SYMBOLS, Card
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.person import INKS
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import LOOKS
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left

ICE = (168, 214, 246)
FROST = (88, 108, 142)
GOOD = (140, 220, 150)
SEAT_COLOURS = (
    (240, 192, 92),
    (112, 200, 240),
    (150, 214, 104),
    (232, 150, 255),
    (255, 150, 66),
    (200, 206, 222),
)
VILLAGE = "noches/screens/village"
VILLAGE_BACK = "noches/backs/village"
SUNRISE = "noches/screens/sunrise"
OVERRUN = "noches/screens/overrun"
ICONS = (
    *("strength", "blood", "life", "flee", "points", "feed", "bite", "reward", "leader", "rest"),
    *("trophy", "dead", "survivor", "event", "mission", "calendar", "sun", "hands-1", "hands-2"),
    *PILES,
    *SYMBOLS,
)

Stat = tuple[str, str]
"""An icon, and the figure beside it."""


def seat_colours(match: AnyMatch) -> Sequence[Colour]:
    """A named person's own, and then the other seats keep clear of those."""
    named = match.named
    if not named:
        return SEAT_COLOURS
    spare = (ink for ink in INKS if all(person.colour != ink for person in named.values()))
    seats = range(len(match.players))
    return [LOOKS[named[seat].colour if seat in named else next(spare)].colour for seat in seats]


def card_picture(card: str) -> str:
    return f"noches/cards/{card}"


def back_of(card: Card) -> str:
    return f"noches/backs/{card.kind if card.kind in ('vampire', 'mission') else 'village'}"


def pictures_for(cards: Sequence[Card]) -> list[str]:
    """All that a table shows, but for the whole-window pictures."""
    faces = (card_picture(card.id) for card in cards)
    return list(dict.fromkeys((*map(icon, ICONS), *map(back_of, cards), *faces)))


def icon(name: str) -> str:
    return f"noches/icons/{name}"


def die(face: int) -> str:
    return f"dice/hero-{face}"


def draw_icon(canvas: Canvas, name: str, centre: tuple[float, float], side: int) -> Rect:
    return canvas.put(pictures.scaled(icon(name), (side, side)), centre)


def draw_stat(
    canvas: Canvas, row: Rect, stat: Stat, size: float, colour: Colour = theme.IVORY, gap: int = 12
) -> Rect:
    """Off the left of the row. Returns the place that it took."""
    side = min(row.height, round(canvas.type_px(size) * 1.2))
    width = side + canvas.px(4) + canvas.width(stat[1], size, "heading")
    place = cut_left(row, min(width, max(row.width, side + 1)), canvas.px(gap))
    words = place.copy()
    draw_icon(canvas, stat[0], cut_left(words, side, canvas.px(4)).center, side)
    canvas.label(stat[1], words, size, colour, "heading")
    return place


def stats_width(canvas: Canvas, stats: Iterable[Stat], size: float, height: int, gap: int) -> int:
    side = min(height, round(canvas.type_px(size) * 1.2)) + canvas.px(4)
    widths = [side + canvas.width(figure, size, "heading") for _, figure in stats]
    return sum(widths) + canvas.px(gap) * (len(widths) - 1)


def draw_glass(canvas: Canvas, rect: Rect, edge: Colour = FROST, *, lit: bool = False) -> None:
    """A panel through which the village shows a little."""
    if lit:
        canvas.plate(rect, (66, 54, 32, 240), (30, 27, 26, 240), theme.GOLD, 10)
    else:
        canvas.plate(rect, (20, 27, 46, 214), (10, 14, 26, 228), edge, 10)


def draw_placard(canvas: Canvas, rect: Rect, edge: Colour) -> None:
    """A panel that lies over others, and hides them."""
    canvas.plate(rect, (24, 31, 50), (10, 14, 26), edge, 10)


def draw_lit(canvas: Canvas, rect: Rect, *, pointed: bool) -> None:
    """Beneath something that can be chosen."""
    canvas.glow(
        rect.inflate(canvas.px(6), canvas.px(6)), theme.WHITE if pointed else theme.GOLD, 12
    )
    canvas.box(rect.inflate(canvas.px(6), canvas.px(6)), theme.GOLD, 11)


def draw_tag(canvas: Canvas, card: Rect, y: int, words: str, *, pointed: bool) -> Rect:
    """What a click on a card would do."""
    width = canvas.width(words, 19, "heading") + canvas.px(26)
    tag = Rect(0, 0, min(width, card.width + canvas.px(6)), canvas.line_px(19) + canvas.px(6))
    tag.center = card.centerx, y
    top = (255, 236, 180) if pointed else (250, 212, 122)
    canvas.plate(tag, top, (206, 148, 48), theme.INK, 14)
    canvas.label(words, tag.inflate(-canvas.px(6), 0), 19, theme.INK, "heading", "centre")
    return tag
