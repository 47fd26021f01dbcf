import pytest

from lnoe_gui.last_night.model.catalogue import all_rules
from tests.last_night.example import (
    CHURCH,
    GROAN,
    HATE,
    JOSEPH,
    SHERIFF,
    TAKEN,
    drawing,
    example,
    fight,
    moving,
)


@pytest.mark.parametrize(
    ("start", "roll", "goal", "reason"),
    [
        ("C6", 2, "H6", "That is 3 steps away, and Becky has 2."),
        ("C6", 1, "C5", "The step is blocked by the Church's wall."),
        ("A6", 1, "B5", "no door is crossed diagonally"),
        ("A2", 2, "A4", "Heroes cross walls only by doors."),
        ("C6", 2, "C6", "Becky is already there."),
    ],
)
def test_a_refused_hero_move_names_the_wall_or_the_distance(start, roll, goal, reason):
    assert reason in moving(roll, {"becky": start}).why_not(zone=goal)


def test_a_refused_hero_move_names_the_zombie_in_the_way():
    reason = moving(3, {"becky": "A6"}, zombies=["B6"]).why_not(zone="C6")
    assert reason == "The zombie in B6 ends any move that enters its zone."


def test_a_refused_hero_move_names_the_dark():
    game = example("zombie-move", {"becky": "C3"}, zombie_hand=["lights-out"])
    game.play("lights-out", site="Church").begin_turn_of("becky", 3)
    assert game.why_not(zone="B4") == "Lights Out: any step in the Church ends the move."


def test_a_hero_leaving_a_taken_over_building_is_told_of_the_zombie_outside():
    game = drawing(TAKEN, {"becky": "B4"}, CHURCH, zombies=["B6"] * 14).begin_turn_of("becky", 3)
    assert game.why_not(zone="A6").startswith("The zombie in B6")


def test_a_refused_search_says_why():
    assert moving(1).why_not(kind="search") == "A Hero can Search only inside a building."
    game = moving(3, {"johnny": "B6"}, zombies=["B5"]).move("B5").use("blitz", roll=[6, 1, 1])
    assert "has moved" in game.carry_on().why_not(kind="search")


def test_a_hero_that_has_acted_or_died_cannot_be_chosen():
    heroes = {"becky": "F6", SHERIFF: "A1", "billy": "L1"}
    game = fight([1, 1], [6], others=heroes, wounds={"becky": 2})
    game.begin_turn_of(SHERIFF, 1).skip_to("hero-choice")
    assert game.why_not(target=SHERIFF) == "Sheriff has already had a turn."
    assert game.why_not(target="becky") == "Becky is dead."


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        ({"figure": "D6", "zone": "C6"}, "Hunger: it is next to Becky"),
        ({"figure": "F6", "zone": "D6"}, "Hunger: a zombie never leaves Becky's zone."),
        ({"kind": "pass"}, "Hunger: every zombie next to a Hero must move in first."),
        ({"figure": "A1", "zone": "C1"}, "It can move only one zone."),
        ({"figure": "A1", "zone": "A1"}, "It is already there."),
        ({"figure": "K1", "zone": "L1"}, "That zombie has already moved."),
        ({"figure": "A12", "zone": "A11"}, "That zombie belongs to the Brown Zombies."),
    ],
)
def test_a_refused_zombie_move_says_why(attempt, reason):
    zombies = ["D6", "F6", "A1", "L1"]
    game = example("zombie-move", players=4, zombies=zombies, brown_zombies=["A12"]).move("K1")
    assert game.why_not(**attempt).startswith(reason)


def test_a_refused_longer_zombie_move_says_why():
    game = example("zombie-move", {"becky": "C1"}, zombies=["A1", "L1"])
    game.play("shamble", target="A1", roll=[3])
    assert game.why_not(figure="A1", zone="D1").startswith("Hunger: on the way")
    assert game.why_not(figure="A1", zone="A6") == "It can move only 3 zones."
    assert "must finish its move first" in game.why_not(figure="L1", zone="K1")


def test_a_zombie_that_has_advanced_is_told_so():
    game = example("zombie-move", zombies=["A1", "L1"], zombie_hand=["relentless-advance"])
    game.play("relentless-advance", roll=[2]).move("B1")
    assert game.why_not(figure="B1", zone="C1") == "That zombie has already taken its extra step."


def test_a_refused_spawn_says_why():
    game = example("spawn", dice=[3]).do("spawn", zone="A1")
    assert "evenly" in game.why_not(zone="A1")
    assert "only at the spawning pits" in game.why_not(zone="F6")


@pytest.mark.parametrize(
    ("start", "zone", "reason"),
    [
        ("J6", "C6", "That is 4 zones away, and the range is 3."),
        ("F6", "C5", "The line of sight is cut by the Church's wall."),
        ("J3", "J1", "A shot into or out of the Cornfield reaches only one zone."),
        ("F6", "D6", "There is no zombie there to shoot."),
    ],
)
def test_a_refused_shot_says_why(start, zone, reason):
    game = example("ranged", {"becky": start}, carrying=["revolver"], zombies=["C6", "C5", "J1"])
    assert game.why_not(zone=zone) == reason


def test_a_barred_gun_says_why_whether_the_gun_or_the_zombie_is_tried():
    game = example("ranged", {JOSEPH: "F6"}, carrying=["revolver"], zombies=["D6"])
    reason = "Man of Peace: Joseph cannot fire the Revolver."
    assert game.why_not(figure=JOSEPH, item="revolver") == game.why_not(zone="D6") == reason


def test_a_card_out_of_its_time_says_when_it_can_be_used():
    reason = moving(1, hand=["just-a-scratch"]).why_not(card="just-a-scratch")
    assert reason == "Just a Scratch can be used when a Hero is about to take a wound."
    assert moving(1).why_not(card="meat-cleaver") == "Meat Cleaver works by itself."


def test_a_second_fight_card_says_why():
    game = fight([5, 2], [1], hand=["faith"], zombie_hand=[GROAN, HATE]).play(GROAN, roll=[1, 1])
    assert game.why_not(card=HATE) == "A zombie gets only one Fight card in each fight."


def test_every_card_and_ability_that_is_chosen_can_say_when():
    chosen = [rule for rule in all_rules().values() if rule.offers and rule.kind != "place"]
    assert [rule.id for rule in chosen if not rule.when] == []
