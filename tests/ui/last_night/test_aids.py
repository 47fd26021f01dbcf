"""The aids to learning, worked by mouse and keyboard."""

import pygame
import pytest

from lnoe_gui.storage.progress import record_progress
from lnoe_gui.storage.settings import load_settings
from lnoe_gui.teaching.last_night.coach_tips import TIPS
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, BOTH, advice, hero, sit, zone

BECKY = {"becky": "F6"}
LONG_NEWS = "The game has stopped for you in Father Joseph's fight"


def moving(person, players=AS_HEROES, **layout):
    game = sit(person, players, **{"heroes": BECKY, "step": "hero-move", "dice": [2]} | layout)
    person.wait_for_decision()
    person.frame(pygame.Event(pygame.WINDOWEXPOSED))
    return game


def settle(person):
    person.frame()
    person.wait_until(lambda: not person.table.aids.is_working)
    return person.table.aids


def test_the_coach_is_read_by_key_or_click_holds_nothing_up_and_can_be_turned_off(person):
    game = moving(person, heroes={"becky": "F6", "billy": "H8", "jenny": "D4"})
    coach = person.table.aids.coach
    first = coach.tip
    person.press_key(pygame.K_c)
    assert not person.shows(("coach",))
    person.click(zone(game, "D6"))
    person.wait_for_decision()
    second = coach.tip
    person.click(("coach", 1))
    assert person.app.scene is not person.table
    person.press_key(pygame.K_ESCAPE)
    person.click(("coach", 2))
    assert load_settings()[0].coached == [first.id, second.id]
    person.take(person.play.picker.options[0])
    person.wait_for_decision()
    person.click(("coach", 0))
    assert not person.shows(("coach",))
    assert not load_settings()[0].coach


def test_a_lesson_finished_at_any_time_spares_its_tips_and_the_camera_is_still_taught(person):
    record_progress("moving")
    moving(person)
    assert person.table.aids.coach.tip.id == "camera"
    assert person.app.settings.coached == []


def test_a_hint_shows_the_computers_choice_and_can_be_followed(person):
    game = moving(person, zombies=["A12"], dice=[4])
    best, number = advice(game, "hard"), game.number
    person.press_key(pygame.K_t)
    aids = settle(person)
    assert (aids.hint.option, game.number) == (best, number)
    assert best.label in aids.remark.title
    assert aids.remark.text
    person.click(("hint", 1))
    assert hero(game, "becky").zone == best.zone
    assert not aids.hint.is_wanted


def test_tips_and_hints_leave_the_log_in_view_and_the_prompts_buttons_where_they_were(person):
    moving(person, zombies=["D6"], heroes={"becky": "E2"})
    coach, places = person.table.aids.coach, set()
    person.press_key(pygame.K_t)
    settle(person)
    places.add(tuple(person.place_of(("option", "pass"))))
    person.press_key(pygame.K_t)
    while coach.tip:
        assert person.shows(("log",)), coach.tip
        places.add(tuple(person.place_of(("option", "pass"))))
        person.press_key(pygame.K_c)
    assert places == {tuple(person.place_of(("option", "pass")))}


def test_a_hint_asked_for_while_the_table_moves_comes_with_the_next_decision(person):
    game = moving(person, heroes={"becky": "F6", "billy": "H8"}, step="hero-choice")
    person.play.choose(game.decision.options[0])
    person.table.aids.toggle("hint")
    person.wait_for_decision()
    assert settle(person).hint.option == advice(game, "hard")
    assert not person.play.refusal


def test_two_guns_of_a_kind_still_offer_a_button_that_shoots(person):
    moving(person, step="ranged", zombies=["D6"], items={"becky": ["revolver", "revolver"]})
    assert [entry.label for entry in person.table.prompt().buttons] == ["Don't shoot", "Shoot"]


def test_with_two_weapons_the_main_button_names_and_fires_the_one_that_is_kept(person):
    moving(person, step="ranged", zombies=["C6"], items={"becky": ["signal-flare", "revolver"]})
    labels = [entry.label for entry in person.table.prompt().buttons]
    assert labels == ["Don't shoot", "Fire the Revolver"]


