"""The ways into Last Night on Earth from the shared scenes."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from pygame import Surface

from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import MainEntrance
from lnoe_gui.ui.scene import Scene

if TYPE_CHECKING:
    from lnoe_gui.last_night.game import Game
    from lnoe_gui.teaching.lessons.format import Lesson

_QUICK_STARTS = {"Play the Heroes": ("normal", PERSON), "Play the Zombies": (PERSON, "normal")}
_PICTURE_FOLDERS = {
    "card": "cards",
    **dict.fromkeys(("hero", "champion", "red figure"), "portraits"),
}


class _LastNight(MainEntrance):
    portraits = "portraits"
    quick_starts = _QUICK_STARTS
    lessons_offer = (
        "Seven short lessons take you from nothing to your first game in about fifteen minutes."
    )

    def set_up(self, app: App, scenario: str = "") -> Scene:
        from lnoe_gui.ui.last_night.setup.setup_scene import SetupScene

        return SetupScene(app, scenario)

    def table(self, app: App, match: "Match[Game]") -> Scene:
        from lnoe_gui.ui.last_night.table_scene import open_table

        return open_table(app, match)

    def lesson_table(self, app: App, lesson: "Lesson") -> Scene:
        from lnoe_gui.ui.last_night.teaching.lesson_table import LessonTable
        from lnoe_gui.ui.teaching.lesson_guide import Guide

        return LessonTable(app, Guide(app, lesson))

    def quick_match(self, players: Sequence[str]) -> "Match[Game]":
        from lnoe_gui.ui.last_night.setup.new_match import new_match

        return new_match(players)

    def start_coached_game(self, app: App) -> None:
        from lnoe_gui.ui.last_night.teaching.first_game import FirstGameOffer

        app.push(FirstGameOffer(app))

    def campaign(self, app: App) -> Scene:
        from lnoe_gui.ui.last_night.campaign.start_scene import StartScene

        return StartScene(app)

    def rising_nights(self, app: App) -> Scene:
        from lnoe_gui.ui.last_night.coming_back.rising_page import RisingPage

        return RisingPage(app)

    def tonights_deal(self, app: App) -> Scene:
        from lnoe_gui.ui.last_night.coming_back.deal_page import TonightsDeal

        return TonightsDeal(app, date.today())

    def record(self, app: App) -> Scene:
        from lnoe_gui.ui.last_night.coming_back.record_page import RecordPage

        return RecordPage(app)

    def deal_code(self, match: "Match[Game]") -> tuple[str, str]:
        from lnoe_gui.user_content.last_night.deal_codes import code_for, needs_own_files

        code = code_for(match.game.setup, match.next_players)
        if needs_own_files(match.game.setup):
            return code, "A friend needs your own files too, so send a pack of them with it."
        return code, "A friend can enter it under Tonight's deal, to play this game from the start."

    def finish_course(self, app: App, course: str) -> None:
        from lnoe_gui.ui.last_night.teaching.first_game import FIRST_NIGHT

        if course == FIRST_NIGHT:
            self.start_coached_game(app)
        else:
            routes.to_lessons(app)

    def picture_of(self, kind: str, name: str) -> str:
        return f"{_PICTURE_FOLDERS[kind]}/{name}" if kind in _PICTURE_FOLDERS else ""

    def paint_map(self, section: str) -> Surface | None:
        from lnoe_gui.ui.last_night.board.section_picture import section_picture
        from lnoe_gui.user_content.last_night.library import installed

        found = installed().sections.get(section)
        return section_picture(found) if found else None

    def seat_names(self, game: "Game") -> list[str]:
        return [seat.name for seat in game.table.world.seats]

    def save_name(self, game: "Game") -> str:
        return f"{game.setup.scenario.title} round {game.table.world.round}"


ENTRANCE = _LastNight()
