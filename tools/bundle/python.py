"""An interpreter with no packages of its own, so that nothing stray ends up in a bundle."""

import os
import subprocess
import sys
import venv
from abc import ABC, abstractmethod
from pathlib import Path

from tools.bundle import ROOT
from tools.bundle.programs import uv


class Python(ABC):
    @abstractmethod
    def run(self, *arguments: str | Path, packages: list[Path], folder: Path) -> None:
        """Run it in a folder, with those folders of packages on its path."""

    @property
    @abstractmethod
    def _uv_flags(self) -> list[str]:
        """How uv knows which wheels suit it."""

    def install(self, target: Path, *requirements: str) -> Path:
        """From the project's folder, so that its pinned versions hold."""
        command = [uv(), "pip", "install", "--quiet", "--target", str(target), *self._uv_flags]
        subprocess.run([*command, *requirements], cwd=ROOT, check=True)
        return target


class NativePython(Python):
    def __init__(self, folder: Path) -> None:
        venv.create(folder, symlinks=os.name != "nt")
        self._program = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def run(self, *arguments: str | Path, packages: list[Path], folder: Path) -> None:
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, packages))}
        subprocess.run([self._program, *arguments], cwd=folder, env=environment, check=True)

    @property
    def _uv_flags(self) -> list[str]:
        return ["--python", sys.executable]
