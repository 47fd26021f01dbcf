"""Its size and what is remembered of it. `tools.desktops` tries a real window manager."""

from contextlib import closing

import pygame
import pytest

from lnoe_gui.storage.settings import Settings, load_settings, save_settings
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from tools.puppet import Puppet


@pytest.fixture
def open_on(monkeypatch):
    def opened(*desktop):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        return closing(App())

    return opened


@pytest.mark.parametrize(
    ("desktop", "remembered", "shape"),
    [
        ((1920, 1080), None, (1614, 908)),
        ((1920, 1080), (1300, 700), (1300, 700)),
        ((1920, 1080), (3200, 1800), (1748, 908)),
        ((1366, 768), None, None),
        ((1366, 768), (1100, 600), (1100, 600)),
        ((1093, 614), (3200, 1800), None),
    ],
)
def test_it_fits_the_desktop_and_keeps_the_players_own_size(open_on, desktop, remembered, shape):
    save_settings(Settings(window=remembered))
    with open_on(*desktop) as app:
        assert app.window.shape == shape
        assert app.window.size[1] < desktop[1] - 90
        assert pygame.display.get_allow_screensaver()
    assert load_settings()[0] == Settings(window=remembered)


def test_maximised_is_remembered_beside_the_size_to_go_back_to(open_on):
    save_settings(Settings(window=(1300, 700)))
    to_the_bar_and_back = [pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED]
    for event, shape in ((pygame.WINDOWMAXIMIZED, None), (pygame.WINDOWRESTORED, (1300, 700))):
        with open_on(1920, 1080) as app:
            routes.to_title(app)
            app.frame(map(pygame.Event, [event, *to_the_bar_and_back]), 0)
        with open_on(1920, 1080) as app:
            assert (app.window.shape, app.settings.window) == (shape, (1300, 700))


def test_settings_offer_only_what_fits(open_on):
    with open_on(1600, 900) as app:
        routes.to_title(app)
        person = Puppet(app)
        person.press_button("Settings")
        assert not person.shows(("choice", "window", "1600 x 900"))
        person.click(("choice", "window", "1280 x 640"))
        person.click(("choice", "window", "Maximised"))
        assert load_settings()[0] == Settings(window=(1280, 640), maximised=True)
