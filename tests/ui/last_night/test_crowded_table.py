"""What stays readable when the column is full or the board is small."""

import pygame

from lnoe_gui.board.board import board_for
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.animation.narration import Log
from lnoe_gui.ui.last_night.notes.notes import note_on
from tests.last_night.example import moving
from tests.ui.last_night.seating import AS_HEROES


def test_under_a_tip_the_woods_keep_their_goals_their_log_and_their_landmarks(person):
    person.app.settings.text_size = 1.3
    heroes = {"becky": "H8", "billy": "H8"}
    setup = make_setup(
        shipped_sections(), seed=1, players=2, heroes=[*heroes], scenario="lost-in-the-woods"
    )
    town = board_for(setup.placements)
    burning = town.zones[town.site_named("Radio Tower").zones[0]]
    tokens = [("camp", "H8"), ("fire", burning.name)]
    game = position(setup, heroes=heroes, step="hero-choice", tokens=tokens)
    routes.to_table(person.app, Match(game, AS_HEROES))
    person.wait_for_decision()
    person.wait_until(lambda: person.table.painter.board.backdrop.is_ready)
    person.frame()
    canvas, painter = person.app.canvas, person.table.painter
    board = painter.board
    assert all(map(person.place_of, [("coach", 0), ("objective",), ("log",)]))
    person.press_key(pygame.K_f)
    assert not canvas.overflows
    _, how, *steps = dict(note_on(person.play, ("objective",)).parts)["Heroes"].splitlines()
    assert how.startswith("The camp: ")
    assert steps == ["✓ Found: done", "• 3 Heroes there: not yet", "✓ No zombie: done"]
    assert board.tokens.chips == []
    plate = next(s.rect for s in canvas.hotspots if s.key == ("site", burning.building))
    flames = board.camera.rect_of(burning.cells).scale_by(0.35)
    assert not plate.colliderect(flames)


def test_a_zombie_that_moves_twice_is_counted_once():
    t = moving(2, zombies=["A1", "A12"]).game.table
    log, (one, other) = Log(t.derived, t.world), t.zombies
    for zombie in (one, other, one):
        log.add(ev.Moved(zombie.id, (zombie.zone,)))
    assert [entry.text for entry in log.entries] == ["2 zombies shuffle on"]
    log.add(ev.TurnBegan(side="heroes", round=1))
    assert log.recap == "2 zombies moved"
