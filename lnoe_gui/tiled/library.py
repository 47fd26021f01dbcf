"""The sections that ship with the game."""

from functools import cache
from pathlib import Path

from lnoe_gui.board.section import Section
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.reader import read_section


@cache
def shipped_sections() -> dict[str, Section]:
    """Every shipped section by id, in the order of ids. It is shared, so do not change it."""
    return {section_id: read_section(path) for section_id, path in _paths().items()}


def section_path(section_id: str) -> Path:
    """The map of a shipped section."""
    paths = _paths()
    if section_id not in paths:
        raise InputError(f"There is no section '{section_id}'. {suggestion(section_id, paths)}")
    return paths[section_id]


def _paths() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in MAPS.glob("*.tmx")))
