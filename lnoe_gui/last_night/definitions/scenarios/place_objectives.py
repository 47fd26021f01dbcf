"""Objectives at whichever place a scenario names. A token on the place says which it is."""

from functools import partial

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.definitions.scenarios.advanced_objectives import objective, wins
from lnoe_gui.last_night.definitions.scenarios.hunger_objectives import won_by_arson
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.rule import Rule, Rules, Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side, World
from lnoe_gui.last_night.model.table import Table

_MARKS = {
    side: Rule(
        f"{side}-mark",
        f"The {side.title()}' goal",
        "token",
        f"It marks the place that the {side.title()}' goal names.",
        side,
        marker=marker,
        house=True,
    )
    for side, marker in ((HEROES, "sun"), (ZOMBIES, "skull"))
}


def marked_zones(side: Side, world: World, board: Board) -> tuple[int, ...]:
    sites = (token.site for token in world.tokens if token.rule == _MARKS[side].id)
    return next((board.sites[site].zones for site in sites if site is not None), ())


def _inside(side: Side, world: World, board: Board, _rules: Rules) -> int:
    zones = marked_zones(side, world, board)
    return sum(figure.side == side and figure.zone in zones for figure in world.figures.values())


def _at_a_place(name: str, title: str, text: str, side: Side) -> Rule:
    rule = objective(name, title, text, side)
    rule.house = True

    @rule.trigger(hooks.SettingUp)
    def mark(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
        scenario = t.setup.scenario
        goal = scenario.hero_goal if side == HEROES else scenario.zombie_goal
        if site := scenario.site_of(goal, t.board):
            t.place_token(_MARKS[side], site=site.id)

    return rule


hold = _at_a_place("hold-place", "Heroes inside", "Have {heroes} in {place} at dawn.", HEROES)
hold.progress = partial(_inside, HEROES)
hold.counts_heroes = True
wins(hold, hooks.Dawn, "The sun is up, and the Heroes have held their ground.")

storm = _at_a_place(
    "storm-place", "Zombies inside", "Get {zombies} into {place}, or kill 4 Heroes.", ZOMBIES
)
storm.progress = partial(_inside, ZOMBIES)
wins(storm, hooks.Settled, "The dead pour in from every side: the place has fallen.")

burn = _at_a_place(
    "burn-place",
    "The fire",
    "Pour Gasoline on {zones} of {place}, then light it there with a Fire item.",
    HEROES,
)
burn.when = "by a Hero in the place with a Fire item, once it is soaked, instead of moving"
won_by_arson(
    burn,
    lambda t: list(marked_zones(HEROES, t.world, t.board)),
    "Set it alight",
    "It goes up like a torch, and lights the sky till dawn.",
)
