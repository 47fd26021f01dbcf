"""Try a built bundle as a player would, on Linux. For Windows, tests run under Wine first."""

import os
import shutil
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory

from lnoe_gui.cli.exit_status import BAD_INPUT
from lnoe_gui.storage.saves import list_saves
from lnoe_gui.storage.settings import Settings, save_settings
from lnoe_gui.ui import error_box
from tools.bundle import GAME, ROOT
from tools.bundle.archive import archive_for
from tools.bundle.desktop import Desktop, virtual_desktop
from tools.bundle.unpacked import Unpacked
from tools.bundle.wine import WinePython, running_wine

WINDOWS_TESTS = [
    "tests/storage",
    "tests/user_content",
    "tests/test_cli.py",
    "tests/test_encodings.py",
    "tests/test_no_console.py",
    "tests/ai/test_arena.py",
    "tests/ai/test_thinker.py",
]
_SHORT_GAME = ["--scenario", "one-in-the-dark", "--seed", "1"]
_PATIENCE_SECONDS = 60
_GAME_SECONDS = 600
_BETWEEN_ANSWERS_SECONDS = 1.2
"""The table takes quicker taps for skipping."""


class Trial:
    def __init__(self, system: str, desktop: Desktop, work: Path) -> None:
        self._system, self._desktop = system, desktop
        self._bundle = Unpacked(system, work)
        os.environ["LNOE_HOME"] = str(self._bundle.home)

    def commands(self) -> None:
        two, one = (
            self._bundle.lnoe("simulate", *_SHORT_GAME, "--games", "2", "--jobs", jobs)["choices"]
            for jobs in "21"
        )
        _expect(two == one, "simulate plays the same games in two processes as in one")

    def title(self) -> None:
        with self._bundle.game() as game:
            _wait(game, lambda: self._desktop.shows(GAME))
            self._photograph("title")
            self._close(game)
        print("ok: the game opens and closes")

    def error(self) -> None:
        with self._bundle.game("--load", "no such save") as game:
            _wait(game, lambda: self._desktop.shows(error_box.TITLE))
            self._photograph("error")
            self._desktop.press("Return")
            status = game.wait(_PATIENCE_SECONDS)
        is_logged = any(self._bundle.home.glob("logs/*.log"))
        _expect(status == BAD_INPUT and is_logged, "an error is shown in a box, and logged")

    def game(self) -> None:
        self._start_afresh()
        with self._bundle.game("play", *_SHORT_GAME, "--heroes", "hard") as game:
            _wait(game, lambda: self._desktop.shows(GAME) and list_saves())
            thinkers = self._bundle.thinking_processes()
            _wait(game, self._answer_unless_over, _GAME_SECONDS)
            self._photograph("end")
            # One that fails is replaced, or given up.
            has_lasted = len(thinkers) == 1 and thinkers == self._bundle.thinking_processes()
            self._close(game)
        (save,) = list_saves()
        print(f"ok: a game against hard ends in round {save.round}, won by the {save.winner}")
        _expect(has_lasted, "the computer thinks in one process of its own throughout")

    def saves(self) -> None:
        files = sorted((ROOT / "tests" / "saves").rglob("*.json"))
        for save in (file for file in files if not file.name.startswith(("schema", "settings"))):
            self._start_afresh()
            with self._bundle.game("--load", save) as game:
                # A table saves its game as soon as it is in play.
                _wait(game, lambda: self._desktop.shows(GAME) and list_saves())
                self._close(game)
            print(f"ok: {save.relative_to(ROOT)} opens at its table")

    def _start_afresh(self) -> None:
        shutil.rmtree(self._bundle.home, ignore_errors=True)
        save_settings(Settings(speed=0, coach=False))

    def _answer_unless_over(self) -> bool:
        """The main button, or where that does nothing, the first choice on offer."""
        for keys in (["space"], ["Return", "Return"]):
            (before,) = list_saves()
            if before.winner:
                return True
            self._desktop.press(*keys)
            time.sleep(_BETWEEN_ANSWERS_SECONDS)
            if list_saves() != [before]:
                break
        return False

    def _photograph(self, name: str) -> None:
        time.sleep(4)  # Nothing outside the game tells when a scene has faded in.
        self._desktop.photograph(ROOT / "dist" / f"{self._system}-{name}.png")

    def _close(self, game: Popen[bytes]) -> None:
        self._desktop.press("alt+F4")
        if status := game.wait(_PATIENCE_SECONDS):
            sys.exit(f"The game exited with {status}.")


def _wait(
    game: Popen[bytes], attempt: Callable[[], object], seconds: int = _PATIENCE_SECONDS
) -> None:
    deadline = time.monotonic() + seconds
    while not attempt():
        if game.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"The game has ended early, or is stuck. Its status is {game.returncode}.")
        time.sleep(0.3)


def _expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"Not so: {claim}.")
    print(f"ok: {claim}")


def _test_under_wine(work: Path) -> None:
    python = WinePython()
    packages = python.install(work / "packages", "-r", "pyproject.toml", "pytest", "pytest-xdist")
    python.run("-m", "pytest", "-q", "-n2", *WINDOWS_TESTS, packages=[packages, ROOT], folder=ROOT)


def main() -> None:
    parts = ["tests", "commands", "title", "error", "game", "saves"]
    parser = ArgumentParser(prog="python -m tools.bundle.trial", description=__doc__)
    parser.add_argument("system", choices=("linux", "windows"))
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    system, is_windows = arguments.system, arguments.system == "windows"
    if not archive_for(system).exists():
        parser.error(f"build it first: python -m tools.bundle {system}")
    with (
        TemporaryDirectory(prefix="lnoe-trial-") as work,
        virtual_desktop() as desktop,
        running_wine() if is_windows else nullcontext(),
    ):
        if is_windows and "tests" in arguments.only:
            _test_under_wine(Path(work))
        trial = Trial(system, desktop, Path(work))
        for part in arguments.only:
            if part != "tests":
                getattr(trial, part)()


if __name__ == "__main__":
    main()
