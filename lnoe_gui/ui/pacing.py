"""Lets background drawing keep out of the way of frames.

A frame gives up the interpreter's lock at each picture that it scales, and would wait every time
to get it back from a busy thread.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread

_LONGEST_WAIT_SECONDS = 0.02

_between_frames = Event()
_between_frames.set()


@contextmanager
def drawing_a_frame() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def give_way() -> None:
    """Call often from long work on a thread. It waits for the frame being drawn, if any."""
    if current_thread() is not main_thread():
        _between_frames.wait(_LONGEST_WAIT_SECONDS)
