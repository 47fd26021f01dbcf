"""Cards drawn at any size. A smaller one shortens its rule, then drops it, then its name."""

from functools import lru_cache

from pygame import Rect, Surface

from lnoe_gui.noches.cards import Card, Kind
from lnoe_gui.noches.carrying import hands_for
from lnoe_gui.noches.wording import bite_text, brief_text, card_text
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.shapes import Size
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_top
from lnoe_gui.ui.noches import art

TALL = 1.5
"""A whole card's height, as a share of its width."""
_DRAWN_WIDTH = 200
"""Sizes in this module are for a card of this width."""
_NARROWEST_WITH_FLAVOUR_PX = 126
NARROWEST_WITH_WORDS_PX = 64
_FRAMES: dict[Kind, Colour] = {
    "character": (150, 104, 38),
    "survivor": (44, 116, 96),
    "object": (58, 88, 138),
    "event": (104, 70, 148),
    "place": (120, 112, 96),
    "vampire": (128, 24, 34),
    "mission": (70, 62, 104),
    "revolt": (164, 70, 28),
}


def card_size(width: int) -> Size:
    return width, round(width * TALL)


def rule_of(card: Card, *, brief: bool = False) -> str:
    bite = f"Bite: {bite_text(card)}. " if card.kind == "vampire" else ""
    return f"{bite}{brief_text(card) if brief else card_text(card)}".strip()


def stats_of(card: Card) -> list[art.Stat]:
    strength, points = ("strength", str(card.strength)), ("points", str(card.points))
    match card.kind:
        case "character":
            return [strength, ("flee", f"+{card.flee}")]
        case "vampire":
            return [strength, ("flee", str(card.flee)), ("reward", str(card.reward)), points]
        case "survivor":
            return [strength, points]
        case "object":
            hands = hands_for(card)
            return [strength, points, *([(f"hands-{hands}", "")] if hands else [])]
    return []


