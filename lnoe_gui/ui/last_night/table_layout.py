"""Where each part of the table goes in the window."""

from pygame import Rect

from lnoe_gui.last_night.events import Spot
from lnoe_gui.last_night.state import Side
from lnoe_gui.ui import theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.last_night.hand_panel import HAND_HEIGHT, pile_rects
from lnoe_gui.ui.last_night.hero_panels import seated_heroes
from lnoe_gui.ui.last_night.objective_panel import brief_objective_height, objective_height
from lnoe_gui.ui.last_night.play import Play
from lnoe_gui.ui.last_night.prompt_panel import prompt_height
from lnoe_gui.ui.last_night.prompts import Prompt
from lnoe_gui.ui.teaching.aid_bar import BAR_HEIGHT
from lnoe_gui.ui.teaching.coach_panel import remark_height
from lnoe_gui.ui.widgets import cut_bottom, cut_left, cut_right, cut_top, rows

_USUAL_HEROES = 4
_LENT_TO_THE_COACH = 58
"""Of the hand's height, so that a tip leaves the log its latest lines and cards their faces."""


class TableLayout:
    """The regions tile the window. Each panel sits inside its region, leaving room to glow."""

    def __init__(self, canvas: Canvas, play: Play, prompt: Prompt, banner: int = 0) -> None:
        self._canvas = canvas
        self._play = play
        self._margin = margin = canvas.px(6)
        room = canvas.rect.copy()
        self.top_bar = cut_top(room, canvas.px(66))
        rim = [cut(room, margin) for cut in (cut_top, cut_bottom, cut_left, cut_right)]
        left = cut_left(room, canvas.px(392))
        seated = len(seated_heroes(play))
        places = rows(left, max(_USUAL_HEROES, seated), 0)
        self.heroes = places[:seated]
        side = cut_right(room, canvas.px(512))
        seams = [Rect(left.left, row.bottom - 1, left.width, 2) for row in places]
        self.gaps = [*rim, *seams, *places[seated:]]
        """What is neither a panel nor the middle. Rounding can leave a line between Heroes."""
        self.banner = cut_top(room, banner)
        self.footer = cut_bottom(room, canvas.px(play.footer) if play.footer else 0)
        self.middle = room
        self.board = room.inflate(-2 * margin, -2 * margin)
        self._share_out(side, prompt)

    def _share_out(self, side: Rect, prompt: Prompt) -> None:
        """The column at the right. A region for which there is no room is left empty."""
        canvas, play, margins = self._canvas, self._play, 2 * self._margin
        width, remark = side.width - margins, play.aids.remark
        objective = objective_height(canvas, play) + margins
        asking = prompt_height(canvas, prompt, width) + margins
        usual_hand, bar = canvas.px(HAND_HEIGHT) + margins, canvas.px(BAR_HEIGHT) + margins
        least_hand = usual_hand - canvas.px(90)
        usual_hand -= canvas.px(_LENT_TO_THE_COACH) if play.aids.is_coaching else 0
        # A long prompt takes the log's place first, then the hand's, then the goals'.
        spare = side.height - objective - asking - least_hand
        bar = bar if play.aids.offered and spare >= bar else 0
        spare -= bar
        if spare < 0:
            brief = brief_objective_height(canvas, play) + margins
            spare, objective = spare + objective - brief, brief
        self.objective = cut_top(side, objective)
        self.hand = cut_bottom(side, min(usual_hand, least_hand + max(spare, 0)))
        self.aid_bar = cut_bottom(side, bar)
        # A remark moves nothing but the log. Where it does not fit, it lies over the board.
        least_log = canvas.line_px(theme.SMALL) + canvas.px(32)
        saying = remark_height(canvas, remark, width) + margins if remark else 0
        needs_the_board = play.aids.hint.is_wanted or (play.picker and play.picker.targets)
        if side.height - asking - saying < (0 if needs_the_board else least_log):
            saying = 0
        has_log = side.height - asking - saying >= least_log
        self.prompt = cut_bottom(side, asking if has_log or saying else side.height)
        self.remark = cut_bottom(side, saying if has_log or not saying else side.height)
        self.log = side

    def inside(self, region: Rect) -> Rect:
        return region.inflate(-2 * self._margin, -2 * self._margin)

    def place_of(self, spot: Spot, side: Side) -> tuple[int, int]:
        """Where a card flies from or to."""
        play, piles = self._play, pile_rects(self._canvas, self.inside(self.hand))[side]
        match spot.pile:
            case "item":
                for (_, hero), panel in zip(seated_heroes(play), self.heroes, strict=True):
                    if hero and hero.id == spot.owner:
                        return panel.center
            case "hand":
                return self.hand.center if side == play.hand_side else piles.midtop
            case "deck":
                return piles.left + piles.height // 2, piles.centery
            case "discard":
                return piles.right - piles.height, piles.centery
            case "play":
                return self.objective.midbottom
        return self.board.center
