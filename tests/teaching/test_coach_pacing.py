"""What any game's coach does with the tips that come up."""

import pytest

from lnoe_gui.games import GAMES
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.storage.settings import Settings, load_settings, save_settings
from lnoe_gui.teaching.coach import HOLD_SECONDS, READ_SECONDS, Coach, Tip
from lnoe_gui.teaching.guidance import guidance_of
from lnoe_gui.teaching.lessons.format import COURSES, lessons_of

ONE, TWO, THREE = (Tip(name, name, name) for name in ("one", "two", "three"))


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def coach(settings):
    return Coach(settings, lambda: save_settings(settings))


def test_a_tip_is_given_once_and_leaves_no_backlog(coach):
    coach.ask(1, [ONE, TWO])
    coach.dismiss()
    coach.ask(1, [ONE, TWO])
    assert coach.tip is None
    later = Coach(load_settings()[0], lambda: None)
    later.ask(1, [ONE, TWO])
    assert later.tip == TWO


def test_a_tip_that_finds_another_being_read_waits_for_its_next_time(coach, settings):
    coach.see("turn", [ONE])
    coach.update(1)
    coach.see("next turn", [TWO])
    coach.ask(1, [THREE])
    coach.ask(1, [THREE])
    coach.update(HOLD_SECONDS)
    assert coach.tip == ONE
    coach.see("next turn", [TWO])
    assert (coach.tip, settings.coached) == (TWO, ["one"])


def test_a_tip_leaves_with_its_question_and_is_given_once_its_showings_add_up(coach, settings):
    for question, given in ((1, []), (2, ["one"])):
        coach.ask(question, [ONE, TWO])
        assert coach.tip == ONE
        coach.update(READ_SECONDS / 2)
        coach.ask(None)
        assert (coach.tip, settings.coached) == (None, given)


def test_a_tip_that_was_skipped_past_is_dropped_with_its_moment(coach, settings):
    coach.see("fight", [ONE])
    coach.see("fight", [])
    assert coach.tip == ONE
    coach.see("morning", [])
    assert (coach.tip, settings.coached) == (None, [])


def test_a_coach_that_is_off_says_and_remembers_nothing_until_it_is_on_again(coach):
    coach.ask(1, [ONE])
    coach.switch(False)
    coach.ask(1, [TWO])
    coach.dismiss()
    assert (coach.tip, load_settings()) == (None, (Settings(coach=False), None))
    coach.switch(True)
    coach.ask(1, [TWO])
    assert coach.tip == TWO


def test_the_lessons_and_the_tips_that_they_spare_exist():
    lessons = [lesson for course in COURSES for lesson in lessons_of(course)]
    for game in GAMES:
        guidance = guidance_of(game)
        assert set(guidance.taught) <= {lesson.id for lesson in lessons if lesson.game == game}
        known = {tip.id for tip in guidance.tips.values()} | {f"rule/{r}" for r in shipped_rules()}
        assert known >= guidance.taught_in(guidance.taught) != set()
