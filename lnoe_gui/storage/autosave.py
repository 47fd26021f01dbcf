"""Saving without holding up a frame: a copy now, and the writing on another thread."""

import atexit
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lnoe_gui.errors import InputError
from lnoe_gui.storage.encoding import SaveEncoder, Snapshot, take_snapshot
from lnoe_gui.storage.files import reason, stamp_of, sweep_temporaries, write_atomically
from lnoe_gui.storage.home import home_dir
from lnoe_gui.storage.match import AnyMatch, new_match_id
from lnoe_gui.storage.saves import autosave_paths, named_path, prune_autosaves, tidy_name

_AUTOSAVE = "The autosave"


class SaveWriter:
    """Of several saves waiting for one file, only the newest is written."""

    def __init__(self) -> None:
        self._encoder = SaveEncoder()
        self._changed = threading.Condition()
        self._waiting: dict[object, tuple[str, Callable[[], None]]] = {}
        self._busy = False
        self._closed = False
        self._warnings: list[str] = []
        self._autosave_failure = ""
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def autosave(self, match: AnyMatch) -> None:
        self._queue(id(match), _AUTOSAVE, partial(self._autosave, match, take_snapshot(match)))

    def save_as(self, match: AnyMatch, name: str) -> None:
        """Replaces any save of that name. Raises InputError if the name is empty."""
        path, name = named_path(name), tidy_name(name)
        job = partial(self._write, path, take_snapshot(match, name))
        self._queue(path, f"The save '{name}'", job)

    def warning(self) -> str | None:
        """The oldest failure not yet told. An autosave that keeps failing is told once."""
        with self._changed:
            return self._warnings.pop(0) if self._warnings else None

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

    def _queue(self, target: object, what: str, job: Callable[[], None]) -> None:
        with self._changed:
            if self._closed:
                raise InputError("Saving has been shut down.")
            self._waiting[target] = (what, job)
            self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if not self._waiting:
                    return
                what, job = self._waiting.pop(next(iter(self._waiting)))
                self._busy = True
            failure = _failure_of(what, job)
            with self._changed:
                if failure and failure != self._autosave_failure:
                    self._warnings.append(failure)
                if what == _AUTOSAVE:
                    self._autosave_failure = failure
                self._busy = False
                self._changed.notify_all()

    def _write(self, path: Path, snapshot: Snapshot, previous: Path | None = None) -> None:
        write_atomically(path, self._encoder.encode(snapshot), previous)

    def _autosave(self, match: AnyMatch, snapshot: Snapshot) -> None:
        on_disk = stamp_of(autosave_paths(match.id)[0])
        if on_disk and match.autosave_stamp not in (None, on_disk):
            # Another copy of the program is playing on from the same autosave.
            match.id = new_match_id()
        path, previous = autosave_paths(match.id)
        if match.autosave_stamp is None:
            sweep_temporaries(path.parent)
        self._write(path, snapshot, previous)
        match.autosave_stamp = stamp_of(path)
        if snapshot.summary.winner:
            prune_autosaves()


def _failure_of(what: str, job: Callable[[], None]) -> str:
    try:
        job()
    except Exception as error:
        # The thread must outlive any failure, or `flush` would wait for ever.
        cause = reason(error) if isinstance(error, OSError) else repr(error)
        return f"{what} could not be written in {home_dir()}: {cause}."
    return ""
