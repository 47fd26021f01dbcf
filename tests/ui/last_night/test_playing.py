"""Playing at the table: few clicks, reasons for refusals, undo, and responses without nagging."""

import pygame

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.storage.saves import load_continue
from lnoe_gui.ui.last_night.notes.closer_look import CloserLook, PileBrowser
from lnoe_gui.ui.play.log import FullLog
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, hero, sit, zone

PAIR = {"billy": "F6", "becky": "H8"}


def test_a_quiet_turn_takes_two_clicks(person):
    game = sit(person, AS_HEROES, heroes={**PAIR, "sally": "D4"}, step="hero-choice", dice=[2])
    person.click(("figure", hero(game, "billy").id))
    person.wait_for_decision()
    person.click(zone(game, "D8"))
    person.wait_for_decision()
    assert person.clicks == 2
    assert hero(game, "billy").zone == game.board.zone_named("D8")
    assert game.decision.kind == "hero-choice"


def test_a_hero_can_be_chosen_by_its_sheet(person):
    game = sit(person, AS_HEROES, heroes=PAIR, step="hero-choice")
    person.click(("sheet", hero(game, "becky").id))
    assert game.table.world.active == hero(game, "becky").id


def test_a_zone_out_of_reach_says_why_and_changes_nothing(person):
    game = sit(person, AS_HEROES, heroes={"becky": "F6"}, step="hero-move", dice=[1])
    number = game.number
    person.click(zone(game, "A1"))
    assert "steps away" in person.play.refusal
    assert game.number == number


def test_a_card_out_of_its_time_says_when_it_can_be_used(person):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-choice", hands={1: ["just-a-scratch"]})
    person.click(("card", "just-a-scratch"))
    assert "about to take a wound" in person.play.refusal


def test_undo_takes_back_a_move_and_keeps_the_roll(person):
    game = sit(person, AS_HEROES, heroes={**PAIR, "sally": "D4"}, step="hero-move", dice=[2])
    person.click(zone(game, "D8"))
    person.wait_for_decision()
    person.press_button("Undo")
    assert person.play.stage.view == game.view(["heroes"])
    assert hero(game, "billy").zone == game.board.zone_named("F6")
    assert person.play.picker.decision.amount == 3
    person.press_key(pygame.K_u)
    assert "undo stops here" in person.play.refusal


def test_every_decision_is_autosaved(app, person):
    game = sit(person, AS_HEROES, heroes={**PAIR, "sally": "D4"}, step="hero-move", dice=[2])
    person.click(zone(game, "D8"))
    person.wait_for_decision()
    app.saves.flush()
    assert load_continue().game.table.state == game.table.state


def test_the_whole_horde_advances_in_one_click_and_undoes_in_one(person):
    game = sit(
        person,
        AS_ZOMBIES,
        heroes={"billy": "F6"},
        zombies=["A1", "L1", "A12"],
        hands={0: ["theres-too-many"]},
        step="zombie-move",
    )
    person.wait_for_decision()
    before = [zombie.zone for zombie in game.table.zombies]
    person.click(("accept",))
    person.wait_for_decision()
    assert all(z.zone != old for z, old in zip(game.table.zombies, before, strict=True))
    person.press_key(pygame.K_u)
    assert [zombie.zone for zombie in game.table.zombies] == before


def test_one_zombie_can_be_steered_and_another_left_standing(person):
    game = sit(
        person, AS_ZOMBIES, heroes={"billy": "F6"}, zombies=["A1", "L1", "A12"], step="zombie-move"
    )
    person.wait_for_decision()
    first, second, third = (zombie.id for zombie in game.table.zombies)
    person.click(("figure", first))
    person.click(zone(game, "B1"))
    person.wait_for_decision()
    person.click(("figure", second))
    person.click(("stay-put",))
    assert [move.figure for move in person.play.plan] == [third]
    assert game.table.world.figures[first].zone == game.board.zone_named("B1")


def test_a_suggested_placing_is_accepted_in_one_click(person):
    game = sit(person, AS_ZOMBIES, heroes={"billy": "F6"}, step="spawn", dice=[6])
    person.wait_for_decision()
    seen = len(game.events)
    person.click(("accept",))
    assert [type(event) for event in game.events[seen:][:7]] == [ev.Placed] * 6 + [ev.TurnBegan]


def fight(person, dice, hand):
    return sit(
        person,
        AS_HEROES,
        heroes={**PAIR, "sally": "D4"},
        zombies=["F6"],
        step="hero-fight",
        dice=dice,
        hands={1: hand},
    )


