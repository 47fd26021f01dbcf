"""Whole games, from the title to the end screen, through input events alone."""

from unittest.mock import patch

import pygame
import pytest

from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.end_scene import EndScene
from lnoe_gui.ui.last_night.setup import new_match
from lnoe_gui.ui.scenes.title import TitleScene
from tests.ui.last_night.seating import AS_HEROES, advice


def play_to_the_end(person, level="normal", **how):
    answered = 0
    while person.wait_for_decision():
        play = person.play
        assert play.stage.view == play.game.view(play.seating.sides)
        wanted = advice(play.game, level)
        with patch.object(play.driver, "answer", wraps=play.driver.answer) as answer:
            person.take(wanted, **how)
        assert answer.call_args_list[0].args == (wanted,)
        answered += 1
    person.frame()
    assert isinstance(person.app.scene, EndScene)
    assert person.app.canvas.overflows == set()
    return answered


def test_a_whole_game_is_played_with_the_mouse_alone(app, person, monkeypatch):
    """Against the computer in its own process, as it is for a player."""
    monkeypatch.setattr(new_match, "fresh_seed", lambda: 11)
    app.thinker = Thinker()
    routes.to_title(app)
    person.press_button("Play the Zombies")
    assert play_to_the_end(person) > 30
    person.press_button("Title screen")
    assert isinstance(app.scene, TitleScene)


@pytest.mark.parametrize("side", [0, 1])
def test_a_whole_game_is_played_with_the_keyboard_alone(app, person, side):
    players = ["normal", "normal"]
    players[side] = PERSON
    routes.to_table(app, Match(Game(make_setup(shipped_sections(), seed=5)), players))
    assert play_to_the_end(person, "random", by_keyboard=True) > 10
    assert person.clicks == 0
    person.tab_to(("button", "Play again"))
    assert person.play.game.winner is None


def test_a_forest_game_is_played_with_the_mouse_alone(app, person):
    setup = make_setup(shipped_sections(), seed=3, scenario="salvage-mission")
    routes.to_table(app, Match(Game(setup), list(AS_HEROES)))
    assert play_to_the_end(person, "random") > 30


def test_six_people_share_one_screen_with_animation_and_the_largest_text(app, person):
    app.settings.speed, app.settings.text_size, person.frame_seconds = 3, 1.3, 0.6
    setup = make_setup(shipped_sections(), seed=2, players=6)
    routes.to_table(app, Match(Game(setup), [PERSON] * 6))
    assert play_to_the_end(person, "random") > 30


def test_a_game_between_computers_can_be_watched_and_skipped(app, person):
    app.settings.speed, app.settings.reduced_motion = 1, True
    routes.to_table(app, Match(Game(make_setup(shipped_sections(), seed=8)), ["random"] * 2))
    person.wait_until(lambda: person.play.stage.view.round == 2)
    assert person.play.stage.view.winner is None
    person.press_key(pygame.K_SPACE)
    assert not person.wait_for_decision()
