"""What a map shows: its tiles, pictures, props and lights, in cells. No image is loaded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, inf, isfinite
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from pygame import Vector2
from pytmx import TiledImageLayer, TiledTileLayer

from lnoe_gui.errors import InputError
from lnoe_gui.paths import ASSETS
from lnoe_gui.tiled.document import MapError
from lnoe_gui.tiled.flatten import LAYER_TAGS, flat_map
from lnoe_gui.tiled.picture_files import MAX_MEGAPIXELS, picture_size
from lnoe_gui.tiled.tidy import tidy_map
from lnoe_gui.tiled.tilesets import Picture, Tileset, image_of, tile_picture, whole_picture

Colour = tuple[int, int, int]
Pair = tuple[float, float]

WHITE: Colour = (255, 255, 255)
LAMPLIGHT: Colour = (255, 176, 80)
MAX_STAMP_CELLS = 18
"""The longest side of one picture as it is drawn."""
MAX_PAINTED_CELLS = 10_000
"""The area of all of a map's pictures as they are drawn."""
_FURTHEST_CELLS = 100
_MOST_REPEATS = 64
_LIGHT_DEFAULTS = (("light_radius", 1), ("light_height", 0))


class Flips(NamedTuple):
    """Tiled makes the diagonal flip first."""

    across: bool = False
    down: bool = False
    diagonal: bool = False


UNFLIPPED = Flips()


@dataclass(frozen=True)
class Light:
    centre: Pair
    radius: float
    colour: Colour
    height: float = 0
    """How far above the ground its halo hangs; 0 for no halo."""


@dataclass(frozen=True)
class Stamp:
    """One picture, put on the section."""

    picture: Picture
    centre: Pair
    scale: Pair
    """Cells to each of the picture's pixels, along its sides as they are before any flip."""
    rotation: float = 0
    flips: Flips = UNFLIPPED
    opacity: float = 1
    tint: Colour = WHITE
    facings: tuple[Picture, ...] = ()
    """What to show after 0 to 3 clockwise turns of the section. With none, the picture turns."""
    stands: bool = False
    """Whether it hides what is behind it, rather than lying flat in its layer."""
    seamless: bool = False
    """Whether it is a piece of a ground sheet, which is laid across the board and never turns."""


@dataclass(frozen=True)
class BuildingLook:
    wall: str = ""
    floor: str = ""
    glow: Colour | None = None


@dataclass(frozen=True)
class SectionArt:
    stamps: tuple[Stamp, ...]
    """From the bottom layer up."""
    lights: tuple[Light, ...]
    buildings: Mapping[str, BuildingLook]
    """By name."""


def read_art(path: Path) -> SectionArt:
    try:
        root = flat_map(path, size_of=lambda tile: tile_picture(tile).size)
        return _within_limits(_ArtReader(root).read())
    except (ValueError, MapError) as error:
        raise InputError(f"{path}: {error}") from error


def _within_limits(art: SectionArt) -> SectionArt:
    """Less whatever is too far off the section to be seen."""

    def is_near(thing: Stamp | Light) -> bool:
        return max(map(abs, thing.centre)) < _FURTHEST_CELLS

    stamps, painted = tuple(filter(is_near, art.stamps)), 0.0
    for stamp in stamps:
        across, down = (abs(stamp.picture.size[axis] * stamp.scale[axis]) for axis in (0, 1))
        painted += max(across, down) ** 2
        if max(across, down) > MAX_STAMP_CELLS:
            raise ValueError(
                f"the picture {Path(stamp.picture.path).name} is drawn over {MAX_STAMP_CELLS} "
                "cells long. Shrink it, or raise the map's Tile Width and Tile Height."
            )
    if painted > MAX_PAINTED_CELLS:
        raise ValueError(f"its pictures cover over {MAX_PAINTED_CELLS:,} cells. Delete some.")
    files = {picture.path for stamp in stamps for picture in (stamp.picture, *stamp.facings)}
    sizes = [picture_size(file) for file in files if not file.startswith(str(ASSETS))]
    if sum(width * height for width, height in sizes) > MAX_MEGAPIXELS * 10**6:
        raise ValueError(f"its pictures come to over {MAX_MEGAPIXELS} megapixels. Scale them.")
    return replace(art, stamps=stamps, lights=tuple(filter(is_near, art.lights)))


