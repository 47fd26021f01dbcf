"""Proves a player's scenario by playing it."""

from contextlib import suppress
from itertools import product

from lnoe_gui.ai.arena import play_out
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import Scenario
from lnoe_gui.user_content.last_night.library import DEALS_TRIED, Library, with_scenario


def play_through(scenario: Scenario, library: Library) -> int:
    """One game of random moves for each layout and mission. Returns how many there were."""
    library, games = with_scenario(library, scenario), 0
    for layout, goal in product(scenario.layouts, (scenario.hero_goal, *scenario.missions)):
        choices = {"scenario": scenario.id, "layout": layout, "mission": goal.objective}
        for seed in range(DEALS_TRIED):
            setup = None
            with suppress(InputError):
                setup = library.setup(seed=seed, **choices)
            if setup:
                play_out(Game(setup, recording=False), ["random"] * setup.players)
                games += 1
                break
    return games
