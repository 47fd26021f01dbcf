"""The Fighting Day, and its odds."""

from fractions import Fraction
from itertools import product

import pytest

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.odds import fight_odds, flee_odds
from lnoe_gui.noches.opening import bare_state
from tests.noches.example import (
    INES,
    LUCIA,
    PLAIN,
    TOMAS,
    at,
    blood,
    events,
    fight,
    table,
    take,
    world,
)


def strengths(game):
    return [event.strength for event in events(game, ev.Attacked)]


def test_the_leader_must_face_the_vampire_and_the_others_decide_clockwise():
    game = fight("fledgling", [], [], [], [], leader="tomas")
    assert events(game, ev.Stood) == [ev.Stood(TOMAS, "leader")]
    assert game.decision.seat == LUCIA
    assert take(game, "fight").decision.seat == INES


@pytest.mark.parametrize(("die", "escapes"), [(2, False), (3, False), (4, True)])
def test_fleeing_needs_more_than_the_vampires_flee_number(die, escapes):
    game = take(fight("fledgling", [die, 1, 1]), "flee")
    assert (len(strengths(game)) == 1) == bool(events(game, ev.Fled)) == escapes


def test_resting_gives_one_more_to_flee_for_that_turn_only():
    game = take(table(next_cards=["fledgling", *PLAIN], dice=[3, 1]), "rest", "rest", "flee")
    assert events(game, ev.FleeRolled) == [ev.FleeRolled(TOMAS, 3, 2, 4)]
    assert not any(team.rested for team in world(game).teams)


def test_one_who_flees_is_not_bitten():
    assert blood(take(fight("fledgling", [6, 1]), "flee")) == [16, 20]


def test_one_who_flees_claims_no_reward():
    assert blood(take(fight("fledgling", [6, 6], ["wood-axe", "miner"]), "flee")) == [23, 20]


def test_nobody_is_asked_to_attempt_a_hopeless_escape():
    assert ev.Stood(TOMAS, "too-fast") in fight("countess", [1, 1]).events


@pytest.mark.parametrize(
    ("die", "quality", "strength"),
    [(1, "lousy", 2), (2, "lousy", 2), (3, "hit", 5), (5, "hit", 5), (6, "critical", 7)],
)
def test_the_attack_roll_is_lousy_successful_or_critical(die, quality, strength):
    game = take(fight("fledgling", [die, 1], ["neighbour", "stake"]), "fight")
    attack = events(game, ev.Attacked)[0]
    assert (attack.seat, attack.quality, attack.strength) == (INES, quality, strength)


@pytest.mark.parametrize(("day", "each"), [(2, 3), (10, 3), (12, 4), (20, 4), (22, 5), (30, 5)])
def test_the_day_bonus_is_added_before_multiplying(day, each):
    assert world(fight("fledgling", [], [], [], [], day=day)).fight.strength == each * 3


def test_strength_counts_living_players_whether_they_fight_or_not():
    game = take(fight("fledgling", [6, 1], [], [], [], blood={"lucia": 0}), "flee")
    assert events(game, ev.FightDecided)[0].strength == 6


def test_strength_is_multiplied_by_at_least_two():
    game = fight("fledgling", [1], blood={"tomas": 0})
    assert events(game, ev.VampireAppeared)[0].strength == 6


def test_a_higher_total_rewards_every_fighter_and_the_hardest_hitter_keeps_the_trophy():
    game = take(fight("fledgling", [1, 6], [], ["neighbour"]), "fight")
    assert (strengths(game), blood(game)) == ([2, 5], [23, 23])
    assert [team.trophies for team in world(game).teams] == [[], ["fledgling"]]


def test_a_tie_for_the_trophy_goes_to_the_closest_to_the_leader():
    game = take(fight("fledgling", [1, 6, 6], [], [], [], leader="tomas"), "fight", "fight")
    assert [team.trophies for team in world(game).teams] == [[], [], ["fledgling"]]


def test_an_equal_total_is_bitten_and_the_vampire_goes_under_its_deck():
    game = take(fight("fledgling", [6, 1]), "fight")
    assert (sum(strengths(game)), blood(game)) == (6, [16, 16])
    assert world(game).returning == ["fledgling"]


def test_the_leader_token_passes_left_past_the_dead_and_a_new_turn_begins():
    game = take(fight("fledgling", [1, 1], [], [], [], blood={"tomas": 0}), "fight")
    assert (world(game).leader, world(game).day, game.decision.seat) == (LUCIA, 3, LUCIA)


def test_a_leader_who_dies_by_day_is_replaced_before_the_fight():
    coming = ["killing-frost", *PLAIN]
    game = table(lucia=[], step="reveal", blood={"ines": 5}, next_cards=coming)
    assert (world(game).leader, world(game).waiting) == (TOMAS, [TOMAS, LUCIA])


def facing(vampires, returning):
    setup = table().setup
    state = bare_state(setup)
    state.world.vampires, state.world.returning = vampires, returning
    state.world.step, state.world.day, state.next_cards = "vampire", 2, list(PLAIN)
    return Game(setup, state)


def test_unbeaten_vampires_come_back_in_order_once_the_rest_are_gone():
    assert world(facing(["brute"], ["bat-swarm"])).fight.vampire == "brute"
    assert world(facing([], ["fledgling", "brute"])).fight.vampire == "fledgling"


def test_an_empty_vampire_deck_passes_quietly():
    game = facing([], [])
    assert events(game, ev.QuietNight) and (world(game).day, blood(game)) == (3, [20, 20])


@pytest.mark.parametrize("vampire", ["fledgling", "bat-swarm", "brute"])
def test_the_odds_of_a_fight_are_those_of_playing_out_every_roll(vampire):
    def start(dice):
        teams = {"ines": ["wood-axe"], "bruno": ["neighbour"]}
        return at(teams, step="vampire", day=12, next_cards=[vampire, *PLAIN], dice=dice)

    def wins(dice, answer):
        game = take(start(dice), "fight")
        while game.decision.kind == "frenzy":
            take(game, answer)
        return events(game, ev.FightDecided)[0].won

    rolls = list(product(range(1, 7), repeat=2))
    played = [Fraction(sum(wins(dice, how) for dice in rolls), 36) for how in ("pass", "frenzy")]
    game = start([])
    assert list(fight_odds(game.setup, game.view([]))) == played
    assert played[0] < played[1]


def test_the_odds_before_the_draw_average_over_the_deck_on_the_day_of_the_fight():
    game = table(["wood-axe"], ["stake"], day=11)
    each = [fight_odds(game.setup, world(game), vampire).plain for vampire in world(game).vampires]
    assert fight_odds(game.setup, world(game)).plain == sum(each) / len(each)
    night = fight("fledgling", [], ["wood-axe"], ["stake"], day=12)
    assert fight_odds(night.setup, world(night)) == fight_odds(game.setup, world(game), "fledgling")


def test_the_odds_of_fleeing():
    game = fight("fledgling", [], [], ["snowshoes"])
    assert flee_odds(game.setup, world(game), TOMAS) == (Fraction(3, 6), Fraction(5, 6))
    assert flee_odds(game.setup, world(game), INES) == (0, 0)
    assert flee_odds(game.setup, world(game), TOMAS, "stalker") == (0, 0)
