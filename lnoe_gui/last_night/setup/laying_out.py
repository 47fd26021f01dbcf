"""Choosing the sections of a game's board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from lnoe_gui.board.doorways import joined_up
from lnoe_gui.board.layouts import dense_layout, ring_layout, standard_layout, two_section_layout
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError, look_up
from lnoe_gui.last_night.model.content import Expansion, Scenario, includes
from lnoe_gui.words import listed

Named = TypeVar("Named")
_ONLY_TERRAIN = {"standard": "town", "dense-forest": "forest", "two-sections": "town"}
_SHAPES = {
    "ring-of-forests": ("corner", "centre", "side"),
    "dense-forest": ("corner", "centre", "side"),
    "two-sections": ("corner",),
}


def expansion_for_layout(layout: str) -> Expansion:
    return "basic" if _ONLY_TERRAIN.get(layout) == "town" else "forest"


def expansion_for_section(section: Section) -> Expansion:
    """Forest sections come with the layouts that take them."""
    return "hunger" if section.set == "growing-hunger" else "basic"


def lay_out(
    sections: Mapping[str, Section],
    scenario: Scenario,
    layout: str,
    named: Sequence[str],
    dice: Dice,
) -> tuple[Placement, ...]:
    """The sections named, and others at random."""
    owned = {
        name: section
        for name, section in sections.items()
        if includes(scenario.expansion, expansion_for_section(section))
    }

    def pick(shape: str, *terrains: str) -> list[Section]:
        known = {n: s for n, s in owned.items() if s.shape == shape and s.terrain in terrains}
        if shape == "side":
            known |= {name: sections[name] for name in named if sections[name].shape == shape}
        return fill(f"{shape} section", [name for name in named if name in known], known, dice)

    chosen = [look_up("section", name, sections) for name in named]
    if refusal := why_not_on(scenario, layout, chosen):
        raise InputError(refusal)
    if layout == "two-sections":
        # With no centre to walk through, most pairs would leave a Hero no way between them.
        return joined_up(two_section_layout(pick("corner", "town")[:2]))
    centres = ["town-center", "thicket", "airstrip"] if layout == "random-set" else ["town-center"]
    if layout == "dense-forest":
        centres = ["thicket"]
    centres = [section.id for section in chosen if section.shape == "centre"] or centres
    name = scenario.centre or (centres[0] if len(centres) == 1 else dice.sample(centres, 1)[0])
    centre = look_up("section", name, sections)
    if layout == "standard":
        return standard_layout(centre, pick("corner", "town"))
    if layout == "random-set":
        return standard_layout(centre, pick("corner", "town", "forest"))
    forest, sides = pick("corner", "forest"), pick("side", "forest")
    if layout == "dense-forest":
        return dense_layout(centre, forest, sides)
    return ring_layout(centre, pick("corner", "town"), forest, sides)


def why_not_on(scenario: Scenario, layout: str, named: Sequence[Section]) -> str | None:
    """Why these sections cannot all be on the board."""
    only = _ONLY_TERRAIN.get(layout)
    for section in named:
        if section.shape == "corner" and only and section.terrain != only:
            return (
                f"The layout {layout} takes only {only} corners, "
                f"and '{section.id}' is a {section.terrain} one."
            )
        if section.shape not in _SHAPES.get(layout, ("corner", "centre")):
            return f"The layout {layout} has no place for a {section.shape} such as '{section.id}'."
        if section.shape == "centre" and scenario.centre not in ("", section.id):
            return f"{scenario.title} has its own centre, so it cannot have '{section.id}'."
    if sum(section.shape == "centre" for section in named) > 1:
        return "A board has only one centre."
    if layout == "two-sections" and len(named) > 2:
        return "The layout two-sections takes two corners at most."
    is_ring = layout == "ring-of-forests"
    kinds = Counter((s.shape, is_ring and s.shape == "corner" and s.terrain) for s in named)
    for (shape, _terrain), count in kinds.items():
        if count > 4:
            needs = f" {scenario.title} needs {listed(scenario.with_sections)}."
            advice = f"Name each {shape} section once, and four at most."
            return advice + needs * bool(scenario.with_sections)
    return None


def layout_for(scenario: Scenario, named: Sequence[Section], wanted: str = "") -> str:
    """The layout wanted, or else the scenario's first that has a place for these sections."""
    layouts = sorted(scenario.layouts, key=lambda layout: layout != wanted)
    return next((each for each in layouts if not why_not_on(scenario, each, named)), layouts[0])


def fill(
    what: str, named: Sequence[str], known: Mapping[str, Named], dice: Dice, count: int = 4
) -> list[Named]:
    """Those named, then others at random, to make the count."""
    if len(named) > count or len(set(named)) < len(named):
        raise InputError(f"Name each {what} once, and {'four' if count == 4 else count} at most.")
    spare = dice.sample(sorted(set(known) - set(named)), count - len(named))
    return [look_up(what, name, known) for name in (*named, *spare)]
