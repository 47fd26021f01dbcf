"""The buttons that turn the aids on and off."""

from functools import partial

from pygame import Rect

from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import button
from lnoe_gui.ui.last_night.teaching.aids import Aid, Aids
from lnoe_gui.ui.teaching.coach_panel import COACH_COLOUR

_LABELS: dict[Aid, str] = {"hint": "Hint", "sight": "Sight", "reach": "Moves", "coach": "Coach"}
AID_NOTES: dict[Aid, tuple[str, str]] = {
    "hint": ("Hint (T)", "What the computer would do in your place, and why."),
    "sight": (
        "Sight (V)",
        "What a Hero sees, and where it could shoot. Point at another Hero, or at a zone that "
        "this one can move to, to see from there.",
    ),
    "reach": (
        "Zombie moves (M)",
        "Where the zombies can go in their next move, and where Hunger makes them. Point at a "
        "zone that a Hero can move to, to see what would come for it there.",
    ),
    "coach": ("Coach", "Explains each rule the first time that it comes up."),
}


def draw_aid_button(canvas: Canvas, rect: Rect, aids: Aids, aid: Aid, size: int) -> None:
    toggle, label = partial(aids.toggle, aid), _LABELS[aid]
    button(canvas, rect, label, toggle, key=(Thing.AID, aid), size=size, reach=Reach.LOOK)
    if aids.is_on(aid):
        canvas.box(rect, COACH_COLOUR, 7, 2.4, theme.with_alpha(COACH_COLOUR, 46))
