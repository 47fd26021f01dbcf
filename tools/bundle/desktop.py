"""A virtual screen with a window manager, worked from outside as a person would."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

import pygame

from tools.bundle.programs import need_from_debian

_SIZE = (1366, 768)


class Desktop:
    def __init__(self, screen: Path) -> None:
        self._screen = screen

    def shows(self, title: str) -> bool:
        """Whether the window that has the keyboard has that title."""
        return _xdotool("getactivewindow", "getwindowname") == title

    def press(self, *keys: str) -> None:
        _xdotool("key", "--delay", "200", *keys)

    def photograph(self, file: Path) -> None:
        # Xvfb keeps its screen as an XWD file, which ends with the pixels.
        pixels = self._screen.read_bytes()[-_SIZE[0] * _SIZE[1] * 4 :]
        picture = pygame.image.frombytes(pixels, _SIZE, "BGRA")
        picture.fill("black", None, pygame.BLEND_RGBA_MAX)
        pygame.image.save(picture, file)


@contextmanager
def virtual_desktop() -> Iterator[Desktop]:
    """Meanwhile programs open their windows on it."""
    need_from_debian(Xvfb="xvfb", xdotool="xdotool", openbox="openbox")
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{_SIZE[0]}x{_SIZE[1]}x24"]
        with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL) as server:
            try:
                assert server.stdout
                os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
                # It ends when its screen does.
                subprocess.Popen(["openbox"], stdout=DEVNULL, stderr=DEVNULL)
                yield Desktop(Path(folder) / "Xvfb_screen0")
            finally:
                server.terminate()


def _xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()
