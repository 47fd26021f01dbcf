"""Below 1280×640 the picture is drawn larger than the window, and scaled."""

import pygame
import pytest

from lnoe_gui.keys import Part
from lnoe_gui.ui import routes
from lnoe_gui.ui.scenes.settings import SettingsScene
from tools.puppet import Puppet


@pytest.mark.parametrize(
    ("window", "drawn"),
    [
        ((1280, 640), (1280, 640)),
        ((1024, 540), (1280, 675)),
        ((1400, 560), (1600, 640)),
        ((1024, 768), (1280, 960)),
    ],
)
def test_the_picture_fills_the_window_and_a_click_lands_on_what_it_shows(app, window, drawn):
    routes.to_title(app)
    person = Puppet(app)
    person.frame()
    app.window.size = window
    person.frame(pygame.Event(pygame.WINDOWSIZECHANGED))
    assert app.canvas.rect.size == drawn
    shown = app.window.get_surface()
    assert pygame.transform.average_color(shown)[:3] == pytest.approx(
        pygame.transform.average_color(app.canvas.surface)[:3], abs=3
    )
    button = next(s.rect for s in app.canvas.hotspots if s.key == (Part.BUTTON, "Settings"))
    x, y = (round(at * window[0] / drawn[0]) for at in button.bottomright)
    person.click_at((x + 2, y - 2))
    assert not isinstance(app.scene, SettingsScene)
    person.click_at((x - 2, y - 2))
    assert isinstance(app.scene, SettingsScene)
