"""Windows refuses a rename while a virus scanner has the file open."""

import time
from pathlib import Path

import pytest

from lnoe_gui.storage.files import write_atomically


@pytest.fixture
def held_for(monkeypatch, tmp_path):
    def hold(seconds):
        slept, replace = [], Path.replace

        def refusing(path, target):
            if sum(slept) < seconds:
                raise PermissionError(13, "Access is denied")
            return replace(path, target)

        monkeypatch.setattr(time, "sleep", slept.append)
        monkeypatch.setattr(Path, "replace", refusing)
        (tmp_path / "save").write_text("old")
        return tmp_path / "save"

    return hold


def test_a_save_waits_for_a_file_that_is_held_briefly(held_for, tmp_path):
    write_atomically(held_for(0.9), b"new", tmp_path / "previous")
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {"save": "new", "previous": "old"}


def test_one_that_is_held_for_long_fails_and_keeps_the_old(held_for, tmp_path):
    with pytest.raises(PermissionError):
        write_atomically(held_for(2), b"new")
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {"save": "old"}
