"""The art of every section, turned and moved to where the section lies on the board."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from math import ceil, floor
from pathlib import Path

from pygame import Vector2

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import turn_point
from lnoe_gui.board.section import Cell, Placement, Section
from lnoe_gui.errors import InputError
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.art import BuildingLook, Light, Pair, SectionArt, Stamp, read_art
from lnoe_gui.tiled.library import section_path
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.ui.last_night.board.painter.walls import clear_of_walls
from lnoe_gui.user_content.folders import map_of

NO_ART = SectionArt((), (), {})
_OVERHANG = 0.1
"""In cells: how far a picture may reach into one without counting as on it."""


@dataclass
class Scenery:
    stamps: list[Stamp] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    looks: dict[int, BuildingLook] = field(default_factory=dict)
    """For every building, by site id."""


def scenery_of(board: Board, maps: Mapping[str, Path]) -> Scenery:
    scenery = Scenery()
    for index, placement in enumerate(board.placements):
        art = _art_of(placement.section, maps.get(placement.section.id))
        for stamp in art.stamps:
            centre = _moved(stamp.centre, placement)
            centre = clear_of_walls(board, centre) if stamp.stands else centre
            scenery.stamps.append(_placed(stamp, centre, placement.quarter_turns % 4))
        for light in art.lights:
            centre = clear_of_walls(board, _moved(light.centre, placement))
            scenery.lights.append(replace(light, centre=centre))
        for site in board.sites:
            if site.placement == index and site.kind == "building":
                scenery.looks[site.id] = art.buildings.get(site.name, BuildingLook())
    return scenery


def _art_of(section: Section, path: Path | None) -> SectionArt:
    """A save holds its own sections, whose maps may have changed since.

    Walls, doors and pits are drawn from the section, so art can lie only about what a cell is in.
    """
    fits = [(_changed_cells(drawn, section), drawn, art) for drawn, art in _maps_of(section, path)]
    if not fits:
        return NO_ART
    changed, drawn, art = min(fits, key=lambda fit: (len(fit[0]), fit[1].walls != section.walls))
    looks = {place.cells: art.buildings.get(place.name) for place in drawn.places}
    renamed = {place.name: look for place in section.places if (look := looks.get(place.cells))}
    return SectionArt(
        tuple(stamp for stamp in art.stamps if not changed or changed.isdisjoint(_under(stamp))),
        tuple(light for light in art.lights if _cell_at(light.centre) not in changed),
        {**art.buildings, **renamed},
    )


def _maps_of(section: Section, path: Path | None) -> Iterator[tuple[Section, SectionArt]]:
    for find in (lambda _id: path, map_of, section_path):
        with suppress(InputError, OSError):
            if found := find(section.id):
                # A player's map, tilesets and pictures may all change while the game is open.
                drawn, art = _read_shipped(found) if found.parent == MAPS else _read(found)
                if drawn.shape == section.shape:
                    yield drawn, art


def _changed_cells(drawn: Section, section: Section) -> set[Cell]:
    """Those that are in a building, an area or a forest in only one of the two."""
    now, then = ({(c, p.kind) for p in each.places for c in p.cells} for each in (drawn, section))
    return {cell for cell, _ in now ^ then}


def _cell_at(point: Pair) -> Cell:
    return floor(point[0]), floor(point[1])


def _under(stamp: Stamp) -> list[Cell]:
    if stamp.stands:
        return [_cell_at(stamp.centre)]
    half = Vector2(stamp.picture.size).elementwise() * Vector2(stamp.scale) / 2
    half = half.yx if stamp.flips.diagonal else half
    corners = [Vector2(half.x, y).rotate(stamp.rotation) for y in (half.y, -half.y)]
    reach = (max(abs(corner[axis]) for corner in corners) - _OVERHANG for axis in (0, 1))
    xs, ys = (range(floor(c - r), ceil(c + r)) for c, r in zip(stamp.centre, reach, strict=True))
    return [_cell_at(stamp.centre), *product(xs, ys)]


def _read(path: Path) -> tuple[Section, SectionArt]:
    return read_section(path), read_art(path)


_read_shipped = cache(_read)


def _moved(point: Pair, placement: Placement) -> Pair:
    x, y = turn_point(point, placement.quarter_turns, placement.section.shape)
    return x + placement.origin[0], y + placement.origin[1]


def _placed(stamp: Stamp, centre: Pair, turns: int) -> Stamp:
    if stamp.seamless:
        return replace(stamp, centre=centre)
    if not stamp.facings:
        return replace(stamp, centre=centre, rotation=stamp.rotation + 90 * turns)
    scale, flips = stamp.scale, stamp.flips
    if turns % 2:
        scale, flips = scale[::-1], flips._replace(across=flips.down, down=flips.across)
    # Mirrored along a diagonal, a picture turns the other way.
    facing = -turns if flips.diagonal else turns
    return replace(stamp, centre=centre, picture=stamp.facings[facing], scale=scale, flips=flips)
