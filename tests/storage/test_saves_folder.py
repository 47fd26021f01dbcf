import os
import re

import pytest

from lnoe_gui import InputError
from lnoe_gui.storage.saves import delete_save, list_saves, named_path, write_crash_log, write_match
from tests.storage.matches import match_after

NAMES = [
    "../../up",
    "/etc/up",
    "C:\\up",
    "a/b",
    "a?b",
    "..",
    "CON",
    "ночь",
    "夜",
    "é" * 999,
    "\ud800x",
]


def test_any_name_gets_a_plain_file_of_its_own_in_the_saves_folder(home):
    match = match_after(0)
    for name in NAMES:
        path = named_path(name)
        assert path.parent == home / "saves"
        assert re.fullmatch(r"[a-z0-9-]{10,50}\.json", path.name)
        write_match(match, path, name)
    assert [info.name for info in list_saves()] == ["x", *reversed(NAMES[:-1])]


def test_letter_case_and_spacing_do_not_make_another_save():
    assert named_path("  Last\tStand ") == named_path("last stand")


@pytest.mark.parametrize("name", ["", "  ", "\0\n"])
def test_a_save_needs_a_name(name):
    with pytest.raises(InputError, match="name"):
        named_path(name)


def test_the_list_describes_each_save_newest_first_whatever_the_files_times():
    match = match_after(60)
    for name in ("First", "Second"):
        write_match(match, named_path(name), name)
    os.utime(named_path("Second"), (0, 0))
    second, first = list_saves()
    world = match.game.table.world
    assert (second.name, first.name) == ("Second", "First")
    assert (first.scenario, first.progress) == ("Die Zombies, Die!", f"round {world.round}")
    assert first.heroes == tuple(sheet.id for sheet in match.game.setup.heroes)
    assert (first.winner, first.is_autosave, first.problem) == (None, False, None)


def test_a_damaged_save_is_listed_with_its_problem_until_it_is_deleted():
    path = named_path("Torn")
    write_match(match_after(20), path, "Torn")
    path.write_bytes(path.read_bytes()[:-100])
    (info,) = list_saves()
    assert "cut short" in info.problem
    delete_save(info)
    assert list_saves() == []


def test_a_failed_write_keeps_the_old_file_and_leaves_nothing(monkeypatch):
    path = named_path("Safe")
    write_match(match_after(5), path)
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="no space left"):
        write_match(match_after(9), path)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [before]


def test_each_crash_gets_a_log_if_one_can_be_written(home):
    home.write_text("not a folder")
    assert write_crash_log("lost") is None
    home.unlink()
    logs = [write_crash_log(text) for text in ("one", "two")]
    assert [log.read_text() for log in logs] == ["one", "two"]
