"""Sections turned and put together: the zones, sites and walls of a whole board."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from lnoe_gui.board.grid import (
    cell_name,
    cells_beside,
    edge_joining,
    in_reading_order,
    outline,
    shape_cells,
    straight_runs,
    turn_cell,
    turn_point,
)
from lnoe_gui.board.section import Cell, Edge, Placement, Point, Shape
from lnoe_gui.errors import InputError
from lnoe_gui.words import with_the


class Zone(Struct, frozen=True):
    id: int
    """Zones are numbered by their first cells, in reading order. Saves depend on this."""
    name: str
    cells: tuple[Cell, ...]
    centre: tuple[float, float]
    building: int | None
    sites: tuple[int, ...]
    forest: bool


class Site(Struct, frozen=True):
    """A section's place, put on the board."""

    id: int
    """Sites are numbered by placement, then in their section's order."""
    kind: Literal["building", "area", "forest"]
    name: str
    cells: tuple[Cell, ...]
    zones: tuple[int, ...]
    numbers: tuple[int, ...]
    pick_up: str
    searchable: bool
    rule: str
    placement: int

    @property
    def is_one_zone_building(self) -> bool:
        return self.kind == "building" and len(self.zones) == 1

    @property
    def phrase(self) -> str:
        return with_the(self.name or self.kind)


class Wall(Struct, frozen=True):
    """One straight run of one building's wall, doors included, or of a wall in the open."""

    edges: tuple[Edge, ...]
    phrase: str


def place_cell(placement: Placement, cell: Cell) -> Cell:
    """A section's cell in board coordinates."""
    x, y = turn_cell(cell, placement.quarter_turns, placement.section.shape)
    return x + placement.origin[0], y + placement.origin[1]


def place_point(placement: Placement, point: Point) -> Point:
    """A section's cell corner in board coordinates."""
    x, y = turn_point(point, placement.quarter_turns, placement.section.shape)
    return x + placement.origin[0], y + placement.origin[1]


