"""The ways in from the title screen, a save and the list of lessons."""

from typing import TYPE_CHECKING

from lnoe_gui.storage.match import NochesMatch
from lnoe_gui.ui.noches.lesson_table import LessonTable
from lnoe_gui.ui.noches.play import Play
from lnoe_gui.ui.noches.setup_scene import SetupScene
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.teaching.lesson_guide import Guide

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


def set_up(app: "App") -> None:
    app.push(SetupScene(app))


def table_for(app: "App", match: NochesMatch) -> Scene:
    is_new = [chapter.events for chapter in match.game.chapters] == [0] and not match.game.number
    return NochesTable(app, Play(app, match, from_start=is_new))


def lesson_table_for(app: "App", guide: Guide) -> Scene:
    return LessonTable(app, guide)
