"""A map with nothing left to look up: no outside files, groups or inherited values."""

from collections.abc import Callable, Container, Iterator
from copy import deepcopy
from functools import lru_cache
from os.path import abspath, exists, isfile, join
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.document import (
    MAX_LAYERS,
    MAX_OBJECTS,
    MAX_TILESETS,
    MapError,
    Pixel,
    describe,
    load,
    number,
    parse,
    plain_name,
    property_name,
    read,
    set_numbers,
    whole_number,
)

LAYER_TAGS = ("layer", "imagelayer", "objectgroup")
SHAPE_TAGS = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
TILE_ID_BITS = 0x0FFFFFFF
"""The rest of a gid says how the tile is flipped."""

_MAX_INHERITED = 50_000
_TILESETS = MAPS / "tilesets"
_ALIGNMENTS = {
    f"{row}{column}" or "center": (across, down)
    for row, down in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for column, across in (("left", 0.0), ("", 0.5), ("right", 1.0))
}


def _saved_size(tile: Element) -> Pixel:
    """Rules go by this, so that they are the same whatever becomes of the pictures."""
    shown = tile if "width" in tile.attrib else tile.findall("image")[0]
    return number(shown, "width"), number(shown, "height")


def flat_map(
    path: Path,
    unwanted_tiles: Container[str] = (),
    size_of: Callable[[Element], Pixel] = _saved_size,
) -> Element:
    """The map, with its layers at the top level in drawing order and its objects complete.

    Object positions include their layers' offsets. A tile object also gets `anchorx` and
    `anchory`: how far its position, which it turns about, lies from its picture's top left.
    The children of tilesets are shared between maps: copy them before changing them.
    To save time, tile objects of the types in `unwanted_tiles` ("" for none) may stay incomplete.
    `size_of` measures a tile that has a picture of its own.
    """
    root = load(path, "map")
    layers = list(_ungroup(root))
    objects = [item for layer in layers for item in layer.findall("object")]
    _limit("layers", len(layers), MAX_LAYERS)
    _limit("objects", len(objects), MAX_OBJECTS)
    _resolve_images(root, path.parent)
    sources = _Sources(root, path.parent, size_of)
    for item in objects:
        sources.complete(item, unwanted_tiles)
    for layer in layers:
        if layer.tag == "objectgroup":
            _move_offset_to_objects(layer)
    root[:] = [*root.findall("properties"), *sources.tilesets, *layers]
    return root


def _limit(what: str, count: int, most: int) -> None:
    if count > most:
        raise MapError(f"the map has {count:,} {what}, over the limit of {most:,}. Delete some.")


def _ungroup(group: Element) -> Iterator[Element]:
    for child in group:
        if child.tag == "group" or child.tag in LAYER_TAGS:
            set_numbers(
                child,
                offsetx=number(group, "offsetx") + number(child, "offsetx"),
                offsety=number(group, "offsety") + number(child, "offsety"),
                opacity=number(group, "opacity", 1) * number(child, "opacity", 1),
                visible=all(each.get("visible") not in ("0", "false") for each in (group, child)),
            )
            if "tintcolor" in group.attrib:
                child.set("tintcolor", _multiply_tints(group, child))
            yield from _ungroup(child) if child.tag == "group" else [child]


