"""With people on both sides of one screen, nothing shown depends on a hand."""

from hashlib import blake2b
from random import Random

import pygame
import pytest

from lnoe_gui.ui.last_night.board.backdrop import Backdrop
from lnoe_gui.ui.last_night.panels.hand_panel import held_cards
from tests.ui.last_night.seating import AS_HEROES, BOTH, sit

HEROES = {"billy": "F6", "becky": "H8", "sally": "D4", "jenny": "H5"}
WITH_ANSWERS = {
    0: ["uuuurrrggghh", "trip"],
    1: ["braaains", "shamble"],
    2: ["faith", "just-a-scratch"],
    3: ["principal-gomez"],
}
WITHOUT = {
    0: ["resilient", "resilient"],
    1: ["lights-out", "theres-too-many"],
    2: ["at-last", "recovery"],
    3: ["get-back-you-devils"],
}


def a_fight(person, hands, **layout):
    layout = {"zombies": ["F6"], "step": "hero-fight", "dice": [2, 1, 5], **layout}
    return sit(person, BOTH * 2, heroes=HEROES, hands=hands, **layout)


def film_of_a_round(person, hands):
    """Each frame and each press, from a fight to the next Hero Turn."""
    game, film = a_fight(person, hands, zombies=["F6", "H9", "A1"]), []
    while (game.table.world.round, game.table.world.side) != (2, "heroes"):
        assert len(film) < 200
        prompt = person.table.prompt()
        if person.play.is_waiting and prompt.main:
            film.append(prompt.main.label)
            prompt.main.action()
        person.frame()
        film.append(blake2b(person.app.canvas.surface.get_buffer()).digest())
    return film


def test_the_frames_and_presses_are_the_same_whatever_either_side_holds(app, person, monkeypatch):
    # The ground is lit and smoothed on a thread, which keeps its own time.
    monkeypatch.setattr(Backdrop, "draw_ground", lambda _, surface, __: surface.fill(0))
    monkeypatch.setattr(Backdrop, "overview", lambda _, cell: pygame.Surface((cell, cell)))
    app.settings.coach = False
    films = [film_of_a_round(person, hands) for hands in (WITH_ANSWERS, WITHOUT)]
    assert films[0].count("Go on") >= 2
    assert films[0] == films[1]


@pytest.mark.parametrize("card", ["shamble", "resilient"])
def test_a_forced_move_waits_for_a_click_whatever_is_held(person, card):
    heroes, hands = {"billy": "F6"}, {0: [card]}
    sit(person, BOTH, heroes=heroes, zombies=["D6"], step="zombie-move", hands=hands)
    person.wait_for_decision()
    assert person.play.picker.decision.kind == "horde"


@pytest.mark.parametrize(("own", "other"), [("heroes", "zombies"), ("zombies", "heroes")])
def test_no_order_of_keys_shows_a_hand_without_its_own_hand_over(app, person, own, other):
    game, chance = a_fight(person, WITH_ANSWERS), Random(own)
    person.play.match.orders = {card: ("always",) for h in WITH_ANSWERS.values() for card in h}
    keys = [pygame.K_h, pygame.K_z, pygame.K_p, pygame.K_u, pygame.K_SPACE, pygame.K_ESCAPE]
    keys += [pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN, pygame.K_LEFT, "hand-over"]
    shown = set()
    for key in chance.choices(keys, k=120):
        person.hand_over(own) if key == "hand-over" else person.press_key(key)
        if app.scene is not person.table:
            app.pop()
        shown |= {game.side_of(held.seat) for held in held_cards(person.play)}
        assert not person.play.seating.may_see(other)
    assert shown == {own}
    assert len(game.events) > 10


def test_nothing_but_a_hand_over_is_ever_in_its_place(person):
    a_fight(person, WITH_ANSWERS, dice=[2, 1, 5, 3])
    places = set()
    for act in (person.frame, lambda: person.hand_over("heroes"), person.wait_for_decision):
        act()
        spots = person.app.canvas.hotspots
        places.add(tuple(tuple(spot.rect) for spot in spots if spot.key[0] == "hand-over"))
        assert all(person.place_of(("hand-over", side)) for side in ("heroes", "zombies"))
    assert len(places) == 1


def test_one_hand_stays_up_until_its_side_has_finished(person):
    a_fight(person, WITH_ANSWERS)
    person.hand_over("heroes")
    person.hand_over("zombies")
    assert person.shows(("card", "faith")) and not person.shows(("card", "trip"))
    person.press_key(pygame.K_SPACE)
    assert (person.play.seating.floor, held_cards(person.play)) == ("zombies", [])


def test_a_hand_hides_again_when_its_side_has_acted(person):
    sit(person, BOTH, heroes={"billy": "F6"}, step="hero-move", hands={1: ["faith"]})
    person.click(("hand-over", "heroes"))
    assert person.shows(("card", "faith"))
    person.click(("option", "pass"))
    assert not any(spot.key[0] in ("card", "order") for spot in person.app.canvas.hotspots)


def test_a_flashlight_does_not_name_what_was_drawn_until_the_hand_is_up(person):
    layout = {"items": {"billy": ["flashlight"]}, "next_cards": ["faith"], "step": "hero-move"}
    game = sit(person, BOTH, "burn-it-to-the-ground", heroes={"billy": "B5"}, **layout)
    person.take(next(option for option in game.decision.options if option.kind == "search"))
    person.wait_for_decision()
    assert [button.label for button in person.table.prompt().buttons] == ["Pass"]
    person.hand_over("heroes")
    assert "Faith" in person.table.prompt().buttons[0].label


def test_a_hint_goes_when_the_hand_is_put_down_at_a_fight(person):
    a_fight(person, {2: ["faith"]})
    person.hand_over("heroes")
    person.press_key(pygame.K_t)
    person.wait_until(lambda: person.table.aids.hint.option)
    person.hand_over("heroes")
    assert (person.play.seating.is_waiting, person.table.aids.hint.remark) == (True, None)


def test_a_closer_look_tells_of_orders_only_behind_the_hand_over(person):
    a_fight(person, WITH_ANSWERS)
    assert not person.play.may_order("trip")
    person.hand_over("heroes")
    assert (person.play.may_order("trip"), person.play.may_order("faith")) == (False, True)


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
