"""Showing a folder in the system's own file manager."""

import os
import subprocess
import sys
from pathlib import Path

from lnoe_gui.errors import InputError, reason


def show_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder], start_new_session=True)
    except OSError as error:
        raise InputError(f"Cannot open a file manager ({reason(error)}). See {folder}") from error
