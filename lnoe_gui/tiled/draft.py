"""A section's rules objects, gathered one at a time and then checked against each other."""

from collections.abc import Iterable
from itertools import combinations
from typing import Literal

from msgspec.structs import replace

from lnoe_gui.board.grid import cell_name, cells_beside, in_reading_order, outline
from lnoe_gui.board.section import Cell, Edge, Pit, Place, Point, Section
from lnoe_gui.tiled.properties import Properties, one_line
from lnoe_gui.tiled.shapes import Drawing

RULES_TYPES = ("zone", "building", "area", "forest", "wall", "door", "cliff", "corner_wall", "pit")


class Draft:
    def __init__(self, warnings: list[str]) -> None:
        self._warnings = warnings
        self._zone_at: dict[Cell, tuple[Cell, ...]] = {}
        self._zone_labels: dict[Cell, str] = {}
        self._places: list[tuple[Drawing, Place]] = []
        self._lines: dict[str, dict[Edge, Drawing]] = {"wall": {}, "door": {}, "cliff": {}}
        self._corner_walls: set[Point] = set()
        self._pits: list[tuple[Drawing, bool]] = []

    def add(self, kind: str, name: str, drawing: Drawing, properties: Properties) -> None:
        match kind:
            case "zone":
                self._add_zone(drawing)
            case "building" | "area" | "forest":
                self._add_place(_place(kind, name, drawing, properties), drawing)
            case "corner_wall":
                self._corner_walls.add(drawing.corner())
            case "pit":
                self._pits.append((drawing, properties.flag("extra", default=False)))
            case _:
                edges = drawing.edges(may_enclose=kind != "door")
                self._lines[kind].update(dict.fromkeys(sorted(edges), drawing))

    def finish(self, blank: Section) -> Section:
        """The section, in an order that does not depend on the order of drawing."""
        for drawing, place in self._places:
            self._check_place(drawing, place)
        self._check_lines()
        places = sorted(
            (place for _, place in self._places),
            key=lambda place: (place.kind != "building", place.cells[0][::-1], place.name),
        )
        zones = (self._zone_at[cell] for cell in in_reading_order(self._zone_at))
        return replace(
            blank,
            large_zones=tuple(dict.fromkeys(zone for zone in zones if len(zone) > 1)),
            places=tuple(places),
            walls=tuple(sorted(self._lines["wall"])),
            doors=tuple(sorted(self._lines["door"])),
            cliffs=tuple(sorted(self._lines["cliff"])),
            corner_walls=tuple(sorted(self._corner_walls)),
            pits=self._placed_pits(),
        )

    def _zones(self, cells: Iterable[Cell]) -> set[tuple[Cell, ...]]:
        return {self._zone_at.get(cell, (cell,)) for cell in cells}

    def _add_zone(self, drawing: Drawing) -> None:
        cells = _one_piece(drawing)
        for cell in cells:
            if cell in self._zone_at:
                raise drawing.error(
                    f"overlaps {self._zone_labels[cell]} at {cell_name(cell)}. Move or delete one."
                )
            self._zone_at[cell], self._zone_labels[cell] = cells, drawing.label

    def _add_place(self, place: Place, drawing: Drawing) -> None:
        for earlier, other in self._places:
            if shared := set(place.numbers) & set(other.numbers):
                raise drawing.error(
                    f"shares number {min(shared)} with {earlier.label}. Change its 'numbers'."
                )
            if place.kind == other.kind == "building" and (
                overlap := set(place.cells) & set(other.cells)
            ):
                raise drawing.error(
                    f"overlaps {earlier.label} at {cell_name(min(overlap))}. Move one, or make "
                    "a room an area with walls."
                )
            if place.kind == other.kind != "forest" and place.name.lower() == other.name.lower():
                raise drawing.error(
                    f"has the Name of {earlier.label}. Rename one, or draw both as one polygon."
                )
        self._places.append((drawing, place))

    def _check_place(self, drawing: Drawing, place: Place) -> None:
        zones = self._zones(place.cells)
        for zone in sorted(zones):
            if not set(zone) <= set(place.cells):
                raise drawing.error(
                    f"covers only part of {self._zone_labels[zone[0]]}. Resize one of them."
                )
        if place.kind == "forest" and place.numbers and len(zones) > 1:
            raise drawing.error(
                f"has 'numbers' but covers {len(zones)} zones. "
                "Draw the numbered zone as a forest of its own."
            )
        is_closed = outline(place.cells).isdisjoint(self._lines["door"])
        if place.kind == "building" and len(zones) > 1 and is_closed:
            self._warnings.append(f"{drawing.label} has no door, so no Hero can enter or leave.")

    def _check_lines(self) -> None:
        walls = set(self._lines["wall"]).union(
            *(outline(place.cells) for _, place in self._places if place.kind == "building")
        )
        for kind, drawings in self._lines.items():
            for edge, drawing in drawings.items():
                beside = cells_beside(edge)
                where = drawing.name_beside(edge)
                if kind == "door" and edge not in walls:
                    raise drawing.error(
                        f"lies on no wall beside {where}. "
                        "Move it onto a building's outline or a wall."
                    )
                if kind == "door" and edge in self._lines["cliff"]:
                    raise drawing.error(f"lies on a cliff beside {where}. Move one of them.")
                if len(self._zones(beside)) == 1:
                    raise drawing.error(
                        f"runs through {self._zone_labels[beside[0]]} beside {where}. "
                        "Move it to the zone's edge, or split the zone."
                    )

    def _placed_pits(self) -> tuple[Pit, ...]:
        pits: dict[tuple[Cell, ...], tuple[Drawing, Pit]] = {}
        for drawing, extra in self._pits:
            cells = drawing.cells_under()
            zone, *others = self._zones(cells)
            if others:
                names = " and ".join(cell_name(cell) for cell in (cells[0], cells[-1]))
                raise drawing.error(
                    f"lies between the zones at {names}. Move it inside one, with Snap to Grid off."
                )
            if zone in pits:
                raise drawing.error(f"shares a zone with {pits[zone][0].label}. Delete one.")
            pits[zone] = drawing, Pit(cells[0], extra)
        return tuple(sorted((pit for _, pit in pits.values()), key=lambda pit: pit.cell[::-1]))


def _place(
    kind: Literal["building", "area", "forest"], name: str, drawing: Drawing, properties: Properties
) -> Place:
    name = one_line(name, f"the Name of {drawing.label}")
    if kind == "forest":
        return Place(kind, name, drawing.cells(), properties.rolls("numbers"))
    if not name:
        raise drawing.error("has no name. Fill in its Name in the Properties panel.")
    if kind == "area":
        return Place(kind, name, drawing.cells(), rule=properties.text("rule").lower())
    return Place(
        kind,
        name,
        _one_piece(drawing),
        numbers=properties.rolls("numbers"),
        pick_up=properties.text("pick_up"),
        searchable=properties.flag("searchable", default=True),
        rule=properties.text("rule").lower(),
    )


def _one_piece(drawing: Drawing) -> tuple[Cell, ...]:
    cells = drawing.cells()
    pieces = {cell: {cell} for cell in cells}
    for one, other in combinations(cells, 2):
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1:
            joined = pieces[one] | pieces[other]
            pieces.update(dict.fromkeys(joined, joined))
    if len(pieces[cells[0]]) < len(cells):
        raise drawing.error("is in separate pieces. Join them along a cell edge, or draw two.")
    return cells