def _colour(value: str | None) -> Colour | None:
    return _colour_and_opacity(value)[0] if value else None


def _colour_and_opacity(value: str) -> tuple[Colour, float]:
    """From Tiled's #AARRGGBB or #RRGGBB."""
    try:
        channels = bytes.fromhex(value.removeprefix("#"))
    except ValueError:
        channels = b""
    if len(channels) not in (3, 4):
        raise ValueError(f"'{value}' is not a colour. Write one such as #ffb050.")
    alpha, red, green, blue = channels.rjust(4, b"\xff")
    return (red, green, blue), alpha / 255


def _number(properties: Mapping[str, str], name: str, default: float) -> float:
    try:
        value = float(properties.get(name, default))
    except ValueError:
        value = float("nan")
    if not isfinite(value):
        raise ValueError(f"'{name}' must be a number, not '{properties[name]}'.")
    return value


def _facings(tileset: Tileset, tile: int) -> tuple[Picture, ...]:
    if "turns_to" not in tileset.properties(tile):
        return ()
    tiles = [tile]
    for _ in range(3):
        tiles.append(int(_number(tileset.properties(tiles[-1]), "turns_to", tiles[-1])))
    return tuple(map(tileset.picture, tiles))


def _stands(properties: Mapping[str, str]) -> bool:
    return properties.get("stands") in ("true", "1")


def _is_prop(item: Any) -> bool:
    return item.type == "prop" or _stands(item.properties)


def _top_down_place(item: Any) -> float:
    """Flat pictures are in Tiled's order. Props are sorted later, once the section has turned."""
    return float(item.saved_y) if item.gid and not _is_prop(item) else -inf


def _repeats(middle: float, length: int, room: int, layer: Element, key: str) -> list[float]:
    """Where the middles of an image layer's picture fall along one side of the map."""
    if layer.get(key) != "1":
        return [middle]
    if room > length * _MOST_REPEATS:
        raise ValueError(f"the layer '{layer.get('name')}' repeats too often. Turn off its Repeat.")
    first = (middle + length / 2) % length - length / 2
    return [first + length * step for step in range(ceil((room - first) / length + 0.5))]


