"""The positions that sketched games start from: each mission's first Hero Turn, as really dealt."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.plots import plot_of
from lnoe_gui.ai.last_night.planning.position import Position, position_of
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import Goal, shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.setup.setup import Setup, make_setup
from lnoe_gui.tiled.library import shipped_sections
from tools.ladder.games import missions

Mission = tuple[str, str]
_REFUGE = ("defend-the-manor-house", "hold-place")
"""No shipped scenario has this objective, so it borrows a board."""


class Start(NamedTuple):
    model: Model
    position: Position


def setup_of(mission: Mission, seed: int) -> Setup:
    scenario, objective = mission
    if mission != _REFUGE:
        return make_setup(shipped_sections(), seed=seed, scenario=scenario, mission=objective)
    setup = make_setup(shipped_sections(), seed=seed, scenario=scenario)
    goals = {"hero_goal": Goal(objective, 2, "Manor"), "zombie_goal": Goal("kill-heroes", 4)}
    return replace(setup, scenario=replace(setup.scenario, turns=12, **goals))


def missions_by_net() -> dict[str, list[Mission]]:
    nets = defaultdict(list)
    for scenario, objective in (*missions(), _REFUGE):
        shipped = replace(shipped_scenarios()[scenario], hero_goal=Goal(objective))
        nets[plot_of(shipped).net].append((scenario, objective))
    return nets


def opened(setup: Setup) -> Game:
    game = Game(setup, recording=False)
    while game.decision and not (game.table.world.round and game.table.world.side == HEROES):
        game.answer(player_for("normal").choose(turn_for(game)))
    return game


def start_of(game: Game) -> Start:
    model = Model(game.setup)
    return Start(model, position_of(game.table, model, HEROES))


def varied(position: Position, turns: int) -> Position:
    """With a longer or shorter night, as players' own scenarios have."""
    return [max(2, position[at.SUN] + turns), *position[1:]]
