"""Windows programs on Linux, in a Wine prefix of the project's own."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from subprocess import DEVNULL, PIPE, STDOUT

from tools.bundle import CACHE
from tools.bundle.programs import need_from_debian
from tools.bundle.python import Python

_PYTHON_VERSION = "3.11"
"""Later ones call functions that Wine 8 lacks, to copy a file and to name the system."""
_PYTHON = CACHE / f"windows-python-{_PYTHON_VERSION}"
_PREFIX = CACHE / "wine"


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


@contextmanager
def running_wine() -> Iterator[None]:
    """Meanwhile `wine` uses the prefix. Whatever still runs there is ended afterwards."""
    need_from_debian(wine="wine", wineserver="wine64")
    os.environ.update(
        WINEPREFIX=str(_PREFIX),
        WINEDEBUG="-all",
        # No offer to install Mono or Gecko, no debugger's dialog, and no entries in the menu.
        WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
        LC_ALL="C.UTF-8",
    )
    _PREFIX.mkdir(parents=True, exist_ok=True)
    try:
        # Wine's services start here, or they would hold a later program's pipes open.
        for command in (["wineserver", "--persistent"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, check=True)
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], check=False)


class WinePython(Python):
    """It runs inside `running_wine`."""

    def __init__(self) -> None:
        if not _PYTHON.exists():
            _fetch_python()

    def run(self, *arguments: str | Path, packages: list[Path], folder: Path) -> None:
        words = [windows_path(each) if isinstance(each, Path) else each for each in arguments]
        command = ["wine", str(_PYTHON / "python.exe"), *words]
        environment = {
            **os.environ,
            "PYTHONPATH": ";".join(map(windows_path, packages)),
            "WINEPATH": ";".join(map(windows_path, (_PYTHON, _PYTHON / "Library" / "bin"))),
        }
        # Through a pipe, as Python under Wine cannot start with a file for its output.
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        ) as process:
            for line in process.stdout or ():
                print(line.decode(errors="replace").rstrip(), flush=True)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)

    @property
    def _uv_flags(self) -> list[str]:
        return ["--python-platform", "windows", "--python-version", _PYTHON_VERSION]


def _fetch_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first: it fetches Windows Python from conda-forge.")
    unfinished = CACHE / "windows-python-unfinished"
    shutil.rmtree(unfinished, ignore_errors=True)
    command = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(unfinished)]
    command += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*command, f"python={_PYTHON_VERSION}"], check=True)
    # pip is put in `lib`, which Windows would take for `Lib`.
    shutil.rmtree(unfinished / "lib", ignore_errors=True)
    unfinished.rename(_PYTHON)
