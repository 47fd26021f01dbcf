"""Whole games and lessons of Noches de Sangre, through input events alone."""

from random import Random

import pygame
import pytest

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.progress import load_progress
from lnoe_gui.storage.saves import continue_info
from lnoe_gui.teaching.lessons.format import lessons_of
from lnoe_gui.teaching.lessons.runner import Phase
from lnoe_gui.ui import routes
from lnoe_gui.ui.noches.end_scene import EndScene


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("lnoe_gui.engine.dice.randbelow", lambda limit: 3)


def play_out(person, choose, **how):
    play = person.scene.play
    while person.wait_for_decision():
        assert play.view == play.game.view(play.people)
        number = play.game.number
        person.take(choose(play.game), **how)
        assert play.game.number > number
    person.frame()
    assert isinstance(person.app.scene, EndScene)
    assert not person.app.canvas.overflows
    return play.game


def advised(game):
    return game.decision.option(player_for("normal").choose(turn_for(game)))


def test_a_whole_game_from_the_title_with_the_mouse(person):
    routes.to_title(person.app)
    person.press_button("Noches de Sangre")
    person.press_button("Start")
    game = play_out(person, advised)
    assert person.scene.match.players == [PERSON, "normal", "normal", "normal"]
    assert game.table.world.turn > 8
    person.press_button("Play again")
    assert person.wait_for_decision()
    assert person.scene.play.game is not game


def test_a_whole_game_of_solitaire_with_the_keyboard(person):
    routes.to_title(person.app)
    for key in (
        ("button", "Noches de Sangre"),
        ("choice", "mode", "Solitaire"),
        ("button", "Start"),
    ):
        person.tab_to(key)
    assert play_out(person, advised, by_keyboard=True).setup.mode == "solitaire"
    assert person.clicks == 0


def test_whatever_two_people_choose_in_hardcore_can_be_clicked(person):
    game = Game(make_setup(seed=8, players=3, mode="hardcore"))
    routes.to_table(person.app, Match(game, [PERSON, PERSON, "easy"]))
    chance = Random(1)

    def at_random(game):
        kind = chance.choice(sorted({option.kind for option in game.decision.options}))
        return chance.choice([option for option in game.decision.options if option.kind == kind])

    assert play_out(person, at_random).winner


def test_the_set_up_seats_whom_it_is_told_to(person):
    routes.to_title(person.app)
    person.press_button("Noches de Sangre")
    for key in (
        *(
            ("choice", "mode", "Hardcore"),
            ("choice", "seats", "3"),
            ("character", 0),
            ("character", 2),
        ),
        *(("player", 0, "hard"), ("player", 1, PERSON), ("player", 2, "easy"), ("button", "Start")),
    ):
        person.click(key)
    match = person.scene.match
    assert match.players == ["hard", PERSON, "easy"]
    assert match.game.setup.mode == "hardcore"
    assert match.game.setup.characters[::2] == ("ines", "marta")


@pytest.mark.parametrize("lesson", lessons_of("noches"), ids=lambda lesson: lesson.id)
def test_a_lesson_is_finished_by_following_its_arrow(person, lesson):
    routes.to_lesson(person.app, lesson)
    guide = person.scene.guide
    while True:
        person.wait_until(lambda: guide.page.phase != Phase.RUNNING)
        person.frame()
        assert guide.page.phase != Phase.FAILED
        shown = [spot.key for spot in person.app.canvas.hotspots]
        for thing in guide.page.looks:
            assert any(key[: len(thing)] == thing for key in shown), thing
        if guide.page.phase == Phase.WON:
            break
        person.click(person.scene.arrow or ("lesson", guide.page.controls[0].label))
    assert lesson.id in load_progress()[0].finished
    assert not person.app.canvas.overflows
    person.app.saves.flush()
    assert continue_info() is None


@pytest.mark.parametrize("lesson", lessons_of("noches"), ids=lambda lesson: lesson.id)
def test_only_resting_fails_a_challenge(person, lesson):
    routes.to_lesson(person.app, lesson)
    runner = person.scene.guide.runner
    runner.go_to(runner.length - 1)
    while runner.phase != Phase.FAILED:
        assert runner.phase != Phase.WON
        if runner.phase == Phase.ASKING:
            person.frame()
            person.wait_for_decision()
            person.take(runner.game.decision.options[-1])
        person.frame()
    assert runner.verdict in [failure.say for failure in lesson.challenge.fail]
    person.press_key(pygame.K_ESCAPE)
    assert person.app.scene.is_dialog


def test_tapping_space_to_skip_does_not_turn_a_lessons_page(person):
    person.app.settings.speed, person.frame_seconds = 1, 0.05
    routes.to_lesson(person.app, lessons_of("noches")[1])
    guide = person.scene.guide
    person.frame()
    assert guide.page.phase == Phase.RUNNING
    for _ in range(6):
        person.press_key(pygame.K_SPACE)
    assert (guide.page.phase, guide.runner.index) == (Phase.READING, 0)
    person.frame_seconds = 1
    person.frame()
    person.press_key(pygame.K_SPACE)
    assert guide.runner.index == 1
