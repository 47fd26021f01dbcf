"""The ways in from the title screen, a save and the list of lessons."""

from typing import TYPE_CHECKING

from lnoe_gui.storage.match import NochesMatch
from lnoe_gui.ui.noches.game_table import GameTable
from lnoe_gui.ui.noches.setup_scene import SetupScene
from lnoe_gui.ui.noches.teaching.lesson_table import LessonTable
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.teaching.lesson_guide import Guide

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


def set_up(app: "App") -> None:
    app.push(SetupScene(app))


def table_for(app: "App", match: NochesMatch) -> Scene:
    return GameTable(app, match)


def lesson_table_for(app: "App", guide: Guide) -> Scene:
    return LessonTable(app, guide)
