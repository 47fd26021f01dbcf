"""Putting a pack's files in the data folder: all of them, or none."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from lnoe_gui.errors import InputError, reason
from lnoe_gui.storage.files import write_atomically
from lnoe_gui.storage.home import home_dir
from lnoe_gui.user_content.folders import FOLDERS, MAX_FILES, files_of, pictures_of
from lnoe_gui.user_content.holdings import all_holdings
from lnoe_gui.user_content.packs.archive import Pack
from lnoe_gui.user_content.packs.names import place_for, role_of
from lnoe_gui.user_content.packs.records import (
    REPLACED,
    Added,
    Record,
    digest,
    digest_of,
    record_path,
    sound_records,
)
from lnoe_gui.user_content.starters import shipped_text, write_new


class Clashes(NamedTuple):
    """What adding a pack would change, which the player must first agree to."""

    yours: tuple[str, ...] = ()
    """The files that would make way."""
    the_games: tuple[str, ...] = ()
    """Those of the pack's files that would change something that ships, in every game."""


class _Plan(NamedTuple):
    present: dict[str, str]
    """The digests of the pack's files that the player has already, by the player's names."""
    rivals: dict[str, list[str]]
    """For each of the others, the files that have its name or its id."""


def clashes_of(pack: Pack) -> Clashes:
    rivals, shipped = _plan(pack).rivals, all_holdings().shipped
    new = {name: role[:2] for name in rivals if not rivals[name] and (role := role_of(name))}
    return Clashes(
        tuple(name for names in rivals.values() for name in names),
        tuple(name for name, role in new.items() if role in shipped or shipped_text(*role)),
    )


def add_pack(pack: Pack, may_replace: Collection[str] = ()) -> str:
    """Returns the folder that keeps whatever made way, if anything did."""
    plan, records = _plan(pack), sound_records()
    rivals = [name for names in plan.rivals.values() for name in names]
    for name in (name for name in rivals if name not in may_replace):
        raise InputError(f"{name} is in the way, so nothing was added.")
    keeps = (f"{REPLACED}/{pack.id}-{number}" for number in count(1))
    keep = next(name for name in keeps if not os.path.lexists(home_dir() / name))
    record = _record(pack, plan, records, keep)
    try:
        with ExitStack() as undo:
            for name in rivals:
                old, kept = place_for(name), _with_folders(f"{keep}/{name}", undo)
                old.rename(kept)
                undo.callback(_quietly, kept.rename, old)
            # Scenarios go last, so that a game that is running never finds one without its needs.
            for name in sorted(plan.rivals, key=lambda name: name.startswith(FOLDERS["scenario"])):
                path = _with_folders(name, undo)
                write_new(path, pack.files[name])
                undo.callback(_quietly, path.unlink)
            name = record_path(pack.id).relative_to(home_dir()).as_posix()
            write_atomically(_with_folders(name, undo), json.format(json.encode(record)))
            undo.pop_all()
    except OSError as error:
        raise InputError(f"Cannot write {name}: {reason(error)}. Nothing was added.") from error
    return keep if rivals else ""


def _plan(pack: Pack) -> _Plan:
    home, plan = home_dir(), _Plan({}, {})
    own = [path for kind in FOLDERS for path in (*files_of(kind), *pictures_of(kind))]
    roles = {name: role_of(name) for name in (path.relative_to(home).as_posix() for path in own)}
    for name, data in pack.files.items():
        role, path = role_of(name), place_for(name)
        if path.is_dir():
            raise InputError(f"{name} is a folder in your data folder. Rename it, and add again.")
        rivals = [other for other in roles if roles[other] == role]
        rivals = rivals or [name] * os.path.lexists(path)
        if len(rivals) == 1 and digest_of(home / rivals[0]) == digest(data):
            plan.present[rivals[0]] = digest(data)
        else:
            plan.rivals[name] = rivals
    after = {*roles.values(), *map(role_of, pack.files)}
    growing = {role[0] for role in after.difference(roles.values()) if role}
    for kind, files in Counter(role[0] for role in after if role and not role[2]).items():
        if files > MAX_FILES and kind in growing:
            raise InputError(
                f"{FOLDERS[kind]} would hold {files:,} files, over the limit of {MAX_FILES}."
            )
    return plan


def _record(pack: Pack, plan: _Plan, records: Mapping[str, Record], keep: str) -> Record:
    """Over that of an earlier version of the pack, if it has one."""
    earlier = records[pack.id].files if pack.id in records else {}
    files = dict(earlier)
    for name, mark in plan.present.items():
        known = (record.files[name] for record in records.values() if name in record.files)
        files[name] = next((each for each in known if each.sha256 == mark), Added(mark, True))
    for name, rivals in plan.rivals.items():
        replaced: list[str] = []
        for rival in rivals:
            old = files.pop(rival, None)
            if old and not old.was_there and old.sha256 == digest_of(home_dir() / rival):
                replaced += old.replaced
            else:
                replaced.append(f"{keep}/{rival}")
        files[name] = Added(digest(pack.files[name]), replaced=tuple(replaced))
    return Record(files)


def _with_folders(name: str, undo: ExitStack) -> Path:
    path = place_for(name)
    for folder in reversed([folder for folder in path.parents if not os.path.lexists(folder)]):
        folder.mkdir()
        undo.callback(_quietly, folder.rmdir)
    return path


def _quietly(act: Callable[..., object], *arguments: Path) -> None:
    """One step of an undoing that fails must not hide why it was begun."""
    with suppress(OSError):
        act(*arguments)
