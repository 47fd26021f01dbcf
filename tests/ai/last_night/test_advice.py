import pytest

from lnoe_gui.ai.last_night.advice import horde_plan, placing_plan
from lnoe_gui.last_night.actions.zombie_movement import Hunger
from tests.ai.last_night.matches import decisions, new_game
from tests.last_night.example import example


def follow_horde_plan(game):
    decision, plan = game.decision, horde_plan(game)
    movers = [option.figure for option in plan]
    assert len(set(movers)) == len(movers) <= decision.amount
    figures, hunger = game.table.world.figures, Hunger(game.table)
    free = {option.figure for option in decision.options if option.kind == "move"}
    if decision.kind == "horde":
        assert {zombie for zombie in free if hunger.prey(figures[zombie].zone)} <= set(movers)
    for option in plan:
        assert option.kind == "move"
        game.answer(option.id)
    if decision.kind == "horde":
        assert game.decision.passing


def follow_placing_plan(game):
    amount, plan = game.decision.amount, placing_plan(game)
    assert len(plan) == amount
    for zone in plan:
        game.answer(next(option.id for option in game.decision.options if option.zone == zone))


@pytest.mark.parametrize(
    ("seed", "players", "scenario"),
    [
        *((seed, players, "die-zombies-die") for seed, players in [(1, 2), (2, 2), (3, 4), (4, 6)]),
        (6, 4, "lost-in-the-woods"),
    ],
)
def test_every_plan_can_be_answered_in_order_and_needs_no_secret(seed, players, scenario):
    game, kinds = new_game(seed, players, scenario=scenario), set()
    for decision, _ in decisions(game, "random"):
        kinds.add(decision.kind)
        if decision.kind == "spawn":
            follow_placing_plan(game.rebuilt(game.bookmark))
        elif decision.kind in ("horde", "zombie-surge"):
            follow_horde_plan(game.rebuilt(game.bookmark))
        else:
            assert horde_plan(game) == placing_plan(game) == []
            continue
        twin = game.fork(9)
        twin.table.world.seats[decision.seat].hand.clear()
        assert (horde_plan(twin), placing_plan(twin)) == (horde_plan(game), placing_plan(game))
    assert {"spawn", "horde"} <= kinds


def test_a_surge_moves_no_more_zombies_than_it_may():
    table = example("draw", zombies=["A1", "L1", "A12", "L12"], zombie_hand=["relentless-advance"])
    table.play("relentless-advance", roll=[2]).carry_on()
    assert len(horde_plan(table.game)) == 2
    follow_horde_plan(table.game)


def test_the_horde_closes_in():
    table = example("zombie-move", {"becky": "B4"}, zombies=["B9", "J4"]).carry_on()
    ranges = table.game.board.zombie_distance[table.hero().zone]
    plan = horde_plan(table.game)
    assert len(plan) == 2
    for move in plan:
        assert ranges[move.zone] == ranges[table.world.figures[move.figure].zone] - 1


def test_the_first_zombie_rises_at_the_pit_nearest_a_hero():
    table = example("spawn", {"becky": "K11"}, dice=[1])
    assert placing_plan(table.game) == [table.game.board.zone_named("L12")]
