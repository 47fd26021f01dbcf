"""Reading a pack's zip within limits, and finding in it the files that the game would use."""

import io
import re
import stat
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import as_id, plain_text, quoted
from lnoe_gui.reading import read_limited
from lnoe_gui.storage.home import home_dir
from lnoe_gui.tiled.document import MAX_FILE_BYTES
from lnoe_gui.tiled.references import references
from lnoe_gui.user_content.folders import FOLDERS, MAX_ID, PLAYABLE, is_litter
from lnoe_gui.user_content.packs.names import (
    folded,
    require_among_the_maps,
    require_portable,
    role_of,
)

MAX_PACK_MB = 64
"""Of the zip, and also of all its files unpacked."""
MAX_ENTRIES = 2000

_ENTRY_MARK = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


class Pack(NamedTuple):
    id: str
    files: Mapping[str, bytes]
    """By path in the data folder."""
    passed_over: tuple[str, ...] = ()
    """What else the zip holds."""


def read_pack(path: Path) -> Pack:
    if path.is_dir():
        # Some browsers unzip whatever they download.
        raise InputError(f"{plain_text(path.name)} is a folder. Zip it, and add the zip.")
    data = read_limited(path, MAX_PACK_MB)
    try:
        return _pack(path.stem, _unzipped(data))
    except InputError as error:
        raise InputError(f"{plain_text(path.name)}: {error}") from error


def require_within_limits(count: int, size: int) -> None:
    if count > MAX_ENTRIES:
        raise InputError(f"it has {count:,} files and folders, over the limit of {MAX_ENTRIES:,}.")
    if size > MAX_PACK_MB * 2**20:
        raise InputError(f"its files come to over the limit of {MAX_PACK_MB} MB.")


def _unzipped(data: bytes) -> dict[str, bytes]:
    # Opening a zip reads its whole index, which for a million empty files takes many seconds.
    require_within_limits(data.count(_ENTRY_MARK), 0)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            require_within_limits(0, sum(entry.file_size for entry in archive.infolist()))
            entries = _entries(archive.infolist())
            # With no size given, a file that lies about its own would be unpacked in full.
            return {name: archive.open(e).read(e.file_size) for name, e in entries.items()}
    except _DAMAGE as error:
        if data.startswith(b"PK"):
            raise InputError("the zip is damaged or cut short. Ask for it again.") from error
        raise InputError("a pack is a zip file, and this is not one.") from error


def _entries(infos: Iterable[ZipInfo]) -> dict[str, ZipInfo]:
    entries, taken = dict[str, ZipInfo](), set[str]()
    for entry in infos:
        name = _name_of(entry)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if ".." in parts or re.match(r"/|\w:", name):
            raise InputError(f"{quoted(name)} would be put outside the data folder.")
        if name.endswith("/") or not parts or any(map(is_litter, parts)):
            continue
        name = "/".join(parts)
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise InputError(f"{quoted(name)} is a link. Zip the file itself.")
        if entry.flag_bits & _ENCRYPTED:
            raise InputError("it has a password. Zip it again without one.")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("it is compressed in an unusual way. Zip it again, with Deflate.")
        if folded(name) in taken:
            raise InputError(f"it holds {quoted(name)} twice, letter case aside. Remove one.")
        taken.add(folded(name))
        entries[name] = entry
    return entries


def _name_of(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # macOS and Linux write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _pack(stem: str, zipped: Mapping[str, bytes]) -> Pack:
    root = _wrapping(zipped)
    inside = {folded(name[len(root) :]): name for name in zipped if name.startswith(root)}
    sources: dict[str, str] = {}
    """By path in the data folder, the name in the zip."""
    roles: dict[object, str] = {}
    for key, name in inside.items():
        if role := role_of(key):
            if roles.setdefault(role, name) != name:
                raise InputError(f"{quoted(roles[role])} and {quoted(name)} have the same id.")
            sources[f"{FOLDERS[role[0]]}/{name.rpartition('/')[2]}"] = name

    def in_data_folder(path: Path) -> str:
        return path.relative_to(home_dir()).as_posix()

    def data_of(path: Path, _tag: str) -> bytes:
        data = zipped.get(inside.get(folded(in_data_folder(path)), ""), b"")
        if len(data) > MAX_FILE_BYTES:
            raise InputError(f"{quoted(path.name)} is over {MAX_FILE_BYTES // 10**6} MB.")
        return data

    maps = [home_dir() / name for name in sources if name.startswith(f"{FOLDERS['section']}/")]
    for found in references(maps, data_of):
        require_among_the_maps(found)
        # It takes the map's spelling, which on Windows need not have been the file's.
        wanted = in_data_folder(found.path)
        if (source := inside.get(folded(wanted))) and source not in sources.values():
            sources[wanted] = source
    for name in sources:
        require_portable(name)
    scenarios = (role[1] for role in map(role_of, sorted(sources)) if role and role[0] in PLAYABLE)
    taken = set(sources.values())
    return Pack(
        next(scenarios, as_id(stem))[:MAX_ID] or "pack",
        {name: zipped[source] for name, source in sources.items()},
        tuple(plain_text(name.removeprefix(root)) for name in zipped if name not in taken),
    )


def _wrapping(names: Iterable[str]) -> str:
    """The folders that somebody has zipped along with the pack, if any."""
    roots = set[str]()
    for parts in (name.split("/") for name in names):
        depths = range(max(0, len(parts) - 3), len(parts))
        found = [depth for depth in depths if role_of("/".join(parts[depth:]))]
        roots.update("".join(f"{part}/" for part in parts[:depth]) for depth in found[:1])
    if not roots:
        if any(name.lower().endswith(".zip") for name in names):
            raise InputError("it holds another zip. Unzip it, and add the one inside.")
        folders = ", ".join(FOLDERS.values())
        raise InputError(
            f"it has nothing for the game. Its files must be in the folders {folders}."
        )
    first, *others = sorted(roots, key=lambda root: (root.count("/"), root))
    if others and others[0].count("/") == first.count("/"):
        raise InputError(f"it holds two packs, {quoted(first)} and {quoted(others[0])}. Zip each.")
    return first
