"""Many cards laid out at once: a pile being browsed, or cards to choose from."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from pygame import Rect

from lnoe_gui.last_night.state import HIDDEN, Side
from lnoe_gui.ui import theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.hotspots import Key, Reach
from lnoe_gui.ui.last_night.card_faces import card_face, card_size
from lnoe_gui.ui.widgets import badge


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
        is_pointed = card != HIDDEN and canvas.spot(("pick", card), place, Reach.CHOICE)
        is_pointed |= chosen == ("pick", card)
        if (lit and chosen is None) or is_pointed:
            canvas.glow(place, theme.WHITE if is_pointed else theme.GOLD, 7)
        canvas.surface.blit(card_face(card, side, width), place)
        if count > 1:
            badge(
                canvas,
                (place.left + canvas.px(22), place.top + place.height * 0.42),
                f"×{count}",
                theme.IVORY,
            )
