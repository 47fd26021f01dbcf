"""Where a player's saves, settings and logs live."""

import os
from pathlib import Path

from platformdirs import user_data_path

HOME_VARIABLE = "LNOE_HOME"


def home_dir() -> Path:
    """The player's data folder. It may not exist yet: whoever writes there makes it."""
    chosen = os.environ.get(HOME_VARIABLE)
    if chosen:
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    return user_data_path("lnoe", appauthor=False)
