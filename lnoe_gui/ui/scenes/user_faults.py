"""The title's panel that says which of the player's own files are broken, and why."""

from pygame import Rect

from lnoe_gui.storage.home import home_dir
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_right, cut_top
from lnoe_gui.user_content.folders import FOLDERS, listing, misplaced

_LONGEST = 420
_LONGEST_WORD = 70


class OwnFaults:
    """It reads the files only once the title is on the screen, so they cannot hold that up."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self.is_waiting = True
        self._has_drawn = False
        self._pages: dict[str, int] = {}

    def update(self) -> None:
        if self.is_waiting and self._has_drawn:
            self.faults, self.is_waiting = list(map(_fitted, _find_faults())), False

    def draw(self, canvas: Canvas) -> None:
        self._has_drawn = True
        if not self.faults:
            return
        words = canvas.height(max(self.faults, key=len), canvas.px(844), 22)
        rect = Rect(0, 0, canvas.px(900), words + canvas.px(140 + 52 * (len(self.faults) > 1)))
        rect.topright = canvas.rect.right - canvas.px(50), canvas.px(50)
        canvas.shadow(rect)
        canvas.panel(rect, edge=theme.ROSE)
        room = rect.inflate(-canvas.px(56), -canvas.px(40))
        heading = cut_top(room, canvas.px(46), canvas.px(8))
        hide = cut_right(heading, canvas.px(120), canvas.px(14))
        button(canvas, hide, "Hide", self.faults.clear, size=20)
        canvas.label("ONE OF YOUR OWN FILES NEEDS MENDING", heading, 28, theme.ROSE, "heading")
        (fault,) = paged(canvas, room, "faults", self.faults, 1, self._pages)
        folder = "".join(filter(str.isprintable, str(home_dir())))
        where = f"The game plays on without it. Your files are in {folder}"
        where = text.shortened(where, "italic", canvas.type_px(theme.SMALL), room.width)
        canvas.label(where, cut_bottom(room, canvas.px(34)), theme.SMALL, theme.GREY, "italic")
        canvas.paragraph(fault, room, 22)


def _find_faults() -> list[str]:
    if not listing(*FOLDERS):
        return misplaced()
    from lnoe_gui.teaching.user_faults import faults_in_own_files

    return faults_in_own_files()


def _fitted(fault: str) -> str:
    """A long word is a path, whose end says most."""
    words = (w if len(w) <= _LONGEST_WORD else f"…{w[-_LONGEST_WORD:]}" for w in fault.split())
    fault = " ".join(words)
    return fault if len(fault) <= _LONGEST else f"{fault[:_LONGEST]}…"
