"""A Tiled map read as a section's rules. Loads no images, and imports no pygame."""

from os.path import isfile
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element

from lnoe_gui.board.grid import SHAPE_SIZES
from lnoe_gui.board.section import Section, Shape
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.tiled.document import MapError, describe, whole_number
from lnoe_gui.tiled.draft import RULES_TYPES, Draft
from lnoe_gui.tiled.flatten import flat_map
from lnoe_gui.tiled.properties import Properties
from lnoe_gui.tiled.shapes import Drawing, shape_of
from lnoe_gui.tiled.tile_data import tile_rows

ART_TYPES = ("light", "prop")
ART_PROPERTIES = {"building": ("wall", "floor", "glow")}
TILE_ART_PROPERTIES = ("light", "light_radius", "light_height", "stands", "turns_to")
MAX_RULES_OBJECTS = 500

_DOUBTFUL_SNAP = 0.3
_TERRAINS: tuple[Literal["town", "forest"], ...] = ("town", "forest")


def read_section(path: Path | str) -> Section:
    """The section that a map describes. Its id is the file's name without the extension."""
    return _read(path, [])[0]


def read_section_with_warnings(path: Path | str) -> tuple[Section, list[str]]:
    """The section, and a sentence about each thing that was ignored or had to be guessed."""
    warnings: list[str] = []
    section, root = _read(path, warnings)
    return section, [f"{path}: {warning}" for warning in warnings + _art_faults(root)]


def _read(path: Path | str, warnings: list[str]) -> tuple[Section, Element]:
    try:
        root = flat_map(Path(path), unwanted_tiles=("", *ART_TYPES))
        return _section(root, Path(path).stem, warnings), root
    except MapError as error:
        # A misspelt name is often the cause of the error that follows from it.
        raise InputError("\n  Also: ".join([f"{path}: {error}", *warnings[:3]])) from error


def _section(root: Element, section_id: str, warnings: list[str]) -> Section:
    blank = _blank_section(Properties(root), section_id, warnings)
    cell_size = _cell_size(root, blank.shape)
    draft = Draft(warnings)
    for item in _rules_objects(root, warnings):
        kind, properties = item.attrib["type"], Properties(item)
        drawing = Drawing(item, cell_size, blank.shape)
        draft.add(kind, item.get("name", ""), drawing, properties)
        tile_art = TILE_ART_PROPERTIES if shape_of(item) == "tile" else ()
        warnings += properties.warnings((*ART_PROPERTIES.get(kind, ()), *tile_art))
        if drawing.snapped_by > _DOUBTFUL_SNAP:
            warnings.append(
                f"{drawing.label} is far off the grid, and was snapped to the nearest cell edges. "
                "Check it, with View > Snapping > Snap to Grid on."
            )
    section = draft.finish(blank)
    if section.shape == "corner" and all(pit.extra for pit in section.pits):
        warnings.append("the corner has no red pit. Add a point of type 'pit'.")
    return section


def _art_faults(root: Element) -> list[str]:
    """What will stop the section being drawn, though its rules can be read."""
    sources = dict.fromkeys(image.get("source") for image in root.iter("image"))
    faults = [f"the picture {each} is missing." for each in sources if each and not isfile(each)]
    for layer in root.findall("layer"):
        try:
            tile_rows(layer, whole_number(root, "width"), whole_number(root, "height"))
        except MapError as error:
            faults.append(str(error))
    return faults


def _blank_section(properties: Properties, section_id: str, warnings: list[str]) -> Section:
    section = Section(
        id=section_id,
        title=properties.text("title"),
        shape=properties.choice("shape", tuple(SHAPE_SIZES)),
        terrain=properties.choice("terrain", _TERRAINS, "town"),
        set=properties.text("set", "base"),
        back=properties.text("back"),
    )
    warnings += properties.warnings()
    if not section.title:
        raise MapError(
            "the map has no property 'title'. In Map > Map Properties, add it as a string."
        )
    return section


def _cell_size(root: Element, shape: Shape) -> int:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise MapError(
            f"the map is {orientation[:40]}. In Map > Map Properties, set Orientation to "
            "Orthogonal."
        )
    across, down = whole_number(root, "tilewidth"), whole_number(root, "tileheight")
    if across != down or not across:
        raise MapError(
            f"the map's tiles are {across}×{down} pixels. In Map > Map Properties, set Tile Width "
            "and Tile Height to one size."
        )
    size, wanted = (whole_number(root, "width"), whole_number(root, "height")), SHAPE_SIZES[shape]
    if size != wanted and root.get("infinite") != "1":
        raise MapError(
            f"the map is {size[0]}×{size[1]} tiles, but a {shape} is {wanted[0]}×{wanted[1]}. "
            "Use Map > Resize Map, or change the property 'shape'."
        )
    return across


def _rules_objects(root: Element, warnings: list[str]) -> list[Element]:
    objects = []
    for item in root.findall("objectgroup/object"):
        kind = item.get("type", "")
        if kind in RULES_TYPES:
            objects.append(item)
        elif kind and kind not in ART_TYPES:
            advice = suggestion(kind[:40], RULES_TYPES + ART_TYPES)
            warnings.append(f"{describe(item)} has an unknown type, and is ignored. {advice}")
        elif not kind and shape_of(item) not in ("tile", "text"):
            advice = suggestion(item.get("name", "")[:40], RULES_TYPES + ART_TYPES)
            warnings.append(
                f"{describe(item)} has no type, and is ignored. Set its Type (or Class). {advice}"
            )
    if len(objects) > MAX_RULES_OBJECTS:
        raise MapError(
            f"the map has {len(objects):,} rules objects, over the limit of {MAX_RULES_OBJECTS}."
        )
    return objects
