"""Clicks that say where: a card aimed at a zone, and a path laid leg by leg."""

import pygame

from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, hero, sit, zone

WOODS, TREES = "lost-in-the-woods", "from-the-trees"


def holding_the_trees(person):
    heroes = {"becky": "I9"}
    rest = {"zombies": ["A4"], "hands": {0: [TREES]}, "corners": None}
    game = sit(person, AS_ZOMBIES, WOODS, heroes=heroes, step="zombie-move", **rest)
    person.wait_for_decision()
    person.click(("card", TREES))
    return game


def test_a_card_that_picks_its_zone_later_can_be_aimed_at_it(person):
    game = holding_the_trees(person)
    person.click(zone(game, "G7"))
    person.wait_for_decision()
    assert game.table.zombies_in(game.board.zone_named("G7"))
    assert (game.decision.kind, person.play.refusal) == ("horde", "")


def test_aiming_it_elsewhere_is_refused_for_the_aim_alone(person):
    game = holding_the_trees(person)
    person.click(("figure", hero(game, "becky").id))
    assert person.play.refusal == "From the Trees cannot be aimed there."


def test_a_path_is_laid_by_clicks_and_undone_leg_by_leg(person):
    game = sit(person, AS_HEROES, heroes={"becky": "D4"}, step="hero-move", dice=[4])
    person.wait_for_decision()
    for key in (("option", "lay-path"), zone(game, "F4"), zone(game, "F6")):
        person.click(key)
        person.wait_for_decision()
    assert person.table.prompt().text == "Becky may move up to 2 more zones."
    person.press_key(pygame.K_u)
    person.click(zone(game, "D4"))
    person.wait_for_decision()
    assert (hero(game, "becky").zone, game.decision.amount) == (game.board.zone_named("D4"), 2)


def test_a_double_click_does_not_press_the_button_that_slides_into_place(person):
    game = sit(person, AS_HEROES, heroes={"becky": "D4"}, step="hero-move", dice=[4])
    person.wait_for_decision()
    person.frame_seconds, point = 0.02, person.point_at(("option", "lay-path"))
    person.click_at(point)
    person.wait_for_decision()
    person.frame()
    number = game.number
    person.click_at(point)
    assert game.number == number
