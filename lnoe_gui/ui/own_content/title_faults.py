"""The title's panel that says when one of the player's own files is broken, and why."""

from pygame import Rect

from lnoe_gui.ui.app import App
from lnoe_gui.ui.chores import Chore
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_right, cut_top
from lnoe_gui.ui.own_content.messages import fitted
from lnoe_gui.words import counted


class OwnFaults:
    """It reads the files only once the title is on the screen, so they cannot hold that up."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.faults: list[str] = []
        self._hidden: list[str] = []
        self._has_drawn = False
        self.look_again()

    def look_again(self) -> None:
        self.is_waiting = True
        self._chore: Chore[list[str]] | None = None

    @property
    def wants_a_frame(self) -> bool:
        return self.is_waiting and (self._chore is None or self._chore.is_done())

    def update(self) -> None:
        if not (self.is_waiting and self._has_drawn) or self._app.waiting:
            return
        if self._chore is None or self._chore.is_stopped:
            self._chore = self._app.waiting.start(_find_faults)
        elif self._chore.is_done():
            self.faults, self.is_waiting = self._chore.result(), False

    def stop(self) -> None:
        if self._chore:
            self._chore.stop()

    def draw(self, canvas: Canvas) -> None:
        self._has_drawn = True
        if not self.faults or self.faults == self._hidden:
            return
        first, others = fitted(self.faults[0]), len(self.faults) - 1
        rect = Rect(0, 0, canvas.px(900), canvas.height(first, canvas.px(844), 22) + canvas.px(164))
        rect.topright = canvas.rect.right - canvas.px(50), canvas.px(50)
        canvas.shadow(rect)
        canvas.panel(rect, edge=theme.ROSE)
        room = rect.inflate(-canvas.px(56), -canvas.px(40))
        heading = cut_top(room, canvas.px(46), canvas.px(8))
        canvas.label("ONE OF YOUR OWN FILES NEEDS MENDING", heading, 28, theme.ROSE, "heading")
        foot = cut_bottom(room, canvas.px(48), canvas.px(8))
        hide, show = (cut_right(foot, canvas.px(150), canvas.px(12)) for _ in range(2))
        button(canvas, show, "Show me", self._show, size=20)
        button(canvas, hide, "Hide", self._hide, size=20)
        more = f"And {counted(others, 'more fault')}." * bool(others)
        canvas.label(more, foot, theme.SMALL, theme.GREY, "italic")
        canvas.paragraph(first, room, 22)

    def _show(self) -> None:
        self._app.open("own content", self.faults[0].partition(": ")[0])

    def _hide(self) -> None:
        self._hidden = self.faults


def _find_faults() -> list[str]:
    from lnoe_gui.teaching.user_faults import faults_in_own_files

    return faults_in_own_files()
