"""Cards drawn at any size. A smaller one drops its rule, then its numbers, then its name."""

from pygame import Rect, Surface

from lnoe_gui.noches.cards import Card, Kind
from lnoe_gui.noches.carrying import hands_for
from lnoe_gui.noches.wording import bite_text, card_text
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
_NARROWEST_WITH_RULE_PX = 100
_NARROWEST_WITH_FLAVOUR_PX = 126
_NARROWEST_WITH_NAME_PX = 68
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


def rule_of(card: Card) -> str:
    bite = f"Bite: {bite_text(card)}. " if card.kind == "vampire" else ""
    return f"{bite}{card_text(card)}".strip()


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
    if size[0] < _NARROWEST_WITH_NAME_PX:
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


def shows_rule(card: Card, size: Size) -> bool:
    """Whether a face of this size has the card's rule on it."""
    return bool(_page_height(Canvas(Surface((1, 1)), 1.0, size[0] / _DRAWN_WIDTH), card, size))


def _page_height(canvas: Canvas, card: Card, size: Size) -> int:
    """Zero if the words would leave too little of the picture."""
    rule = rule_of(card)
    if size[0] < (_NARROWEST_WITH_RULE_PX if rule else _NARROWEST_WITH_FLAVOUR_PX):
        return 0
    most = size[1] - 2 * _row_height(canvas) - round(size[0] * 0.48)
    for share in (0.26, 0.33, 0.4, 0.47, 0.54):
        height = min(most, round(size[1] * share))
        page = Rect(0, 0, size[0] - canvas.px(24) - 1, height - canvas.px(6))
        if canvas.fits(rule or card.flavour, page):
            return height
    return 0


def _row_height(canvas: Canvas) -> int:
    return max(canvas.px(30), canvas.line_px(1))


def _draw_name(canvas: Canvas, card: Card, room: Rect) -> None:
    row = cut_top(room, _row_height(canvas), canvas.px(3))
    names = (card.name.upper(), card.name, card.short_name, card.name.split()[-1])
    widest = row.width / (text.NARROWEST + 0.06)
    name = next((n for n in names if canvas.width(n, 1, "heading") <= widest), names[-1])
    canvas.label(name, row, 22, theme.IVORY, "heading", "centre")


def _draw_rule(canvas: Canvas, card: Card, room: Rect) -> None:
    if height := _page_height(canvas, card, canvas.rect.size):
        page = cut_bottom(room, height, canvas.px(2))
        canvas.plate(page, (240, 232, 208), (212, 198, 164), theme.INK, 5)
        words, rule = page.inflate(-canvas.px(10), -canvas.px(6)), rule_of(card)
        ink = theme.INK if rule else (96, 80, 62)
        face: text.Face = "body" if rule else "italic"
        canvas.paragraph(rule or card.flavour, words, 17, ink, face, "centre", middle=True)


def _draw_stats(canvas: Canvas, card: Card, room: Rect) -> None:
    height = _row_height(canvas)
    stats = stats_of(card)
    if room.height < 2.8 * height or not stats:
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
    if rule_of(card) and not _page_height(canvas, card, canvas.rect.size):
        _draw_more(canvas, picture)
    for index, symbol in enumerate(card.symbols):
        centre = picture.right - inset - side / 2, picture.top + inset + side * (index + 0.5)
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
