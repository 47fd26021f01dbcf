"""The art of every section, turned and moved to where the section lies on the board."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from msgspec import structs

from lnoe_gui.board.board import Board, turn_point
from lnoe_gui.board.section import Placement, Section
from lnoe_gui.errors import InputError
from lnoe_gui.own.folders import map_of
from lnoe_gui.tiled.art import BuildingLook, Light, Pair, SectionArt, Stamp, read_art
from lnoe_gui.tiled.library import section_path
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.ui.last_night.painter.walls import clear_of_walls

NO_ART = SectionArt((), (), {})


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
    """None at all if the map is gone or has changed: its art would lie about the rules."""
    for find in (lambda _id: path, map_of, section_path):
        with suppress(InputError, OSError):
            if found := find(section.id):
                drawn, art = _read(found, found.stat().st_mtime_ns)
                # Laying out two sections may have cut more doors, which no art shows.
                doors = (*drawn.doors, *section.doors[len(drawn.doors) :])
                if structs.replace(drawn, id=section.id, doors=doors) == section:
                    return art
    return NO_ART


@lru_cache(maxsize=32)
def _read(path: Path, _modified: int) -> tuple[Section, SectionArt]:
    return read_section(path), read_art(path)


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
