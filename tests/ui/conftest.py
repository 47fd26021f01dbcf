import gc

import pytest

from lnoe_gui.last_night.model.catalogue import show_rules
from lnoe_gui.ui.app import App
from tests.ui.shared_work import share_work
from tools.last_night.puppet import LastNightPuppet
from tools.puppet import ThinkerAtHand


@pytest.fixture(autouse=True)
def shared_work(request, monkeypatch):
    # A window would thaw the whole of pytest's heap each time that it sat down at a table.
    monkeypatch.setattr(gc, "unfreeze", lambda: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    if not request.node.get_closest_marker("from_scratch"):
        share_work(monkeypatch)


@pytest.fixture
def app(home):
    opened = App((1280, 720))
    opened.settings.speed, opened.thinker = 0, ThinkerAtHand()
    yield opened
    opened.close()
    show_rules(None)


@pytest.fixture
def person(app):
    return LastNightPuppet(app, 0.25)
