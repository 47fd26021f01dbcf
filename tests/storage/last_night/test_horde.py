"""Red figures that come back can be killed more often than there are figures."""

from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.last_night.state_checks import StateChecker
from lnoe_gui.tiled.library import shipped_sections


def test_a_state_in_which_more_than_seven_red_zombies_have_died_is_sound():
    game = Game(make_setup(shipped_sections(), seed=0, rules=["zombie-horde"]))
    state = decode_state(game.bookmark.checkpoint)
    state.world.red_killed = 12
    assert StateChecker(game.setup, state.last_id).check_state(state) is None