def _multiply_tints(*layers: Element) -> str:
    mixed = bytes([255] * 4)
    for layer in layers:
        try:
            tint = bytes.fromhex(layer.get("tintcolor", "").lstrip("#").rjust(8, "f"))
            mixed = bytes(a * b // 255 for a, b in zip(mixed, tint, strict=True))
        except ValueError as error:
            raise MapError(f"{describe(layer)} has a bad Tint Color. Pick it again.") from error
    return f"#{mixed.hex()}"


def _move_offset_to_objects(layer: Element) -> None:
    right, down = float(layer.attrib.pop("offsetx")), float(layer.attrib.pop("offsety"))
    if right or down:
        for item in layer.findall("object"):
            set_numbers(item, x=number(item, "x") + right, y=number(item, "y") + down)


def tile_scale(tileset: Element, natural: Pixel, box: Pixel) -> Pixel:
    """How much a tile, and its tileset's drawing offset, are enlarged to fill a box."""
    across, down = box[0] / natural[0], box[1] / natural[1]
    if tileset.get("fillmode") == "preserve-aspect-fit":
        across = down = min(across, down)
    return across, down


def resolve(source: str, folder: Path) -> str:
    # Not pathlib, which would take most of the time of reading a large tileset.
    return abspath(join(folder, source.replace("\\", "/")))


def shipped_tileset(source: str) -> Path | None:
    """The game's own tileset of this name, in whatever folder called tilesets it is said to be."""
    _, is_named, rest = source.replace("\\", "/").rpartition("tilesets/")
    ours = Path(resolve(rest, _TILESETS))
    return ours if is_named and ours.is_relative_to(_TILESETS) and isfile(ours) else None


def _tileset_path(source: str, folder: Path) -> Path:
    """A map that has come from somebody else finds the game's tilesets, wherever theirs were."""
    path = Path(resolve(source, folder))
    return path if exists(path) else shipped_tileset(source) or path


def _resolve_images(root: Element, folder: Path) -> None:
    for image in root.iter("image"):
        if source := image.get("source"):
            image.set("source", resolve(source, folder))


def _settle_type(element: Element) -> None:
    """Tiled 1.9 writes `class` where every other version writes `type`."""
    kind = plain_name(element.attrib.pop("class", "")) or plain_name(element.get("type", ""))
    element.attrib.pop("type", None)
    if kind:
        element.set("type", kind)


def _tiles_by_id(tileset: Element) -> dict[int, Element]:
    tiles = tileset.findall("tile")
    for tile in tiles:
        _settle_type(tile)
    return {whole_number(tile, "id"): tile for tile in tiles}


@lru_cache(maxsize=64)
def _external_tileset(data: bytes, folder: Path) -> tuple[Element, dict[int, Element]]:
    """Most maps use the same tilesets. Keyed by content, so an edited file is parsed afresh."""
    tileset = parse(data, "tileset")
    _resolve_images(tileset, folder)
    return tileset, _tiles_by_id(tileset)


class _Sources:
    """The tilesets and templates that objects inherit from. Each file is read once."""

    def __init__(self, root: Element, folder: Path, size_of: Callable[[Element], Pixel]) -> None:
        self._folder = folder
        self._size_of = size_of
        self._templates: dict[Path, Element] = {}
        self._first_gids: dict[Path, int] = {}
        self._tiles: dict[int, Element] = {}
        self._inherited = 0
        self.tilesets: list[Element] = []
        for reference in root.findall("tileset"):
            self._add_tileset(reference, folder, whole_number(reference, "firstgid", 1))

    def complete(self, item: Element, unwanted_tiles: Container[str]) -> None:
        _settle_type(item)
        if source := item.attrib.pop("template", ""):
            template = self._template(source, item)
            item.attrib = template.attrib | item.attrib
            if not any(child.tag in SHAPE_TAGS for child in item):
                item.extend(self._copy(child) for child in template if child.tag in SHAPE_TAGS)
            self._inherit_properties(item, template)
        if tile_id := whole_number(item, "gid") & TILE_ID_BITS:
            if (tile := self._tiles.get(tile_id)) is not None and "type" in tile.attrib:
                item.attrib.setdefault("type", tile.attrib["type"])
            if tile is None or item.get("type", "") not in unwanted_tiles:
                self._inherit_from_tile(item, tile_id)
        else:
            item.attrib.pop("gid", None)

    def _add_tileset(self, tileset: Element, folder: Path, first_gid: int) -> None:
        _limit("tilesets", len(self.tilesets) + 1, MAX_TILESETS)
        if source := tileset.get("source"):
            path = _tileset_path(source, folder)
            try:
                shared, tiles = _external_tileset(read(path, "tileset"), path.parent)
            except MapError as error:
                raise MapError(
                    f"tileset '{source}': {error} Put it back, or use Embed Tileset in Tiled."
                ) from error
            tileset = Element("tileset", shared.attrib)
            tileset.extend(shared)
            self._first_gids[path] = first_gid
        else:
            tiles = _tiles_by_id(tileset)
        tileset.attrib.pop("source", None)
        tileset.set("firstgid", str(first_gid))
        self.tilesets.append(tileset)
        self._tiles.update((first_gid + tile_id, tile) for tile_id, tile in tiles.items())

    def _template(self, source: str, user: Element) -> Element:
        path = Path(resolve(source, self._folder))
        if path not in self._templates:
            try:
                self._templates[path] = self._load_template(path)
            except MapError as error:
                raise MapError(
                    f"{describe(user)} uses template '{source}': {error} "
                    "Put it back, or Detach the object in Tiled."
                ) from error
        return self._templates[path]

    def _load_template(self, path: Path) -> Element:
        root = load(path, "template")
        template, reference = root.find("object"), root.find("tileset")
        if template is None:
            raise MapError("it holds no object.")
        _settle_type(template)
        for key in ("id", "x", "y", "template"):
            template.attrib.pop(key, None)
        if reference is not None and (gid := whole_number(template, "gid")):
            tileset = _tileset_path(reference.get("source", ""), path.parent)
            first_gid = self._first_gids.get(tileset)
            if first_gid is None:
                ends = (
                    whole_number(each, "firstgid") + whole_number(each, "tilecount")
                    for each in self.tilesets
                )
                first_gid = max([0, *self._tiles, *ends]) + 1
                self._add_tileset(reference, path.parent, first_gid)
            template.set("gid", str(gid - whole_number(reference, "firstgid", 1) + first_gid))
        return template

    def _inherit_from_tile(self, item: Element, tile_id: int) -> None:
        earlier = [each for each in self.tilesets if int(each.attrib["firstgid"]) <= tile_id]
        if not earlier:
            raise MapError(f"{describe(item)} shows a tile of no tileset. Place it again.")
        tileset = max(earlier, key=lambda each: int(each.attrib["firstgid"]))
        natural = (number(tileset, "tilewidth"), number(tileset, "tileheight"))
        if (tile := self._tiles.get(tile_id)) is not None:
            self._inherit_properties(item, tile)
            if tile.find("image") is not None:
                natural = self._size_of(tile)
        width, height = number(item, "width") or natural[0], number(item, "height") or natural[1]
        across, down = _ALIGNMENTS.get(tileset.get("objectalignment", ""), (0, 1))
        x, y = across * width, down * height
        if (offset := tileset.find("tileoffset")) is not None and all(natural):
            scale = tile_scale(tileset, natural, (width, height))
            x, y = x - number(offset, "x") * scale[0], y - number(offset, "y") * scale[1]
        set_numbers(item, width=width, height=height, anchorx=x, anchory=y)

    def _inherit_properties(self, item: Element, parent: Element) -> None:
        own = {property_name(each) for each in item.findall("properties/property")}
        inherited = [
            self._copy(each)
            for each in parent.findall("properties/property")
            if property_name(each) not in own
        ]
        if inherited:
            properties = item.find("properties")
            (SubElement(item, "properties") if properties is None else properties).extend(inherited)

    def _copy(self, element: Element) -> Element:
        # A large template used by many objects would otherwise multiply past the file limit.
        self._inherited += sum(1 + each.get("points", "").count(",") for each in element.iter())
        _limit("inherited properties and points", self._inherited, _MAX_INHERITED)
        return deepcopy(element)
