"""Handing seats between people and the computer in mid-game."""

from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.ui.people.seat_buttons import SeatButtons
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.scenes.title import TitleScene

_NOTE = (
    "Whoever takes a seat sees its secrets. The computer plays on from where the game stands. "
    "After a change, this game earns no medal or rising night."
)


class SeatsScene(Dialog):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match = match
        self._names = ENTRANCE.of(match.game.game_id).seat_names(match.game)
        self._lineup = Lineup(list(match.players), dict(match.sitters))

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Who plays", 1200, 330 + 66 * len(self._names))
        footer = cut_bottom(room, canvas.px(58), canvas.px(10))
        done = cut_right(footer, canvas.px(220), canvas.px(14))
        button(canvas, done, "Play on", self._play_on, "primary")
        button(canvas, cut_right(footer, canvas.px(170)), "Back", self.app.pop)
        buttons = SeatButtons(self.app, self._lineup, self._names)
        for seat, name in enumerate(self._names):
            row = cut_top(room, canvas.px(54), canvas.px(12))
            canvas.label(name, cut_left(row, canvas.px(260), canvas.px(10)), 24, face="bold")
            buttons.draw_row(canvas, row, seat)
        canvas.paragraph(_NOTE, room, theme.SMALL, theme.GREY, "italic", middle=True)

    def _play_on(self) -> None:
        # Leaving the table first lets it save and stop thinking as the old players.
        self.app.switch_to(TitleScene(self.app))
        self._match.hand_over(self._lineup.players, self._lineup.sitters)
        routes.carry_on(self.app, self._match)
