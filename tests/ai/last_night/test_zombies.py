"""`normal` takes the plain good play for the Zombies."""

import pytest

from tests.ai.last_night.matches import cards_used, choice, play_until
from tests.last_night.example import GROAN, HATE, JAKE, TAKEN, drawing, example, fight, moving

APART = {"becky": "D6", JAKE: "H6"}


def horde(heroes, zombies, **rest):
    """The zombies are about to move, with no card to play."""
    return example("zombie-move", heroes, zombies=zombies, hands={0: []}, **rest).carry_on()


def move_all(table):
    play_until(table, lambda decision: decision.kind != "horde")
    return table.zombies


@pytest.mark.parametrize("weak", APART)
def test_a_zombie_between_two_heroes_goes_for_the_weaker(weak):
    table = horde(APART, ["F6"], wounds={weak: 2})
    assert choice(table.game).zone == table.hero(weak).zone


@pytest.mark.parametrize("armed", APART)
def test_a_zombie_between_two_heroes_shuns_the_chainsaw(armed):
    table = horde(APART, ["F6"], items={armed: ["chainsaw"]})
    assert choice(table.game).zone != table.hero(armed).zone


def test_a_zombie_takes_the_door_of_a_heros_building():
    assert move_all(horde({"becky": "B4"}, ["B7"])) == ["B6"]


def test_zombies_spread_out_before_a_shotgun():
    table = horde({"becky": "B4"}, ["B8", "B8", "B8"], carrying=["pump-shotgun"])
    assert len(set(move_all(table))) == 3


@pytest.mark.parametrize("card", [GROAN, HATE, "braaains"])
def test_a_fight_card_is_played_when_it_can_change_the_result(card):
    assert choice(fight([4, 2], [3], zombie_hand=[card]).game).card == card


def test_fight_cards_are_kept_when_they_cannot():
    winning = fight([2, 1], [5], zombie_hand=[GROAN, HATE, "braaains"])
    hopeless = fight([6, 1], [2], zombie_hand=["braaains"])
    assert choice(winning.game).kind == choice(hopeless.game).kind == "pass"


def test_the_sure_card_is_played_before_the_chancy_one():
    assert choice(fight([6, 2], [5], zombie_hand=[GROAN, "braaains"]).game).card == "braaains"


def test_hate_rerolls_the_die_that_is_winning():
    assert choice(fight([6, 1], [4], zombie_hand=[HATE]).play(HATE).game).label == "Re-roll 6"


def test_shamble_carries_a_zombie_to_a_dying_hero():
    table = example("zombie-move", {"becky": "B4"}, zombies=["B7", "L12"], wounds={"becky": 2})
    table.carry_on().will_roll(4)
    taken = play_until(table, lambda _: "B4" in table.zombies)
    assert cards_used(taken) == ["shamble"]


@pytest.mark.parametrize(
    ("card", "zombies"),
    [("relentless-advance", ["B6", "A6"]), ("cornered", ["B4", "B5"]), ("lights-out", ["B7"])],
)
def test_a_start_of_turn_card_is_played_before_drawing(card, zombies):
    table = example("draw", {"becky": "B4"}, zombies=zombies, zombie_hand=[card])
    assert cards_used([choice(table.game)]) == [card]


def test_a_dead_card_is_cycled_and_a_good_hand_is_kept():
    dead = example("draw", zombie_hand=[GROAN, HATE, "resilient", "braaains"])
    good = example("draw", carrying=["revolver"], zombie_hand=[GROAN, HATE, "resilient"])
    assert choice(dead.game).id == "discard:resilient"
    assert choice(good.game).kind == "pass"


def test_theres_too_many_fills_an_empty_board():
    table = example("zombie-fight", zombie_hand=["theres-too-many"])
    assert choice(table.game).card == "theres-too-many"


def test_resilient_takes_the_gun_that_has_just_killed():
    table = example("ranged", carrying=["revolver"], zombies=["H6"], zombie_hand=["resilient"])
    assert choice(table.use("revolver", roll=[6]).game).card == "resilient"


def test_loss_of_faith_cancels_faith():
    table = fight([2, 1], [3], hand=["faith"], zombie_hand=["loss-of-faith"]).play("faith")
    assert choice(table.game).card == "loss-of-faith"


@pytest.mark.parametrize(("roll", "kind"), [(6, "play"), (1, "pass")])
def test_trip_is_for_a_good_roll(roll, kind):
    assert choice(moving(roll, zombies=["F6"], zombie_hand=["trip"]).game).kind == kind


def test_surprise_attack_falls_on_the_weakest_hero_indoors():
    table = drawing("surprise-attack", {"becky": "B4", JAKE: "E2"}, wounds={JAKE: 2})
    assert choice(table.game).target == table.hero(JAKE).id


@pytest.mark.parametrize("card", [TAKEN, "new-spawning-pit"])
def test_a_chosen_building_is_the_one_with_the_heroes_in_it(card):
    position = {"zombie_hand": ["shamble"] * 3, "next_cards": [card], "dice": [6]}
    table = example("draw", {"becky": "B4", JAKE: "B5"}, **position).do("pass")
    assert choice(table.game).label == "Church"


@pytest.mark.parametrize(("face", "is_near"), [(1, False), (6, True)])
def test_a_hero_is_sent_to_a_building_that_suits_whoever_chooses(face, is_near):
    errand, lair = "ive-got-to-get-to-the", ["B4", "B4", "B5", "B5"]
    position = {"zombie_hand": [errand], "zombies": lair, "dice": [face]}
    table = example("draw", choices={"expansion": "advanced"}, **position).play(errand)
    assert table.asked.kind == "building"
    assert (choice(table.game).label == "Church") == is_near
