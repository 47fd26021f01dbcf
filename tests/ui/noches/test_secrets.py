"""Missions are the game's only secret. The screen must not depend on one that is not shown."""

from random import Random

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
        person.ask_for_a_hint()
        hidden.append(all_that_shows(person))
        person.hand_over(0)
        peeked.append(all_that_shows(person))
    assert not differs(*hidden)
    assert differs(*peeked)


def test_missions_on_offer_lie_face_down_and_cannot_be_taken_unseen(person, sit):
    seen = []
    for pair in (["arsenal", "slayer"], ["the-cure", "cold-steel"]):
        play = sit(TEAMS, 2, step="missions", missions={"ines": pair})
        person.ask_for_a_hint()
        seen.append(all_that_shows(person))
    assert not differs(*seen)
    person.click(("offer", 0))
    assert (play.game.number, play.seating.peeking) == (0, None)
    person.hand_over(0, by_keyboard=False)
    person.click(("offer", 0))
    person.wait_for_decision()
    assert play.picker.decision.seat == 1
    assert play.must_peek


@pytest.mark.parametrize("people", [1, 2])
def test_looking_at_another_team_does_not_show_its_mission(person, sit, people):
    seen = []
    for mission in ("cold-steel", "slayer"):
        sit(TEAMS, people, line=LINE, missions={"ines": "arsenal", "tomas": mission})
        person.hand_over(0)
        person.click(("seat", 1))
        assert person.shows(("mission", 1))
        seen.append(all_that_shows(person))
    assert not differs(*seen)


def test_nobody_can_peek_at_the_computers_mission(person, sit):
    play = sit({**TEAMS, "marta": []}, 2, line=LINE)
    person.click(("seat", 2))
    person.click(("mission", 2))
    person.hand_over(2)
    assert play.mission_of(2) == "?"
    assert "secret" in play.refusal


def test_a_peek_ends_with_the_move(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    person.click(("peek", 0, "kept"))
    assert play.mission_of(0) != "?"
    person.click(("option", "rest"))
    assert play.mission_of(0) == play.mission_of(1) == "?"


def test_a_look_ends_by_itself_but_a_choice_of_missions_is_not_timed(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    person.hand_over(1)
    assert (play.shown_seat, play.mission_of(0)) == (1, "?") and play.mission_of(1) != "?"
    play.update(11)
    assert (play.shown_seat, play.mission_of(1)) == (0, "?")
    play = sit(TEAMS, 2, step="missions")
    person.hand_over(0)
    play.update(600)
    assert not play.must_peek


def test_a_click_meant_for_one_players_button_does_not_show_the_next(person, sit):
    play = sit(TEAMS, 2, line=LINE)
    person.frame_seconds = 0.05
    place = person.point_at(("peek", 0, "kept"))
    person.click(("option", "rest"))
    person.wait_for_decision()
    person.frame()
    person.click_at(place)
    assert (play.shown_seat, play.seating.peeking) == (1, None) and play.refusal
    person.wait(1)
    person.click_at(place)
    assert (play.seating.peeking, play.refusal) == (1, "")


@pytest.mark.parametrize("step", ["missions", "search"])
def test_no_order_of_keys_shows_a_mission_without_its_own_hand_over(person, sit, step):
    line, chance = LINE * (step == "search"), Random(step)
    play = sit({**TEAMS, "marta": []}, 3, line=line, step=step)
    names = ("return", "return", "space", "tab", "left", "down", "p", "o", "u", "t", "1", "2")
    presses = [(pygame.key.key_code(name), 0) for name in names]
    presses += [(key, pygame.KMOD_SHIFT) for key in (pygame.K_1, pygame.K_RIGHT, pygame.K_DOWN)]
    seen = set()
    for key, modifiers in chance.choices(presses, k=90):
        was_up = play.may_see_mission(0)
        person.press_key(key, modifiers)
        while person.app.scene is not person.scene:
            person.app.pop()
        seen |= {seat for seat in range(3) if play.may_see_mission(seat)}
        assert was_up or (key == pygame.K_1 and modifiers) or not play.may_see_mission(0)
        assert not any(spot.reach for spot in person.app.canvas.hotspots if spot.key[0] == "peek")
    assert seen == {0}