class _ArtReader:
    def __init__(self, root: Element) -> None:
        self.tilesets = [Tileset(element) for element in root.findall("tileset")]
        self.layers = [child for child in root if child.tag in LAYER_TAGS]
        self.tiled = tidy_map(root, self.layers, {g for each in self.tilesets for g in each.gids})
        self.cell: int = self.tiled.tilewidth
        self.render_order = root.get("renderorder", "right-down")
        self.flips = {gid: flags for found in self.tiled.gidmap.values() for gid, flags in found}
        self.lights: list[Light] = []
        self.buildings: dict[str, BuildingLook] = {}

    def read(self) -> SectionArt:
        stamps: list[Stamp] = []
        for layer in sorted(self.tiled.layers, key=lambda layer: int(layer.order)):
            if isinstance(layer, TiledTileLayer):
                found = self._tiles(layer)
            elif isinstance(layer, TiledImageLayer):
                found = self._image(layer, self.layers[int(layer.order)])
            else:
                self._note_buildings(layer)
                found = self._objects(layer)
            if layer.visible:
                tint, opacity = _colour_and_opacity(getattr(layer, "tintcolor", "") or "#ffffff")
                opacity *= float(layer.opacity)
                stamps += (replace(s, opacity=s.opacity * opacity, tint=tint) for s in found)
        return SectionArt(tuple(stamps), tuple(self.lights), self.buildings)

    def _tiles(self, layer: Any) -> Iterator[Stamp]:
        rows = sorted(range(layer.height), reverse=self.render_order.endswith("up"))
        columns = sorted(range(layer.width), reverse=self.render_order.startswith("left"))
        for row, column in product(rows, columns):
            if gid := layer.data[row][column]:
                tileset, tile = self._find(gid)
                box = (self.cell, self.cell) if tileset.fills_cell else tileset.picture(tile).size
                right, down = map(mul, tileset.offset, tileset.scale(tile, box))
                # A tile larger than a cell grows from the cell's bottom left.
                x = column * self.cell + box[0] / 2 + layer.offsetx + right
                y = (row + 1) * self.cell - box[1] / 2 + layer.offsety + down
                stamp = self._tile_stamp(gid, (x, y), box, tileset.properties(tile))
                yield replace(stamp, seamless=tileset.seamless)

    def _image(self, layer: Any, element: Element) -> Iterator[Stamp]:
        # pytmx leaves an image layer's `visible` as text, and "0" is true.
        if layer.visible != "0" and (image := image_of(element)) is not None:
            picture = whole_picture(image)
            x = layer.offsetx + picture.size[0] / 2
            y = layer.offsety + picture.size[1] / 2
            across = _repeats(x, picture.size[0], self.tiled.width * self.cell, element, "repeatx")
            down = _repeats(y, picture.size[1], self.tiled.height * self.cell, element, "repeaty")
            for x, y in product(across, down):
                yield Stamp(picture, (x / self.cell, y / self.cell), (1 / self.cell,) * 2)

    def _objects(self, layer: Any) -> Iterator[Stamp]:
        shown = [item for item in layer if item.visible]
        if layer.draworder != "index":
            shown.sort(key=_top_down_place)
        for item in shown:
            x, y = item.x + item.width / 2, item.y + item.height / 2
            if item.gid:
                box = item.width, item.height
                stamp = self._tile_stamp(item.gid, (x, y), box, item.properties, item.rotation)
                yield replace(stamp, opacity=item.opacity, stands=_is_prop(item))
            elif item.type == "light":
                radius = max(item.width, item.height) / 2 / self.cell or 1
                colour = _colour(item.properties.get("colour")) or LAMPLIGHT
                self.lights.append(Light((x / self.cell, y / self.cell), radius, colour))

    def _note_buildings(self, layer: Any) -> None:
        for item in layer:
            if item.type == "building":
                wall, floor = (item.properties.get(key, "") for key in ("wall", "floor"))
                self.buildings[(item.name or "").strip()] = BuildingLook(
                    wall.lower(), floor.lower(), _colour(item.properties.get("glow"))
                )

    def _find(self, gid: int) -> tuple[Tileset, int]:
        """The tileset and tile id behind one of pytmx's own gids."""
        tiled_gid = self.tiled.tiledgidmap[gid]
        earlier = (each for each in self.tilesets if each.first_gid <= tiled_gid)
        tileset = max(earlier, key=lambda each: each.first_gid)
        return tileset, tiled_gid - tileset.first_gid

    def _tile_stamp(
        self, gid: int, at: Pair, box: Pair, properties: Mapping[str, str], rotation: float = 0
    ) -> Stamp:
        """A tile in a box whose middle is `at`."""
        flags = self.flips[gid]
        flips = flags.flipped_horizontally, flags.flipped_vertically, flags.flipped_diagonally
        if flags.flipped_diagonally:
            # The box's sides change places, and its bottom left stays where it was.
            shift = Vector2((box[1] - box[0]) / 2).rotate(rotation)
            at = at[0] + shift.x, at[1] + shift.y
        centre = (at[0] / self.cell, at[1] / self.cell)
        if colour := _colour(properties.get("light")):
            radius, height = (_number(properties, *each) for each in _LIGHT_DEFAULTS)
            self.lights.append(Light(centre, radius, colour, min(max(height, 0), MAX_STAMP_CELLS)))
        tileset, tile = self._find(gid)
        across, down = tileset.scale(tile, box)
        return Stamp(
            tileset.picture(tile),
            centre,
            (across / self.cell, down / self.cell),
            rotation,
            flips=Flips(*map(bool, flips)),
            facings=_facings(tileset, tile),
            stands=_stands(properties),
        )
