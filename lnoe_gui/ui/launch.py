"""Opens the window and runs it until the player leaves."""

import sys
import traceback

from lnoe_gui.errors import InputError
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.saves import write_crash_log
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.memory import tune_the_heap


def prepare_process() -> None:
    # Saving and painting run on threads; this keeps them from holding up a frame for long.
    sys.setswitchinterval(0.0005)
    tune_the_heap()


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
        app.saves.flush()
        saved = "Continue resumes at your last decision."
        if app.saves.failure:
            saved = f"The game could not be saved: {app.saves.failure}."
        raise SystemExit(f"lnoe: something went wrong ({error!r}). {saved} {details}") from error
    finally:
        app.close()
