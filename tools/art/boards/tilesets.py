"""Write the Tiled tilesets. docs/painting-sections.md explains their properties."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from tools.art.boards.sprites import Light
from tools.art.boards.texture import CELL

PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "color"}

Piece = tuple[Sequence[Path], bool, Light | None]
"""A picture for each facing, whether it stands up, and its light."""


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(parent: Element, values: Mapping[str, object]) -> None:
    holder = _add(parent, "properties")
    for name, value in values.items():
        kind = PROPERTY_TYPES[type(value)]
        _add(holder, "property", name=name, type=kind, value=str(value).lower())


def _add_image(parent: Element, image: Path, tileset: Path) -> tuple[int, int]:
    with Image.open(image) as picture:
        width, height = picture.size
    source = Path(os.path.relpath(image, tileset.parent)).as_posix()
    _add(parent, "image", source=source, width=width, height=height)
    return width, height


def _tileset(path: Path, count: int, columns: int) -> Element:
    sizes = {"tilewidth": CELL, "tileheight": CELL, "tilecount": count, "columns": columns}
    attributes = {"version": "1.8", "name": path.stem, **sizes}
    return Element("tileset", {name: str(value) for name, value in attributes.items()})


def _write(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


def write_ground(path: Path, image: Path, cells: int) -> None:
    root = _tileset(path, cells * cells, cells)
    _add_properties(root, {"seamless": True})
    _add_image(root, image, path)
    _write(root, path)


def write_patch(path: Path, image: Path) -> None:
    """A corner set for the terrain brush. A tile's id has a bit for each covered corner."""
    root = _tileset(path, 16, 4)
    _add_image(root, image, path)
    for corners in range(1, 16):
        turned = (corners << 1 | corners >> 3) & 15
        _add_properties(_add(root, "tile", id=corners), {"turns_to": turned})
    terrain = _add(_add(root, "wangsets"), "wangset", name=path.stem, type="corner", tile=15)
    _add(terrain, "wangcolor", name=path.stem, color="#aa7744", tile=15, probability=1)
    for corners in range(1, 16):
        clockwise = ",".join(f"0,{corners >> bit & 1}" for bit in (1, 2, 3, 0))
        _add(terrain, "wangtile", tileid=corners, wangid=clockwise)
    _write(root, path)


def _tile_ids(path: Path, images: Sequence[Path]) -> dict[str, int]:
    """Maps refer to tiles by id, so a picture keeps the id that it was first given."""
    tiles = ElementTree.parse(path).findall("tile") if path.exists() else []
    ids = {Path(tile.find("image").get("source")).name: int(tile.get("id")) for tile in tiles}
    for image in images:
        ids.setdefault(image.name, max(ids.values(), default=-1) + 1)
    return ids


def write_collection(path: Path, pieces: Sequence[Piece]) -> None:
    images = [image for facings, _, _ in pieces for image in facings]
    ids = _tile_ids(path, images)
    root = _tileset(path, len(images), 0)
    root.set("objectalignment", "center")
    _add(root, "grid", orientation="orthogonal", width=1, height=1)
    sizes = []
    for facings, stands, light in pieces:
        for index, image in enumerate(facings):
            tile = _add(root, "tile", id=ids[image.name])
            values: dict[str, object] = {"turns_to": ids[facings[(index + 1) % len(facings)].name]}
            if light:
                values["light"] = f"#ff{light.colour}"
                values["light_radius"] = float(light.radius)
                values["light_height"] = float(light.height)
            if stands:
                _add_properties(tile, {"stands": True, **values})
            sizes.append(_add_image(tile, image, path))
    root.set("tilewidth", str(max(width for width, _ in sizes)))
    root.set("tileheight", str(max(height for _, height in sizes)))
    _write(root, path)
