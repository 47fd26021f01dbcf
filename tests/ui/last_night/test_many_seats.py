"""Several people at one table, with or without the computer among them."""

import pygame
import pytest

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
from lnoe_gui.ui.last_night.play.response_pause import pause_seconds
from tests.last_night.example import JAKE
from tests.ui.last_night.seating import AS_HEROES, BOTH, CORNERS, hero, sit, zone

SIX = [PERSON] * 6
BECKY_IS_THE_COMPUTER = ["normal"] * 3 + [PERSON] * 3
HEROES = {"becky": "H8", "billy": "F6", "sally": "D4", "jenny": "H5"}
HANDS = {0: ["shamble"], 1: ["uuuurrrggghh"], 3: ["faith"]}


def a_fight(person, players=SIX, **layout):
    layout = {"hands": HANDS, "dice": [5, 4, 1], **layout}
    return sit(person, players, heroes=HEROES, zombies=["H8"], step="hero-fight", **layout)


def is_pausing(person):
    return person.play.seating.pause_left is not None


def labels(person):
    return [entry.label for entry in person.table.prompt().buttons]


def test_a_peek_as_a_pause_begins_or_ends_shows_nothing(person):
    hands = {0: ["trip"], 3: ["faith"]}
    game = sit(person, SIX, heroes=HEROES, step="hero-choice", hands=hands, dice=[5])
    person.wait_for_decision()
    person.click(("figure", hero(game, "billy").id))
    person.wait_until(lambda: is_pausing(person))
    while not person.play.picker:
        person.press_key(pygame.K_p)
        assert person.play.seating.peeking is None
    person.press_key(pygame.K_p)
    assert person.play.seating.peeking is None
    person.wait(1)
    person.press_key(pygame.K_p)
    assert person.shows(("card", "faith"))


def test_a_peek_as_the_other_side_is_stopped_shows_nothing(person):
    hands = {0: ["trip"], 3: ["faith"]}
    game = sit(person, SIX, heroes=HEROES, step="hero-choice", hands=hands, dice=[5])
    person.wait_for_decision()
    person.press_key(pygame.K_z)
    person.wait(2)
    person.click(("figure", hero(game, "billy").id))
    person.wait_for_decision()
    person.press_key(pygame.K_p)
    assert (person.play.hand_side, person.play.seating.peeking) == ("zombies", None)


@pytest.mark.parametrize("how", ["space", "button", "board"])
def test_both_sides_share_a_pause_that_can_be_ended_but_not_by_a_double_click(person, how):
    person.app.settings.speed, person.frame_seconds = 1, 0.05
    game = a_fight(person, hands={0: ["uuuurrrggghh"], 3: ["just-a-scratch", "at-last"]})
    person.wait_until(lambda: is_pausing(person) and person.play.stage.view.bout)
    assert labels(person) == ["Go on", "Wait! (H)", "Wait! (Z)"]
    go_on = {
        "space": lambda: person.press_key(pygame.K_SPACE),
        "button": lambda: person.click(("go-on",)),
        "board": lambda: person.click(zone(game, "A1")),
    }[how]
    go_on()
    assert game.table.world.bout
    person.wait(0.3)
    go_on()
    person.wait(0.1)
    assert game.table.world.bout is None


def test_a_pause_follows_the_animation_speed():
    lengths = [pause_seconds(6, speed) for speed in (0.6, 1, 1.8, 3, 0)]
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[-1] == 0.8


def stop_the_zombies(person):
    game = a_fight(person)
    person.wait_until(lambda: is_pausing(person) and person.play.stage.view.bout)
    person.click(("wait", "zombies"))
    person.wait_for_decision()
    assert labels(person) == ["Peek", "All pass"]
    person.press_key(pygame.K_p)
    assert labels(person) == ["Ask Brown Zombies", "Hide", "All pass"]
    return game


def test_one_pass_serves_a_side_that_has_stopped(person):
    game = stop_the_zombies(person)
    person.click(("option", "pass"))
    person.wait_for_decision()
    assert game.decision.kind == "hero-choice"


def test_a_click_on_a_partners_card_asks_that_seat(person):
    game = stop_the_zombies(person)
    for _ in range(3):
        person.click(("card", "uuuurrrggghh"))
    assert game.table.world.resolving == ["uuuurrrggghh"]


def test_a_double_click_on_peek_uses_nothing(person):
    game = a_fight(person, items={"becky": ["baseball-bat", "pitchfork"]})
    person.wait_for_decision()
    person.wait(1)
    number, point = game.number, person.point_at(("peek-now",))
    person.click_at(point)
    person.click_at(point)
    assert (game.number, person.play.seating.peeking) == (number, "heroes")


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


def test_a_stop_for_the_other_side_is_not_taken_for_ones_own(person):
    rest = {"items": {JAKE: ["fire-extinguisher"]}, "zombies": ["F6"], "dice": [1, 2, 6]}
    rest["hands"] = {0: ["shamble"], 2: ["faith"], 3: ["recovery"]}
    heroes = {JAKE: "F6", "becky": "H8", "sally": "D4"}
    sit(person, [PERSON] * 4, "burn-em-out", heroes=heroes, step="hero-fight", **rest)
    person.wait_until(lambda: person.play.stage.view.bout)
    person.press_key(pygame.K_z)
    person.wait_for_decision()
    assert person.play.hand_side == "heroes"
    person.wait(3)
    person.press_key(pygame.K_p)
    person.click(("peek",))
    assert not any(spot.key[0] == "card" for spot in person.app.canvas.hotspots)
    assert "press H and peek" in person.table.prompt().hint
    person.press_key(pygame.K_h)
    person.press_key(pygame.K_p)
    assert person.shows(("card", "faith"))
    assert person.play.seating.stops == {"zombies"}


def test_a_chance_between_two_effects_is_no_pause_unless_a_card_could_matter(person):
    rest = {"hands": {3: ["faith"], 4: ["recovery"]}, "dice": [3]}
    game = sit(person, SIX, heroes=HEROES, step="hero-move", **rest)
    while not person.play.picker:
        assert not is_pausing(person)
        person.frame()
    assert game.decision.kind == "hero-move"
