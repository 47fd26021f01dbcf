"""Feeding; Blood, Life and Death; the End of the Game."""

import pytest

from lnoe_gui.noches import events as ev
from tests.noches.example import (
    INES,
    PLAIN,
    TOMAS,
    blood,
    cards,
    carriers,
    events,
    fight,
    offered,
    score,
    table,
    take,
    world,
)


def feeding(*teams, **more):
    return table(*teams, step="night", day=6, next_cards=PLAIN, **more)


def frost(*teams, **more):
    return table(*teams, step="reveal", next_cards=["killing-frost", *PLAIN], **more)


def sunrise(*teams, **more):
    missions = {"ines": "true-faith", "tomas": "arsenal"} | more.pop("missions", {})
    return table(*teams, step="night", day=30, missions=missions, **more)


def test_a_marked_day_costs_two_blood_for_the_character_and_each_survivor():
    assert blood(take(feeding(["neighbour", "nun"]), "feed")) == [14, 18]


def test_an_unmarked_day_costs_nothing():
    assert blood(table(step="night", day=4, next_cards=PLAIN)) == [20, 20]


def test_a_marked_day_that_is_jumped_over_is_fed_too():
    game = table(step="reveal", day=5, next_cards=["lost-days", *PLAIN])
    assert (world(game).day, blood(game)) == (9, [18, 18])


def test_an_unfed_survivor_returns_to_its_location_or_the_discards():
    game = take(feeding(["neighbour", "nun"]), "abandon nun", "abandon neighbour")
    assert (cards(game), blood(game)[INES]) == ([], 18)
    assert "nun" in world(game).piles["church"] and world(game).discards == ["neighbour"]


def test_players_must_feed_themselves_before_their_survivors():
    game = feeding(["neighbour", "nun"], blood={"ines": 5})
    assert offered(game) == ["abandon neighbour", "abandon nun"]
    assert blood(take(game, "abandon nun", "feed"))[INES] == 1


@pytest.mark.parametrize("total", [1, 2])
def test_a_player_who_cannot_feed_their_character_starves(total):
    assert ev.Died(INES, "feeding") in feeding(["neighbour"], blood={"ines": total}).events


def test_a_life_is_broken_into_ten_blood_to_meet_a_payment():
    team = world(take(table(line=PLAIN, blood={"ines": 11}), "rescue")).teams[INES]
    assert team.blood == 8


def test_ten_blood_become_a_life():
    team = world(take(table(blood={"ines": 9}), "rest")).teams[INES]
    assert team.blood == 11


def test_a_life_is_paid_from_the_reserve_with_a_survivor_or_with_a_card():
    game = frost(["neighbour", "plaster"])
    assert offered(game) == ["use plaster", "life", "rearrange", "sacrifice neighbour"]
    assert (blood(take(game, "life"))[INES], cards(game)) == (10, ["neighbour", "plaster"])


def test_a_sacrificed_survivors_object_is_reassigned():
    game = take(frost(["neighbour", "stake"]), "sacrifice")
    assert (carriers(game), blood(game)[INES]) == ({"stake": "ines"}, 20)


def test_an_object_that_cannot_be_reassigned_goes_back_to_its_pile():
    game = take(frost(["neighbour", "stake", "wood-axe"]), "sacrifice", "discard stake")
    assert cards(game) == ["wood-axe"] and world(game).piles["church"].count("stake") == 2


def test_with_no_life_left_a_survivor_goes_or_else_the_player_dies():
    game = frost(["neighbour"], blood={"ines": 9, "tomas": 9})
    assert (blood(game), cards(game)) == ([9, 0], [])


def test_a_player_with_no_lives_but_some_blood_plays_on():
    assert "buy torch" in offered(table(line=PLAIN, blood={"ines": 4}))


def test_a_dead_player_keeps_only_trophies_and_takes_no_more_turns():
    game = fight("fledgling", [1, 1], ["nun"], blood={"ines": 4}, trophies={"ines": ["brute"]})
    take(game, "fight")
    assert (cards(game), world(game).teams[INES].trophies) == ([], ["brute"])
    assert world(game).waiting == [TOMAS]


def test_the_vampires_win_when_every_player_is_dead():
    game = take(fight("fledgling", [1, 1], blood={"ines": 4, "tomas": 2}), "fight")
    assert (game.winner, game.heroes, game.decision) == ("vampires", (), None)


def test_the_humans_win_if_anybody_lives_through_day_30():
    game = fight("fledgling", [1, 1], day=30, blood={"ines": 4})
    assert game.winner is None
    assert (take(game, "fight").winner, game.heroes) == ("humans", (TOMAS,))


def test_a_calendar_jump_past_day_30_brings_the_sunrise():
    game = table(step="reveal", day=27, next_cards=["lost-days"])
    assert (game.winner, blood(game)) == ("humans", [18, 18])


def test_being_alive_is_worth_five_points():
    game = sunrise(blood={"tomas": 0})
    assert (score(game, INES).alive, score(game, TOMAS).alive) == (5, 0)


def test_example_one_life_and_seven_blood_are_worth_five_points():
    assert score(sunrise(blood={"ines": 17})).blood == 5


def test_survivors_objects_and_trophies_add_or_subtract_their_points():
    kept = {"ines": ["brute", "turned-friend"]}
    counted = score(sunrise(["neighbour", "torch"], trophies=kept))
    assert (counted.survivors, counted.objects, counted.trophies) == (2, 1, 2 - 1)
    assert counted.total == 5 + 6 + 2 + 1 + 1 == sum(points for _, points in counted.lines)


@pytest.mark.parametrize(
    ("mission", "count"),
    [("true-faith", 4), ("good-shepherd", 3), ("slayer", 2), ("last-one-standing", 1)],
)
def test_a_mission_counts_symbols_survivors_trophies_or_dead_players(mission, count):
    game = sunrise(
        ["nun", "nun", "kid", "stake", "crucifix"],
        missions={"ines": mission},
        trophies={"ines": ["brute", "brute"]},
        blood={"tomas": 0},
    )
    assert score(game).mission == 3 * count


def test_missions_are_revealed_at_the_end():
    assert [team.mission for team in sunrise().view([]).teams] == ["true-faith", "arsenal"]


def test_the_most_points_win_even_for_a_dead_player():
    kept = {"tomas": ["brute", "brute", "stalker"]}
    game = sunrise(blood={"ines": 1, "tomas": 0}, trophies=kept)
    assert events(game, ev.GameEnded)[0].heroes == (TOMAS,)


def test_a_draw_goes_to_the_higher_total_cost():
    game = sunrise(["neighbour"], ["torch", "plaster"])
    assert score(game, INES).total == score(game, TOMAS).total
    assert game.heroes == (TOMAS,)


def test_a_draw_in_cost_too_is_shared():
    assert sunrise().heroes == (INES, TOMAS)
