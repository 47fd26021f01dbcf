"""A map rewritten so that pytmx reads it as Tiled shows it.

Load the result with `TiledMap(image_loader=...).parse_xml(tidy_map(path))`. Then:

- There are no groups. Each layer's `visible`, `opacity` and `tintcolor` include its groups'.
- pytmx sorts layers by kind, so draw them by `int(layer.order)`.
- Hidden and empty image layers are gone. The others' `opacity` is text: use `float()`.
- Tile and image layers have whole `offsetx` and `offsety`; objects already include theirs.
- `object.shape` is point, rectangle, ellipse, capsule, polygon, polyline, text or tile.
- A tile object's x and y are its top left, and its `rotation` is clockwise about its middle.
  So are a turned ellipse's or text's. Lines and rectangles are already turned.
- Types and property names are lower case. A property that pytmx reserves gets `user_` in front,
  and a member of a class or list property is named `outer.inner`.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache
from os.path import abspath, isfile
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring

from pytmx import TiledMap

from lnoe_gui.errors import InputError
from lnoe_gui.tiled.document import (
    MapError,
    describe,
    number,
    property_name,
    property_value,
    set_numbers,
    whole_number,
)
from lnoe_gui.tiled.flatten import LAYER_TAGS, TILE_ID_BITS, flat_map
from lnoe_gui.tiled.picture_files import picture_size
from lnoe_gui.tiled.shapes import middle_of, pixels_of, shape_of
from lnoe_gui.tiled.tile_data import tile_rows

_MAX_TILESET_TILES = 65_536
_HEXAGONAL_TURN = 1 << 28
_LAYER = "id name visible opacity offsetx offsety tintcolor order"
_KEPT_ATTRIBUTES = {
    "map": "orientation renderorder width height tilewidth tileheight backgroundcolor filename",
    "tileset": "firstgid name tilewidth tileheight spacing margin",
    "tile": "id type x y width height",
    "layer": f"{_LAYER} width height",
    "imagelayer": f"{_LAYER} repeatx repeaty",
    "objectgroup": f"{_LAYER} draworder",
    "object": "id name type x y width height rotation gid visible opacity shape",
}
"""pytmx sets every attribute on its own objects, so one that it does not expect can break it."""
_WHOLE = ("id", "tilewidth", "tileheight", "spacing", "margin")
_FRACTIONAL = ("x", "y", "width", "height", "rotation", "opacity")
_CASTS: dict[str, Callable[[str], object]] = {
    "int": int,
    "object": int,
    "float": float,
    "bool": ("false", "true").index,
}
_ONE_OF_EACH = """<map><tileset firstgid="1"/><imagelayer><image/></imagelayer>
<layer width="1"><data encoding="csv">0</data></layer>
<objectgroup><object><polygon points="0,0"/></object></objectgroup></map>"""


def tidy_map(path: Path | str) -> Element:
    """The map's XML, self-contained and safe for pytmx."""
    try:
        root = deepcopy(flat_map(Path(path)))
        _tidy(root)
    except MapError as error:
        raise InputError(f"{path}: {error}") from error
    # pytmx needs a file name to load any image, and takes it from here.
    root.set("filename", abspath(path))
    return root


def _tidy(root: Element) -> None:
    for layer in root.findall("imagelayer"):
        # pytmx leaves an image layer's `visible` as text, and "0" is true.
        if layer.find("image") is None or layer.get("visible") == "0":
            root.remove(layer)
    for parent in (*root.iter("imagelayer"), *root.iter("tileset"), *root.iter("tile")):
        _check_image(parent)
    tile_ids = {gid for tileset in root.findall("tileset") for gid in _tidy_tileset(tileset)}
    size = whole_number(root, "width"), whole_number(root, "height")
    for order, layer in enumerate(child for child in root if child.tag in LAYER_TAGS):
        right, down = round(number(layer, "offsetx")), round(number(layer, "offsety"))
        set_numbers(layer, order=order, offsetx=right, offsety=down)
        if layer.tag == "layer":
            _tidy_tiles(layer, *size, tile_ids)
        for item in layer.findall("object"):
            _tidy_object(item, tile_ids)
    for element in [each for each in root.iter() if each.tag in _KEPT_ATTRIBUTES]:
        _tidy_attributes(element)
        _tidy_properties(element)


def _check_image(parent: Element) -> None:
    image = parent.find("image")
    if image is None:
        return
    source = image.get("source", "(embedded)")
    if not isfile(source):
        raise MapError(
            f"the picture {source} of {describe(parent)} is missing. "
            "Put it back, or choose its Image again in Tiled."
        )
    if not {"width", "height"} <= image.attrib.keys():
        width, height = picture_size(source)
        set_numbers(image, width=width, height=height)


