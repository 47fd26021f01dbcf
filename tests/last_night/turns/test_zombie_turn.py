from collections import Counter

import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import deck_list
from tests.last_night.example import GROAN, SHERIFF, drawing, example

PITS = {"A1", "L1", "A12", "L12"}
FENDED = [6, 1, 1]


def test_a_round_is_six_zombie_steps_then_four_for_each_hero():
    game = example("sun").skip_to("hero-choice").skip_to("discard")
    assert [event.step for event in game.told(ev.StepBegan)] == [
        *("draw", "spawn-check", "zombie-move", "zombie-fight", "spawn"),
        *("hero-choice", "hero-move", "exchange", "ranged", "hero-fight", "hero-choice"),
        *("sun", "draw"),
    ]


def test_the_sun_starts_at_the_scenarios_turns_and_moves_down_one_a_round():
    game = example("sun")
    assert game.world.sun == 15
    assert game.skip_to("hero-choice").skip_to("discard").world.sun == 14


def test_a_seat_may_discard_one_card_and_then_fills_its_hand_to_four():
    game = example("draw", zombie_hand=["trip", "cornered"], next_cards=[GROAN] * 3)
    game.do("discard", "trip")
    assert (game.world.seats[0].hand, game.discards) == (["cornered", *[GROAN] * 3], ["trip"])
    assert game.asked.kind == "horde"


def test_two_zombie_seats_hold_two_cards_each():
    assert [len(s.hand) for s in example("draw", players=4).world.seats] == [2, 2, 0, 0]


def test_immediate_cards_resolve_in_the_seats_order_and_are_not_replaced():
    game = example("draw", next_cards=["heavy-rain", "surprise-attack"])
    game.do("first", pick="surprise-attack")
    assert [event.card for event in game.told(ev.CardPlayed)] == ["surprise-attack", "heavy-rain"]
    assert len(game.world.seats[0].hand) == 2


def test_the_zombie_deck_is_reshuffled_when_empty():
    cards = list(deck_list("zombies", ("basic",)))
    game = example(
        "draw", zombie_hand=["shamble"] * 3, discards=[c for c in cards if c != "shamble"]
    )
    game.do("discard").skip_to("hero-choice")
    for _ in range(2):
        game.skip_to("discard").do("discard").skip_to("hero-choice")
    assert len(game.told(ev.Shuffled)) == 1
    assert len(game.world.decks["zombies"]) > 25


@pytest.mark.parametrize(("roll", "spawns"), [([3, 3], True), ([2, 3], False)])
def test_the_spawn_check_is_2d6_strictly_above_the_zombies_on_the_board(roll, spawns):
    game = example("spawn-check", zombies=["C1"] * 5, dice=roll).do("pass")
    assert (game.asked.kind == "spawn") == spawns


def test_the_spawn_check_counts_zombies_that_immediate_cards_brought():
    game = drawing("surprise-attack", {"becky": "B4"}, [1, 1], zombies=["L1"])
    assert game.skip_to("hero-choice").rolls("spawn") == []


def test_each_of_two_seats_checks_one_die_against_its_own_zombies():
    game = example(
        "spawn-check", players=4, zombies=["C1"] * 3, brown_zombies=["C1"] * 2, dice=[3, 3]
    )
    assert game.rolls("spawn-check") == [(3,), (3,)]
    assert game.skip_to("spawn").asked.seat == 1


def test_a_zombie_moves_one_zone_in_any_direction_through_walls_too_and_only_once():
    game = example("zombie-move", zombies=["A3"])
    assert game.zones() == {"A2", "B2", "B3", "A4", "B4"}
    assert game.move("A4").zones() == set()


def test_a_zombie_that_is_not_hungry_need_not_move():
    assert example("zombie-move", zombies=["A3"]).do("pass").zombies == ["A3"]


