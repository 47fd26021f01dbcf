"""Missions are the game's only secret. The screen must not depend on one that is not shown."""

import pygame
import pytest

from lnoe_gui.ui.noches.notes.notes import note_on

TEAMS = {"ines": ["neighbour", "revolver"], "tomas": ["wood-axe"]}
LINE = ["constable", "kitchen-knife", "torch", "suitor", "tinned-food"]


def all_that_shows(person):
    app, scene = person.app, person.scene
    app.settings.coach = False
    person.frame(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
    person.frame()
    notes = [note_on(scene.play, scene.painter.outlook, spot.key) for spot in app.canvas.hotspots]
    return pygame.image.tobytes(app.canvas.surface, "RGB"), notes


def differs(one, other):
    """As a plain answer, since pytest would take minutes to explain two pictures."""
    return one != other


def test_at_a_shared_screen_nothing_depends_on_a_mission_until_its_owner_peeks(person, sit):
    hidden, peeked = [], []
    for mission in ("arsenal", "keeper-of-the-flame"):
        sit(TEAMS, 2, line=LINE, missions={"ines": mission})
        person.press_key(pygame.K_t)
        hidden.append(all_that_shows(person))
        person.press_key(pygame.K_p)
        peeked.append(all_that_shows(person))
    assert not differs(*hidden)
    assert differs(*peeked)


def test_missions_on_offer_lie_face_down_and_cannot_be_taken_unseen(person, sit):
    seen = []
    for pair in (["arsenal", "slayer"], ["the-cure", "cold-steel"]):
        play = sit(TEAMS, 2, step="missions", missions={"ines": pair})
        person.press_key(pygame.K_t)
        seen.append(all_that_shows(person))
    assert not differs(*seen)
    person.click(("offer", 0))
    assert (play.game.number, play.seating.peeking) == (0, 0)
    person.click(("offer", 0))
    person.wait_for_decision()
    assert play.picker.decision.seat == 1
    assert play.must_peek


@pytest.mark.parametrize("people", [1, 2])
def test_looking_at_another_team_does_not_show_its_mission(person, sit, people):
    seen = []
    for mission in ("cold-steel", "slayer"):
        sit(TEAMS, people, line=LINE, missions={"ines": "arsenal", "tomas": mission})
        person.press_key(pygame.K_p)
        person.click(("seat", 1))
        assert person.shows(("mission", 1))
        seen.append(all_that_shows(person))
    assert not differs(*seen)


def test_nobody_can_peek_at_the_computers_mission(person, sit):
    play = sit({**TEAMS, "marta": []}, 2, line=LINE)
    person.click(("seat", 2))
    person.click(("mission", 2))
    assert play.mission_of(2) == "?"
    assert "secret" in play.refusal


def test_a_peek_ends_with_the_move(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    person.click(("mission", 0))
    assert play.mission_of(0) != "?"
    person.click(("option", "rest"))
    assert play.mission_of(0) == play.mission_of(1) == "?"


def test_a_press_meant_to_hide_one_players_missions_does_not_show_the_next(person, sit):
    play = sit(TEAMS, 2, step="missions", missions={"ines": ["arsenal", "slayer"]})
    person.frame_seconds = 0.05
    person.press_key(pygame.K_p)
    person.press_key(pygame.K_1)
    person.wait_for_decision()
    person.press_key(pygame.K_p)
    assert (play.picker.decision.seat, play.seating.peeking) == (1, None)
    person.wait(1)
    person.press_key(pygame.K_p)
    assert (play.seating.peeking, play.refusal) == (1, "")
