"""The fixed homes of the table. Nothing that comes and goes has a say in them."""

from pygame import Rect

from lnoe_gui.last_night.model.events import Spot
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night.panels.hand_over_bar import bar_height
from lnoe_gui.ui.last_night.panels.hero_panels import row_height, seated_heroes
from lnoe_gui.ui.last_night.panels.piles import piles_height
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.play import Play

_COLUMN, _RAIL = 336, 480
_LOG_LINES, _LOG_SHARE = 4, 0.27
_CAPTION = 130


class TableLayout:
    """The top bar, the left column and the board tile the window. The rest floats on the board."""

    def __init__(self, canvas: Canvas, play: Play) -> None:
        self._play = play
        self.margin = margin = canvas.px(5)
        room = canvas.rect.copy()
        self.top_bar = cut_top(room, max(canvas.px(62), canvas.line_px(20) + canvas.px(34)))
        self.column = cut_left(room, canvas.across(_COLUMN))
        self._share_out(canvas, self.column.copy())
        self.footer = cut_bottom(room, round(play.driver.bar_height * canvas.scale))
        self.board = room.copy()
        self.rail = cut_right(room, canvas.across(_RAIL) + 3 * margin)
        self.rail.inflate_ip(-3 * margin, -4 * margin)
        """The decision is at its foot, and all that comes and goes is docked above that."""
        self.hand_over = cut_bottom(room, bar_height(canvas) * isinstance(play, HotSeatPlay))
        """It stops short of the rail, so that a click that misses the decision shows no hand."""
        self.banner = cut_top(room, canvas.px(play.driver.banner_height))
        self.stage = room.inflate(-2 * margin, 0)
        """Where the camera keeps the action. The hand, a caption or a tray takes from its foot."""
        self.caption = cut_bottom(self.stage.copy(), canvas.px(_CAPTION)).move(0, -2 * margin)

    def _share_out(self, canvas: Canvas, column: Rect) -> None:
        seated = seated_heroes(self._play)
        if self._play.driver.is_lesson:
            # A Hero who is not in the lesson has no row.
            seated = [(sheet, hero) for sheet, hero in seated if hero]
        self.heroes = [
            (*hero, cut_top(column, row_height(canvas) + self.margin)) for hero in seated
        ]
        self.piles = cut_bottom(column, piles_height(canvas) + 2 * self.margin)
        least = _LOG_LINES * canvas.line_px(theme.SMALL) + 2 * self.margin
        self.log = cut_bottom(column, max(least, int(column.height * _LOG_SHARE)))
        self.rules = column

    def inside(self, region: Rect) -> Rect:
        """A panel of the left column leaves room to glow."""
        return region.inflate(-3 * self.margin, -self.margin)

    def place_of(self, spot: Spot, side: Side) -> tuple[int, int]:
        """Where a card flies from or to."""
        if spot.pile == "item":
            rows = (row.center for _, hero, row in self.heroes if hero and hero.id == spot.owner)
            return next(rows, self.stage.center)
        if spot.pile == "hand" and side == self._play.hand_side:
            return self.caption.center
        if spot.pile in ("hand", "deck", "discard"):
            row = self.piles.centery if side == HEROES else self.piles.bottom
            return self.piles.left if spot.pile == "hand" else self.piles.right, row
        return self.rail.midtop if spot.pile == "play" else self.stage.center
