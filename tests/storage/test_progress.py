import json

import pytest

from lnoe_gui.storage.progress import Progress, load_progress, progress_path, record_progress


def stored(data):
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    progress_path().write_bytes(data)


def test_a_first_start_has_none_and_writes_nothing(home):
    assert load_progress() == (Progress(), None)
    assert not home.exists()


def test_lessons_are_remembered_once_each():
    assert [record_progress(name) for name in (None, "moving", "fights", "moving")] == [None] * 4
    assert load_progress() == (Progress(1, True, ["moving", "fights"]), None)


def test_what_a_later_version_added_is_kept():
    stored(b'{"version": 2, "finished": ["martians"], "stars": 3}')
    assert record_progress("moving") is None
    assert json.loads(progress_path().read_text()) == {
        "version": 2,
        "finished": ["martians", "moving"],
        "stars": 3,
        "offered": True,
    }


def test_a_later_file_that_cannot_be_understood_is_left_alone():
    stored(later := b'{"version": 2, "finished": {"moving": 3}}')
    assert "later version" in record_progress("fights")
    assert progress_path().read_bytes() == later


@pytest.mark.parametrize(
    "data",
    [b"", b'{"finished": ["mov', b"[]", b'{"finished": 3}', b"\xff\x00\xfe", b"[" * 10**5],
    ids=range(6),
)
def test_a_damaged_file_is_kept_and_reported(home, data):
    stored(data)
    progress, warning = load_progress()
    assert progress == Progress()
    assert "progress.damaged-1.json" in warning
    assert record_progress("moving") is None
    assert (home / "progress.damaged-1.json").read_bytes() == data


def test_a_failed_write_is_reported_and_costs_nothing(monkeypatch, home):
    record_progress("moving")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "no space left" in record_progress("fights")
    assert load_progress()[0].finished == ["moving"]
    assert [path.name for path in home.iterdir()] == ["progress.json"]


def test_a_folder_in_its_place_is_reported_and_left():
    progress_path().mkdir(parents=True)
    assert "is not a file" in record_progress("moving")
    assert progress_path().is_dir()


def test_a_lesson_that_another_window_finished_meanwhile_is_kept():
    record_progress("move")
    progress_path().write_text(json.dumps({"offered": True, "finished": ["move", "fight"]}))
    record_progress("search")
    assert load_progress()[0].finished == ["move", "fight", "search"]
