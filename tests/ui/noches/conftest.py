import pytest

from lnoe_gui.noches.position import position
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from tools.noches.puppet import NochesPuppet


@pytest.fixture
def person(app):
    return NochesPuppet(app, 0.25)


@pytest.fixture
def sit(person):
    """Sets out a position, whose first `people` seats are people's, and returns its `Play`."""

    def at(teams, people=1, **given):
        game = position(teams, **given)
        players = [PERSON if seat < people else "normal" for seat in range(len(teams))]
        routes.to_table(person.app, Match(game, players))
        person.wait_for_decision()
        person.frame()
        return person.scene.play

    return at
