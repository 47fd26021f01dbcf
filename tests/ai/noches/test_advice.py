"""Advice does not starve, and says nothing untrue. The real rules are the judge."""

from random import Random

import pytest

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.feeding import feeding_cost, feedings_after
from lnoe_gui.noches.game import Game, decode_state
from lnoe_gui.noches.position import position
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.noches.strength import with_ability
from lnoe_gui.teaching.noches.coach import TIPS, tips_for_decision
from lnoe_gui.teaching.noches.hints import hint_for
from tests.noches.example import events, world

TRIO = {"ines": ["neighbour", "neighbour"]}
TABLES = [("solitaire", 1), ("harder", 1), ("standard", 2), ("standard", 4)]
NOT_SURE = ("rearrange", "explore")


def test_two_rests_are_hinted_where_two_torches_would_starve():
    game = position(TRIO, day=13, blood={"ines": 3}, line=["torch", "torch", "kitchen-knife"])
    for _ in range(2):
        advice = hint_for(turn_for(game))
        assert advice.option == "rest"
        game.answer(advice.option)
    assert game.decision.kind == "feed"


def test_blood_is_kept_for_a_feeding_that_follows_the_fight():
    game = position(TRIO, day=19, blood={"ines": 3}, line=["torch", "torch"])
    for _ in range(2):
        game.answer(hint_for(turn_for(game)).option)
    best_reward = max(card.reward for card in game.setup.of_kind("vampire"))
    spent = [e for e in events(game, ev.BloodChanged) if e.cause in ("cost", "rest")]
    assert spent[-1].total + best_reward > 6


def test_with_no_other_hope_the_hint_explores_for_food():
    game = position(TRIO, day=13, blood={"ines": 1}, line=["shop", "torch", "miner"])
    game.answer(hint_for(turn_for(game)).option)
    game.answer(hint_for(turn_for(game)).option)
    assert world(game).explored == ["shop"]


@pytest.mark.parametrize("day", [5, 13, 19, 27])
@pytest.mark.parametrize("blood", [2, 8, 14, 30])
def test_food_for_a_feeding_of_six_is_hinted_before_a_rest(day, blood):
    game = position(TRIO, day=day, blood={"ines": blood}, line=["tinned-food"])
    picks = []
    for _ in range(2):
        picks.append(game.decision.option(hint_for(turn_for(game)).option))
        game.answer(picks[-1].id)
    assert "tinned-food" in [option.card for option in picks]


@pytest.mark.parametrize("mission", ["full-larder", "slayer"])
@pytest.mark.parametrize("blood", [4, 5, 6, 7])
def test_food_that_leaves_more_blood_than_a_rest_is_hinted_whatever_it_scores(mission, blood):
    teams = {"ines": ["neighbour"], "tomas": []}
    given = {"blood": {"ines": blood}, "missions": {"ines": mission}}
    assert (
        hint_for(turn_for(position(teams, day=27, line=["tinned-food"], **given))).option == "buy:0"
    )


def random_positions(seeds):
    """Random play dies young, so the computer makes most of the moves that lead to them."""
    for seed in seeds:
        mode, players = TABLES[seed % len(TABLES)]
        game, chance = Game(make_setup(seed=seed, mode=mode, players=players)), Random(seed)
        while game.decision:
            yield game
            level = "random" if chance.random() < 0.3 else "easy"
            game.answer(player_for(level).choose(turn_for(game)))


def can_eat(game, option, seat):
    """Whether some way on from this option, while the rivals rest, feeds the seat."""
    twin = Game(game.setup, decode_state(game.bookmark.checkpoint))
    for answer in (*game.bookmark.answers, option.id):
        twin.answer(answer)
    decision = twin.decision
    for event in twin.events:
        if isinstance(event, ev.Fed | ev.Died) and event.seat == seat:
            return isinstance(event, ev.Fed)
    if decision is None:
        return False
    ways = [o for o in decision.options if o.kind not in NOT_SURE]
    if decision.seat != seat:
        ways = ways[-1:]
    return any(can_eat(twin, way, seat) for way in ways)


def eves(seeds):
    """Positions from which nothing but choices lead to a feeding."""
    for game in random_positions(seeds):
        now, kind = world(game), game.decision.kind
        is_eve = now.step == "search" and now.day + 1 in game.setup.house.feeding_days
        if (is_eve or (kind == "feed" and now.step == "dusk")) and kind != "rearrange":
            yield game


def test_no_level_above_easy_starves_when_an_option_would_feed_it(seeds=range(32)):
    pitfalls = 0
    for game in eves(seeds):
        seat = game.decision.seat
        if world(game).teams[seat].blood > 12:
            continue
        options = [o for o in game.decision.options if o.kind not in NOT_SURE]
        fed = {o.id: can_eat(game, o, seat) for o in options}
        if any(fed.values()) and not all(fed.values()):
            pitfalls += 1
            for pick in (
                player_for("normal").choose(turn_for(game)),
                hint_for(turn_for(game)).option,
            ):
                assert fed.get(pick, True), (game.setup.seed, game.number, pick)
    assert pitfalls > 10


def test_no_reason_is_untrue_of_its_position(seeds=range(8)):
    """`normal` words its reasons as `hard` does, and is quick enough to ask everywhere."""
    cited = 0
    for game in random_positions(seeds):
        now, decision = world(game), game.decision
        adviser = player_for("normal" if game.number % 25 else "hard")
        team, reason = now.teams[decision.seat], adviser.advise(turn_for(game)).reason
        kinds = {option.kind for option in decision.options}
        if "feeding day" in reason:
            cited += 1
            meals = len(with_ability(game.setup, team, "meal"))
            assert feeding_cost(game.setup, team) and feedings_after(game.setup, now.day)[meals:]
        if "less than a Life" in reason:
            assert "life" in kinds
        if "cannot pay" in reason:
            assert "feed" not in kinds
        if "Spend any" in reason or "on offer" in reason:
            assert kinds & {"buy", "rescue", "revolt"}
    assert cited


def test_a_feeding_that_costs_nothing_is_no_reason():
    team = {"marta": ["cook"], "ines": []}
    for blood in range(2, 25, 5):
        for line in (["tinned-food"], ["camp-stove"], ["sun-lamp", "suitor"]):
            game = position(team, day=13, blood={"marta": blood}, line=line)
            assert "feed" not in hint_for(turn_for(game)).reason


def test_the_solitaire_coach_warns_against_sacrificing_a_companion():
    game = position(TRIO, step="reveal", next_cards=["killing-frost"])
    (tip,) = tips_for_decision(game.decision, world(game), game.setup)
    assert tip.id == TIPS["life-alone"].id
    assert hint_for(turn_for(game)).option == "life"
