"""The board that is left when buildings are destroyed."""

from msgspec.structs import replace

from lnoe_gui.board.grid import edges_of, outline
from lnoe_gui.board.section import Placement, Section


def without_buildings(
    placements: tuple[Placement, ...], sites: frozenset[int]
) -> tuple[Placement, ...]:
    """Each of these sites becomes open ground. Zone and site ids stay as they were."""
    if not sites:
        return placements
    changed, first = [], 0
    for placement in placements:
        section = placement.section
        for index in range(len(section.places)):
            if first + index in sites:
                section = _levelled(section, index)
        first += len(section.places)
        changed.append(replace(placement, section=section))
    return tuple(changed)


def _levelled(section: Section, index: int) -> Section:
    ruin = replace(section.places[index], kind="area", numbers=(), pick_up="", searchable=False)
    places = (*section.places[:index], ruin, *section.places[index + 1 :])
    neighbours = {e for place in places if place.kind == "building" for e in outline(place.cells)}
    fallen = {edge for cell in ruin.cells for edge in edges_of(cell)} - neighbours
    points = {point for edge in fallen for point in edge}
    return replace(
        section,
        places=places,
        walls=tuple(edge for edge in section.walls if edge not in fallen),
        doors=tuple(edge for edge in section.doors if edge not in fallen),
        corner_walls=tuple(point for point in section.corner_walls if point not in points),
        pits=tuple(pit for pit in section.pits if pit.cell not in ruin.cells),
    )
