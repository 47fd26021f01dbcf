"""The ways into Noches de Sangre from the shared scenes."""

from typing import TYPE_CHECKING

from lnoe_gui.games import NOCHES
from lnoe_gui.storage.match import Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import SideEntrance
from lnoe_gui.ui.scene import Scene

if TYPE_CHECKING:
    from lnoe_gui.noches.game import Game
    from lnoe_gui.teaching.lessons.format import Lesson


class _Noches(SideEntrance):
    portraits = "noches/cards"
    picture = "noches/cards/countess"
    invitation = "Or play the card game"

    def set_up(self, app: App) -> Scene:
        from lnoe_gui.ui.noches.setup_scene import SetupScene

        return SetupScene(app)

    def table(self, app: App, match: "Match[Game]") -> Scene:
        from lnoe_gui.ui.noches.game_table import GameTable

        return GameTable(app, match)

    def lesson_table(self, app: App, lesson: "Lesson") -> Scene:
        from lnoe_gui.ui.noches.teaching.lesson_table import LessonTable
        from lnoe_gui.ui.teaching.lesson_guide import Guide

        return LessonTable(app, Guide(app, lesson))

    def finish_course(self, app: App, course: str) -> None:
        """The set-up lies over the title, so that Back leads there."""
        routes.to_title(app)
        routes.to_set_up(app, NOCHES)

    def picture_of(self, kind: str, name: str) -> str:
        return f"{self.portraits}/{name}"

    def seat_names(self, game: "Game") -> list[str]:
        return list(map(game.setup.name, range(game.setup.players)))

    def save_name(self, game: "Game") -> str:
        return f"Noches de Sangre day {game.table.world.day}"


ENTRANCE = _Noches()
