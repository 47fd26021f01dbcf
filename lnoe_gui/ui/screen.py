"""What the scene manager asks of a screen. `Scene` adds the way back to the manager."""

from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.text_field import TextField

FULL_RATE = 60


class Screen:
    is_dialog = False
    """A dialog is drawn over a still, darkened picture of the scene beneath."""
    ends_a_game = False
    takes_drops = True
    """If not, a file that is dropped on the window waits its turn."""
    field: TextField | None = None
    """The text box that takes whatever is typed."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def frame_rate(self) -> int:
        """Frames a second wanted while nobody touches anything; 0 for a still picture."""
        return 0

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def closed(self) -> None:
        """It has left the stack for good."""

    def pressed(self) -> None:
        """The mouse button has gone down: a click may follow."""

    def click(self, spot: Hotspot | None) -> None:
        """A left click, or Enter on the focus."""

    def inspect(self, spot: Hotspot) -> None:
        """A right click."""

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> bool:
        """True if the scene took the drag, so that it is no click."""
        return False

    def glide(self, position: tuple[int, int], right: float, away: float) -> bool:
        """The wheel or a trackpad, to a fraction of a notch. True if no `scroll` is to follow."""
        return False

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        """Whole notches: positive is away from the player."""

    def edited(self) -> None:
        """The player has typed more than a space in the field, or used a key that edits."""

    def key(self, key: int, modifiers: int) -> bool:
        """True if the scene took the key."""
        return False
