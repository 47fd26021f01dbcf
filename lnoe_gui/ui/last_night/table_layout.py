"""Where each part of the table goes in the window."""

from pygame import Rect

from lnoe_gui.last_night.model.events import Spot
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top, rows
from lnoe_gui.ui.last_night.panels.hand_panel import HAND_HEIGHT, held_cards, pile_rects
from lnoe_gui.ui.last_night.panels.hero_panels import seated_heroes
from lnoe_gui.ui.last_night.panels.log_panel import log_height
from lnoe_gui.ui.last_night.panels.objective_panel import (
    brief_objective_height,
    objective_height,
    tallest_objective_height,
)
from lnoe_gui.ui.last_night.panels.prompt_panel import prompt_height, usual_prompt_height
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.aid_bar import BAR_HEIGHT
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.play import replay_controls
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.teaching.coach_panel import remark_height, usual_remark_height
from lnoe_gui.ui.teaching.lesson_panel import PANEL_HEIGHT

_USUAL_HEROES = 4
_MOST_IN_A_ROW = 2
_SHEET_WIDTH = 392
_MOST_IN_ONE_STRIP, _MOST_IN_TWO_STRIPS = 2, 6
_COACHED_HAND, _SMALLEST_FACES, _TWO_STRIPS, _HAND_FRAME = 272, 240, 180, 102
"""Heights to which the hand shrinks as the column fills."""
_LOG_LINES = 3
"""Under a remark, the goals fold sooner than leave the log fewer."""


class TableLayout:
    """The regions tile the window. Each panel sits inside its region, leaving room to glow."""

    def __init__(self, canvas: Canvas, play: Play, aids: Aids, prompt: Prompt) -> None:
        self._canvas = canvas
        self._play = play
        self._aids = aids
        self._margin = margin = canvas.px(6)
        room = canvas.rect.copy()
        self.top_bar = cut_top(room, canvas.px(66))
        rim = [cut(room, margin) for cut in (cut_top, cut_bottom, cut_left, cut_right)]
        side = cut_right(room, canvas.px(512))
        self.gaps = rim
        """What is neither a panel nor the middle."""
        board, seated = play.game.board, len(seated_heroes(play))
        is_wide = board.width >= 2 * board.height and seated <= _MOST_IN_A_ROW
        goals = self._seat_in_a_row(room, seated) if is_wide else None
        if goals is None:
            self._seat_in_a_column(room, seated)
        self.banner = cut_top(room, canvas.px(PANEL_HEIGHT) if play.driver.is_lesson else 0)
        self.footer = cut_bottom(
            room, 0 if play.driver.is_live else canvas.px(replay_controls.BAR_HEIGHT)
        )
        self.middle = room
        self.board = room.inflate(-2 * margin, -2 * margin)
        self._share_out(side, prompt, goals)

    def _seat_in_a_column(self, room: Rect, seated: int) -> None:
        left = cut_left(room, self._canvas.px(_SHEET_WIDTH))
        places = rows(left, max(_USUAL_HEROES, seated), 0)
        self.heroes = places[:seated]
        # Rounding can leave a line between Heroes.
        seams = [Rect(left.left, row.bottom - 1, left.width, 2) for row in places]
        self.gaps += [*seams, *places[seated:]]

    def _seat_in_a_row(self, room: Rect, seated: int) -> Rect:
        """Above a wide board, which then has the column's width too. The goals get the rest."""
        goals = tallest_objective_height(self._canvas, self._play) + 2 * self._margin
        row = cut_top(room, max(room.height // _USUAL_HEROES, goals))
        self.heroes = [cut_left(row, self._canvas.px(_SHEET_WIDTH)) for _ in range(seated)]
        return row

    def _share_out(self, side: Rect, prompt: Prompt, goals: Rect | None) -> None:
        """The column at the right. A region for which there is no room is left empty."""
        canvas, play, margins = self._canvas, self._play, 2 * self._margin
        width, remark = side.width - margins, self._aids.remark
        full = 0 if goals else objective_height(canvas, play) + margins
        folded = 0 if goals else brief_objective_height(canvas, play) + margins
        asking = prompt_height(canvas, prompt, width) + margins
        bar = canvas.px(BAR_HEIGHT) + margins if self._aids.offered else 0
        log = canvas.line_px(theme.SMALL) + canvas.px(32)
        least_hand = self._least_hand()
        hand = self._steady_hand(side.height - bar - log, full, folded)
        # A long prompt folds the goals, then takes from the hand, the log and the aids in turn.
        hand = max(least_hand, min(hand, side.height - folded - asking - bar - log))
        self.hand = cut_bottom(side, hand)
        self.aid_bar = cut_bottom(side, bar if side.height - folded - asking >= bar else 0)
        # A remark never moves the prompt's buttons. Where it does not fit, it lies over the board.
        saying = remark_height(canvas, remark, width) + margins if remark else 0
        needs_the_board = self._aids.hint.is_wanted or (play.picker and play.picker.targets)
        if side.height - folded - asking - saying < (0 if needs_the_board else log):
            saying = 0
        has_room = side.height - full - asking - saying >= (
            log_height(canvas, _LOG_LINES) + margins if saying else log
        )
        self.objective = goals or cut_top(side, full if has_room else folded)
        has_log = side.height - asking - saying >= log
        self.prompt = cut_bottom(side, asking if has_log or saying else side.height)
        self.remark = cut_bottom(side, saying if has_log or not saying else side.height)
        self.log = side

    def _titles_held(self) -> int:
        """Where the hands take turns on show, the larger, so that the buttons keep still."""
        play, sides = self._play, self._play.seating.sides
        seats = [s for s in play.stage.view.seats if len(sides) != 1 and s.side != play.hand_side]
        other = min(sum(len(seat.hand) for seat in seats), _MOST_IN_TWO_STRIPS)
        return max(len(held_cards(play)), other)

    def _least_hand(self) -> int:
        canvas, held = self._canvas, self._titles_held()
        if held <= _MOST_IN_ONE_STRIP:
            # One strip, or the two lines that say that there are no cards.
            height = canvas.px(_HAND_FRAME) + 2 * canvas.line_px(1)
        else:
            height = canvas.px(_SMALLEST_FACES if held > _MOST_IN_TWO_STRIPS else _TWO_STRIPS)
        return height + 2 * self._margin

    def _steady_hand(self, room: int, full: int, folded: int) -> int:
        """The height that the hand would like, if any more than its least.

        It allows for most prompts and tips, so buttons seldom shift.
        """
        canvas, margins = self._canvas, 2 * self._margin
        if not self._titles_held():
            return 0
        room -= usual_prompt_height(canvas) + 2 * margins
        usual = canvas.px(HAND_HEIGHT)
        height = max(canvas.px(_SMALLEST_FACES), min(usual, room - full))
        if self._aids.is_coaching:
            room -= usual_remark_height(canvas) + margins
            height = min(height, max(room - full, canvas.px(_COACHED_HAND)), room - folded)
            # Cards that must be strips anyway leave the rest to the log.
            if height < canvas.px(_SMALLEST_FACES):
                return 0
        return height + margins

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
