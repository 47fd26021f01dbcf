"""A side's medals, drawn in a row, and the record that they come from."""

from pygame import Rect, Surface

from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.storage.last_night.honours import Honours
from lnoe_gui.storage.record import load_results
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import columns

ABOUT_MEDALS = (
    "Bronze, silver and gold are for beating Easy, Normal and Hard, as each side, "
    "unless added rules favour you."
)
SIDE_INKS: dict[Side, Colour] = {HEROES: theme.GOLD, ZOMBIES: theme.ROT}
EMBLEMS: dict[Side, str] = {HEROES: "tokens/heart", ZOMBIES: "tokens/taken-over"}

_METALS = ((205, 124, 66), (206, 214, 228), (255, 204, 72))
_STAR = (
    *((0.5, 0.0), (0.62, 0.35), (1.0, 0.37), (0.7, 0.6), (0.81, 0.97)),
    *((0.5, 0.76), (0.19, 0.97), (0.3, 0.6), (0.0, 0.37), (0.38, 0.35)),
)


def load_honours(app: App) -> Honours:
    results, warning = load_results()
    if warning:
        app.notify(warning)
    return Honours(results)


@remembered
def medal(rank: int, side_px: int) -> Surface:
    """From 0, for bronze."""
    metal, size = _METALS[rank], (side_px, side_px)
    picture = shapes.ellipse(size, theme.mix(metal, theme.INK, 0.4)).copy()
    face = shapes.ellipse((round(side_px * 0.84),) * 2, metal)
    star = shapes.polygon((round(side_px * 0.6),) * 2, _STAR, theme.mix(metal, theme.INK, 0.6))
    for part in (face, star):
        picture.blit(part, part.get_rect(center=picture.get_rect().center))
    return picture


def draw_medals(canvas: Canvas, rect: Rect, won: int, emblem: str = "") -> None:
    """Any emblem, then each medal or its empty socket."""
    sockets = columns(rect, bool(emblem) + len(_METALS), 0)
    width = min(sockets[0].width - canvas.px(2), rect.height)
    if emblem:
        canvas.put(pictures.scaled(emblem, (width, width)), sockets.pop(0).center)
    empty = shapes.ellipse((round(width * 0.7),) * 2, theme.EDGE, canvas.px(2))
    for rank, socket in enumerate(sockets):
        canvas.put(medal(rank, width) if rank < won else empty, socket.center)
