"""A home that cannot be written, and one that two windows share."""

import pygame
import pytest

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage import autosave
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_continue, named_path, write_match
from lnoe_gui.storage.settings import Settings, load_settings, save_settings
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import text
from lnoe_gui.ui.noches.new_match import new_match
from lnoe_gui.ui.scenes.unsaved import LeaveUnsaved

MATCHES = {
    "last-night": lambda: Match(Game(make_setup(shipped_sections(), seed=1)), ["normal", PERSON]),
    "noches": lambda: new_match([PERSON, "easy", "easy"], "standard"),
}
CLOSE = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)


@pytest.fixture
def obstacle(home):
    """A file where the autosaves' folder belongs."""
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "auto").write_text("")
    return home / "saves" / "auto"


@pytest.fixture(params=MATCHES)
def match(request, person, obstacle):
    match = MATCHES[request.param]()
    routes.to_table(person.app, match)
    person.wait_until(lambda: person.app.scene.play.picker)
    person.app.saves.flush()
    person.press_key(pygame.K_ESCAPE)
    return match


def on_screen(person, monkeypatch):
    words, render = [], text.rendered
    with monkeypatch.context() as patch:
        patch.setattr(text, "rendered", lambda w, *rest: words.append(w) or render(w, *rest))
        person.frame(pygame.Event(pygame.WINDOWEXPOSED))
    return " ".join(words)


def test_the_screen_says_so_until_a_save_is_written(person, match, obstacle, monkeypatch):
    person.app.frame([], 60)
    words = on_screen(person, monkeypatch)
    assert "not being saved: a file is in the way" in words
    assert "saves itself" not in words
    monkeypatch.setattr(autosave, "_RETRY_SECONDS", 0.01)
    obstacle.unlink()
    person.wait_until(lambda: not person.app.saves.failure)
    words = on_screen(person, monkeypatch)
    assert "not being saved" not in words
    assert "saves itself" in words
    assert load_continue().game.events == match.game.events


def load_another(person):
    write_match(MATCHES["noches"](), named_path("Other"), "Other")
    person.press_button("Load")
    person.click(("save", named_path("Other").name))


WAYS_OUT = {
    "quit": lambda person: person.press_button("Quit"),
    "close": lambda person: person.frame(*CLOSE),
    "title": lambda person: person.press_button("Title screen"),
    "load": load_another,
    "another game": lambda person: routes.to_table(person.app, MATCHES["noches"]()),
}


def test_every_way_out_asks_first(person, match):
    app, table = person.app, person.app.scenes[0]
    for leave in WAYS_OUT.values():
        leave(person)
        person.press_button("Try saving again")
        assert isinstance(app.scene, LeaveUnsaved)
        person.press_button("Stay")
        assert (app.running, app.scenes[0]) == (True, table)
        assert not isinstance(app.scene, LeaveUnsaved)
        while len(app.scenes) > 2:
            person.press_key(pygame.K_ESCAPE)
    person.press_button("Title screen")
    person.press_button("Leave anyway")
    person.press_button("Quit")
    assert not app.running


def test_a_mended_folder_lets_the_game_be_saved_and_left(person, match, obstacle):
    person.frame(*CLOSE)
    obstacle.unlink()
    person.press_button("Try saving again")
    assert not person.app.running
    assert load_continue().game.events == match.game.events


def test_a_named_save_is_enough_until_the_game_moves_on(person, match):
    person.press_button("Save as…")
    person.press_button("Save")
    assert person.app.saves.secure(match)
    match.game.answer(match.game.decision.options[0].id)
    assert not person.app.saves.secure(match)


def test_changing_seats_loses_nothing_and_so_asks_nothing(person, match):
    person.press_button("Who plays…")
    person.press_button("Play on")
    assert [scene.match for scene in person.app.scenes] == [match]
    person.frame(*CLOSE)
    assert isinstance(person.app.scene, LeaveUnsaved)


def test_settings_warn_once_and_are_written_when_they_can_be(app, home):
    home.write_text("")
    notices = []
    for tip in ("move", "fight", "search"):
        app.settings.coached.append(tip)
        app.settings_changed()
        notices.append(app.notice)
        app.notice = ""
    assert [bool(notice) for notice in notices] == [True, False, False]
    home.unlink()
    app.settings_changed()
    assert load_settings()[0].coached == ["move", "fight", "search"]


def test_a_window_leaves_the_settings_of_another_alone(app):
    for volume in (0.1, 0.2):
        save_settings(Settings(music_volume=volume, text_size=1.3), load_settings()[0])
        app.settings.effects_volume = volume
        app.settings_changed()
        stored = load_settings()[0]
        assert (stored.music_volume, stored.effects_volume) == (volume, volume)
    app.settings.text_size = 1.15
    app.settings_changed()
    save_settings(Settings(text_size=1.3))
    app.settings_changed()
    assert load_settings()[0].text_size == 1.3
