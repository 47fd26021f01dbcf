"""A flat map's layers, rewritten so that pytmx reads them as Tiled shows them."""

from collections.abc import Container
from xml.etree.ElementTree import Element, SubElement

from pytmx import TiledMap

from lnoe_gui.tiled.document import (
    MapError,
    describe,
    number,
    plain_properties,
    set_numbers,
    whole_number,
)
from lnoe_gui.tiled.flatten import TILE_ID_BITS
from lnoe_gui.tiled.shapes import middle_of, pixels_of
from lnoe_gui.tiled.tile_data import tile_rows

MAX_CELLS = 32_768
"""Of all a map's tile layers. Only an infinite map can have so many."""
_HEXAGONAL_TURN = 1 << 28


def tidy_map(root: Element, layers: list[Element], gids: Container[int]) -> TiledMap:
    """These layers of the map, which may show only these gids.

    - pytmx sorts layers by kind, so each has its place in the list as `order`.
    - An object's x and y are its top left, and its `rotation` is clockwise about its middle.
      The y that Tiled gave it is `saved_y`.
    - Properties are text, under their plain names.
    """
    cells = whole_number(root, "width") * whole_number(root, "height")
    if cells * sum(layer.tag == "layer" for layer in layers) > MAX_CELLS:
        raise MapError(
            f"its tile layers have over {MAX_CELLS:,} cells in all. Use Map > Resize Map."
        )
    tidy = Element("map")
    set_numbers(tidy, **{key: whole_number(root, key) for key in ("width", "height", "tilewidth")})
    for order, layer in enumerate(layers):
        copy = _copy(tidy, layer, "name", "visible", "opacity", "tintcolor")
        # Tiled leaves out its own default, and pytmx has the other one.
        copy.set("draworder", layer.get("draworder", "topdown"))
        right, down = round(number(layer, "offsetx")), round(number(layer, "offsety"))
        set_numbers(copy, order=order, offsetx=right, offsety=down)
        if layer.tag == "layer":
            _add_tiles(copy, layer, whole_number(root, "width"), whole_number(root, "height"), gids)
        elif layer.tag == "imagelayer":
            SubElement(copy, "image")
        for item in layer.findall("object"):
            _add_object(copy, item, gids)
    return TiledMap(allow_duplicate_names=True, invert_y=False).parse_xml(tidy)


def _copy(parent: Element, element: Element, *kept: str) -> Element:
    """pytmx sets every attribute on its own objects, so one that it does not expect breaks it."""
    return SubElement(parent, element.tag, {k: v for k, v in element.items() if k in kept})


def _checked_gid(gid: int, user: Element, gids: Container[int]) -> str:
    if gid and gid & TILE_ID_BITS not in gids:
        raise MapError(f"{describe(user)} shows a tile that no tileset has. Place it again.")
    return str(gid & ~_HEXAGONAL_TURN)


def _add_tiles(
    copy: Element, layer: Element, width: int, height: int, gids: Container[int]
) -> None:
    rows = tile_rows(layer, width, height)
    if not (width and height):
        raise MapError("the map has no size. Use Map > Resize Map.")
    set_numbers(copy, width=width, height=height)
    SubElement(copy, "data", encoding="csv").text = ",".join(
        _checked_gid(gid, layer, gids) for row in rows for gid in row
    )


def _add_object(layer: Element, item: Element, gids: Container[int]) -> None:
    copy, points = _copy(layer, item, "name", "type"), pixels_of(item)
    x, y = middle_of(points)
    width, height = number(item, "width"), number(item, "height")
    if not (width or height):
        width, height = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    set_numbers(copy, x=x - width / 2, y=y - height / 2, width=width, height=height)
    set_numbers(copy, rotation=number(item, "rotation"), opacity=number(item, "opacity", 1))
    set_numbers(copy, saved_y=number(item, "y"), visible=item.get("visible") not in ("0", "false"))
    copy.set("gid", _checked_gid(whole_number(item, "gid"), item, gids))
    properties = SubElement(copy, "properties")
    for name, value in plain_properties(item).items():
        SubElement(properties, "property", name=name, value=value)
