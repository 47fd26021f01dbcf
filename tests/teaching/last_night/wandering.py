"""Random positions: the decisions of seeded random games, in every scenario and expansion."""

from random import Random

from lnoe_gui.last_night.model.content import shipped_scenarios
from tools.last_night.soak import Trial, new_game
from tools.last_night.soak_secrets import random_answer


def trials():
    """Each scenario, with its layouts and the rules that can be added taken in turn."""
    return [
        Trial(seed, scenario.id, scenario.layouts[seed % len(scenario.layouts)], extras=True)
        for seed, scenario in enumerate(shipped_scenarios().values(), 1)
    ]


def wander(trial, most=500):
    """The same game again and again, at each decision."""
    game, chance = new_game(trial), Random(trial.seed)
    for _ in range(most):
        if game.decision is None:
            return
        yield game
        game.answer(random_answer(game.decision, chance))


def played_at_random(scenario, seed):
    """To its end, with some of the rules that can be added."""
    trial = Trial(seed, scenario, shipped_scenarios()[scenario].layouts[0], extras=True)
    *_, game = wander(trial, most=100_000)
    return game