def _place_cells(placement: Placement, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return _turned(cells, placement.quarter_turns, placement.section.shape, placement.origin)


# A few sections in a few places make every board, so their geometry is worth remembering.
@lru_cache(maxsize=4096)
def _turned(cells: tuple[Cell, ...], turns: int, shape: Shape, origin: Cell) -> tuple[Cell, ...]:
    turned = (turn_cell(cell, turns, shape) for cell in cells)
    return in_reading_order((x + origin[0], y + origin[1]) for x, y in turned)


_outline = lru_cache(maxsize=1024)(outline)
_runs = lru_cache(maxsize=1024)(straight_runs)


@lru_cache(maxsize=1024)
def _name_and_centre(cells: tuple[Cell, ...]) -> tuple[str, tuple[float, float]]:
    across, down = (sum(part) / len(cells) + 0.5 for part in zip(*cells, strict=True))
    return cell_name(cells[0]), (across, down)


def _place_edges(placement: Placement, edges: Iterable[Edge]) -> list[Edge]:
    return [edge_joining(place_point(placement, a), place_point(placement, b)) for a, b in edges]


class Plan:
    """What lies where, in board coordinates."""

    def __init__(self, placements: tuple[Placement, ...]) -> None:
        self.placements = placements
        cell_groups = _cell_groups(placements)
        self.zone_at = {cell: zone for zone, cells in enumerate(cell_groups) for cell in cells}
        self.width = max(x for x, _ in self.zone_at) + 1
        self.height = max(y for _, y in self.zone_at) + 1
        self.sites = self._sites()
        self.zones = self._zones(cell_groups)
        self.one_zone_buildings = frozenset(
            site.zones[0] for site in self.sites if site.is_one_zone_building
        )
        """The zones that are whole buildings."""
        self.doors = frozenset(e for p in placements for e in _place_edges(p, p.section.doors))
        self.cliffs = frozenset(e for p in placements for e in _place_edges(p, p.section.cliffs))
        self.corner_walls = frozenset(
            place_point(p, point) for p in placements for point in p.section.corner_walls
        )
        self.wall_runs = self._wall_runs()
        self.runs_on: dict[Edge, list[int]] = {}
        """Indexes into `wall_runs`. An edge between two buildings is in a wall of each."""
        for index, wall in enumerate(self.wall_runs):
            for edge in wall.edges:
                self.runs_on.setdefault(edge, []).append(index)
        self.walls = frozenset(self.runs_on)
        self.pits = self._pits(extra=False)
        self.extra_pits = self._pits(extra=True)

    def _sites(self) -> tuple[Site, ...]:
        sites: list[Site] = []
        for index, placement in enumerate(self.placements):
            for place in placement.section.places:
                cells = _place_cells(placement, place.cells)
                sites.append(
                    Site(
                        id=len(sites),
                        kind=place.kind,
                        name=place.name,
                        cells=cells,
                        zones=tuple(sorted({self.zone_at[cell] for cell in cells})),
                        numbers=place.numbers,
                        pick_up=place.pick_up,
                        searchable=place.searchable,
                        rule=place.rule,
                        placement=index,
                    )
                )
        return tuple(sites)

    def _zones(self, cell_groups: list[tuple[Cell, ...]]) -> tuple[Zone, ...]:
        sites_in: list[list[Site]] = [[] for _ in cell_groups]
        for site in self.sites:
            for zone in site.zones:
                sites_in[zone].append(site)
        zones = []
        for zone, (cells, sites) in enumerate(zip(cell_groups, sites_in, strict=True)):
            name, centre = _name_and_centre(cells)
            kinds = {site.kind: site.id for site in reversed(sites)}
            ids = tuple([site.id for site in sites])
            zones.append(
                Zone(zone, name, cells, centre, kinds.get("building"), ids, "forest" in kinds)
            )
        return tuple(zones)

    def _wall_runs(self) -> tuple[Wall, ...]:
        buildings = [site for site in self.sites if site.kind == "building"]
        building_at = {cell: site.id for site in buildings for cell in site.cells}
        edges_by_owner: defaultdict[int | None, set[Edge]] = defaultdict(set)
        for site in buildings:
            edges_by_owner[site.id] = set(_outline(site.cells))
        for placement in self.placements:
            for edge in _place_edges(placement, placement.section.walls):
                one, other = cells_beside(edge)
                edges_by_owner[building_at.get(one, building_at.get(other))].add(edge)
        return tuple(
            Wall(run, "a wall" if owner is None else f"{self.sites[owner].phrase}'s wall")
            for owner, edges in edges_by_owner.items()
            for run in _runs(frozenset(edges))
        )

    def _pits(self, *, extra: bool) -> tuple[int, ...]:
        return tuple(
            self.zone_at[place_cell(placement, pit.cell)]
            for placement in self.placements
            for pit in placement.section.pits
            if pit.extra == extra
        )


def _cell_groups(placements: tuple[Placement, ...]) -> list[tuple[Cell, ...]]:
    """The cells of each zone, in the order of zone ids."""
    if not placements:
        raise InputError("A board needs at least one section.")
    group_at: dict[Cell, tuple[Cell, ...]] = {}
    for placement in placements:
        section = placement.section
        for cell in _place_cells(placement, shape_cells(section.shape)):
            if min(cell) < 0:
                raise InputError(f"Section '{section.id}' lies off the board's top or left.")
            if cell in group_at:
                raise InputError(f"Section '{section.id}' overlaps another at {cell_name(cell)}.")
            group_at[cell] = (cell,)
        for large_zone in section.large_zones:
            cells = _place_cells(placement, large_zone)
            group_at.update(dict.fromkeys(cells, cells))
    return list(dict.fromkeys(group_at[cell] for cell in in_reading_order(group_at)))
