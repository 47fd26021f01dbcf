"""The sections that ship with the game."""

from functools import cache
from pathlib import Path

from lnoe_gui.board.section import Section
from lnoe_gui.errors import look_up
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.reader import read_section


@cache
def shipped_sections() -> dict[str, Section]:
    """Every shipped section by id, in the order of ids. It is shared, so do not change it."""
    return {section_id: read_section(path) for section_id, path in _paths().items()}


def section_path(section_id: str) -> Path:
    """The map of a shipped section."""
    return look_up("section", section_id, _paths())


def _paths() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in MAPS.glob("*.tmx")))
