"""The row of buttons that turn the aids on and off."""

from functools import partial

from pygame import Rect

from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import button, cut_left
from lnoe_gui.ui.last_night.teaching.aids import Aid, Aids
from lnoe_gui.ui.teaching.coach_panel import COACH_COLOUR

BAR_HEIGHT = 34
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


def draw_aid_bar(canvas: Canvas, rect: Rect, aids: Aids) -> None:
    gap, room = canvas.px(6), rect.copy()
    shares = {aid: len(AID_NOTES[aid][0]) + 5 for aid in aids.offered}
    unit = (rect.width - gap * (len(shares) - 1)) / sum(shares.values())
    for aid, share in shares.items():
        place, is_on = cut_left(room, round(share * unit), gap), aids.is_on(aid)
        toggle = partial(aids.toggle, aid)
        button(
            canvas,
            place,
            AID_NOTES[aid][0],
            toggle,
            key=(Thing.AID, aid),
            size=18,
            reach=Reach.LOOK,
        )
        if is_on:
            canvas.box(place, COACH_COLOUR, 7, 2.4, theme.with_alpha(COACH_COLOUR, 46))
