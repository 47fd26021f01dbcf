"""What the scene manager asks of a screen. `Scene` adds the way back to the manager."""

from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot

FULL_RATE = 60


class Screen:
    is_dialog = False
    """A dialog is drawn over a still, darkened picture of the scene beneath."""
    ends_a_game = False
    takes_drops = True
    """If not, a file that is dropped on the window waits its turn."""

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

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        """The wheel: positive is away from the player."""

    def typed(self, letters: str) -> None:
        """Text input."""

    def key(self, key: int, modifiers: int) -> bool:
        """True if the scene took the key."""
        return False
