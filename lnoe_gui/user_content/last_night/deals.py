"""The choices that make a set-up, worked back from the set-up itself."""

from contextlib import suppress
from itertools import product

from msgspec import Struct
from msgspec.structs import asdict, replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import Scenario, split_rule
from lnoe_gui.last_night.setup.own_cards import choosable
from lnoe_gui.last_night.setup.rule_mix import (
    Mix,
    addable_rules,
    champions_added,
    entries_of,
    printed_rules,
)
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.user_content.last_night.library import Library


class Deal(Struct, frozen=True):
    """What `make_setup` takes."""

    players: int
    expansion: str
    layout: str
    seed: int
    scenario: str
    mission: str | None = None
    rules: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    corners: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    def setup(self, library: Library) -> Setup:
        return library.setup(**asdict(self))


def rules_added(printed: Scenario, played: Scenario) -> Mix:
    """Those that were chosen: not the scenario's, nor any that another rule brings."""
    built_in, rules = printed_rules(printed, played.expansion), dict(map(split_rule, played.rules))
    if paid := champions_added(built_in, rules).cards:
        rules["starting-cards"] = rules.get("starting-cards", 0) - paid
    amounts = {name: rule.amounts for name, rule in addable_rules().items()}
    return {n: x for n, x in rules.items() if x != built_in.get(n) and x in amounts.get(n, ())}


def deal_of(setup: Setup, library: Library) -> Deal | None:
    """It names no more than it must. None if this library cannot make the very same set-up."""
    played = setup.scenario
    if played.id not in library.sheets.scenarios:
        return None
    least = Deal(
        setup.players,
        played.expansion,
        setup.layout,
        setup.seed,
        played.id,
        rules=entries_of(rules_added(library.sheets.scenarios[played.id], played)),
        cards=tuple(rule.id for rule in choosable(library.sheets) if rule.id in setup.rules),
    )
    for corners, heroes, mission in product(
        ((), tuple(placement.section.id for placement in setup.placements)),
        ((), tuple(sheet.id for sheet in setup.heroes)),
        (None, played.hero_goal.objective),
    ):
        deal = replace(least, corners=corners, heroes=heroes, mission=mission)
        with suppress(InputError):
            if deal.setup(library) == setup:
                return deal
    return None
