"""The menu over a game in progress."""

from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, cut_top
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.scenes.save_as import SaveAsScene
from lnoe_gui.ui.scenes.seats import SeatsScene

_SAVING = "The game saves itself at every decision. Continue picks it up again."
_NOT_SAVING = "The game cannot be saved just now. It keeps trying while you play."


class PauseScene(Dialog):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match = match

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, self._match.game.game_id
        room = self.frame(canvas, "Paused", 560, 898)
        entries = (
            ("Resume", app.pop),
            ("Save as…", lambda: app.push(SaveAsScene(app, self._match))),
            ("Load", lambda: app.open("load")),
            ("Who plays…", lambda: app.push(SeatsScene(app, self._match))),
            ("Replay", lambda: routes.open_replay(app, self._match)),
            ("Quick rules", lambda: app.open("help", game)),
            ("Reference", lambda: routes.open_reference(app, game=game)),
            ("Settings", lambda: app.open("settings")),
            ("Title screen", lambda: routes.to_title(app)),
            ("Quit", app.quit),
        )
        for index, (label, action) in enumerate(entries):
            place = cut_top(room, canvas.px(58), canvas.px(10))
            button(canvas, place, label, action, "plain" if index else "primary", size=26)
        note, colour = (_NOT_SAVING, theme.ROSE) if app.saves.failure else (_SAVING, theme.GREY)
        canvas.paragraph(note, room, theme.SMALL, colour, "italic", "centre", middle=True)
