"""Values that look impossible, but that play can reach, must not make a save seem damaged."""

from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model.events import Rolled
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.last_night.state_checks import StateChecker
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.expansions import forest


def test_a_state_in_which_more_than_seven_red_zombies_have_died_is_sound():
    game = Game(make_setup(shipped_sections(), seed=0, rules=["zombie-horde"]))
    state = decode_state(game.bookmark.checkpoint)
    state.world.red_killed = 12
    assert StateChecker(game.setup, state.last_id).check_state(state) is None


def test_a_break_test_that_bonuses_have_made_certain_is_sound():
    cared_for = {"upgrades": {"jenny": ["weapon-care"]}, "boosted": ["weapon-care"]}
    played = forest.fight([4, 2], [4], hero="jenny", carrying=["hatchet"], **cared_for)
    roll = played.use("hatchet", dice=(0,), roll=[1]).told(Rolled)[-1]
    assert roll.need == -1
    assert (
        StateChecker(played.game.setup, played.game.table.state.last_id).check_names(roll) is None
    )
