"""Where a player's own files go. Listing them opens none, and imports no rules."""

import os
from collections.abc import Hashable
from pathlib import Path

from lnoe_gui.games import GAMES
from lnoe_gui.lenient_toml import as_id, plain_text
from lnoe_gui.storage.files import stamp_of
from lnoe_gui.storage.home import home_dir

FOLDERS = {
    **{kind: name for game in GAMES.values() for kind, name in game.own_folders.items()},
    "lesson": "lessons",
}
"""By kind, in the order of reading: each may name things of an earlier kind."""
PICTURED = tuple(kind for game in GAMES.values() for kind in game.pictured)
PLAYABLE = ("campaign", "scenario")
"""The kinds that a pack is made for, and named after."""
MAP_SUFFIXES = (".tmx", ".tmj")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_FILES = 200
"""Of one kind."""
MAX_ID = 60

Listing = tuple[tuple[Path, Hashable], ...]
"""Files with their times and sizes, so that an edit shows as a different listing."""

_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_TILED_PARTS = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


def folder_of(kind: str) -> Path:
    return home_dir() / FOLDERS[kind]


def id_of(path: Path) -> str:
    return as_id(path.stem)


def in_home(path: Path) -> str:
    """How a file in the data folder is named to the player."""
    return plain_text(path.relative_to(home_dir()).as_posix())


def is_litter(name: str) -> bool:
    """Whether it is hidden, or an editor's lock or a system's note."""
    return name[:1] in ".~#" or name.lower() in _LITTER


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    return [folder / n for n in names if n.lower().endswith(suffixes) and not is_litter(n)]


def suffixes_of(kind: str) -> tuple[str, ...]:
    return MAP_SUFFIXES if kind == "section" else (".toml",)


def files_of(kind: str) -> list[Path]:
    return files_in(folder_of(kind), suffixes_of(kind))


def pictures_of(kind: str) -> list[Path]:
    return files_in(folder_of(kind), PICTURE_SUFFIXES) if kind in PICTURED else []


def listing(*kinds: str) -> Listing:
    paths = [path for kind in kinds for path in (*files_of(kind), *pictures_of(kind))]
    files: Listing = tuple((path, stamp_of(path)) for path in paths)
    if "section" in kinds and files_of("section"):
        return (*files, (folder_of("section"), map_parts_stamp()))
    return files


def map_parts_stamp() -> int:
    """It changes with any tileset or template in the maps folder, which a map's rules may use."""
    walk = os.walk(folder_of("section"))
    parts = (
        Path(at, n) for at, _, names in walk for n in names if n.lower().endswith(_TILED_PARTS)
    )
    return hash(frozenset((path, stamp_of(path)) for path in parts))


def file_of(kind: str, name: str) -> Path | None:
    return next((path for path in files_of(kind) if id_of(path) == name), None)


def map_of(section: str) -> Path | None:
    return file_of("section", section)


def picture_of(kind: str, name: str) -> Path | None:
    return next((path for path in pictures_of(kind) if id_of(path) == name), None)


def misplaced() -> dict[str, str]:
    """What to do with each file that is plainly meant for the game, but would be passed over."""
    folders = ", ".join(FOLDERS.values())
    loose = files_in(home_dir(), (".toml", *MAP_SUFFIXES))
    texts = [path for kind in FOLDERS for path in files_in(folder_of(kind), (".toml.txt",))]
    return {
        **{in_home(path): f"move it into one of the folders {folders}." for path in loose},
        **{in_home(path): "take .txt off the end of its name." for path in texts},
    }
