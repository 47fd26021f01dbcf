"""A finished game leaves nothing behind to add up."""

import weakref

import pytest

from lnoe_gui import new_game
from lnoe_gui.board.board import board_for
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.memory import release_a_game
from tests.storage.matches import finish


def play_to_the_end_screen(app, person, seed):
    game = new_game(seed=seed)
    routes.to_table(app, Match(game, [PERSON, PERSON]))
    person.wait_for_decision()
    routes.to_table(app, Match(finish(game), [PERSON, PERSON]))
    person.wait_until(lambda: app.scene.ends_a_game)
    return weakref.ref(game.board)


@pytest.mark.from_scratch
def test_a_board_is_freed_by_the_end_of_the_next_game(app, person):
    board = play_to_the_end_screen(app, person, seed=8801)
    play_to_the_end_screen(app, person, seed=8802)
    routes.to_title(app)
    assert board() is None


def test_a_game_that_has_just_begun_keeps_its_board():
    game = new_game(seed=8803)
    release_a_game()
    assert board_for(game.setup.placements) is game.board
