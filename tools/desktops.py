"""Opens the window under a real window manager and task bar, on desktops of several sizes.

It needs Xvfb, openbox, tint2, xdotool and x11-utils, and exits with 1 if a window is out of reach.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from tempfile import TemporaryDirectory

import pygame
from pygame import Rect

from lnoe_gui.keys import Key, Part
from lnoe_gui.storage.settings import Settings, save_settings
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.scenes.settings import SettingsScene
from tools.puppet import Puppet

DESKTOPS = ((1093, 614), (1280, 720), (1366, 768), (3840, 2160))
_STARTS = {
    "first run": Settings(speed=0),
    "from a larger screen": Settings(speed=0, window=(5000, 2800)),
    "left maximised": Settings(speed=0, maximised=True),
}
_SETTLING_SECONDS = 0.5


def run(*command: object) -> str:
    return subprocess.check_output(list(map(str, command)), text=True)


def _numbers(*property_of: object) -> list[int]:
    return [int(n) for n in re.findall(r"\d+", run("xprop", *property_of).partition("=")[2])]


def work_area() -> Rect:
    return Rect(_numbers("-root", "_NET_WORKAREA")[:4] or (0, 0, 0, 0))


@contextmanager
def desktop(width: int, height: int) -> Iterator[None]:
    with ExitStack() as stack:

        def start(*command: str) -> subprocess.Popen[bytes]:
            program = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            stack.enter_context(program)
            stack.callback(program.terminate)
            return program

        home = stack.enter_context(TemporaryDirectory())
        screen = ("-screen", "0", f"{width}x{height}x24")
        server = start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen)
        assert server.stdout
        os.environ.update(
            dict.fromkeys(("LNOE_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), home),
            DISPLAY=f":{int(server.stdout.readline())}",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
        )
        for program, heights in (("openbox", [height]), ("tint2", range(1, height))):
            started = start(program)
            while work_area().height not in heights:
                assert started.poll() is None, f"{program} has stopped"
                time.sleep(0.1)
        stack.callback(pygame.display.quit)
        yield


class Sitter(Puppet):
    """It moves the desktop's own pointer, and the window hears only what the desktop tells it."""

    def settle(self) -> None:
        time.sleep(_SETTLING_SECONDS)
        self.frame(*pygame.event.get())

    def places(self) -> tuple[Rect, Rect]:
        """Of the picture on the desktop, and of its frame."""
        handle = self.app.window.handle
        lines = re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", run("xwininfo", "-id", handle))
        inside = Rect([int(number) for number in lines])
        left, right, top, bottom = _numbers("-id", handle, "_NET_FRAME_EXTENTS")
        size = inside.w + left + right, inside.h + top + bottom
        return inside, Rect((inside.x - left, inside.y - top), size)

    def reaches(self, corner: tuple[int, int]) -> bool:
        """Whether the pointer, on that corner of the window, is on that corner of the picture."""
        inside, picture = self.places()[0], self.app.canvas.rect
        across, down = corner
        x, y = inside.x + across * (inside.w - 1), inside.y + down * (inside.h - 1)
        run("xdotool", "mousemove", x, y)
        self.settle()
        wanted = pygame.Vector2(across * (picture.w - 1), down * (picture.h - 1))
        return min(self.app.controls.mouse) >= 0 and wanted.distance_to(self.app.controls.mouse) < 2

    def really_click(self, key: Key) -> None:
        inside, place = self.places()[0], self.place_of(key)
        assert place, f"{key} is not drawn"
        x, y = inside.topleft + pygame.Vector2(place) * inside.w / self.app.canvas.rect.w
        run("xdotool", "mousemove", round(x), round(y), "click", 1)
        self.settle()


def _try(name: str) -> bool:
    with closing(App()) as app:
        routes.to_title(app)
        sitter = Sitter(app)
        sitter.settle()
        (inside, frame), area = sitter.places(), work_area()
        has_corners = all(map(sitter.reaches, ((0, 0), (1, 0), (0, 1), (1, 1))))
        sitter.really_click((Part.BUTTON, "Settings"))
        is_usable = has_corners and isinstance(app.scene, SettingsScene)
        print(
            f"  {name}: {inside.w}x{inside.h}{'' if app.window.shape else ', maximised'},",
            "on screen," if area.contains(frame) else f"OVERHANGS at {frame},",
            "usable" if is_usable else "NOT USABLE",
        )
        return is_usable and area.contains(frame)


def main() -> int:
    results = []
    for width, height in DESKTOPS:
        with desktop(width, height):
            print(f"{width}x{height}, of which {work_area().w}x{work_area().h} is free")
            for name, settings in _STARTS.items():
                save_settings(settings)
                results.append(_try(name))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
