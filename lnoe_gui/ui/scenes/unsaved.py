"""The question on leaving a game that cannot be saved."""

from collections.abc import Callable

from lnoe_gui.storage.home import home_dir
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom
from lnoe_gui.ui.scene import Dialog

_LOSS = "If you leave now, you lose all that has happened since it was last saved."


class LeaveUnsaved(Dialog):
    def __init__(self, app: App, leave: Callable[[], object]) -> None:
        super().__init__(app)
        self._leave = leave
        self._failure = app.saves.failure

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "This game is not saved", 940, 420)
        stay, again, leave = columns(
            cut_bottom(room, canvas.px(58), canvas.px(14)), 3, canvas.px(14)
        )
        folder = "".join(filter(str.isprintable, str(home_dir())))
        width = room.width - canvas.width(": ", theme.LARGE)
        folder = text.shortened(folder, "body", canvas.type_px(theme.LARGE), width)
        words = f"It could not be written in {folder}: {self._failure}.\n{_LOSS}"
        canvas.paragraph(words, room, theme.LARGE)
        button(canvas, stay, "Stay", self.app.pop, "primary")
        button(canvas, again, "Try saving again", self._try_again)
        button(canvas, leave, "Leave anyway", self._leave_anyway, "danger")

    def _try_again(self) -> None:
        self.app.leave_game(self._leave)
        if isinstance(self.app.scene, LeaveUnsaved):
            self.app.notify("It still cannot be saved.")

    def _leave_anyway(self) -> None:
        self.app.pop()
        self._leave()
