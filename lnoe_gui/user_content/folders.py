"""Where a player's own files go. Listing them opens none, and imports no rules."""

import os
from pathlib import Path

from lnoe_gui.games import GAMES
from lnoe_gui.lenient_toml import as_id, plain_text
from lnoe_gui.storage.files import Stamp, stamp_of
from lnoe_gui.storage.home import home_dir

FOLDERS = {
    **{kind: name for game in GAMES.values() for kind, name in game.own_folders.items()},
    "lesson": "lessons",
}
"""By kind, in the order of reading: each may name things of an earlier kind."""
MAP_SUFFIXES = (".tmx", ".tmj")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_FILES = 200
"""Of one kind."""
MAX_ID = 60

Listing = tuple[tuple[Path, Stamp | None], ...]
"""Files with their times and sizes, so that an edit shows as a different listing."""


def folder_of(kind: str) -> Path:
    return home_dir() / FOLDERS[kind]


def id_of(path: Path) -> str:
    return as_id(path.stem)


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Editors' hidden and lock files are passed over."""
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    return [folder / n for n in names if n.lower().endswith(suffixes) and n[0] not in ".~#"]


def files_of(kind: str) -> list[Path]:
    return files_in(folder_of(kind), MAP_SUFFIXES if kind == "section" else (".toml",))


def listing(*kinds: str) -> Listing:
    paths = [path for kind in kinds for path in files_of(kind)]
    if "hero" in kinds:
        paths += files_in(folder_of("hero"), PICTURE_SUFFIXES)
    return tuple((path, stamp_of(path)) for path in paths)


def file_of(kind: str, name: str) -> Path | None:
    return next((path for path in files_of(kind) if id_of(path) == name), None)


def map_of(section: str) -> Path | None:
    return file_of("section", section)


def picture_of(hero: str) -> Path | None:
    pictures = files_in(folder_of("hero"), PICTURE_SUFFIXES)
    return next((path for path in pictures if id_of(path) == hero), None)


def misplaced() -> list[str]:
    """A fault for each file that looks meant for the game, but that it would pass over."""
    faults = []
    for path in files_in(home_dir(), (".toml", *MAP_SUFFIXES)):
        faults.append(
            f"{path.name}: move it into one of the folders {', '.join(FOLDERS.values())}."
        )
    for kind, name in FOLDERS.items():
        for path in files_in(folder_of(kind), (".toml.txt",)):
            faults.append(f"{name}/{path.name}: take .txt off the end of its name.")
    return list(map(plain_text, faults))
