"""Moving a town's pits into its buildings."""

from math import dist

from msgspec.structs import replace

from lnoe_gui.board.section import Pit, Placement, Section


def with_pits_indoors(placements: tuple[Placement, ...]) -> tuple[Placement, ...]:
    """Each pit of a town section goes to the nearest cell of one of that section's buildings."""
    return tuple(replace(p, section=_moved_in(p.section)) for p in placements)


def _moved_in(section: Section) -> Section:
    floor = sorted(cell for p in section.places if p.kind == "building" for cell in p.cells)

    def moved(pit: Pit) -> Pit:
        return replace(pit, cell=min(floor, key=lambda cell: dist(cell, pit.cell)))

    is_a_town = floor and section.terrain == "town"
    return replace(section, pits=tuple(map(moved, section.pits))) if is_a_town else section
