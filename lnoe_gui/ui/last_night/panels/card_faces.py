"""Cards drawn at any size: with their rule when it can be read, else with a larger picture."""

from pygame import Rect, Surface

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, HIDDEN, Side
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_top, rows
from lnoe_gui.ui.last_night.art import card_picture, picture_of

_DRAWN_WIDTH = 300
"""Sizes in this module are for a card of this width."""
_NARROWEST_WITH_TEXT_PX = 135
_FRAMES: dict[str, Colour] = {
    "item": (150, 104, 38),
    "event": (38, 104, 122),
    "zombie": (72, 104, 44),
    "immediate": (138, 40, 36),
    "upgrade": (96, 66, 140),
    "weapon": (122, 58, 44),
}
_PLAIN_FRAME = (84, 88, 104)
"""For an ability, or any other rule that is held up as if it were a card."""


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.4)


def text_of(rule: Rule) -> str:
    price, boost = rule.boost
    words = rule.text
    return f"{words}\nBoost, {price} experience: {boost}" if boost else words


def _kind_parts(rule: Rule) -> list[str]:
    if rule.kind == "upgrade":
        return [f"{rule.deck.capitalize()} upgrade", *rule.keywords]
    if rule.kind == "item" and not {"Hand Weapon", "Ranged Weapon"}.isdisjoint(rule.keywords):
        return list(rule.keywords)
    kinds = {"immediate": "Play Immediately", "weapon": "Grave Weapon", "special": "Special rule"}
    return [kinds.get(rule.kind, rule.kind.capitalize()), *rule.keywords]


def kind_of(rule: Rule) -> str:
    """For a closer look. The card's face does not say whether it is a house design."""
    return " · ".join(_kind_parts(rule) + ["House"] * rule.house)


def card_face(card: str, side: Side, width: int) -> Surface:
    if card == HIDDEN:
        return pictures.covering(card_picture(card, side), card_size(width), width // 18)
    return face_of(all_rules()[card], width)


@remembered
def face_of(rule: Rule, width: int) -> Surface:
    canvas = Canvas(shapes.blank(card_size(width)), 1.0, width / _DRAWN_WIDTH)
    draw_face(canvas, rule)
    return canvas.surface


def frame_of(rule: Rule) -> Colour:
    kind = "zombie" if rule.side != HEROES and rule.kind == "event" else rule.kind
    return _FRAMES.get(kind, _PLAIN_FRAME)


def draw_frame(canvas: Canvas, rect: Rect, rule: Rule, radius: int) -> None:
    frame = frame_of(rule)
    dark, edge = theme.mix(frame, theme.NIGHT, 0.62), theme.mix(frame, theme.IVORY, 0.4)
    canvas.plate(rect, frame, dark, edge, radius)


def draw_page(canvas: Canvas, rect: Rect, radius: int) -> None:
    """The paper on which a card's rule is written."""
    canvas.plate(rect, (240, 230, 202), (212, 196, 158), theme.INK, radius)


def draw_face(canvas: Canvas, rule: Rule) -> None:
    draw_frame(canvas, canvas.rect, rule, 16)
    room = canvas.rect.inflate(-canvas.px(20), -canvas.px(18))
    _draw_title(canvas, rule.title.upper(), room)
    page = room.copy()
    roomy = Rect(
        0, 0, page.width - canvas.px(16), page.height - canvas.px(188) - canvas.line_px(18)
    )
    art = cut_top(page, canvas.px(176 if canvas.fits(text_of(rule), roomy) else 128))
    kind = cut_top(page, max(canvas.px(28), canvas.line_px(1)))
    words = page.inflate(-canvas.px(16), -canvas.px(8))
    if canvas.rect.width < _NARROWEST_WITH_TEXT_PX or not canvas.fits(text_of(rule), words):
        art, page = room, Rect()
        if room.height <= kind.height:
            # In a grid of a whole pile, a long title takes all of the card.
            return
        kind = cut_bottom(art, kind.height)
    canvas.tile(picture_of(rule), art, 7)
    canvas.box(art, theme.INK, 7, 1.5)
    canvas.label(_kind_to_fit(canvas, rule, kind), kind, 18, theme.GOLD, "bold", "centre")
    if page:
        draw_page(canvas, page, 7)
        canvas.paragraph(text_of(rule), words, 23, theme.INK, "body", "centre", middle=True)


def _draw_title(canvas: Canvas, title: str, room: Rect) -> None:
    """Off the top of the room, on as few lines as will hold it when each is squeezed."""
    if canvas.width(title, 21, "heading") <= room.width * 1.1 or " " not in title:
        heading = cut_top(room, max(canvas.px(44), canvas.line_px(1)), canvas.px(3))
        canvas.label(title, heading, 31, theme.IVORY, "heading", "centre")
        return
    size = canvas.type_px(21)
    lines = text.wrap(title, "heading", size, room.width)
    if len(lines) > 2:
        lines = text.wrap(title, "heading", size, int(room.width / text.NARROWEST))
    heading = cut_top(room, max(canvas.px(44), len(lines) * canvas.line_px(19)), canvas.px(3))
    for line, place in zip(lines, rows(heading, len(lines), 0), strict=True):
        canvas.label(line, place, 21, theme.IVORY, "heading", "centre")


def _kind_to_fit(canvas: Canvas, rule: Rule, rect: Rect) -> str:
    first, *_, last = _kind_parts(rule) * 2
    shorter = (" · ".join(_kind_parts(rule)), f"{first} · {last}", last, first.split()[-1])
    return next((w for w in shorter if canvas.width(w, 1, "bold") <= rect.width), "")
