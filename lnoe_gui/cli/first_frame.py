"""What `lnoe` does, but it prints the time of its first frame and leaves. `lnoe bench` runs it."""

import sys
import time

from lnoe_gui.cli import main
from lnoe_gui.ui.app import App


def _one_frame(self: App) -> None:
    self.frame([], 0)
    print(time.time())


if __name__ == "__main__":
    App.run = _one_frame  # type: ignore[method-assign]
    sys.exit(main())
