"""Saving without holding up a frame: a copy now, and the writing on another thread."""

import atexit
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lnoe_gui.errors import InputError, reason
from lnoe_gui.storage.encoding import SaveEncoder, Snapshot, take_snapshot
from lnoe_gui.storage.files import stamp_of, sweep_temporaries, write_atomically
from lnoe_gui.storage.home import home_dir
from lnoe_gui.storage.match import AnyMatch, new_match_id
from lnoe_gui.storage.saves import autosave_paths, named_path, prune_autosaves
from lnoe_gui.words import tidy_name

_RETRY_SECONDS = 2
_Job = Callable[[], None]


class SaveWriter:
    """Of several saves waiting for one file, only the newest is written."""

    def __init__(self) -> None:
        self.failure = ""
        """Why the last autosave could not be written. It is tried again until one is."""
        self._encoder = SaveEncoder()
        self._changed = threading.Condition()
        self._waiting: dict[object, _Job] = {}
        self._retry: _Job | None = None
        self._busy = False
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def autosave(self, match: AnyMatch) -> None:
        write = partial(self._autosave, match, match.game.number, take_snapshot(match))
        self._queue(id(match), partial(self._keep_trying, write))

    def save_as(self, match: AnyMatch, name: str) -> None:
        """Replaces any save of that name, and waits. Raises InputError if it cannot."""
        path, name = named_path(name), tidy_name(name)
        write = partial(self._write, path, take_snapshot(match, name))
        causes: list[str] = []
        self._queue(path, lambda: causes.append(_failure_of(write)))
        self.flush()
        if causes[0]:
            raise InputError(
                f"The save '{name}' could not be written in {home_dir()}: {causes[0]}."
            )
        match.kept_in = path, match.game.number

    def secure(self, match: AnyMatch) -> bool:
        """Have the game on the disk as it stands, if that can be done."""
        self.flush()
        if not match.is_kept:
            self.autosave(match)
            self.flush()
        return match.is_kept

    def flush(self) -> None:
        """Wait until everything asked for is on the disk, or has failed."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._busy))

    def close(self) -> None:
        """Finish what is waiting, and stop the thread."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()
        atexit.unregister(self.close)

    def _queue(self, target: object, job: _Job) -> None:
        with self._changed:
            if self._closed:
                raise InputError("Saving has been shut down.")
            self._waiting[target] = job
            self._changed.notify_all()

    def _work(self) -> None:
        while job := self._next_job():
            job()

    def _next_job(self) -> _Job | None:
        with self._changed:
            self._busy = False
            self._changed.notify_all()
            patience = _RETRY_SECONDS if self._retry else None
            self._changed.wait_for(lambda: self._waiting or self._closed, patience)
            if self._closed and not self._waiting:
                return None
            self._busy = True
            return self._waiting.pop(next(iter(self._waiting))) if self._waiting else self._retry

    def _keep_trying(self, write: _Job) -> None:
        self.failure = _failure_of(write)
        self._retry = partial(self._keep_trying, write) if self.failure else None

    def _write(self, path: Path, snapshot: Snapshot, previous: Path | None = None) -> None:
        write_atomically(path, self._encoder.encode(snapshot), previous)

    def _autosave(self, match: AnyMatch, number: int, snapshot: Snapshot) -> None:
        on_disk = stamp_of(autosave_paths(match.id)[0])
        if on_disk and match.autosave_stamp not in (None, on_disk):
            # Another copy of the program is playing on from the same autosave.
            match.id = new_match_id()
        path, previous = autosave_paths(match.id)
        if match.autosave_stamp is None:
            sweep_temporaries(path.parent)
        self._write(path, snapshot, previous)
        match.autosave_stamp, match.kept_in = stamp_of(path), (path, number)
        if snapshot.summary.winner:
            prune_autosaves()


def _failure_of(job: _Job) -> str:
    try:
        job()
    except Exception as error:
        # The thread must outlive any failure, or `flush` would wait for ever.
        return reason(error) if isinstance(error, OSError) else repr(error)
    return ""
