"""Opens the window and runs it until the player leaves."""

import ctypes
import sys
import traceback
from contextlib import suppress

from lnoe_gui.errors import InputError
from lnoe_gui.storage.saves import AnyMatch, write_crash_log
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3
_SPARE_BYTES = 24 * 2**20
_LARGE_BYTES = 3 * 2**20


def prepare_process() -> None:
    # Saving and painting run on threads; this keeps them from holding up a frame for long.
    sys.setswitchinterval(0.0005)
    if sys.platform == "linux":
        # Left to itself, glibc soon keeps the memory of every board picture that has been freed.
        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
            # A frame's small pictures must not be given back and claimed again every time.
            mallopt(_TRIM_THRESHOLD, _SPARE_BYTES)
            mallopt(_TOP_PAD, _LARGE_BYTES)


def run_window(size: tuple[int, int] | None, match: AnyMatch | None) -> None:
    prepare_process()
    app = App(size)
    try:
        if match:
            routes.to_table(app, match)
        else:
            routes.to_title(app)
        app.run()
    except InputError:
        raise
    except Exception as error:
        log = write_crash_log(traceback.format_exc())
        details = f"The details are in {log}." if log else traceback.format_exc()
        raise SystemExit(
            f"lnoe: something went wrong ({error!r}). "
            f"Continue resumes at your last decision. {details}"
        ) from error
    finally:
        app.close()
