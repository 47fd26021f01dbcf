"""Several people at one table, with or without the computer among them."""

import pygame

from lnoe_gui.engine.decision import Decision, Option, pass_option
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.end_scene import EndScene
from lnoe_gui.ui.last_night.panels.card_grid import draw_card_grid
from lnoe_gui.ui.last_night.panels.prompt_panel import portrait_for
from lnoe_gui.ui.last_night.play.picker import Picker
from tests.ui.last_night.seating import AS_HEROES, BOTH, CORNERS, hero, sit

SIX = [PERSON] * 6
BECKY_IS_THE_COMPUTER = ["normal"] * 3 + [PERSON] * 3
HEROES = {"becky": "H8", "billy": "F6", "sally": "D4", "jenny": "H5"}
HANDS = {0: ["shamble"], 1: ["uuuurrrggghh"], 3: ["faith"]}


def a_fight(person, players=SIX, **layout):
    layout = {"hands": HANDS, "dice": [5, 4, 1], **layout}
    return sit(person, players, heroes=HEROES, zombies=["H8"], step="hero-fight", **layout)


def labels(person):
    return [entry.label for entry in person.table.prompt().buttons]


def test_people_choose_who_acts_when_the_computer_has_the_first_hero(person):
    game = sit(person, BECKY_IS_THE_COMPUTER, heroes=HEROES, step="hero-choice")
    person.wait_for_decision()
    assert (game.decision.kind, game.decision.seat) == ("hero-choice", 2)
    assert person.table.prompt().seat == 3
    becky = hero(game, "becky").id
    person.click(("figure", becky))
    person.wait_for_decision()
    assert game.decision.kind == "hero-choice"
    assert becky not in [option.target for option in game.decision.options]


def test_people_give_out_a_spare_zombie_and_can_take_that_back(person):
    heroes = {**HEROES, "billy": "H8", "sally": "H8"}
    game = sit(
        person, BECKY_IS_THE_COMPUTER, heroes=heroes, zombies=["H8"] * 2, step="zombie-fight"
    )
    person.wait_for_decision()
    asked = person.play.picker.decision
    assert (asked.kind, asked.seat) == ("share", 2)
    person.take(asked.options[1])
    person.wait_for_decision()
    person.press_key(pygame.K_u)
    assert game.decision.options == person.play.picker.decision.options == asked.options


def test_the_computer_keeps_its_own_cards_at_a_choice_that_people_make(person):
    game = sit(
        person, BECKY_IS_THE_COMPUTER, heroes=HEROES, step="hero-choice", hands={2: ["faith"]}
    )
    person.wait_for_decision()
    assert {option.kind for option in person.play.picker.options} == {"act"}
    assert game.decision.seat == 2


def test_choose_for_me_places_only_my_hero(app, person):
    setup = make_setup(shipped_sections(), seed=2, players=6, heroes=list(HEROES), corners=CORNERS)
    routes.to_table(app, Match(Game(setup), SIX))
    placed = []
    while person.wait_for_decision() and person.play.game.table.world.round == 0:
        decision = person.play.picker.decision
        placed += [decision.seat] if decision.kind == "start" else []
        person.click(("accept",))
    assert placed == [2, 5]


def test_green_heads_its_own_prompt_when_it_moves_a_brown_zombie(person):
    layout = {"brown_zombies": ["A1"], "zombies": ["L1"], "hands": {0: ["shamble"]}, "dice": [3]}
    game = sit(person, SIX[:2] + ["normal"] * 4, heroes=HEROES, step="zombie-move", **layout)
    person.wait_for_decision()
    brown = next(zombie.id for zombie in game.table.zombies if zombie.seat == 1)
    person.take(next(o for o in game.decision.options if (o.card, o.target) == ("shamble", brown)))
    person.wait_for_decision()
    assert game.decision.kind == "zombie-dash"
    assert portrait_for(person.play, person.table.prompt()) == "portraits/zombie-green"


def test_a_dead_hero_does_not_head_a_prompt(person):
    game = a_fight(person, AS_HEROES, hands={}, wounds={"becky": 2}, dice=[1, 2, 6])
    person.wait_for_decision()
    assert not hero(game, "becky").on_board
    prompt = person.table.prompt()
    prompt.text, prompt.buttons = "Choose.", []
    assert portrait_for(person.play, prompt) != "portraits/becky"


def test_l_closes_the_log_that_it_opens(app, person):
    sit(person, BOTH, heroes=HEROES, step="hero-move")
    person.press_key(pygame.K_l)
    assert app.scene is not person.table
    person.press_key(pygame.K_l)
    assert app.scene is person.table


def test_a_long_rule_is_printed_on_a_card_to_be_chosen(app, monkeypatch):
    printed = []
    monkeypatch.setattr(Canvas, "paragraph", lambda _, words, *a, **k: printed.append(words))
    draw_card_grid(app.canvas, pygame.Rect(0, 0, 151, 400), ["old-betsy"], "heroes", lit=True)
    assert any("put the dog in any zone" in words for words in printed)


def test_the_end_screen_says_that_a_task_is_counted_in_steps(app):
    setup = make_setup(shipped_sections(), seed=3, scenario="lost-in-the-woods")
    scene = EndScene(app, Match(Game(setup), list(AS_HEROES)))
    assert scene._score(setup.scenario.hero_goal).endswith("of 3 steps done")
    assert scene._score(setup.scenario.zombie_goal) == "Heroes killed: 0 of 4"


def test_a_title_that_trails_off_gets_no_more_dots(person):
    sit(person, AS_HEROES, heroes=HEROES, step="hero-move")
    plays = [Option(n, "play", n, card="at-last", pressing=True) for n in ("one", "another")]
    asked = Decision(1, "respond", "Anything first?", (*plays, pass_option()), window=True)
    person.play.picker = Picker(asked, person.play.stage.view, sees_hand=True)
    assert labels(person) == ["At Last…", "Pass"]
