"""Every line of every shipped puzzle is played, and the search finds what spoils a puzzle."""

from collections import Counter

import pytest
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.paths import ASSETS
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.format import Failure, Part, Step, shipped_lessons
from lnoe_gui.teaching.lessons.runner import Runner
from lnoe_gui.teaching.lessons.shelf import LONGEST, read_own_lesson
from lnoe_gui.teaching.lessons.subject import SUBJECT
from tests.teaching.running import run_on
from tools.last_night.puzzle_search import Search

PUZZLES = shipped_lessons("puzzle")


def changed(name, position=(), **challenge):
    puzzle = PUZZLES[name]
    position = puzzle.position | dict(position)
    return replace(puzzle, position=position, challenge=replace(puzzle.challenge, **challenge))


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_it_is_fair_and_solvable_but_not_by_the_obvious_move(puzzle):
    assert rehearse(puzzle)
    search = Search(puzzle)
    assert search.faults() == []
    assert {failure.say for failure in puzzle.challenge.fail} <= search.endings.keys()


def test_they_are_numbered_from_easy_to_hard_and_are_for_both_sides():
    puzzles = list(PUZZLES.values())
    assert [each.order for each in puzzles] == list(range(1, 16))
    assert [each.difficulty for each in puzzles] == ["easy"] * 5 + ["medium"] * 5 + ["hard"] * 5
    sides = Counter(SUBJECT.of(each.game).side(each.position) for each in puzzles)
    assert sides == {"heroes": 7, "zombies": 8}
    for each in puzzles:
        assert each.is_puzzle and each.id not in shipped_lessons()
        assert (ASSETS / "art" / f"{each.picture}.webp").is_file()
        assert all(len(getattr(each, key)) <= most for key, most in LONGEST.items())


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (changed("overkill", {"hands": {}}), "nothing solves it"),
        (changed("overkill", {"wounds": {"sheriff-anderson": 2}}), "the normal computer solves"),
        (changed("into-the-trees", goal=("done jake-cartwright",)), "too many lines win"),
        (changed("into-the-trees", {"dice": [2]}), "a roll or a card that is not shown"),
        (changed("through-her-cards", script=("pass",) * 9), "the other side could stop a win"),
        (changed("bait", {"turn": 15}, fail=(Failure(("kills 9",), "No."),)), "no 'fail'"),
    ],
    ids=["unsolvable", "obvious", "loose", "lucky", "unopposed", "unexplained"],
)
def test_the_search_finds_what_spoils_a_puzzle(puzzle, fault):
    assert fault in "; ".join(Search(puzzle).faults())


def test_the_other_side_resists_in_a_puzzle_and_not_in_a_lesson():
    puzzle = PUZZLES["through-her-cards"]
    as_lesson = replace(puzzle, part=(Part((Step("Read this."),)),))
    for lesson, resists in ((puzzle, True), (as_lesson, False)):
        runner = Runner(lesson)
        runner.show_solution()
        for _ in range(2):
            run_on(runner)
            runner.take_suggestion()
        run_on(runner)
        assert runner.subject.holds(runner.game, ["dead sally"]) != resists


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"easy"', '"eazy"', "Did you mean 'easy'"),
        ('"move D4"', '"move H8"', "in the challenge, the solution does not win"),
        ('"kills 1"', '"won heros"', "in the challenge, there is no side 'heros'"),
    ],
)
def test_a_fault_in_a_players_puzzle_is_named(tmp_path, old, new, message):
    text = (ASSETS / "content" / "starters" / "puzzle.toml").read_text("utf-8")
    (tmp_path / "mine.toml").write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(InputError, match=rf"^mine\.toml: .*{message}"):
        rehearse(read_own_lesson(tmp_path / "mine.toml"))
