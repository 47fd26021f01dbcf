"""Objectives at a place that the scenario names. B5 is in the Church."""

import pytest
from msgspec.structs import replace

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.position import position
from tests.last_night.example import Example, setup_for

HOLD, BURN = Goal("hold-place", 1, "Church"), Goal("burn-place", 1, "Church")
STORM = Goal("storm-place", 2, "Church")


def with_goals(hero_goal, zombie_goal=STORM):
    setup = setup_for(("becky",), expansion="advanced")
    goals = {"hero_goal": hero_goal, "zombie_goal": zombie_goal}
    scenario = replace(setup.scenario, turns=5, with_sections=("church-corner",), **goals)
    return replace(setup, scenario=scenario)


def at_the_church(goal, becky, tokens=(), step="ranged", **rest):
    marks = [("heroes-mark", "Church"), ("zombies-mark", "Church"), *tokens]
    game = position(with_goals(goal), heroes={"becky": becky}, tokens=marks, step=step, **rest)
    return Example(game)


def test_the_heroes_mark_and_the_zombies_mark_are_put_on_their_places():
    setup = with_goals(HOLD, replace(STORM, place="Barn"))
    scenario = replace(setup.scenario, with_sections=("church-corner", "farm-corner"))
    game = Game(replace(setup, scenario=scenario))
    while not game.table.world.round:
        game.answer(game.decision.options[0].id)
    marks = {token.rule: game.board.sites[token.site].name for token in game.table.world.tokens}
    assert marks == {"heroes-mark": "Church", "zombies-mark": "Barn"}


@pytest.mark.parametrize(("becky", "winner"), [("B5", HEROES), ("F6", ZOMBIES)])
def test_hold_place_is_won_by_those_inside_at_dawn(becky, winner):
    game = at_the_church(HOLD, becky, turn=5)
    while game.asked:
        game.do("pass")
    assert game.world.winner == winner


@pytest.mark.parametrize(("second", "winner"), [("B5", ZOMBIES), ("F6", None)])
def test_storm_place_is_won_by_enough_zombies_inside(second, winner):
    game = at_the_church(HOLD, "K11", step="hero-move", zombies=["B5", second])
    assert game.world.winner == winner


def test_burn_place_is_lit_from_inside_once_it_is_soaked():
    given = {"items": {"becky": ["lighter"]}, "step": "hero-move"}
    assert not at_the_church(BURN, "B5", **given).offers("burn-place")
    assert not at_the_church(BURN, "F6", [("soaked", "B5")], **given).offers("burn-place")
    game = at_the_church(BURN, "B5", [("soaked", "B5")], **given)
    game.use("burn-place")
    assert game.world.winner == HEROES
