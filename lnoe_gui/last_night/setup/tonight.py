"""Tonight's deal: a scenario, a board and a twist, from the date and what ships."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import product

from lnoe_gui.board.section import Section
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import Scenario, least_with, shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.setup.rule_mix import (
    addable_rules,
    entries_of,
    expansion_for_rule,
    printed_rules,
)
from lnoe_gui.last_night.setup.setup import HERO_COUNT, Setup, make_setup

_ROTA, _DEAL = 20, 21
"""Streams of chance."""


def tonights_deal(sections: Mapping[str, Section], day: date) -> Setup:
    """The twist is a special rule for each side, within a dot of each other."""
    scenario, dice = _scenario_of(day), Dice.seeded(day.toordinal(), _DEAL)
    seed = dice.below(10**9)
    twists = [
        entries_of(dict((ours, theirs)))
        for ours, theirs in product(_rated(scenario, HEROES), _rated(scenario, ZOMBIES))
        if abs(_dots(*ours) - _dots(*theirs)) <= 1
    ]
    dice.shuffle(twists)
    for twist in twists:
        # Its rules may clash with the scenario's, or need a larger board.
        with suppress(InputError):
            return make_setup(sections, seed=seed, scenario=scenario.id, rules=twist)
    return make_setup(sections, seed=seed, scenario=scenario.id)


def _scenario_of(day: date) -> Scenario:
    """Each has one night before any has another."""
    full = [scenario for scenario in shipped_scenarios().values() if scenario.heroes == HERO_COUNT]
    lap, place = divmod(day.toordinal(), len(full))
    return Dice.seeded(lap, _ROTA).sample(full, len(full))[place]


def _dots(name: str, amount: int) -> float:
    return addable_rules()[name].dots(amount)


def _rated(scenario: Scenario, side: Side) -> list[tuple[str, int]]:
    """The rules that would help a side, and bring no champions, whose cards would tilt it back."""
    built_in = printed_rules(scenario, least_with(scenario.expansion, "advanced"))
    return [
        (name, amount)
        for name, rule in addable_rules().items()
        if rule.side == side and name not in built_in and expansion_for_rule(name) == "advanced"
        for amount in rule.amounts
        if rule.dots(amount)
    ]
