"""Reading and writing files so that a crash or a full disk never costs the old one."""

import os
import stat
import time
from codecs import BOM_UTF8
from contextlib import suppress
from itertools import count
from pathlib import Path

from lnoe_gui.errors import InputError

Stamp = tuple[int, int]
"""A file's time and size, which tell whether somebody else has replaced it."""

_TEMPORARY = ".lnoe-*.tmp"
_ABANDONED_AFTER_S = 24 * 3600


def read_limited(path: Path, limit_mb: int) -> bytes:
    """A file's bytes, less the byte-order mark that some editors add."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{path} is not a file.")
        if status.st_size > limit_mb * 2**20:
            raise InputError(f"{path.name} is over the limit of {limit_mb} MB.")
        return path.read_bytes().removeprefix(BOM_UTF8)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {reason(error)}.") from error


def write_atomically(path: Path, data: bytes, previous: Path | None = None) -> None:
    """Put a whole, synced file in place. What was there moves to `previous`, if that is given."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(_TEMPORARY.replace("*", os.urandom(8).hex()))
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if previous:
            with suppress(FileNotFoundError):
                path.replace(previous)
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def keep_aside(path: Path) -> Path:
    """Rename a damaged file, so that nothing is written over it."""
    names = (path.with_suffix(f".damaged-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def sweep_temporaries(folder: Path) -> None:
    """Remove the half-written files of programs that were killed long ago."""
    with suppress(OSError):
        for path in folder.glob(_TEMPORARY):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_S:
                path.unlink()


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def reason(error: OSError) -> str:
    """The system's words for a failure, fit to follow a colon."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way of its folder"
    words = error.strerror or str(error)
    return words[:1].lower() + words[1:]


def _sync_folder(folder: Path) -> None:
    # This makes the rename itself survive a power cut. Windows cannot open a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
