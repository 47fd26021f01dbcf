"""The menu over a game in progress."""

from typing import TYPE_CHECKING

from lnoe_gui.storage.saves import Match
from lnoe_gui.ui import routes, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.scenes.help import HelpScene
from lnoe_gui.ui.scenes.load import LoadScene
from lnoe_gui.ui.scenes.save_as import SaveAsScene
from lnoe_gui.ui.scenes.settings import SettingsScene
from lnoe_gui.ui.widgets import button, cut_top

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


class PauseScene(Dialog):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        room = self.frame(canvas, "Paused", 560, 730)
        entries = (
            ("Resume", app.pop),
            ("Save as…", lambda: app.push(SaveAsScene(app, self._match))),
            ("Load", lambda: app.push(LoadScene(app))),
            ("How to play", lambda: app.push(HelpScene(app))),
            ("Settings", lambda: app.push(SettingsScene(app))),
            ("Title screen", lambda: routes.to_title(app)),
            ("Quit", app.quit),
        )
        for index, (label, action) in enumerate(entries):
            place = cut_top(room, canvas.px(62), canvas.px(12))
            button(canvas, place, label, action, "plain" if index else "primary", size=26)
        note = "The game saves itself at every decision. Continue picks it up again."
        canvas.paragraph(note, room, theme.SMALL, theme.GREY, "italic", "centre", middle=True)
