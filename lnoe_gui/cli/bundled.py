"""Where both of a bundle's programs start: `lnoe`, and the game that is double-clicked."""

import os
import runpy
import sys
from multiprocessing import freeze_support
from pathlib import Path

from lnoe_gui.cli import main


def start() -> int:
    match sys.argv[1:]:
        # A bundle has no interpreter, so it stands in for one when the game starts a process.
        case ["-P", "-m", module, *arguments]:
            sys.argv[1:] = arguments
            runpy.run_module(module, run_name="__main__")
            return 0
        case _:
            return main(has_console=Path(sys.executable).stem.lower() == "lnoe")


def _restore_library_path() -> None:
    """A file manager that the game opens must not load the bundle's libraries."""
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    # The game's own processes then have to set it again for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    freeze_support()
    if sys.platform == "linux":
        _restore_library_path()
    sys.exit(start())
