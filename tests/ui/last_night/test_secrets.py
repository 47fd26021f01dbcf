"""With people on both sides of one screen, nothing shown depends on a hand."""

import pygame
import pytest

from lnoe_gui.engine.decision import Attempt
from tests.ui.last_night.seating import AS_HEROES, BOTH, sit


def fight_with(person, card):
    return sit(
        person,
        BOTH,
        heroes={"billy": "F6", "becky": "H8", "sally": "D4"},
        zombies=["F6"],
        step="hero-fight",
        dice=[5, 4, 1],
        hands={0: [card]},
    )


def test_a_chance_to_respond_looks_and_lasts_alike_whatever_is_held(person):
    films = []
    for card in ("uuuurrrggghh", "shamble"):
        game, frames = fight_with(person, card), []
        while not person.play.picker:
            person.frame()
            # The board sharpens in the background after the camera has moved.
            person.frame_seconds, usual = 0, person.frame_seconds
            person.wait_until(lambda: not person.table.painter.board.backdrop.is_changing)
            person.frame()
            person.frame_seconds = usual
            frames.append(pygame.image.tobytes(person.app.canvas.surface, "RGB"))
        assert game.decision.kind == "hero-choice"
        films.append(frames)
    assert len(films[0]) > 3
    assert films[0] == films[1]


@pytest.mark.parametrize("card", ["shamble", "resilient"])
def test_a_forced_move_waits_for_a_click_whatever_is_held(person, card):
    heroes, hands = {"billy": "F6"}, {0: [card]}
    sit(person, BOTH, heroes=heroes, zombies=["D6"], step="zombie-move", hands=hands)
    person.wait_for_decision()
    assert person.play.picker.decision.kind == "horde"


def test_a_side_holds_the_pause_open_with_its_key_then_peeks_and_plays(person):
    game = fight_with(person, "uuuurrrggghh")
    person.press_key(pygame.K_z)
    person.wait_for_decision()
    assert not person.shows(("card", "uuuurrrggghh"))
    assert [option.kind for option in person.play.picker.options] == ["pass"]
    person.press_key(pygame.K_p)
    person.click(("card", "uuuurrrggghh"))
    person.click(("card", "uuuurrrggghh"))
    assert "uuuurrrggghh" in game.table.world.discards["zombies"]


def test_a_hand_turns_face_down_again_when_the_turn_passes(person):
    sit(person, BOTH, heroes={"billy": "F6"}, step="hero-move", hands={1: ["faith"]})
    person.click(("peek",))
    assert person.shows(("card", "faith"))
    person.click(("option", "pass"))
    person.wait_for_decision()
    assert person.play.seating.peeking is None
    assert not any(spot.key[0] == "card" for spot in person.app.canvas.hotspots)


@pytest.mark.parametrize("players", [BOTH, AS_HEROES])
def test_the_log_does_not_name_cards_drawn_in_secret(person, players):
    cards = ["resilient", "resilient", "braaains", "loss-of-faith"]
    sit(
        person,
        players,
        heroes={"billy": "F6", "becky": "H8"},
        step="draw",
        next_cards=cards,
        dice=[1] * 9,
    )
    person.wait_for_decision()
    entries = person.play.stage.log.entries
    assert "The Zombies draw 4 cards" in [entry.text for entry in entries]
    assert not any(card in f"{e.text.lower()} {e.icon} {e.rule}" for e in entries for card in cards)


def test_a_stop_reaches_each_seat_of_the_side_and_a_partners_card_says_whose_it_is(person):
    game = sit(
        person,
        BOTH * 2,
        heroes={"billy": "F6", "becky": "H8", "sally": "D4"},
        zombies=["F6"],
        step="hero-fight",
        dice=[5, 4, 1],
        hands={0: ["shamble"], 1: ["uuuurrrggghh"]},
    )
    person.press_key(pygame.K_z)
    person.wait_for_decision()
    assert game.decision.seat == 0
    assert "for Brown Zombies to play" in game.why_not(Attempt(card="uuuurrrggghh")).reason
    person.press_key(pygame.K_p)
    person.click(("ask", 1))
    person.wait_for_decision()
    assert (game.decision.seat, game.decision.window) == (1, True)
