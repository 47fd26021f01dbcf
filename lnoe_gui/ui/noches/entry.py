"""The ways in from the title screen, a save and the list of lessons."""

from typing import TYPE_CHECKING

from lnoe_gui.storage.match import NochesMatch
from lnoe_gui.ui.noches.play import Play
from lnoe_gui.ui.noches.setup_scene import SetupScene
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.scene import Scene

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


def set_up(app: "App") -> None:
    app.push(SetupScene(app))


def table_for(app: "App", match: NochesMatch) -> Scene:
    return NochesTable(app, Play(app, match))
