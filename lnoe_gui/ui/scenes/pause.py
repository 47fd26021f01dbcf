"""The menu over a game in progress."""

from functools import partial

from pygame import Rect

from lnoe_gui.errors import InputError
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.chores import Chore
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.kit import clipboard, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_right, cut_top
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.scenes.save_as import SaveAsScene
from lnoe_gui.ui.scenes.seats import SeatsScene
from lnoe_gui.ui.screen import FULL_RATE

_SAVING = "The game saves itself at every decision. Continue picks it up again."
_NOT_SAVING = "The game cannot be saved just now. It keeps trying while you play."


def _code_and_note(match: AnyMatch) -> tuple[str, str]:
    try:
        return ENTRANCE.of(match.game.game_id).deal_code(match)
    except InputError as error:
        return "", str(error)


class PauseScene(Dialog):
    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self._match = match
        self._finding: Chore[tuple[str, str]] | None = Chore(partial(_code_and_note, match))
        self._code, self._note = "", ""

    def update(self, seconds: float) -> None:
        if self._finding and self._finding.is_done():
            (self._code, self._note), self._finding = self._finding.result(), None

    def frame_rate(self) -> int:
        return FULL_RATE if self._finding else 0

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, self._match.game.game_id
        room = self.frame(canvas, "Paused", 760, 860)
        entries = (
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
        height, gap = canvas.px(62), canvas.px(10)
        button(canvas, cut_top(room, height, gap), "Resume", app.pop, "primary", size=28)
        lines = [columns(cut_top(room, height, gap), count, gap) for count in (2, 2, 3, 2)]
        places = [place for line in lines for place in line]
        for (label, action), place in zip(entries, places, strict=True):
            button(canvas, place, label, action, size=26)
        self._draw_code(canvas, cut_bottom(room, canvas.px(270)))
        note, colour = (_NOT_SAVING, theme.ROSE) if app.saves.failure else (_SAVING, theme.GREY)
        canvas.paragraph(note, room, theme.SMALL, colour, "italic", "centre", middle=True)

    def _draw_code(self, canvas: Canvas, panel: Rect) -> None:
        canvas.panel(panel)
        room = panel.inflate(-canvas.px(44), -canvas.px(36))
        heading = cut_top(room, canvas.px(48), canvas.px(6))
        if self._code:
            button(canvas, cut_right(heading, canvas.px(130)), "Copy", self._copy, size=22)
            place = cut_top(room, canvas.px(110), canvas.px(4))
            # Spaces let it wrap. One that is still too long to read out can only be copied.
            code = self._code.replace("-", " ")
            if not canvas.fits(code, place, "bold"):
                code = text.shortened(code, "bold", theme.SMALLEST_PX, place.width)
            canvas.paragraph(code, place, 36, theme.GOLD, "bold", "centre", middle=True)
        canvas.label("THE CODE FOR THIS DEAL", heading, theme.LARGE, face="heading")
        canvas.paragraph(self._note, room, theme.SMALL, theme.GREY, align="centre", middle=True)

    def _copy(self) -> None:
        is_copied = clipboard.copy(self._code)
        self.app.notify("The code is copied." if is_copied else "There is no clipboard to copy to.")
