"""The lessons in the window. tests/teaching has every legal answer to every step."""

import pygame
import pytest

from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.setup import make_setup as make_noches_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.progress import load_progress, progress_path
from lnoe_gui.storage.saves import continue_info
from lnoe_gui.teaching.lessons.format import shipped_lessons
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.teaching.lesson_table import LessonTable
from lnoe_gui.ui.teaching.companions import COMPANION
from lnoe_gui.ui.teaching.lesson_list import LessonList
from tools.screenshots.lesson_shots import follow, follow_until, settled

LESSONS = {name: each for name, each in shipped_lessons().items() if each.game == "last-night"}


def start(person, name, index=0):
    routes.to_lesson(person.app, LESSONS[name])
    runner = person.table.guide.runner
    if index:
        runner.go_to(index % runner.length)
    return settled(person)


def is_won(table):
    return table.guide.page.phase == Phase.WON


def zone(table, cell):
    return ("zone", table.play.game.board.zone_named(cell))


def click_the_wrong_thing(person, table):
    """The sun track is never an answer. A pass is a legal one, and often not the lesson's."""
    runner, before = table.guide.runner, table.play.game.bookmark
    passing = table.play.picker and table.play.picker.decision.passing
    is_wrong = passing and passing not in runner.allowed() and person.shows(("option", "pass"))
    index, table.play.refusal = runner.index, ""
    person.click_at(person.place_of(("option", "pass") if is_wrong else ("sun",)))
    assert table.play.refusal
    assert (runner.index, table.play.game.bookmark) == (index, before)


@pytest.mark.parametrize("course", ["first-night", "forest", "more"])
def test_every_lesson_is_played_to_its_end_by_mouse_with_a_wrong_click_at_each_step(person, course):
    names = [name for name, lesson in LESSONS.items() if lesson.course == course]
    person.app.settings.text_size = 1.3
    table = start(person, names[0])
    for name in names:
        runner, visited = table.guide.runner, set()
        assert runner.lesson.id == name
        while not is_won(table):
            step = runner.step
            if runner.index not in visited:
                visited.add(runner.index)
                click_the_wrong_thing(person, table)
                for thing in table.guide.page.looks:
                    assert table.place_of(person.app.canvas, thing), (name, runner.where, thing)
            follow(person)
            if step and step.attempt and runner.step is not step:
                assert table.play.refusal
                assert "cannot be chosen" not in table.play.refusal
            table = settled(person)
            assert table.guide.page.phase != Phase.FAILED, (name, runner.where)
        assert len(visited) == runner.length
        if name != names[-1]:
            person.click(("lesson", "Next lesson"))
            table = settled(person)
    assert not person.app.canvas.overflows
    assert load_progress()[0].finished == names
    person.app.saves.flush()
    assert continue_info() is None


def test_a_failed_challenge_can_be_tried_again_or_shown(person):
    table = start(person, "moving", -1)
    for way_on in ("Try again", "Show me"):
        person.click(person._reachable(zone(table, "C4")))
        assert "Orange zones" in settled(person).guide.page.words
        assert load_progress()[0].finished == []
        person.click(("lesson", way_on))
        table = settled(person)
    follow_until(person, is_won)
    assert load_progress()[0].finished == ["moving"]


def test_a_move_in_a_challenge_can_be_undone(person):
    table = start(person, "shooting", -1)
    before = table.play.game.bookmark
    person.click(zone(table, "D4"))
    settled(person)
    person.press_button("Undo")
    assert settled(person).play.game.bookmark == before
    follow_until(person, is_won)


def test_back_and_the_menu_move_about_a_lesson(person):
    start(person, "moving", 5)
    person.click(("lesson", "Back"))
    assert settled(person).guide.page.index == 4
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Skip to the challenge")
    assert settled(person).guide.runner.is_free
    person.press_key(pygame.K_ESCAPE)
    person.press_button("All lessons")
    assert isinstance(person.app.scene, LessonList)


def test_the_keyboard_alone_takes_a_lesson_at_the_usual_speed(person):
    person.app.settings.speed, person.frame_seconds = 1, 2
    table = start(person, "moving", 2)
    person.press_key(pygame.K_TAB)
    for _ in range(30):
        if is_won(table):
            break
        if table.guide.runner.is_free:
            person.tab_to(("lesson", table.guide.page.controls[0].label))
        else:
            person.press_key(pygame.K_RETURN)
        table = settled(person)
    assert is_won(table)
    assert person.clicks == 0


