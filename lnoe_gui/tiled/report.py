"""How the rules read a section: in figures, in words and as a picture."""

import os
from pathlib import Path
from typing import TypedDict

from lnoe_gui.board.plan import Plan, Site
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.words import commas, counted


class Facts(TypedDict):
    shape: str
    zones: int
    forest_zones: int
    buildings: dict[str, int]
    doors: int
    cliff_edges: int
    pits: int
    extra_pits: int


def facts(section: Section) -> Facts:
    """What `check-map --json` prints. The implied doors of one-zone buildings are not counted."""
    plan = _alone(section)
    return Facts(
        shape=section.shape,
        zones=len(plan.zones),
        forest_zones=sum(zone.forest for zone in plan.zones),
        buildings={site.name: len(site.zones) for site in plan.sites if site.kind == "building"},
        doors=len(plan.doors),
        cliff_edges=len(plan.cliffs),
        pits=len(plan.pits),
        extra_pits=len(plan.extra_pits),
    )


def summarise(section: Section) -> str:
    """A few lines for a map maker to check against what they meant."""
    plan = _alone(section)
    back = f", backed by {section.back}" if section.back else ""
    forest = sum(zone.forest for zone in plan.zones)
    counts = (
        (len(plan.doors), "door"),
        (len(section.walls), "extra wall edge"),
        (len(plan.corner_walls), "corner wall"),
        (len(plan.cliffs), "cliff edge"),
    )
    lines = [
        f"{section.title} ({section.id}): a {section.terrain} {section.shape} "
        f"of the {section.set} set{back}",
        f"{counted(len(plan.zones), 'zone')} ({len(section.large_zones)} large, {forest} forest)"
        + "".join(f", {counted(count, noun)}" for count, noun in counts if count),
        *(
            f"{site.kind.capitalize()}{site.name and ' '}{site.name}: "
            f"{counted(len(site.zones), 'zone')} from {plan.zones[site.zones[0]].name}"
            + "".join(f"; {note}" for note in _notes(site))
            for site in plan.sites
        ),
        *(
            f"{colour} pits: {commas(plan.zones[zone].name for zone in zones)}"
            for colour, zones in (("Red", plan.pits), ("Yellow", plan.extra_pits))
            if zones
        ),
    ]
    return "\n".join(lines)


def draw_reading(section: Section, out_png: Path | str) -> None:
    """Save a diagram of the zones, walls, doors, pits, names and numbers. Needs no display."""
    # Imported late, and without its greeting, so that reports in words stay quick and clean.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from lnoe_gui.tiled.diagram import Diagram

    plan = _alone(section)
    Diagram(plan, section.title, [_notes(site) for site in plan.sites]).save(Path(out_png))


def _alone(section: Section) -> Plan:
    return Plan((Placement(section, (0, 0)),))


def _notes(site: Site) -> list[str]:
    notes = (
        site.numbers and f"rolled on {commas(site.numbers)}",
        site.pick_up and f"Pick Up {site.pick_up}",
        not site.searchable and "no Search",
        site.is_one_zone_building and "doors all round",
        site.rule and f"rule {site.rule}",
    )
    return [note for note in notes if note]
