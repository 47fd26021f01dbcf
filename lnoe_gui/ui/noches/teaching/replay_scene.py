"""A replay of Noches de Sangre."""

from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.replay import Recording, open_seats
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import Layout, layout_for
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.seating import Seating
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.play.replay import BaseReplay, Onlooker
from lnoe_gui.ui.teaching.coach_panel import Remark


class ReplayScene(BaseReplay, NochesTable):
    colours = art.SEAT_COLOURS

    def __init__(self, app: App, match: Match[Game], *, reviews: bool = False) -> None:
        recording = Recording(match.game)
        watched = Match(recording, match.players, sitters=match.named)
        driver = Onlooker(Seating(watched), open_seats(match), reviews=reviews)
        super().__init__(app, Play(app, driver), recording, match)

    @property
    def state(self) -> object:
        return super().state, self.controls.state

    def remark(self) -> Remark | None:
        return self.controls.remark

    def lay_out(self, canvas: Canvas) -> Layout:
        return layout_for(canvas, prompt_height=self.play.driver.bar_height)

    def commands(self) -> list[Command]:
        return [("Close", self.open_menu, True)]

    def draw_guidance(self, canvas: Canvas) -> None:
        self.controls.draw(canvas, self.layout.prompt)
