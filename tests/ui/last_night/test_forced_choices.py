"""A choice whose every answer comes to the same is not put to a person."""

import pytest

from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.storage.match import Match
from lnoe_gui.ui.last_night.table_scene import open_table
from tests.last_night.expansions import advanced
from tests.ui.last_night.seating import AS_ZOMBIES


@pytest.mark.parametrize(("roll", "is_asked"), [(2, True), (3, False), (6, False)])
def test_rotten_bodies_asks_which_zombies_only_if_some_will_stay(app, roll, is_asked):
    game = advanced.drawing("rotten-bodies", dice=[roll], zombies=["A1", "A2", "L1"]).game
    table = open_table(app, Match(game, list(AS_ZOMBIES)))
    while game.decision.kind == Ask.CRUMBLE and table.play.picker is None:
        table.play.update(1)
    table.closed()
    assert len(game.table.zombies) == (3 if is_asked else 0)
