"""`lnoe list`: the ids of what is installed."""

from argparse import Namespace

from lnoe_gui.ai.levels import LEVELS
from lnoe_gui.cli.output import report
from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.content import (
    EXPANSIONS,
    LAYOUTS,
    UNLIMITED,
    shipped_champions,
    shipped_heroes,
    shipped_red_figures,
    shipped_scenarios,
)
from lnoe_gui.noches.setup import MODES
from lnoe_gui.storage.formats import FORMATS
from lnoe_gui.teaching.lessons.format import shipped_lessons
from lnoe_gui.tiled.library import shipped_sections


def run(arguments: Namespace) -> None:
    scenarios = shipped_scenarios()
    amounts = {
        name: ["unlimited" if x == UNLIMITED else str(x) for x in rule.amounts if x]
        for name, rule in sorted(all_rules().items())
        if rule.amounts
    }
    missions = {
        goal.objective: scenario.id
        for scenario in scenarios.values()
        if scenario.missions
        for goal in (scenario.hero_goal, *scenario.missions)
    }
    ids: dict[str, list[str]] = {
        "expansions": list(EXPANSIONS),
        "scenarios": list(scenarios),
        "missions": list(missions),
        "heroes": list(shipped_heroes()),
        "champions": list(shipped_champions()),
        "red_figures": list(shipped_red_figures()),
        "sections": list(shipped_sections()),
        "layouts": list(LAYOUTS),
        "rules": list(amounts),
        "lessons": list(shipped_lessons()),
        "levels": list(LEVELS),
        "games": list(FORMATS),
        "modes": list(MODES),
    }
    shown = ids | {
        "missions": [f"{mission} ({scenario})" for mission, scenario in missions.items()],
        "rules": [f"{name}={'|'.join(xs)}" if xs else name for name, xs in amounts.items()],
    }
    details = {
        "rule_amounts": amounts,
        "scenario_layouts": {name: scenario.layouts for name, scenario in scenarios.items()},
    }
    lines = [f"{kind}: {', '.join(of) or 'none in this version'}" for kind, of in shown.items()]
    report(arguments, {**ids, **details}, "\n".join(lines))
