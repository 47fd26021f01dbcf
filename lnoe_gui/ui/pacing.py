"""Lets background drawing keep out of the way of frames.

A frame gives up the interpreter's lock at each picture that it scales, and would wait every time
to get it back from a busy thread.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, current_thread, main_thread

_LONGEST_WAIT_SECONDS = 0.02

_between_frames = Event()
_between_frames.set()
_hand = ThreadPoolExecutor(1, "drawing ahead")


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


class DrawnAhead:
    """Makes `remembered` pictures in the pause after this frame, for the next one.

    It may use no font. Until `finish`, no frame may blit a picture that it scales.
    """

    def __init__(self, draw: Callable[[], object]) -> None:
        def in_the_pause() -> None:
            give_way()
            draw()

        self._job = _hand.submit(in_the_pause)

    def finish(self) -> None:
        """The next frame waits if it must, so that what it shows does not depend on timing."""
        is_in_a_frame = not _between_frames.is_set()
        if is_in_a_frame and not self._job.done():
            _between_frames.set()
            self._job.exception()
            _between_frames.clear()
        self._job.result()
