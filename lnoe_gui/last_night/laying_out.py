"""Choosing the sections of a game's board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

from lnoe_gui.board.doorways import joined_up
from lnoe_gui.board.layouts import dense_layout, ring_layout, standard_layout, two_section_layout
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.errors import InputError, look_up
from lnoe_gui.last_night.content import Expansion, Scenario, includes
from lnoe_gui.table.dice import Dice

Named = TypeVar("Named")
_ONLY_TERRAIN = {"standard": "town", "dense-forest": "forest", "two-sections": "town"}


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
    """The corners named, and others at random."""
    owned = {
        name: section
        for name, section in sections.items()
        if includes(scenario.expansion, expansion_for_section(section))
    }

    def pick(shape: str, *terrains: str) -> list[Section]:
        known = {n: s for n, s in owned.items() if s.shape == shape and s.terrain in terrains}
        return fill(f"{shape} section", [name for name in named if name in known], known, dice)

    _require_usable_corners(sections, layout, named)
    if layout == "two-sections":
        if len(named) > 2:
            raise InputError("The layout two-sections takes two corners at most.")
        # With no centre to walk through, most pairs would leave a Hero no way between them.
        return joined_up(two_section_layout(pick("corner", "town")[:2]))
    centres = ["town-center", "thicket", "airstrip"] if layout == "random-set" else ["town-center"]
    if layout == "dense-forest":
        centres = ["thicket"]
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


def _require_usable_corners(
    sections: Mapping[str, Section], layout: str, named: Sequence[str]
) -> None:
    corners = {name: section for name, section in sections.items() if section.shape == "corner"}
    only = _ONLY_TERRAIN.get(layout)
    for name in named:
        terrain = look_up("corner section", name, corners).terrain
        if only and terrain != only:
            raise InputError(
                f"The layout {layout} takes only {only} corners, and '{name}' is a {terrain} one."
            )


def fill(
    what: str, named: Sequence[str], known: Mapping[str, Named], dice: Dice, count: int = 4
) -> list[Named]:
    """Those named, then others at random, to make the count."""
    if len(named) > count or len(set(named)) < len(named):
        raise InputError(f"Name each {what} once, and {'four' if count == 4 else count} at most.")
    spare = dice.sample(sorted(set(known) - set(named)), count - len(named))
    return [look_up(what, name, known) for name in (*named, *spare)]