def test_a_wrong_click_brings_the_arrow_back_into_view(person):
    table = start(person, "moving", 2)
    table.painter.framing.zoom(4)
    table.painter.framing.pan((-5000, -5000))
    assert person.place_of(settled(person).arrow) is None
    person.click(("sun",))
    assert person.place_of(settled(person).arrow)


def test_the_computer_cannot_be_left_to_answer_a_step(person):
    start(person, "grave-weapons", 1)
    person.click(("accept",))
    assert settled(person).play.refusal
    follow(person)
    assert settled(person).guide.page.index == 2


def test_a_puzzle_lays_its_dice_and_cards_open_and_is_ticked_once_solved(person):
    routes.to_lessons(person.app)
    person.click(("choice", "page", "Puzzles"))
    person.click(("lesson", "through-her-cards"))
    foresight = settled(person).guide.page.foresight
    assert foresight.rolls == (1, 3, 4, 3, 5, 3, 1, 2)
    assert [title for title, key in foresight.cards if person.place_of(key)] == ["Just a Scratch"]
    table = follow_until(person, is_won)
    assert table.guide.page.foresight == ((1, 2), ())
    assert load_progress()[0].finished == ["through-her-cards"]
    assert person.shows(("lesson", "Next puzzle"))
    person.click(("lesson", "All puzzles"))
    person.frame()
    assert person.shows(("lesson", "bait"))


@pytest.mark.parametrize(("name", "is_its_goal"), [("herding", False), ("ninth", True)])
def test_a_puzzle_shows_the_scenarios_goal_only_if_it_is_its_own(person, name, is_its_goal):
    routes.to_lesson(person.app, shipped_lessons("puzzle")[name])
    settled(person)
    assert person.shows(("objective",)) == is_its_goal


def test_each_lesson_and_puzzle_has_its_page_in_the_reference():
    for lesson in (*shipped_lessons().values(), *shipped_lessons("puzzle").values()):
        assert lesson.reference in COMPANION.of(lesson.game).book(), lesson.id


def test_a_waiting_lesson_draws_nothing(person):
    table = start(person, "moving")
    person.wait_until(lambda: not table.frame_rate())
    assert table.guide.page.phase == Phase.READING


def test_a_lesson_leaves_the_game_in_progress_alone(person, home):
    routes.to_table(person.app, Match(Runner(LESSONS["search"]).game, ["person", "person"]))
    routes.to_title(person.app)
    saves = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    start(person, "moving", -1)
    follow_until(person, is_won)
    routes.to_title(person.app)
    assert continue_info() is not None
    after = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert after == saves | {progress_path(): after[progress_path()]}


def test_the_last_first_night_lesson_offers_a_coached_game(person):
    person.app.settings.coach = False
    start(person, "zombies", -1)
    follow_until(person, is_won)
    person.click(("lesson", "Finish"))
    person.press_button("Play the Heroes, with a coach")
    assert person.app.settings.coach
    assert person.table.match.players == ["easy", "person"]
    assert "father-joseph" not in person.table.match.game.derived.sheets
    assert person.table.match.game.setup.scenario.id == "first-night/heroes"


@pytest.mark.parametrize("answer", ["Start the first lesson", "No, thanks"])
def test_a_first_start_offers_the_lessons_until_it_is_answered(person, answer):
    for _ in range(2):
        routes.to_title(person.app)
        person.frame()
        assert person.shows(("button", answer))
    person.press_button(answer)
    assert isinstance(person.app.scene, LessonTable) == (answer != "No, thanks")
    routes.to_title(person.app)
    person.frame()
    assert not person.shows(("button", answer))


def test_the_list_goes_on_from_the_first_unfinished_lesson(person, home):
    home.mkdir(exist_ok=True)
    progress_path().write_text('{"finished": ["moving", "fights"]}')
    routes.to_title(person.app)
    person.press_button("Learn to play")
    person.click(("next-lesson",))
    assert person.table.guide.runner.lesson.id == "search"


def test_continue_opens_a_game_of_noches_de_sangre(person):
    game = NochesGame(make_noches_setup(seed=1, players=2))
    routes.to_table(person.app, Match(game, ["person", "person"]))
    table = type(person.app.scene)
    routes.to_title(person.app)
    person.press_button("Continue Noches de Sangre, day 1")
    assert type(person.app.scene) is table


def test_the_title_reports_damaged_progress(person, home):
    home.mkdir(exist_ok=True)
    progress_path().write_text("{")
    routes.to_title(person.app)
    assert "progress.damaged-1.json" in person.app.notice
