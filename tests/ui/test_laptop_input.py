"""Trackpads, other layouts and text boxes."""

import sys

import pygame
import pytest

from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import clipboard
from lnoe_gui.ui.kit.keyboard import as_named_here, key_of
from lnoe_gui.ui.wheel import Wheel
from tests.ui.last_night.seating import AS_HEROES, sit

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


def key_event(kind, printed, place, modifiers=0):
    scancode = getattr(pygame, f"KSCAN_{place}")
    return pygame.Event(kind, key=ord(printed), scancode=scancode, mod=modifiers)


@pytest.mark.parametrize(
    ("printed", "place", "modifiers", "meant"),
    [
        ("г", "U", 0, "u"),
        ("я", "Z", CTRL, "z"),
        ("б", "COMMA", 0, ","),
        ("z", "W", 0, "w"),
        ("w", "Z", 0, "z"),
        ("z", "W", CTRL, "z"),
        ("z", "W", SHIFT, "z"),
        ("m", "SEMICOLON", 0, "m"),
        ("&", "1", 0, "1"),
        ("z", "Y", 0, "z"),
        ("+", "RIGHTBRACKET", 0, "+"),
    ],
)
def test_a_key_in_russian_french_or_german(printed, place, modifiers, meant):
    assert key_of(key_event(pygame.KEYDOWN, printed, place, modifiers)) == ord(meant)


@pytest.mark.parametrize(("system", "name"), [("darwin", "U, Cmd+Z"), ("win32", "U, Ctrl+Z")])
def test_help_names_the_systems_own_key(monkeypatch, system, name):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert as_named_here("U, Ctrl+Z") == name


@pytest.mark.parametrize(
    ("turns", "notches"),
    [([1] * 5, 5), ([0.1] * 5, 0), ([0.125] * 8, 1), ([-0.4, -2.5, -3, -6.2, -1] * 4, -3)],
    ids=["wheel", "brush", "fine wheel", "swipe"],
)
def test_a_swipe_is_a_few_notches_and_a_wheel_loses_none(turns, notches):
    wheel = Wheel()
    assert sum(wheel.update(1 / 60) or wheel.notches(turned) for turned in turns) == notches


def test_the_board_pans_by_a_sideways_swipe_and_by_a_keys_place(app, person):
    sit(person, AS_HEROES, heroes={"billy": "F6", "becky": "H8"}, step="hero-choice")
    camera = person.table.painter.board.camera
    person.frame(pygame.Event(pygame.MOUSEMOTION, pos=camera.clear.center))
    cell, corner = camera.goal_cell, camera.goal_corner
    person.scroll(away=1, right=1.5)
    assert (camera.goal_cell, camera.goal_corner) == (cell, corner - (app.canvas.px(60), 0))
    person.frame(key_event(pygame.KEYDOWN, "z", "W"))
    person.frame(key_event(pygame.KEYUP, "z", "W", SHIFT))
    assert camera.goal_corner.y > corner.y
    assert not (app.controls.held or person.table.play.seating.stops)


def test_text_input_is_on_only_in_a_box_which_pastes_and_selects_all(app, person, monkeypatch):
    is_on = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: is_on.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: is_on.append(False))
    routes.to_title(app)
    routes.open_reference(app)
    person.frame()
    person.type("a ")
    clipboard.copy("pump\nshotgun\n")
    person.press_key(pygame.K_v, pygame.KMOD_META)
    person.press_key(pygame.K_a, CTRL | pygame.KMOD_RALT)
    person.type("ą")
    assert app.scene.query == "a pump shotguną"
    # X11 also sends the letter of a Russian Ctrl+A.
    person.frame(key_event(pygame.KEYDOWN, "ф", "A", CTRL))
    person.type("ф")
    person.frame(key_event(pygame.KEYUP, "ф", "A"))
    person.type("door")
    assert app.scene.query == "door"
    app.pop()
    assert is_on == [False, True, False]
