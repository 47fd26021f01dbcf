import os
import threading
from pathlib import Path

import pytest

from lnoe_gui import InputError
from lnoe_gui.storage import saves
from lnoe_gui.storage.autosave import SaveWriter
from lnoe_gui.storage.saves import (
    autosave_paths,
    continue_info,
    delete_save,
    list_saves,
    load_continue,
    load_match,
    named_path,
)
from tests.storage.matches import edit, finish, match_after, play, whole


@pytest.fixture
def writer():
    writer = SaveWriter()
    yield writer
    writer.close()


def saved(writer, match, decisions=3):
    """Play on a little and autosave. Returns what was saved."""
    play(match.game, decisions)
    writer.autosave(match)
    writer.flush()
    return whole(match.game)


def fail(*_):
    raise OSError(28, "No space left on device")


def test_with_no_autosave_there_is_nothing_to_continue():
    assert continue_info() is None
    with pytest.raises(InputError, match="no unfinished game"):
        load_continue()


def test_continue_goes_on_in_the_same_file(writer):
    match = match_after(20)
    last = saved(writer, match)
    continued = load_continue()
    assert (whole(continued.game), continued.id, continued.notice) == (last, match.id, "")
    saved(writer, continued)
    assert [(info.name, info.is_autosave) for info in list_saves()] == [("Autosave", True)]
    assert whole(load_match(autosave_paths(match.id)[1]).game) == last


def test_a_slow_disk_holds_up_nobody_and_the_newest_save_wins(writer, monkeypatch):
    syncing, release, sync = threading.Event(), threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (syncing.set(), release.wait(30), sync(file)))
    match, states = match_after(10), []
    for _ in range(5):
        states.append(whole(play(match.game, 2)))
        writer.autosave(match)
        assert syncing.wait(30)
    release.set()
    writer.save_as(match, "Here")
    play(match.game, 10)
    writer.close()
    paths = [*autosave_paths(match.id), named_path("Here")]
    assert [whole(load_match(path).game) for path in paths] == [states[-1], states[0], states[-1]]


def test_a_new_game_leaves_the_last_one_alone_and_a_finished_one_is_passed_over(writer):
    older, newer = match_after(10, seed=1), match_after(10, seed=2)
    kept = saved(writer, older)
    saved(writer, newer)
    assert load_continue().id == newer.id
    finish(newer.game)
    saved(writer, newer)
    assert whole(load_continue().game) == kept


def test_going_back_to_a_named_save_keeps_the_later_autosave(writer):
    match = match_after(10)
    writer.save_as(match, "Early")
    later = saved(writer, match, 20)
    saved(writer, load_match(named_path("Early")))
    assert whole(load_match(autosave_paths(match.id)[0]).game) == later


def test_two_copies_continuing_one_game_do_not_overwrite_each_other(writer):
    saved(writer, match_after(10))
    here, there, other_writer = load_continue(), load_continue(), SaveWriter()
    for _ in range(3):
        states = [saved(other_writer, there, 5), saved(writer, here, 2)]
    other_writer.close()
    assert [whole(load_match(info.path).game) for info in list_saves()] == states[::-1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:3000]),
        lambda path: edit(path, lambda save: save["latest"]["state"].update(last_id=0)),
    ],
)
def test_a_damaged_autosave_is_kept_and_the_one_before_stands_in(writer, damage):
    match = match_after(20)
    before = saved(writer, match)
    saved(writer, match)
    newest = autosave_paths(match.id)[0]
    damage(newest)
    wreck = newest.read_bytes()
    assert continue_info().problem is None
    continued = load_continue()
    assert whole(continued.game) == before
    assert "before last" in continued.notice
    for _ in range(3):
        saved(writer, continued)
    assert newest.with_suffix(".damaged-1.json").read_bytes() == wreck
    assert len(list_saves()) == 2


def test_an_autosave_with_no_stand_in_is_reported_once_and_hides_no_other_game(writer):
    older, newer = match_after(10, seed=1), match_after(10, seed=2)
    saved(writer, older)
    saved(writer, newer)
    path = autosave_paths(newer.id)[0]
    path.write_bytes(path.read_bytes()[:3000])
    assert "cut short" in continue_info().problem
    with pytest.raises(InputError, match=r"cut short.*kept as"):
        load_continue()
    assert load_continue().id == older.id


def test_an_autosave_from_a_newer_version_is_left_as_it_is(writer):
    match = match_after(10)
    saved(writer, match)
    path = autosave_paths(match.id)[0]
    edit(path, lambda save: save.update(version=99))
    with pytest.raises(InputError, match="newer version"):
        load_continue()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("renames", [0, 1])
def test_stopping_part_way_through_a_write_loses_only_that_write(writer, monkeypatch, renames):
    match = match_after(20)
    last = saved(writer, match)
    steps = iter([Path.replace] * renames + [fail])
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda *paths: next(steps)(*paths))
        saved(writer, match)
    continued = load_continue()
    assert (whole(continued.game), continued.id) == (last, match.id)


def test_a_full_disk_is_known_for_as_long_as_it_lasts(writer, monkeypatch):
    match = match_after(10)
    for _ in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            saved(writer, match)
            with pytest.raises(InputError, match="'Mine' could not be written"):
                writer.save_as(match, "Mine")
            assert writer.failure
        assert saved(writer, match) == whole(load_continue().game)
        assert not writer.failure


def test_only_old_finished_games_are_pruned(writer, monkeypatch):
    monkeypatch.setattr(saves, "FINISHED_AUTOSAVES_KEPT", 2)
    unfinished, *finished = [match_after(5, seed) for seed in range(5)]
    saved(writer, unfinished)
    for match in finished:
        saved(writer, match)
        finish(match.game)
        writer.save_as(match, "Won")
        saved(writer, match)
    stems = {path.name.split(".")[0] for path in autosave_paths("x")[0].parent.iterdir()}
    assert stems == {unfinished.id, finished[-1].id, finished[-2].id}
    assert named_path("Won").exists()


def test_a_deleted_autosave_does_not_come_back(writer):
    match = match_after(10)
    saved(writer, match)
    saved(writer, match)
    delete_save(continue_info())
    assert list_saves() == []
