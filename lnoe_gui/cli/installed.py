"""`lnoe list`: the ids of what is installed."""

from argparse import Namespace

from lnoe_gui.ai.levels import LEVELS
from lnoe_gui.cli.output import report
from lnoe_gui.last_night.catalogue import rule_ids
from lnoe_gui.last_night.content import shipped_heroes, shipped_scenarios
from lnoe_gui.last_night.setup import LAYOUTS
from lnoe_gui.tiled.library import shipped_sections


def run(arguments: Namespace) -> None:
    ids: dict[str, list[str]] = {
        "scenarios": list(shipped_scenarios()),
        "heroes": list(shipped_heroes()),
        "sections": list(shipped_sections()),
        "layouts": list(LAYOUTS),
        "rules": rule_ids("special"),
        "lessons": [],
        "levels": list(LEVELS),
    }
    lines = [f"{kind}: {', '.join(names) or 'none in this version'}" for kind, names in ids.items()]
    report(arguments, ids, "\n".join(lines))
