"""Builds the archives that play with no Python. See docs/contributing/bundles.md."""

import os
from pathlib import Path

from lnoe_gui.games import GAMES, MAIN_GAME

ROOT = Path(__file__).resolve().parents[2]
# Outside the clone, as a Wine prefix holds a link to the root of the disk.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lnoe-bundle"
GAME = GAMES[MAIN_GAME].title
"""The name of the program that is double-clicked, and of its folder."""
