"""The choice of the two first nights, which follows the first lessons."""

from functools import partial

from pygame import Rect

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.model.state import HEROES, SIDES, Side
from lnoe_gui.teaching.last_night.first_night import first_night, night_of
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_top
from lnoe_gui.ui.scene import Dialog

FIRST_NIGHT = "first-night"
"""The course that leads to it."""
_OFFER = (
    "A short game against a gentle computer. The board, the figures and the decks are "
    "arranged for learning, by our own design. The dice are not. "
    "A coach explains what is new, and T gives a hint."
)


class FirstGameOffer(Dialog):
    def draw(self, canvas: Canvas) -> None:
        gap = canvas.px(18)
        room = self.frame(canvas, "Your first night", 1040, 600)
        lessons = cut_bottom(room, canvas.px(56), gap)
        words = cut_top(room, canvas.height(_OFFER, room.width, theme.LARGE), gap)
        canvas.paragraph(_OFFER, words, theme.LARGE)
        for side, place in zip(SIDES, columns(room, len(SIDES), 2 * gap), strict=True):
            self._draw_night(canvas, place, side)
        button(canvas, lessons, "More lessons", partial(routes.to_lessons, self.app))

    def _draw_night(self, canvas: Canvas, room: Rect, side: Side) -> None:
        scenario, gap = night_of(side).scenario, canvas.px(12)
        goal = scenario.hero_goal if side == HEROES else scenario.zombie_goal
        style: Style = "primary" if side == HEROES else "plain"
        place, start = cut_top(room, canvas.px(76), gap), partial(self._start, side)
        button(canvas, place, f"Play the {side.title()}, with a coach", start, style, size=28)
        words = f"{goal.words} You have {scenario.turns} rounds.\n{scenario.story}"
        canvas.paragraph(words, room, theme.LARGE)

    def _start(self, side: Side) -> None:
        self.app.settings.coach = True
        self.app.settings_changed()
        routes.to_table(self.app, first_night(side, fresh_seed()))
