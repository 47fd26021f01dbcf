"""What `lnoe list` shows of Last Night on Earth."""

from lnoe_gui.cli.game_commands import Installed
from lnoe_gui.last_night.model.catalogue import rule_ids
from lnoe_gui.last_night.model.content import EXPANSIONS, LAYOUTS, UNLIMITED
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.user_content.last_night.library import installed


def list_installed() -> Installed:
    library = installed()
    sheets, scenarios = library.sheets, library.sheets.scenarios
    rules = sheets.rules
    amounts = {
        name: ["unlimited" if x == UNLIMITED else str(x) for x in rule.amounts if x]
        for name, rule in sorted(rules.items())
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
        "campaigns": list(library.campaigns),
        "missions": list(missions),
        "heroes": list(sheets.heroes),
        "champions": list(sheets.champions),
        "red_figures": list(sheets.red_figures),
        "sections": list(library.sections),
        "layouts": list(LAYOUTS),
        "rules": list(amounts),
        "scenario_rules": [
            name for name in rule_ids("special") if name not in (*amounts, "veterans")
        ],
        "objectives": rule_ids("objective"),
        "abilities": [name for name in rule_ids("ability", rules) if rules[name].side == HEROES],
        "cards": sorted(rule.id for rule in rules.values() if rule.is_card),
    }
    shown = {
        "missions": [f"{mission} ({scenario})" for mission, scenario in missions.items()],
        "rules": [f"{name}={'|'.join(xs)}" if xs else name for name, xs in amounts.items()],
    }
    details = {
        "rule_amounts": amounts,
        "scenario_layouts": {name: scenario.layouts for name, scenario in scenarios.items()},
    }
    return Installed(ids, shown, details)
