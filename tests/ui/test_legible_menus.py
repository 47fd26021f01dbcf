"""The screens that are not tables, in all their states, where there is least room."""

from datetime import date
from itertools import combinations

import pytest

from lnoe_gui import new_game
from lnoe_gui.games import GAMES
from lnoe_gui.keys import Part
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import shipped_heroes
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.group import remember, remember_table
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.person import newcomer
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.board.backdrop import Backdrop
from lnoe_gui.ui.last_night.coming_back.deal_page import TonightsDeal
from lnoe_gui.ui.last_night.notes.closer_look import CloserLook
from lnoe_gui.ui.last_night.notes.notes import rule_note, sheet_note
from lnoe_gui.ui.scenes.seats import SeatsScene
from lnoe_gui.ui.scenes.unsaved import LeaveUnsaved


@pytest.fixture
def faults(app, monkeypatch):
    """A function that draws the window, and lists what is wrong with its text."""
    app.window.size, app.settings.text_size = theme.SMALLEST_CANVAS, 1.3
    routes.to_title(app)
    lines, draw_line = [], Canvas._line

    def record(canvas, words, rect, size, colour, face, align):
        place = draw_line(canvas, words, rect, size, colour, face, align)
        if canvas is app.canvas and words.strip():
            ink = text.rendered(words, face, size, colour).get_bounding_rect(100)
            lines.append((words, ink.move(place.topleft), size, rect.width))
        return place

    def look():
        lines.clear()
        app.draw()
        assert lines
        for words, ink, size, width in lines:
            if size < theme.SMALLEST_PX or ink.width > width or not app.canvas.rect.contains(ink):
                yield words
        pairs = combinations(lines, 2)
        yield from ((one[0], other[0]) for one, other in pairs if one[1].colliderect(other[1]))
        yield from app.canvas.overflows

    monkeypatch.setattr(Canvas, "_line", record)
    return lambda: list(look())


def spots(app, *start):
    return [spot for spot in app.canvas.hotspots if spot.key[: len(start)] == start]


def test_the_title_and_its_dialogs(app, person, faults):
    assert faults() == []
    for button in ("Learn to play", "Load", "Settings", "Record"):
        person.press_button(button)
        assert faults() == []
        app.pop()
    match = Match(Game(make_setup(shipped_sections(), seed=1, players=6)), [PERSON] * 6)
    app.saves.failure = "No space left on device"
    for dialog in (SeatsScene(app, match), LeaveUnsaved(app, list)):
        app.push(dialog)
        app.draw()
        assert faults() == []


def test_every_rising_night(app, person, faults):
    person.press_button("Rising nights")
    for side in spots(app, Part.CHOICE, "side"):
        side.action()
        for night in spots(app, Part.CHOICE, "night"):
            night.action()
            assert faults() == [], (side.key, night.key)


def test_tonights_deal_in_every_scenario(app, faults, monkeypatch):
    monkeypatch.setattr("lnoe_gui.ui.last_night.board.backdrop._painted", lambda _board: None)
    for ordinal in range(740_003, 740_014):
        app.push(TonightsDeal(app, date.fromordinal(ordinal)))
        app.draw()
        assert faults() == [], ordinal
        app.pop()


def test_naming_the_players_with_the_widest_names(app, person, faults):
    people = [newcomer(f"{'W' * 11}{letter}") for letter in "ABCDEFGHIJKLM"]
    for each in people:
        remember(each)
    sitters = dict(enumerate(people[:6]))
    remember_table(Match(new_game(seed=1, players=6), [PERSON] * 6, sitters=sitters))
    ways = (
        [("button", "Players"), ("delete", people[1].id), ("person", people[0].id)],
        [("button", "Noches de Sangre"), ("button", "Seat again"), ("player", 0, PERSON)],
        [
            *(("button", "Set up a game"), ("choice", "page", "Players and Heroes")),
            *(("button", "Seat again"), ("choice", "seat 5", "Person")),
        ],
    )
    for way in ways:
        routes.to_title(app)
        for key in way:
            person.click(key)
            assert faults() == [], key


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_help(app, faults, game):
    app.open("help", game)
    app.draw()
    for tab in spots(app, Part.CHOICE):
        tab.action()
        assert faults() == []


def test_every_page_of_the_set_up(app, person, faults, monkeypatch):
    monkeypatch.setattr(Backdrop, "update", lambda *_: None)
    monkeypatch.setattr("lnoe_gui.ui.last_night.board.backdrop._painted", lambda _board: None)
    told, paragraph = [], Canvas.paragraph
    monkeypatch.setattr(
        Canvas,
        "paragraph",
        lambda c, words, *a, **k: told.append(words) or paragraph(c, words, *a, **k),
    )
    person.press_button("Set up a game")
    app.controls.mouse = (-1, -1)
    for scenario in spots(app, Thing.SCENARIO):
        scenario.action()
        assert faults() == [], scenario.key
        for prologue in reversed(spots(app, Part.CHOICE, "prologue")):
            prologue.action()
            assert faults() == [], scenario.key
    assert {words for words in told if "…" in words} == set()
    person.click((Thing.SCENARIO, "salvage-mission"))
    for page in spots(app, Part.CHOICE, "page"):
        page.action()
        assert faults() == []
        for most in spots(app, Part.CHOICE, "seats")[-1:]:
            most.action()
            assert faults() == []
    for rule in spots(app, Thing.SPECIAL_RULE):
        app.controls.mouse = rule.rect.topleft
        assert faults() == []


def test_the_wordiest_closer_looks(app, faults):
    notes = [*map(rule_note, all_rules()), *map(sheet_note, shipped_heroes().values())]
    notes.sort(key=lambda note: -len(str(note)))
    for note in notes[:6]:
        app.push(CloserLook(app, note))
        app.draw()
        assert faults() == [], note.title