def test_a_zombie_never_leaves_a_heros_zone():
    assert example("zombie-move", {"becky": "F6", SHERIFF: "D6"}, zombies=["F6"]).zones() == set()


def test_a_zombie_next_to_heroes_must_enter_one_of_their_zones_even_through_a_wall():
    game = example("zombie-move", {"becky": "A4", SHERIFF: "B2"}, zombies=["A3"])
    assert game.zones() == {"A4", "B2"}
    assert game.asked.passing is None


def test_each_zombie_seat_moves_its_own_colour():
    game = example("zombie-move", players=4, zombies=["A1"], brown_zombies=["L1"])
    assert (game.asked.seat, game.zones()) == (0, {"B1", "A2", "B2"})
    game.do("pass")
    assert (game.asked.seat, game.zones()) == (1, {"K1", "K2", "L2"})


def fighters(game):
    return [game.world.figures[event.bout.hero].kind for event in game.told(ev.FightBegan)]


def test_zombies_are_shared_evenly_and_the_heroes_say_who_takes_the_extra_one():
    game = example("zombie-fight", {"becky": "F6", SHERIFF: "F6"}, zombies=["F6"] * 3)
    assert (game.asked.seat, fighters(game)) == (1, [])
    game.do("share", target=SHERIFF, roll=FENDED * 3).skip_to("hero-choice")
    assert Counter(fighters(game)) == {SHERIFF: 2, "becky": 1}


def test_no_hero_takes_two_extra_zombies():
    heroes = {"becky": "F6", SHERIFF: "F6", "billy": "F6"}
    game = example("zombie-fight", heroes, zombies=["F6"] * 2).do("share", target=SHERIFF)
    assert {option.label for option in game.options()} == {"Becky", "Billy"}


def test_the_heroes_pick_the_order_of_fights():
    game = example("zombie-fight", {"becky": "F6", SHERIFF: "C1"}, zombies=["F6", "C1"])
    game.do("fight", target=SHERIFF, roll=FENDED * 2).carry_on()
    assert fighters(game) == [SHERIFF, "becky"]


def test_a_dead_heros_share_of_zombies_fights_nobody_else():
    game = example(
        "zombie-fight", {"becky": "F6", SHERIFF: "F6"}, zombies=["F6"] * 4, wounds={"becky": 2}
    )
    game.do("fight", target="becky", roll=[1, 1, 6, *FENDED * 2]).carry_on()
    assert fighters(game) == ["becky", SHERIFF, SHERIFF]


def test_spawning_is_even_within_one_placing_whatever_already_stands_on_the_pits():
    game = example("spawn", zombies=["A1"] * 3, dice=[5])
    for pit in ("A1", "L1", "A12"):
        assert pit not in game.do("spawn", zone=pit).zones("spawn")
    assert game.do("spawn", zone="L12").zones("spawn") == PITS
    assert len(game.do("spawn").zombies) == 8
    assert game.asked.kind == "hero-choice"


def test_a_seat_may_spawn_fewer_than_it_rolled():
    assert example("spawn", dice=[5]).do("spawn", zone="L1").do("pass").zombies == ["L1"]


def test_spawning_stops_at_a_pool_of_fourteen():
    assert example("spawn", zombies=["C1"] * 12, dice=[6]).asked.amount == 2


@pytest.mark.parametrize(
    ("face", "points"), list(zip(range(1, 7), [1, 1, 2, 2, 3, 3], strict=True))
)
def test_each_of_two_seats_spawns_d3(face, points):
    assert example("spawn", players=4, dice=[face]).asked.amount == points


def test_each_of_two_seats_has_a_pool_of_seven_and_places_evenly_for_its_own_colour():
    game = example("spawn", players=6, zombies=["C1"] * 6, dice=[6, 6])
    assert game.asked.amount == 1
    game.do("spawn", zone="A1")
    assert (game.asked.seat, game.asked.amount, game.zones("spawn")) == (1, 3, PITS)
