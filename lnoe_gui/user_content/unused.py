"""The files in the data folder that the game does not use, each with the likely reason."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

from lnoe_gui.lenient_toml import plain_text
from lnoe_gui.storage.home import home_dir
from lnoe_gui.tiled.references import references
from lnoe_gui.user_content.folders import (
    FOLDERS,
    MAX_FILES,
    PICTURE_SUFFIXES,
    PICTURED,
    files_in,
    files_of,
    folder_of,
    id_of,
    in_home,
    misplaced,
    pictures_of,
    suffixes_of,
)
from lnoe_gui.user_content.holdings import Name
from lnoe_gui.user_content.map_kit import map_kit

_THE_GAMES_OWN = re.compile(
    r"saves|logs|packs|exports|replaced|record\.jsonl"
    r"|(settings|progress|people)(\.damaged-\d+)?\.json"
)
_TILEDS_OWN = (".tiled-project", ".tiled-session")
_ANY = ("",)


def unused_files(installed: Collection[Name]) -> dict[str, str]:
    """By path in the data folder. A folder of which nothing is used is named once."""
    used, home = _used(installed), home_dir()
    entered = {*map(folder_of, FOLDERS), *(folder for path in used for folder in path.parents)}

    def walk(folder: Path) -> Iterator[Path]:
        for path in files_in(folder, _ANY):
            if path in entered:
                yield from walk(path)
            elif path not in used and not path.name.endswith(_TILEDS_OWN):
                yield path

    told = {*misplaced()}
    return {
        name: _why(path)
        for path in walk(home)
        if (name := in_home(path)) not in told and not _THE_GAMES_OWN.fullmatch(name)
        if not path.is_dir() or files_in(path, _ANY)
    }


def _used(installed: Collection[Name]) -> set[Path]:
    used = {path for kind in FOLDERS for path in files_of(kind)[:MAX_FILES]}
    for kind in PICTURED:
        known = {*(name for of, name in installed if of == kind), *map(id_of, files_of(kind))}
        firsts = {id_of(path): path for path in reversed(pictures_of(kind))}
        used |= {path for name, path in firsts.items() if name in known}
    maps = folder_of("section")
    if maps.is_dir():
        used |= {*map_kit(maps), *(found.path for found in references(files_of("section")))}
    return used


def _why(path: Path) -> str:
    kind = next((kind for kind in FOLDERS if folder_of(kind) == path.parent), "")
    name = path.name.lower()
    if name.endswith(".zip"):
        return "To install a pack, drop it on the window, or use lnoe add."
    if path.parent == home_dir():
        nearest = get_close_matches(name, FOLDERS.values(), n=1) if path.is_dir() else []
        if nearest:
            return f"The game reads no folder of this name. Rename it to {nearest[0]}."
        return f"The game reads only the folders {', '.join(FOLDERS.values())}."
    if path.is_dir():
        return "The game uses nothing in this folder. It does not look in folders within its own."
    if not kind or (kind == "section" and not name.endswith((*suffixes_of(kind), ".toml"))):
        return "No map names it."
    if name.endswith(suffixes_of(kind)):
        return f"Only the first {MAX_FILES} files of a folder are read."
    if kind in PICTURED and name.endswith(PICTURE_SUFFIXES):
        if sum(id_of(other) == id_of(path) for other in pictures_of(kind)) > 1:
            return "Another picture has the same name, and is shown instead."
        return plain_text(
            f"Nothing has the id '{id_of(path)}'. Name it as its .toml file is named."
        )
    endings = (*suffixes_of(kind), *PICTURE_SUFFIXES * (kind in PICTURED))
    return f"In {FOLDERS[kind]}, the game reads only names that end in {', '.join(endings)}."
