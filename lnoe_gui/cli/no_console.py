"""Running where nobody can read standard error, as after a double-click."""

import traceback
from collections.abc import Callable
from contextlib import redirect_stderr
from io import StringIO

from lnoe_gui.cli.exit_status import BAD_INPUT, CRASHED
from lnoe_gui.cli.output import printable
from lnoe_gui.errors import InputError
from lnoe_gui.storage.saves import write_crash_log


def run_without_console(command: Callable[[], None]) -> int:
    """An error is shown in a message box, and logged with the warnings that came before it."""
    warnings = StringIO()
    try:
        with redirect_stderr(warnings):
            command()
    except InputError as error:
        status, message = BAD_INPUT, f"{error}\n{_log(warnings)}"
    except SystemExit as leaving:
        if not isinstance(leaving.code, str):
            raise
        # The window logs its own crash, and says where.
        status, message = CRASHED, leaving.code
    except Exception as error:
        status, message = CRASHED, f"Something went wrong ({error!r}).\n{_log(warnings)}"
    else:
        return 0
    from lnoe_gui.ui.error_box import show_error

    show_error(printable(message))
    return status


def _log(warnings: StringIO) -> str:
    log = write_crash_log(warnings.getvalue() + traceback.format_exc())
    return f"The details are in {log}." if log else "No log could be written."
