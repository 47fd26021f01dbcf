"""What can be read around the board without pointing, and how few clicks things take."""

from unittest.mock import patch

import pygame
import pytest

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HORDE
from lnoe_gui.ui.kit.canvas import Canvas
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, BOTH, hero, sit, zone

FOUR = {"becky": "F6", "billy": "H8", "sally": "D4", "johnny": "D8"}
MANY = ["faith", "recovery", "jeb", "doc-brody", "mr-hyde", "farmer-sty", "just-a-scratch"]


def words_on(person):
    """All that a fresh drawing of the window says, as one line."""
    with patch.object(Canvas, "_line", autospec=True, side_effect=Canvas._line) as line:
        person.app.canvas.forget_regions()
        person.app.draw()
    return " ".join(call.args[1] for call in line.call_args_list)


def waiting(person, players=AS_HEROES, scenario="die-zombies-die", **layout):
    game = sit(person, players, scenario, **{"heroes": FOUR, "step": "hero-move"} | layout)
    person.wait_for_decision()
    return game


@pytest.mark.parametrize("roll", [1, 6])
def test_the_hand_and_the_acting_heros_rules_are_read_without_pointing(person, roll):
    game = waiting(person, hands={1: MANY[:4]}, items={"becky": ["revolver"]}, dice=[roll])
    said = words_on(person)
    for rule in (*MANY[:4], "revolver", *game.setup.sheet("becky").abilities):
        assert all_rules()[rule].text in said
    assert "15 rounds to dawn" in said
    assert "House" not in said


def test_a_large_hand_is_tucked_away_and_fans_out_when_pointed_at(person):
    waiting(person, hands={1: MANY})
    rules = [all_rules()[card].text for card in MANY]
    assert not any(rule in words_on(person) for rule in rules)
    place = person.point_at(("card", "jeb"))
    person.frame()
    said = words_on(person)
    assert all(rule in said for rule in rules)
    assert person.place_of(("card", "jeb")) == place


def test_another_heros_ability_is_offered_by_name_when_it_can_be_used(person):
    heroes = {"billy": "F6", "father-joseph": "H8"}
    game = waiting(person, heroes=heroes, step="draw", next_cards=["heavy-rain"])
    while person.wait_for_decision() and game.decision.kind != "hero-move":
        person.take(game.decision.passing or game.decision.options[0])
    assert game.decision.figure == hero(game, "billy").id
    assert "Heavy Rain" in words_on(person)
    person.click(("ability", hero(game, "father-joseph").id, "strength-of-spirit"))
    assert {option.card for option in person.play.picker.begun} == {"strength-of-spirit"}


def test_a_quiet_turn_takes_two_clicks(person):
    game = waiting(person, step="hero-choice", dice=[2], items={"sally": ["revolver"]})
    sally = hero(game, "sally")
    person.click(("figure", sally.id))
    person.wait_for_decision()
    person.click(zone(game, "F4"))
    person.wait_for_decision()
    assert (person.clicks, game.decision.kind) == (2, "hero-choice")
    assert ("zone", hero(game, "sally").zone) == zone(game, "F4")


def test_spawn_points_are_spent_on_pictured_figures(person):
    layout = {"step": "spawn", "dice": [3], "experience": {"zombies": 2}}
    game = waiting(person, AS_ZOMBIES, "escape-in-the-plane", corners=None, **layout)
    feral = game.derived.champions["feral-dead"]
    said = words_on(person)
    assert f"FERAL DEAD {feral.spawn_points} points Moves {feral.move} · 1 die · health 1" in said
    person.click(("option", "bank:feral-dead"))
    person.wait_for_decision()
    assert "2 points, 1 banked" in words_on(person)
    person.click(("ware", ("champion", "feral-dead")), pygame.BUTTON_RIGHT)
    assert feral.background in words_on(person)
    person.press_key(pygame.K_ESCAPE)
    person.click(("option", "raise:feral-dead"))
    assert game.table.world.raised == {"feral-dead": 1}
    assert game.table.experience(HORDE) == 2 - feral.experience


def test_the_hordes_means_stay_in_view_when_a_fight_and_a_tip_fill_the_rail(person):
    person.app.settings.text_size = 1.3
    layout = {"zombies": ["F6"], "step": "hero-fight", "dice": [1, 2, 5, 1, 1]}
    hands = {1: ["faith", "just-a-scratch"]}
    waiting(person, scenario="escape-in-the-plane", corners=None, hands=hands, **layout)
    person.wait(0.5)
    assert person.shows(("coach",))
    assert not person.shows(("map",))
    assert person.place_of(("ability", HORDE, "fury"))
    assert person.place_of(("champion", "feral-dead"))


def test_a_starting_item_is_not_promised_to_a_hero_who_has_none(person):
    waiting(person, heroes={"sheriff-anderson": "F6"})
    said = words_on(person)
    assert "Man of Action" in said and "Sidearm" not in said


def test_the_hero_whose_ability_could_respond_is_the_one_in_hand(person):
    heroes = {"jenny": "F6", "father-joseph": "H8"}
    layout = {"heroes": heroes, "zombies": ["A1"], "hands": {0: ["shamble"]}}
    game = sit(person, BOTH, step="zombie-move", open_hands=True, **layout)
    person.wait_for_decision()
    person.take(next(option for option in game.decision.options if option.card == "shamble"))
    person.wait_for_decision()
    said = words_on(person)
    assert all_rules()["strength-of-spirit"].text in said and "Home Ground" not in said
