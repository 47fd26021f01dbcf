"""Starting by double-click, and from a bundle."""

import sys

import pygame
import pytest

from lnoe_gui.cli import bundled, main
from lnoe_gui.storage.saves import list_saves
from lnoe_gui.ui import error_box, launch


@pytest.fixture
def boxes(monkeypatch):
    """The words of each message box, unwrapped."""
    shown = []

    def show(title, message, kind):
        shown.append(message.replace("\n", " "))

    monkeypatch.setattr(pygame.display, "message_box", show)
    return shown


def main_with_no_streams(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return main(list(map(str, arguments)))


def fail(*_):
    raise ValueError("a bug")


def test_a_command_needs_no_streams(boxes, home):
    flags = ["--scenario", "one-in-the-dark", "--heroes", "random", "--zombies", "random"]
    assert main_with_no_streams("simulate", *flags, "--seed", 1, "--save-dir", home / "saves") == 0
    assert list_saves()[0].winner and not boxes


def test_asking_for_the_version_is_no_error(boxes):
    with pytest.raises(SystemExit, match="0"):
        main_with_no_streams("--version")
    assert not boxes


def test_bad_input_is_shown_with_its_log(boxes, home):
    assert main_with_no_streams("--load", "nothing") == 2
    ((box,), (log,)) = boxes, home.glob("logs/*")
    assert "no save file" in box and str(log) in box
    assert "no save file" in log.read_text()


@pytest.mark.parametrize("where", ["App", "routes.to_title"])
def test_a_crash_before_or_in_the_window_is_shown_with_its_log(boxes, home, monkeypatch, where):
    monkeypatch.setattr(launch, "prepare_process", lambda: None)
    monkeypatch.setattr(f"{launch.__name__}.{where}", fail)
    assert main_with_no_streams() == 1
    ((box,), (log,)) = boxes, home.glob("logs/*")
    assert "a bug" in box and str(log) in box
    assert "in fail" in log.read_text()


def test_an_error_is_shown_when_no_log_can_be_written(boxes, home):
    home.touch()
    assert main_with_no_streams("--no-such-flag") == 2
    assert "No log could be written" in boxes[0]


def test_an_error_is_logged_when_no_box_can_be_shown(home, monkeypatch):
    def refuse(*_):
        raise pygame.error("No message system available")

    monkeypatch.setattr(error_box.pygame.display, "message_box", refuse)
    assert main_with_no_streams("--no-such-flag") == 2
    assert any(home.glob("logs/*"))


@pytest.mark.parametrize(("program", "in_a_box"), [("LNOE.exe", False), ("Last Night", True)])
def test_only_a_bundles_lnoe_prints_its_errors(boxes, capsys, monkeypatch, program, in_a_box):
    monkeypatch.setattr(sys, "executable", program)
    monkeypatch.setattr(sys, "argv", [program, "--no-such-flag"])
    assert bundled.start() == 2
    assert (bool(boxes), bool(capsys.readouterr().err)) == (in_a_box, not in_a_box)


def test_a_bundle_stands_in_for_the_interpreter(capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["game", "-P", "-m", "lnoe_gui", "--version"])
    with pytest.raises(SystemExit, match="0"):
        bundled.start()
    assert capsys.readouterr().out.startswith("lnoe ")
