"""Writing files so that a crash or a full disk never costs the old one."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

Stamp = tuple[int, int]
"""A file's time and size, which tell whether somebody else has replaced it."""

_TEMPORARY = ".lnoe-*.tmp"
_ABANDONED_AFTER_S = 24 * 3600
_PAUSES_S = (0.02, 0.05, 0.1, 0.2, 0.3, 0.4)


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
                _move(path, previous)
        _move(temporary, path)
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


def _move(path: Path, target: Path) -> None:
    # Windows refuses while another program has either file open, as a virus scanner briefly does.
    for pause in _PAUSES_S:
        try:
            path.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    path.replace(target)


def _sync_folder(folder: Path) -> None:
    # This makes the rename itself survive a power cut. Windows cannot open a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