def test_at_a_shared_screen_a_hint_needs_the_hand_over_and_goes_with_it(person):
    moving(person, BOTH, hands={1: ["faith"]})
    person.click(("aid", "hint"))
    assert "Show them" in person.play.refusal
    person.hand_over("heroes")
    person.click(("aid", "hint"))
    assert person.shows(("hint",))
    assert person.table.aids.coach.tip.id == "standing-orders"
    person.hand_over("heroes")
    assert not person.shows(("hint",))


def test_odds_overlays_and_refusals_follow_the_pointer_and_leave_the_game_alone(person):
    game = moving(person, zombies=["D6", "J2"], items={"becky": ["revolver"]})
    before = game.bookmark
    person.press_key(pygame.K_v)
    person.click(("aid", "reach"))
    person.point_at(target := zone(game, "D6"))
    aids = settle(person)
    assert [card.title for card in aids.forecasts(target)] == ["Stop here and Becky fights"]
    assert aids.sight(target).start == target[1]
    assert len(aids.reach(target)) == 1
    person.click(zone(game, "A5"))
    assert person.play.grounds.route
    person.wait(7)
    assert person.play.grounds is None
    assert person.table.frame_rate() == 0
    assert game.bookmark == before


def test_a_click_that_the_rules_have_no_words_for_is_still_answered(person):
    game = moving(person, heroes={"becky": "F6", "billy": "H8"}, step="hero-choice")
    person.click(zone(game, "A5"))
    assert "Choose a Hero" in person.play.refusal


def test_a_click_on_the_token_underfoot_turns_it_over(person):
    tokens = {"tokens": [("number", "Police Station")], "bags": {"number": ["1"]}}
    game = moving(person, heroes={"becky": "I5"}, scenario="escape-in-the-plane", **tokens)
    person.play.point_at(("figure", hero(game, "becky").id))
    assert "Turn over the token" in person.play.refusal
    person.play.point_at(zone(game, "I5"))
    assert not game.table.state.bags["number"]


def test_fights_can_be_taken_in_order_with_one_click(person):
    apart = {"becky": "F6", "billy": "H8", "jenny": "D4"}
    rolls = [6, 1, 2] * 3
    game = moving(person, heroes=apart, zombies=[*apart.values()], step="zombie-fight", dice=rolls)
    person.click(("in-order",))
    person.wait_for_decision()
    assert game.decision.kind == "hero-choice"


@pytest.mark.parametrize("step", ["hero-move", "hero-fight"])
def test_a_tip_is_shown_even_in_a_fight_and_moves_nothing(person, step):
    person.app.settings.text_size = 1.3
    cards, weapons = {1: ["faith", "just-a-scratch"]}, {"becky": ["baseball-bat", "pitchfork"]}
    moving(person, zombies=["F6"], step=step, dice=[1, 2, 5], hands=cards, items=weapons)
    things = [("option", "pass"), ("card", "faith"), ("objective",), ("log",), ("figure", 1)]
    places = [person.place_of(thing) for thing in things]
    assert all(places)
    assert person.place_of(("coach", 0))
    while person.table.aids.coach.tip:
        person.press_key(pygame.K_c)
        assert [person.place_of(thing) for thing in things] == places


def test_the_longest_tip_is_shown_though_every_corner_of_the_board_is_lit(person):
    person.app.settings.text_size = 1.3
    sit(person, AS_ZOMBIES, heroes={"becky": "F6"}, step="spawn", dice=[3])
    person.wait_for_decision()
    coach = person.table.aids.coach
    longest = max(TIPS.values(), key=lambda tip: len(tip.text)).after(LONG_NEWS)
    coach.move_on()
    coach.see(None, [longest])
    coach.update(1)
    person.frame()
    assert coach.tip == longest
    assert person.place_of(("coach", 0))
    assert all(person.place_of(pit) for pit in person.play.picker.targets)


def test_a_response_button_opens_the_choice_of_when_to_be_asked(person):
    moving(person, zombies=["F6"], step="hero-fight", dice=[1, 2, 5], hands={1: ["faith"]})
    faith = next(entry for entry in person.table.prompt().buttons if entry.rule == "faith")
    person.click(faith.key, pygame.BUTTON_RIGHT)
    person.click(("choice", "ask", "Never"))
    assert person.app.settings.ask == {"faith": "never"}
