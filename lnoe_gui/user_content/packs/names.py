"""The names of a pack's files: which are the game's to read, and which are safe on any system."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import quoted
from lnoe_gui.storage.home import home_dir
from lnoe_gui.tiled.references import SUFFIXES, Reference
from lnoe_gui.user_content.folders import (
    FOLDERS,
    PICTURE_SUFFIXES,
    PICTURED,
    folder_of,
    id_of,
    in_home,
    is_litter,
    suffixes_of,
)
from lnoe_gui.user_content.starters import DEVICES

LONGEST_PATH = 150
"""With a usual data folder before it, Windows can still open the file."""
_KINDS = {folder: kind for kind, folder in FOLDERS.items()}
_UNSAFE = re.compile(r'[<>:"\\|?*]|^$|[. ]$')


def folded(name: str) -> str:
    """Names that fold alike are one file on Windows or macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def role_of(name: str) -> tuple[str, str, bool] | None:
    """A file's kind and id, and whether it is a picture, if the game reads it by its name."""
    folder, _, file = name.lower().rpartition("/")
    kind = _KINDS.get(folder, "")
    is_picture = kind in PICTURED and file.endswith(PICTURE_SUFFIXES)
    if kind and (is_picture or file.endswith(suffixes_of(kind))):
        return kind, id_of(Path(file)), is_picture
    return None


def require_portable(name: str) -> None:
    for part in name.split("/"):
        is_device = DEVICES.fullmatch(part.partition(".")[0].strip().lower())
        if _UNSAFE.search(part) or is_device or is_litter(part) or not part.isprintable():
            raise InputError(f"the name {quoted(part)} cannot be used on every system. Rename it.")
    if len(name) > LONGEST_PATH:
        raise InputError(f"the path {quoted(name)} is over {LONGEST_PATH} characters. Shorten it.")


def require_among_the_maps(found: Reference) -> None:
    """By how it is written, so that it holds in anybody's data folder."""
    source, maps = found.source.replace("\\", "/"), FOLDERS["section"]
    path = posixpath.join(found.user.parent.relative_to(folder_of("section")).as_posix(), source)
    named = f"{in_home(found.user)} names the {found.part} {quoted(source[-40:])}"
    if re.match(r"/|\.\.(/|$)", posixpath.normpath(path)) or ":" in source:
        raise InputError(
            f"{named}, outside the folder {maps}. Copy it there, and choose it again in Tiled."
        )
    if not source.lower().endswith(SUFFIXES[found.part]):
        raise InputError(f"{named}, which must end in one of {', '.join(SUFFIXES[found.part])}.")


def place_for(name: str) -> Path:
    """Where a file is to be written or deleted. No link may lead that out of the data folder."""
    path = home_dir() / name
    if not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(home_dir())):
        raise InputError(f"{in_home(path.parent)} leads out of the data folder, by a link.")
    return path
