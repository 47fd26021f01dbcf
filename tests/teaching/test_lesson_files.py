"""A bad lesson is refused with its file, its place and what to do about it."""

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.paths import ASSETS
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.format import read_lesson
from lnoe_gui.teaching.lessons.runner import Phase, Runner
from tests.teaching.running import run_on

GOOD = (ASSETS / "content" / "lessons" / "moving.toml").read_text(encoding="utf-8")
BECKY = 'heroes = { becky = "F6" }, zombies = ["H6"]'


def written(tmp_path, old, new):
    assert old in GOOD
    path = tmp_path / "mine.toml"
    path.write_text(GOOD.replace(old, new, 1), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("order = 1", "order = ", "line 4"),
        ("order = 1", "", "it needs the key 'order'"),
        ("attempt =", "atempt =", "in part 1, step 3, there is no key 'atempt'"),
        ('do = ["act becky"]', "do = true", "in part 1, step 2, 'do' must be words in quotes"),
        ('"first-night"', '"first-nite"', "Did you mean 'first-night'"),
        ("That is her move.", "One. Two.", "step 5, 'say' has more than two sentences"),
        ("That is her move", "word " * 40, "characters, and 190 fit"),
        ('"Moving and doors"', '" "', "'title' must be one line"),
        ('attempt = "C5"', 'attempt = "C5"\ndo = ["pass"]', "not both"),
        ('attempt = "C5"', 'goal = ["dice"]', "need a 'do'"),
        ('becky = "F6"', 'beky = "F6"', "position of part 1, There is no Hero 'beky'"),
        ('["H6"]', '["Z99"]', "Z99"),
        ("dice = [2]", "dice = [7]", "'dice' must be a whole number from 1 to 6"),
        ("dice = [2]", "turn = 40", "only 15 rounds"),
        ("dice = [2]", 'step = "opening"', "'step' cannot be"),
        (BECKY, BECKY + ', items = { becky = ["revolvr"] }', "Did you mean 'revolver'"),
        (BECKY, BECKY + ', items = { billy = ["revolver"] }', "no Hero on the board 'billy'"),
        (BECKY, BECKY + ", wounds = { becky = 3 }", "would kill Becky"),
        (BECKY, BECKY + ', others = [["ogre", "A1"]]', "no kind of zombie 'ogre'"),
        (BECKY, BECKY + ', tokens = [["revolver", "A1"]]', "no token 'revolver'"),
        ('"objective", "sun"', '"chruch"', "step 1, there is no place 'chruch'"),
        ('"steps:heroes"', '"stairs:heroes"', "no kind of thing 'stairs'"),
        ('do = ["move E3"]', 'do = ["fly E3"]', "step 4, the game never comes to 'fly E3'"),
        ('attempt = "C5"', 'attempt = "zombie@C5"', "is not on the table"),
        ('"there becky@church"', '"ther becky"', "the challenge, there is no fact 'ther'"),
        ('"there becky@church"', '"kills"', "write 'kills' as 'kills COUNT'"),
        ('"there becky@church"', '"kills many"', "'many' is not a number"),
        ('["move B5"]', '["move F6"]', "the solution does not win"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, message):
    with pytest.raises(InputError, match=r"^mine\.toml: ") as raised:
        rehearse(read_lesson(written(tmp_path, old, new)))
    assert message in str(raised.value)


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "mine.toml").write_bytes(f"{GOOD}# é".encode("cp1252"))
    with pytest.raises(InputError, match="UTF-8"):
        read_lesson(tmp_path / "mine.toml")


def test_a_step_that_never_comes_leaves_a_way_back(tmp_path):
    runner = Runner(read_lesson(written(tmp_path, '["move E3"]', '["fly"]')))
    runner.go_to(3)
    run_on(runner)
    assert runner.phase == Phase.FAILED
    runner.back()
    run_on(runner)
    assert (runner.index, runner.phase) == (2, Phase.ASKING)
