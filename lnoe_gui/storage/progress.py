"""Which lessons the player has finished. A bad file or a full disk gives a warning, no more."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from lnoe_gui.errors import InputError, reason
from lnoe_gui.reading import read_limited
from lnoe_gui.storage.files import keep_aside, write_atomically
from lnoe_gui.storage.home import home_dir

VERSION = 1


class Progress(Struct):
    version: Annotated[int, Meta(ge=1)] = VERSION
    offered: bool = False
    """Whether the player has answered the offer of lessons that a first start makes."""
    finished: list[str] = field(default_factory=list)
    """By id. Lessons that this version does not have stay in the list."""


def progress_path() -> Path:
    return home_dir() / "progress.json"


def load_progress() -> tuple[Progress, str | None]:
    """The progress, and a warning if its file could not be used."""
    progress, _, warning = _load(progress_path())
    return progress, warning


def record_progress(finished: str | None = None) -> str | None:
    """Note that lessons have been offered, and that one is finished. Returns any warning.

    The file is read again first, so that two windows keep each other's lessons.
    """
    path = progress_path()
    progress, stored, warning = _load(path)
    if stored is None:
        return warning
    ids = list(dict.fromkeys([*progress.finished, *filter(None, [finished])]))
    if progress.offered and ids == progress.finished:
        return warning
    text = json.dumps({"version": VERSION, **stored, "offered": True, "finished": ids}, indent=2)
    try:
        write_atomically(path, f"{text}\n".encode())
    except OSError as error:
        return f"Your progress could not be saved in {path.parent}: {reason(error)}."
    return warning


def _load(path: Path) -> tuple[Progress, dict[str, Any] | None, str | None]:
    """Also the file's own fields, or None if it must not be written over."""
    with suppress(OSError):
        if not path.exists():
            return Progress(), {}, None
    try:
        stored = json.loads(read_limited(path, limit_mb=1))
    except InputError as error:
        return Progress(), None, f"{error} Finished lessons are not remembered."
    except (ValueError, RecursionError):
        stored = None
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(stored, Progress), stored, None
    if (
        isinstance(stored, dict)
        and isinstance(stored.get("version"), int)
        and stored["version"] > VERSION
    ):
        return (
            Progress(offered=True),
            None,
            f"{path.name} is from a later version, and is left alone.",
        )
    try:
        kept = keep_aside(path)
    except OSError as error:
        return Progress(), None, f"{path.name} is damaged, and cannot be moved: {reason(error)}."
    return (
        Progress(),
        {},
        f"{path.name} is damaged, so no lesson is ticked. It is kept as {kept.name}.",
    )
