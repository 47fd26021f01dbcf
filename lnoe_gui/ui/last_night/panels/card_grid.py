"""Many cards laid out at once: a pile being browsed, or cards to choose from."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from pygame import Rect, Surface

from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HIDDEN, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import badge
from lnoe_gui.ui.last_night.panels.card_faces import card_face, card_size, draw_face, text_of

_FULL_WIDTH = 300
_TRIMMINGS = 160
"""The height of the picture and margins on a card of the full width."""
_LEAST_SHARE = 0.3


@remembered
def _readable_face(card: str, side: Side, width: int) -> Surface:
    """A card is chosen here by its rule, so a long rule takes room from the picture."""
    if card != HIDDEN:
        rule, size, usual = all_rules()[card], card_size(width), width / _FULL_WIDTH
        ruler = Canvas(shapes.blank(size), 1.0, usual)
        words = ruler.height(text_of(rule), width - ruler.px(36), 1)
        title = ruler.height(rule.title.upper(), width - ruler.px(20), 1, "heading")
        scale = (size[1] - words - title - ruler.line_px(1) - ruler.px(16)) / _TRIMMINGS
        if _LEAST_SHARE * usual <= scale < usual:
            canvas = Canvas(ruler.surface, 1.0, scale)
            draw_face(canvas, rule)
            return canvas.surface
    return card_face(card, side, width)


def draw_card_grid(
    canvas: Canvas,
    rect: Rect,
    cards: Iterable[str],
    side: Side,
    *,
    lit: bool,
    chosen: Key | None = None,
) -> None:
    """Each title once, as large as fits. Its hotspot is ("pick", card)."""
    copies = Counter(cards)
    gap = canvas.px(14)

    def width_with(across: int) -> int:
        tallest = (rect.height + gap) // ceil(len(copies) / across) - gap
        return min((rect.width + gap) // across - gap, int(tallest / 1.4), canvas.px(310))

    across = max(range(len(copies), 0, -1), key=width_with)
    width, height = card_size(width_with(across))
    down = ceil(len(copies) / across)
    for index, (card, count) in enumerate(copies.items()):
        row, column = divmod(index, across)
        in_row = min(across, len(copies) - row * across)
        place = Rect(0, 0, width, height)
        place.centerx = round(rect.centerx + (column - (in_row - 1) / 2) * (width + gap))
        place.centery = round(rect.centery + (row - (down - 1) / 2) * (height + gap))
        is_pointed = card != HIDDEN and canvas.spot((Thing.PICK, card), place, Reach.CHOICE)
        is_pointed |= chosen == (Thing.PICK, card)
        if (lit and chosen is None) or is_pointed:
            canvas.glow(place, theme.WHITE if is_pointed else theme.GOLD, 7)
        canvas.surface.blit(_readable_face(card, side, width), place)
        if count > 1:
            badge(
                canvas,
                (place.left + canvas.px(22), place.top + place.height * 0.42),
                f"×{count}",
                theme.IVORY,
            )
