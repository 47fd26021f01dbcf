"""The `lnoe` command. Each command's module is imported only if it runs, to start quickly."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from lnoe_gui.cli.arguments import parse
from lnoe_gui.cli.exit_status import BAD_INPUT, INTERRUPTED, PIPE_CLOSED
from lnoe_gui.cli.output import printable
from lnoe_gui.errors import InputError


def main(argv: Sequence[str] | None = None, *, has_console: bool = True) -> int:
    """Run a command, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if not (has_console and sys.stderr):
        from lnoe_gui.cli.no_console import run_without_console

        return run_without_console(lambda: _run(argv))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show is no reason to fail.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            _run(argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        print(f"lnoe: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return 0


def _run(argv: Sequence[str] | None) -> None:
    arguments = parse(argv)
    if arguments.home is not None:
        # Through the environment, so that the computer player's process agrees.
        os.environ["LNOE_HOME"] = arguments.home
    import_module(f"{__name__}.{arguments.module}").run(arguments)
