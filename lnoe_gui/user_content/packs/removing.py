"""Taking a pack out again. It deletes only what it brought, if that is unedited and unneeded."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lnoe_gui.errors import InputError, reason, suggestion
from lnoe_gui.lenient_toml import quoted
from lnoe_gui.storage.home import home_dir
from lnoe_gui.tiled.references import references
from lnoe_gui.user_content.folders import FOLDERS, MAP_SUFFIXES, files_of, in_home
from lnoe_gui.user_content.holdings import all_holdings, files_for
from lnoe_gui.user_content.packs.names import place_for, role_of
from lnoe_gui.user_content.packs.records import (
    Record,
    added_packs,
    digest_of,
    old_place,
    read_record,
    record_path,
    sound_records,
)


class Removal(NamedTuple):
    deleted: list[str]
    restored: list[str]
    """The files that had made way for the pack's."""
    kept: dict[str, str]
    """Why each stays."""


def removal_of(pack: str) -> Removal:
    """What removing it would do."""
    if pack not in added_packs():
        raise InputError(f"There is no pack {quoted(pack)}. {suggestion(pack, added_packs())}")
    record, home = read_record(pack), home_dir()
    files = {name: added for name, added in record.files.items() if os.path.lexists(home / name)}
    kept: dict[str, str] = {}
    for other, theirs in sound_records().items():
        shared = (
            n for n in files if n in theirs.files and theirs.files[n].sha256 == files[n].sha256
        )
        kept |= dict.fromkeys(shared if other != pack else (), f"the pack {other} needs it")
    for name, added in files.items():
        if added.was_there:
            kept[name] = "you had it before"
        elif digest_of(home / name) != added.sha256:
            kept[name] = "it has been changed since"
    # What gives way to the player's own file again leaves nothing lacking.
    returning = {name for name in files if any(_kept_for(record, name))}
    for name in _needed_by_the_rest(files.keys() - kept.keys()):
        if name in files and name not in returning:
            kept.setdefault(name, "another of your files needs it")
    deleted = [name for name in files if name not in kept]
    restored = [old_place(old) for name in deleted for old in _kept_for(record, name)]
    for name in record.files:
        for old in _kept_for(record, name) if name not in deleted else ():
            kept[old] = f"it is your {old_place(old)} from before"
    return Removal(deleted, restored, kept)


def remove_pack(pack: str) -> Removal:
    """If it fails half-way, it can be asked again."""
    removal, record = removal_of(pack), read_record(pack)
    paths = {name: place_for(name) for name in removal.deleted}
    try:
        for name, path in paths.items():
            path.unlink()
            for kept in _kept_for(record, name):
                if not os.path.lexists(old := place_for(old_place(kept))):
                    place_for(kept).rename(old)
                    _prune(place_for(kept))
            _prune(path)
        record_path(pack).unlink()
    except OSError as error:
        raise InputError(f"Cannot remove {error.filename}: {reason(error)}.") from error
    _prune(record_path(pack))
    return removal


def _kept_for(record: Record, name: str) -> Iterator[str]:
    return (kept for kept in record.files[name].replaced if os.path.lexists(home_dir() / kept))


def _needed_by_the_rest(going: Collection[str]) -> list[str]:
    own = (path for kind in FOLDERS for path in files_of(kind))
    staying = (role_of(in_home(path)) for path in own if in_home(path) not in going)
    holdings = all_holdings()
    needed = holdings.with_needs(role[:2] for role in staying if role)
    # With the game's own to fall back on, nothing lacks a file that only changes it.
    lacking = files_for(name for name in needed if name not in holdings.shipped)
    maps = [*lacking, *(path for path in files_of("section") if in_home(path) not in going)]
    parts = references(path for path in maps if path.suffix.lower() in MAP_SUFFIXES)
    paths = [*lacking, *(found.path for found in parts)]
    home = home_dir()
    return [path.relative_to(home).as_posix() for path in paths if path.is_relative_to(home)]


def _prune(path: Path) -> None:
    with suppress(OSError):
        for folder in path.relative_to(home_dir()).parents[:-1]:
            (home_dir() / folder).rmdir()
