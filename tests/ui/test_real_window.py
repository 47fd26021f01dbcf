"""The real program in a real X window, with no audio device."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.saves import continue_info, load_continue
from lnoe_gui.storage.settings import Settings, save_settings
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from tests.ui.last_night.seating import AS_HEROES

SEED = 2

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def eventually(attempt):
    deadline = time.monotonic() + 60
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.3)
    return result


def test_the_window_starts_takes_clicks_and_closes_cleanly(
    app, person, display, tmp_path, monkeypatch
):
    # A window of the same size, off screen, says where the buttons are.
    routes.to_table(app, Match(Game(make_setup(shipped_sections(), seed=SEED)), list(AS_HEROES)))
    person.wait_for_decision()
    menu, primary = person.point_at(("button", "Menu")), person.point_at(("accept",))
    person.press_button("Menu")
    leave = person.point_at(("button", "Quit"))
    routes.to_title(app)
    app.saves.flush()
    monkeypatch.setenv("LNOE_HOME", str(tmp_path / "real"))
    save_settings(Settings(speed=0))
    environment = {
        **os.environ,
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "no-such-device",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def click(point):
        xdotool("mousemove", "--window", window, *point, "sleep", 0.1, "click", 1)

    command = [sys.executable, "-m", "lnoe_gui", "play", "--size", "1280x720"]
    command += ["--seed", str(SEED), "--zombies", "normal"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            window = eventually(lambda: xdotool("search", "--pid", game.pid).split())[-1]
            assert eventually(continue_info).round == 0
            eventually(lambda: click(primary) or continue_info().round > 0)
            eventually(
                lambda: click(menu) or time.sleep(0.3) or click(leave) or game.poll() is not None
            )
        finally:
            game.kill()
        assert (game.wait(), game.stderr.read()) == (0, "")
    assert load_continue().game.table.world.round > 0