@remembered
def card_back(card: Card, size: Size) -> Surface:
    return shapes.round_off(pictures.scaled(art.back_of(card), size).copy(), max(2, size[0] // 20))


@remembered
def card_token(card: Card, size: Size, *, dimmed: bool = False) -> Surface:
    """Its picture alone, in the frame of its kind."""
    radius = max(2, size[0] // 9)
    paint = pictures.greyed if dimmed else pictures.covering
    token = paint(art.card_picture(card.id), size, radius).copy()
    edge = theme.mix(_FRAMES[card.kind], theme.IVORY, 0.25)
    token.blit(shapes.rounded(size, radius, edge, max(1, size[0] // 24)))
    return token


@remembered
def card_face(card: Card, size: Size, *, priced: bool = True, dimmed: bool = False) -> Surface:
    if size[0] < NARROWEST_WITH_WORDS_PX:
        return card_token(card, size, dimmed=dimmed)
    canvas = Canvas(shapes.blank(size), 1.0, size[0] / _DRAWN_WIDTH)
    frame = _FRAMES[card.kind]
    dark = theme.mix(frame, theme.NIGHT, 0.66)
    canvas.plate(canvas.rect, frame, dark, theme.mix(frame, theme.IVORY, 0.45), 11)
    border = max(2, canvas.px(7))
    room = canvas.rect.inflate(-2 * border, -2 * border)
    _draw_name(canvas, card, room)
    _draw_rule(canvas, card, room)
    _draw_stats(canvas, card, room)
    canvas.tile(art.card_picture(card.id), room, 5)
    _draw_marks(canvas, card, room, priced=priced)
    if dimmed:
        canvas.surface.blit(shapes.silhouette(canvas.surface, (8, 10, 20, 120)))
    return canvas.surface


def words_on(card: Card, size: Size) -> str:
    """What a face of this size has room to say."""
    return _page(card, size)[0] if size[0] >= NARROWEST_WITH_WORDS_PX else ""


@lru_cache(maxsize=512)
def _page(card: Card, size: Size) -> tuple[str, int]:
    """The fullest words that leave enough of the picture, and the height that they take."""
    canvas = Canvas(Surface((1, 1)), 1.0, size[0] / _DRAWN_WIDTH)
    flavour = card.flavour * (size[0] >= _NARROWEST_WITH_FLAVOUR_PX)
    rest = size[1] - 2 * _row_height(canvas) - canvas.px(20)
    for words, picture in ((rule_of(card) or flavour, 0.46), (rule_of(card, brief=True), 0.25)):
        most = rest - round(size[0] * picture)
        for share in (0.2, 0.26, 0.33, 0.4, 0.47, 0.54) if words else ():
            height = min(most, round(size[1] * share))
            page = Rect(0, 0, size[0] - canvas.px(24) - 1, height - canvas.px(6))
            if canvas.height(words, page.width, 17) <= page.height:
                return words, height
    return "", 0


def _row_height(canvas: Canvas) -> int:
    return max(canvas.px(30), canvas.line_px(1))


def _draw_name(canvas: Canvas, card: Card, room: Rect) -> None:
    row = cut_top(room, _row_height(canvas), canvas.px(3))
    names = (card.name.upper(), card.name, card.short_name, card.name.split()[-1])
    widest = row.width / (text.NARROWEST + 0.06)
    name = next((n for n in names if canvas.width(n, 1, "heading") <= widest), names[-1])
    canvas.label(name, row, 22, theme.IVORY, "heading", "centre")


def _draw_rule(canvas: Canvas, card: Card, room: Rect) -> None:
    words, height = _page(card, canvas.rect.size)
    if words:
        page = cut_bottom(room, height, canvas.px(2))
        canvas.plate(page, (240, 232, 208), (212, 198, 164), theme.INK, 5)
        inside, is_rule = page.inflate(-canvas.px(10), -canvas.px(6)), words != card.flavour
        ink = theme.INK if is_rule else (96, 80, 62)
        face: text.Face = "body" if is_rule else "italic"
        canvas.paragraph(words, inside, 19, ink, face, "centre", middle=True)


def _draw_stats(canvas: Canvas, card: Card, room: Rect) -> None:
    height = _row_height(canvas)
    stats = stats_of(card)
    if room.height < 1.9 * height or not stats:
        return
    row = cut_bottom(room, height)
    gap = 7 if len(stats) > 3 else 16
    size = 21 if art.stats_width(canvas, stats, 21, height, gap) <= row.width else 17
    while (width := art.stats_width(canvas, stats, size, height, gap)) > row.width:
        stats.pop()
    row.left += (row.width - width) // 2
    for stat in stats:
        art.draw_stat(canvas, row, stat, size, gap=gap)


def _draw_marks(canvas: Canvas, card: Card, picture: Rect, *, priced: bool) -> None:
    """The cost and the symbols, over the picture's upper corners."""
    side, inset = max(18, canvas.px(32)), canvas.px(3)
    if priced and card.kind in ("survivor", "object"):
        cost = ("blood", str(card.cost))
        width = art.stats_width(canvas, [cost], 24, side, 0) + canvas.px(12)
        price = Rect(picture.left + inset, picture.top + inset, width, side)
        canvas.box(price, theme.ROSE, 16, 1.4, (30, 8, 12, 235))
        art.draw_stat(canvas, price.move(canvas.px(3), 0), cost, 24)
    if rule_of(card, brief=True) and not words_on(card, canvas.rect.size):
        _draw_more(canvas, picture)
    for index, symbol in enumerate(card.symbols):
        across, down = divmod(index, max(1, (picture.height - inset) // side))
        centre = (
            picture.right - inset - side * (across + 0.5),
            picture.top + inset + side * (down + 0.5),
        )
        canvas.put(shapes.ellipse((side, side), (10, 12, 20, 220)), centre)
        art.draw_icon(canvas, symbol, centre, round(side * 0.82))


def _draw_more(canvas: Canvas, picture: Rect) -> None:
    """A corner of parchment, which says that the card has a rule with no room here."""
    mark = Rect(0, 0, max(22, canvas.px(40)), max(10, canvas.px(18)))
    mark.bottomright = picture.right - 2, picture.bottom - 2
    canvas.box(mark, (236, 226, 198), 5)
    dot = shapes.ellipse((max(3, canvas.px(5)),) * 2, theme.INK)
    for share in (0.25, 0.5, 0.75):
        canvas.put(dot, (mark.left + mark.width * share, mark.centery))
