"""Every shipped lesson, at the runner: whatever the player does, there is a way on."""

import random

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.paths import ASSETS
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.format import COURSES, lessons_of, shipped_lessons
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from tests.teaching.running import run_on

LESSONS = shipped_lessons()
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def at(lesson, index):
    runner = Runner(lesson)
    runner.go_to(index % runner.length)
    run_on(runner)
    return runner


def at_words(name, words):
    """At the step that says these words."""
    steps = [step for part in LESSONS[name].part for step in part.step]
    return at(LESSONS[name], next(i for i, step in enumerate(steps) if words in step.say))


@each_lesson
def test_it_plays_to_its_end_and_the_player_makes_the_moves(lesson):
    assert rehearse(lesson) >= 3
    assert (ASSETS / "art" / f"{lesson.picture}.webp").is_file()


def test_each_course_is_numbered_from_one():
    for course in COURSES:
        orders = [lesson.order for lesson in lessons_of(course)]
        assert orders == list(range(1, len(orders) + 1))
    assert [len(lessons_of(course)) for course in ("first-night", "forest", "more")] == [7, 6, 4]


@each_lesson
def test_every_legal_answer_to_a_step_is_refused_with_a_reason_or_leads_on(lesson):
    runner = Runner(lesson)
    for index in range(runner.length - 1):
        runner.go_to(index)
        run_on(runner)
        if runner.phase != Phase.ASKING:
            continue
        before, allowed = runner.game.bookmark, runner.allowed()
        for option in runner.game.decision.options:
            if option not in allowed:
                with pytest.raises(InputError, match=r"\w"):
                    runner.answer(option)
        assert (runner.index, runner.game.bookmark) == (index, before)
        for option in allowed[1:]:
            runner.go_to(index)
            run_on(runner)
            game = runner.game
            runner.answer(option)
            while runner.game is game and runner.phase != Phase.FAILED:
                runner.take_suggestion()
            assert runner.phase != Phase.FAILED, (runner.where, option.id)


@pytest.mark.slow
@each_lesson
def test_every_way_off_the_solution_ends_in_a_verdict_and_can_be_tried_again(lesson):
    runner, chance, verdicts = at(lesson, -1), random.Random(1), set()
    start = runner.game.bookmark

    def follow(patterns):
        runner.retry()
        run_on(runner)
        assert runner.game.bookmark == start
        for pattern in patterns:
            runner.answer(runner.subject.matching(runner.game, [pattern])[0])
            run_on(runner)

    solution = lesson.challenge.solution
    for length in range(len(solution)):
        follow(solution[:length])
        for option in runner.allowed():
            follow(solution[:length])
            runner.answer(option)
            run_on(runner)
            while runner.phase == Phase.ASKING:
                runner.answer(chance.choice(runner.allowed()))
                run_on(runner)
            verdicts.add(runner.words)
    failures = {failure.say for failure in lesson.challenge.fail}
    assert verdicts & failures
    assert verdicts <= {lesson.challenge.success, *failures}
    follow(solution)
    assert runner.phase == Phase.WON


@pytest.mark.slow
@each_lesson
def test_back_comes_to_the_same_table_as_the_first_time(lesson):
    runner, tables = Runner(lesson), {}
    while runner.step:
        run_on(runner)
        tables.setdefault(runner.index, runner.game.bookmark)
        runner.take_suggestion()
    while runner.index:
        runner.back()
        run_on(runner)
        assert runner.game.bookmark == tables[runner.index]


def faces(runner):
    dice = runner.game.table.world.bout.dice
    return [[die.value for die in dice if die.side == side] for side in ("heroes", "zombies")]


def outcome(runner):
    """Of the fight that is on the table."""
    game, seen = runner.game, len(runner.game.events)
    runner.next()
    run_on(runner)
    return next(event.outcome for event in game.events[seen:] if isinstance(event, ev.FightEnded))


def played(runner):
    return [event.card for event in runner.game.events if isinstance(event, ev.CardPlayed)]


class TestWhatPlayersGetWrongIsShownHappening:
    def test_the_dice_are_not_added(self):
        runner = at_words("fights", "Never add them")
        hero, zombie = faces(runner)
        assert sum(hero) > sum(zombie)
        assert outcome(runner) == "hero-wounded"

    def test_zombies_win_ties(self):
        runner = at_words("fights", "Zombies win ties")
        assert len({max(side) for side in faces(runner)}) == 1
        assert outcome(runner) == "hero-wounded"

    def test_a_win_without_doubles_kills_nothing(self):
        assert outcome(at_words("fights", "without doubles kills nothing")) == "fended-off"

    def test_fights_are_not_shared_in_the_hero_turn(self):
        game = at_words("fights", "share the fights only").game
        fighters = [event.bout.hero for event in game.events if isinstance(event, ev.FightBegan)]
        assert (len(fighters), len(set(fighters))) == (4, 1)
        assert len({hero.zone for hero in game.table.heroes}) == 1

    def test_a_hero_may_walk_away(self):
        runner = at_words("moving", "may always walk away")
        table = runner.game.table
        assert table.zombies_in(table.heroes[0].zone)
        runner.take_suggestion()
        assert not runner.game.table.zombies_in(runner.game.table.heroes[0].zone)

    def test_hunger_pulls_through_walls(self):
        game = at_words("hunger", "straight through the walls").game
        shop = game.table.heroes[0].zone
        assert len(game.table.zombies_in(shop)) == 3
        assert all(game.board.zones[zone].building for zone in game.board.hero_steps[shop])

    def test_one_fight_card_for_each_fight_and_not_for_each_turn(self):
        runner = at_words("cards", "only one in each fight")
        assert "braaains" in runner.game.table.world.seats[0].hand
        assert played(at_words("cards", "not each turn"))[1:] == [
            "uuuurrrggghh",
            "principal-gomez",
            "braaains",
        ]

    def test_a_hero_carries_four_items(self):
        runner = at_words("search", "four items at most")
        assert runner.game.decision.kind == "over-limit"
        assert len(runner.game.table.heroes[0].items) == 5

    def test_pick_up_needs_the_card_in_the_discards(self):
        assert at_words("search", "Someone has discarded").allowed()[0].pick == "pump-shotgun"
        runner = at(LESSONS["search"], -1)
        runner.answer(runner.game.decision.option("act:becky"))
        run_on(runner)
        assert "Police Station" in runner.game.decision.prompt
        assert "pick-up" not in {option.kind for option in runner.allowed()}
