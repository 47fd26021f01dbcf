import pytest

from lnoe_gui.last_night.model.catalogue import show_rules
from lnoe_gui.ui.app import App
from tools.last_night.puppet import LastNightPuppet


@pytest.fixture
def app(home):
    opened = App((1280, 720))
    opened.settings.speed = 0
    yield opened
    opened.close()
    show_rules(None)


@pytest.fixture
def person(app):
    return LastNightPuppet(app, 0.25)