def test_a_player_is_asked_when_a_card_could_change_the_outcome(person):
    game = fight(person, [2, 3, 4], ["faith"])
    person.wait_for_decision()
    assert game.decision.window
    assert person.play.stage.fight.bout == game.table.world.bout


def test_a_player_is_not_asked_when_no_card_could(person):
    game = fight(person, [5, 5, 1], ["faith"])
    person.wait_for_decision()
    assert game.decision.kind == "hero-choice"


def test_a_card_can_be_set_never_to_ask(app, person):
    app.settings.ask["faith"] = "never"
    game = fight(person, [2, 3, 4], ["faith"])
    person.wait_for_decision()
    assert hero(game, "billy").wounds == 1


def test_a_card_can_be_set_always_to_ask(app, person):
    app.settings.ask["faith"] = "always"
    game = fight(person, [5, 5, 1], ["faith"])
    person.wait_for_decision()
    assert game.decision.window


def test_the_stop_key_stops_at_the_next_chance(person):
    game = sit(
        person, AS_HEROES, heroes=PAIR, zombies=["F6"], step="hero-move", hands={1: ["faith"]}
    )
    person.press_key(pygame.K_h)
    person.click(("option", "pass"))
    person.wait_for_decision()
    assert game.decision.window
    assert game.table.world.bout is None


def test_a_right_click_enlarges_a_card_and_sets_when_it_asks(app, person):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-choice", hands={1: ["faith"]})
    person.click(("card", "faith"), pygame.BUTTON_RIGHT)
    assert isinstance(app.scene, CloserLook)
    person.click(("choice", "ask", "Never"))
    assert app.settings.ask == {"faith": "never"}


def test_a_discard_pile_can_be_browsed(app, person):
    sit(person, AS_HEROES, heroes=PAIR, step="hero-choice", discards=["keys", "revolver"])
    person.click(("piles", "heroes"))
    assert isinstance(app.scene, PileBrowser)
    assert person.shows(("pick", "keys"))


def test_ten_figures_in_a_small_zone_can_each_be_picked(person):
    game = sit(
        person,
        AS_HEROES,
        heroes={"billy": "A6", "becky": "A6"},
        zombies=["A6"] * 8,
        step="hero-choice",
    )
    for figure in game.table.world.figures:
        person.point_at(("figure", figure))
        assert person.app.canvas.pointed == ("figure", figure)


def test_a_click_during_animation_never_answers_what_comes_next(app, person):
    app.settings.speed = 1
    game = sit(person, AS_HEROES, heroes=PAIR, step="hero-choice", dice=[6])
    person.frame_seconds = 0.01
    person.click(("figure", hero(game, "billy").id))
    point = person.point_at(zone(game, "D8"))
    assert person.play.picker is None
    person.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1))
    person.frame_seconds = 0.25
    person.wait_for_decision()
    person.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=1))
    assert hero(game, "billy").zone == game.board.zone_named("F6")


def test_a_click_during_animation_skips_ahead(app, person):
    app.settings.speed = 1
    game = sit(person, AS_HEROES, heroes=PAIR, step="hero-choice", dice=[6])
    person.frame_seconds = 0
    person.click(("figure", hero(game, "billy").id))
    person.click(zone(game, "D8"))
    assert person.wait_for_decision()
    assert game.decision.kind == "hero-move"


def test_tapping_space_to_skip_does_not_pass_on_a_rescue(app, person):
    app.settings.speed = 1
    game = fight(person, [2, 3, 4], ["faith"])
    for _ in range(8):
        person.press_key(pygame.K_SPACE)
    assert game.table.world.bout is not None
    person.wait(1.5)
    person.press_key(pygame.K_SPACE)
    person.wait_for_decision()
    assert hero(game, "billy").wounds == 1


def test_the_gold_button_takes_the_shot(person):
    items = {"billy": ["revolver"]}
    game = sit(
        person, AS_HEROES, heroes=PAIR, zombies=["H6", "H4"], items=items, step="ranged", dice=[5]
    )
    person.press_key(pygame.K_SPACE)
    assert len(game.table.zombies) == 1


def test_a_click_on_the_log_opens_all_of_it(app, person):
    person.app.settings.coach = False
    sit(person, AS_HEROES, heroes=PAIR, step="hero-move")
    person.click(("log",))
    assert isinstance(app.scene, FullLog)
