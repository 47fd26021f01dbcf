"""Whatever can be used at any time is offered between two effects, and once fight dice are down."""

import pytest

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from tests.last_night.example import JOSEPH, SHERIFF, example, moving
from tests.last_night.expansions import advanced, forest, hunger

LEAVE_IT, GOMEZ = "theres-no-time-leave-it", "principal-gomez"


def pressing(game):
    return {option.card for option in game.asked.options if option.pressing}


def test_every_rule_that_says_any_time_hooks_both_lulls_and_fights():
    said = [r for r in all_rules().values() if "any time" in f"{r.text} {r.when}"]
    assert len(said) > 8
    assert [rule.id for rule in said if not {Lull, Fighting} <= rule.offers.keys()] == []


def in_a_fire(wounds, **rest):
    rest = {"tokens": [("fire", "F6")], "wounds": {"becky": wounds}, **rest}
    return forest.example("spawn", {"becky": "F6", SHERIFF: "A12"}, dice=[1], **rest).do("spawn")


def test_experience_is_spent_between_the_fights_and_the_fires_roll():
    game = in_a_fire(2, experience={"becky": 3}, bags={"special": ["iron-will"]})
    assert [o.label for o in game.asked.options if o.pressing] == ["Special upgrade (3)"]
    game.use("experience", label="Special", roll=[6, 6, 3]).carry_on()
    assert (game.hero().on_board, game.upgrades) == (True, {"iron-will": False})


@pytest.mark.parametrize(("wounds", "cards"), [(2, {"recovery"}), (1, set())])
def test_healing_presses_before_the_fires_roll_only_if_it_could_kill(wounds, cards):
    game = in_a_fire(wounds, hand=["recovery"])
    assert (game.asked.brief, pressing(game)) == (True, cards)
    assert game.options("play", "recovery")


def test_the_extinguisher_presses_before_the_fires_roll():
    assert pressing(in_a_fire(0, carrying=["fire-extinguisher"])) == {"fire-extinguisher"}


def salvage_fight(face, **rest):
    rest = {"tokens": [("salvage", "Church")], "bags": {"salvage": [face]}, **rest}
    return forest.fight([1, 2], [5], where="B5", **rest)


def test_a_salvage_token_is_turned_in_a_fight_and_its_find_counts_there():
    game = salvage_fight("search", next_cards=["pickaxe"], wounds={"becky": 2})
    assert "salvage" in pressing(game)
    game.use("salvage", roll=[6]).carry_on()
    assert (game.items(), game.dice, game.outcome) == (["pickaxe"], ([1, 2, 6], [5]), "slain")


def test_an_ambush_in_a_heros_own_fights_is_one_more_fight():
    game = salvage_fight("attack").use("salvage").carry_on()
    assert (len(game.zombies), len(game.fights)) == (2, 2)


def test_theres_no_time_answers_a_revolvers_discard():
    rest = {"carrying": ["revolver"], "zombies": ["H6"], "zombie_hand": [LEAVE_IT]}
    game = advanced.example("ranged", {SHERIFF: "F6"}, **rest).use("revolver", roll=[1])
    assert pressing(game) == {LEAVE_IT}
    assert game.play(LEAVE_IT).carry_on().world.gone == ["revolver"]


@pytest.mark.parametrize(("cell", "cards"), [("B5", {LEAVE_IT}), ("F6", set())])
def test_theres_no_time_presses_before_a_hero_who_could_take_a_discard(cell, cards):
    game = advanced.moving(3, {SHERIFF: cell}, discards=["revolver"], zombie_hand=[LEAVE_IT])
    assert (game.asked.seat, pressing(game)) == (0, cards)


def test_theres_no_time_is_played_in_a_fight():
    game = advanced.fight([1, 2], [5], discards=["ammo"], zombie_hand=[LEAVE_IT])
    assert game.play(LEAVE_IT).world.gone == ["ammo"]


def cursed(card, hero="becky", **rest):
    heroes = {hero: "F6", "sally": "A12"}
    game = advanced.starting_with(card, heroes, zombies=["F6"], **rest)
    return game.play(card, target=hero).carry_on()


@pytest.mark.parametrize("card", [GOMEZ, "jeb"])
def test_a_card_in_play_is_cancelled_once_the_dice_are_down_and_the_lost_die_is_rolled(card):
    game = cursed("this-cant-be-happening", hand=[card]).next_fight(2, 4)
    (cancel,) = game.options("play", card, label="Cancel")
    assert cancel.pressing
    game.play(card, label="Cancel", roll=[6])
    assert (game.in_play, game.dice, game.outcome) == ([], ([2, 6], [4]), "fended-off")


def test_strength_of_spirit_cancels_a_card_in_play_in_a_fight():
    game = cursed("overconfidence", JOSEPH).next_fight(2, 3, 4)
    assert "strength-of-spirit" not in pressing(game)
    assert game.use("strength-of-spirit", roll=[3]).in_play == []


def test_a_die_that_a_cancelled_faith_gave_stays_rolled():
    rest = {"zombies": ["F6"], "hand": ["faith"], "zombie_hand": ["loss-of-faith"]}
    game = example("ranged", {JOSEPH: "F6"}, **rest).play("faith").next_fight(1, 2, 6, 4)
    game.play("loss-of-faith").carry_on()
    assert (game.in_play, game.dice) == ([], ([1, 2, 6], [4]))


@pytest.mark.parametrize(("roll", "cards"), [(2, {"ranger-dunn"}), (5, set())])
def test_ranger_dunn_is_offered_for_another_seats_hero(roll, cards):
    game = forest.moving(roll, {"becky": "F6"}, players=5, hands={2: ["ranger-dunn"]})
    assert (game.asked.seat, pressing(game)) == (2, cards)
    assert game.play("ranger-dunn").carry_on().asked.amount == 6


def test_restore_order_is_offered_for_another_seats_shot():
    rest = {"carrying": ["revolver"], "zombies": ["H6"], "hands": {2: ["restore-order"]}}
    game = hunger.moving(1, {"becky": "F6"}, players=5, **rest).carry_on().do("pass")
    assert pressing(game) == {"restore-order"}
    assert game.play("restore-order").use("revolver").carry_on().zombies == []


def test_a_cancel_presses_before_a_bite_festers():
    game = hunger.fight([1, 2], [6], hand=[GOMEZ], zombie_hand=["bitten"]).play("bitten").do("pass")
    assert (game.in_play, game.asked.brief, pressing(game)) == (["bitten"], True, {GOMEZ})


@pytest.mark.parametrize("card", ["keys", "old-betsy"])
def test_an_item_for_any_time_is_offered_in_a_fight_and_stops_nobody(card):
    game = advanced.fight([1, 2], [5], where="B5", carrying=[card])
    assert (bool(game.options("use", card)), pressing(game)) == (True, set())


@pytest.mark.parametrize("card", ["recovery", "doc-brody"])
def test_a_card_for_outside_a_fight_is_still_not_offered_in_one(card):
    game = advanced.fight([6, 2], [5], wounds={"becky": 1}, hand=[card, "faith"])
    assert game.world.bout and not game.options("play", card)


def test_a_quiet_move_presses_nobody():
    game = moving(3, {"becky": "F6"}, players=5, hands={2: ["faith", "recovery", GOMEZ]})
    assert (game.asked.brief, pressing(game)) == (True, set())
