"""A bundle on a player's machine: in an awkward folder, and with no Python on the path."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any

from tools.bundle import GAME
from tools.bundle.archive import archive_for
from tools.bundle.wine import windows_path

_COMMAND_SECONDS = 300


class Unpacked:
    def __init__(self, system: str, work: Path) -> None:
        self._is_windows = system == "windows"
        self._folder = work / "Мои игры и прочее"
        shutil.unpack_archive(archive_for(system), self._folder)
        self.home = self._folder / "Мои данные"

    def lnoe(self, *arguments: str | Path) -> Any:
        """What a command prints with --json."""
        done = subprocess.run(
            self._command("lnoe", *arguments, "--json"),
            cwd=self._folder,
            env=self._environment(),
            stdin=DEVNULL,
            capture_output=True,
            timeout=_COMMAND_SECONDS,
        )
        if done.returncode:
            raise RuntimeError(f"lnoe {arguments[0]}: {done.stderr.decode(errors='replace')}")
        return json.loads(done.stdout)

    @contextmanager
    def game(self, *arguments: str | Path) -> Iterator[Popen[bytes]]:
        """Started as a double-click starts it, with nowhere to print."""
        command = self._command(GAME, *arguments)
        if self._is_windows:
            command[1:1] = ["start", "/wait", "/unix"]
        with Popen(
            command,
            cwd=self._folder,
            env=self._environment(),
            stdin=DEVNULL,
            stdout=DEVNULL,
            stderr=DEVNULL,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def thinking_processes(self) -> list[int]:
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                words = os.fsdecode((process / "cmdline").read_bytes()).replace("\\", "/")
                if str(self._folder) in words and "lnoe_gui.ai.worker" in words:
                    found.append(int(process.name))
        return found

    def _command(self, name: str, *arguments: str | Path) -> list[str]:
        program = self._folder / GAME / name
        start = ["wine", f"{program}.exe"] if self._is_windows else [str(program)]
        return [*start, *(self._path(a) if isinstance(a, Path) else a for a in arguments)]

    def _path(self, path: Path) -> str:
        return windows_path(path) if self._is_windows else str(path)

    def _environment(self) -> dict[str, str]:
        # Wine needs PATH for itself, and gives its programs another, which has no Python.
        wanted = ("DISPLAY", "HOME", *(("WINE", "LC_ALL", "PATH") if self._is_windows else ()))
        kept = {name: value for name, value in os.environ.items() if name.startswith(wanted)}
        own = {"LNOE_HOME": self._path(self.home), "SDL_AUDIODRIVER": "dummy"}
        return {"PATH": "", "LC_ALL": "C.UTF-8", **kept, **own}