def _tidy_tileset(tileset: Element) -> list[int]:
    """Drops what pytmx would take for part of the map, and returns the gids that have pictures."""
    tileset[:] = [c for c in tileset if c.tag in ("properties", "tileoffset", "image", "tile")]
    for tile in tileset.findall("tile"):
        tile[:] = [child for child in tile if child.tag in ("properties", "image")]
    first_gid, sheet = whole_number(tileset, "firstgid"), tileset.find("image")
    if sheet is None:
        return [first_gid + whole_number(tile, "id") for tile in tileset.findall("tile[image]")]
    margin, spacing = whole_number(tileset, "margin"), whole_number(tileset, "spacing")
    count = 1
    for side in ("width", "height"):
        tile_side = whole_number(tileset, f"tile{side}")
        room = max(0, whole_number(sheet, side) - margin + spacing)
        count *= room // (tile_side + spacing) if tile_side else 0
    if not 0 < count <= _MAX_TILESET_TILES:
        raise MapError(f"{describe(tileset)} makes {count:,} tiles. Check its Tile Width.")
    return list(range(first_gid, first_gid + count))


def _checked_gid(gid: int, user: Element, tile_ids: set[int]) -> str:
    if gid and gid & TILE_ID_BITS not in tile_ids:
        raise MapError(f"{describe(user)} shows a tile that no tileset has. Place it again.")
    return str(gid & ~_HEXAGONAL_TURN)


def _tidy_tiles(layer: Element, width: int, height: int, tile_ids: set[int]) -> None:
    rows = tile_rows(layer, width, height)
    if not (width and height):
        raise MapError("the map has no size. Use Map > Resize Map.")
    layer[:] = layer.findall("properties")
    set_numbers(layer, width=width, height=height)
    SubElement(layer, "data", encoding="csv").text = ",".join(
        _checked_gid(gid, layer, tile_ids) for row in rows for gid in row
    )


def _tidy_object(item: Element, tile_ids: set[int]) -> None:
    shape, points = shape_of(item), pixels_of(item)
    if shape == "rectangle" and number(item, "rotation"):
        shape = "polygon"
    item[:] = [child for child in item if child.tag in ("properties", "text")]
    item.set("shape", shape)
    if shape in ("polygon", "polyline"):
        x, y = number(item, "x"), number(item, "y")
        text = " ".join(f"{round(px - x, 4)},{round(py - y, 4)}" for px, py in points)
        SubElement(item, shape, points=text)
        set_numbers(item, rotation=0)
    elif shape != "point":
        (x, y), width, height = middle_of(points), number(item, "width"), number(item, "height")
        # pytmx takes a tile object's y for its foot.
        set_numbers(item, x=x - width / 2, y=y + height / 2 * (1 if shape == "tile" else -1))
    if shape == "tile":
        item.set("gid", _checked_gid(whole_number(item, "gid"), item, tile_ids))


def _tidy_attributes(element: Element) -> None:
    kept = _KEPT_ATTRIBUTES[element.tag].split()
    element.attrib = {key: value for key, value in element.items() if key in kept}
    for key in element.attrib:
        if key in _WHOLE:
            set_numbers(element, **{key: whole_number(element, key)})
        elif key in _FRACTIONAL:
            set_numbers(element, **{key: number(element, key)})
        elif key == "visible":
            set_numbers(element, visible=element.get(key) not in ("0", "false"))


def _tidy_properties(element: Element) -> None:
    found = dict(_plain_properties(element.findall("properties/property")))
    element[:] = [child for child in element if child.tag != "properties"]
    if found:
        properties = SubElement(element, "properties")
        for name, attributes in found.items():
            prefix = "user_" if name in _reserved_names()[element.tag] else ""
            SubElement(properties, "property", attributes, name=prefix + name)


def _plain_properties(
    items: list[Element], prefix: str = ""
) -> Iterator[tuple[str, dict[str, str]]]:
    for index, item in enumerate(items):
        name, kind = prefix + (property_name(item) or str(index)), item.get("type", "")
        if kind in ("class", "list"):
            members = item.findall("properties/property") + item.findall("item")
            yield from _plain_properties(members, f"{name}.")
            continue
        value = property_value(item)
        try:
            _CASTS[kind](value)
        except (KeyError, ValueError):
            kind = "string"
        yield name, {"type": kind, "value": value}


@cache
def _reserved_names() -> dict[str, set[str]]:
    """Asks pytmx itself, so that the list cannot fall behind it."""
    sample = TiledMap().parse_xml(fromstring(_ONE_OF_EACH))
    examples = {
        "map": sample,
        "tileset": sample.tilesets[0],
        "object": next(sample.objects),
        **dict(zip(LAYER_TAGS, sample.layers, strict=True)),
    }
    names = {tag: set(dir(example)) for tag, example in examples.items()}
    names["tile"] = {"source", "trans", "width", "height", "frames", "colliders", "path"}
    return {tag: names[tag].union(kept.split()) for tag, kept in _KEPT_ATTRIBUTES.items()}
