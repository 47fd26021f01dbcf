"""The picture and properties of each tile. pytmx miscuts some sheets, and ignores parts."""

from dataclasses import dataclass, replace
from functools import cache
from os.path import isfile
from xml.etree.ElementTree import Element

from lnoe_gui.tiled.document import MapError, describe, number, plain_properties, whole_number
from lnoe_gui.tiled.picture_files import picture_size

_MAX_TILES = 65_536


@dataclass(frozen=True)
class Picture:
    """An image file, or the part of one whose top left is at `corner`."""

    path: str
    size: tuple[int, int]
    corner: tuple[int, int] = (0, 0)
    clear_colour: str | None = None


def image_of(owner: Element) -> Element | None:
    """Of a tileset, a tile or an image layer. Refuses one whose file is not there."""
    image = owner.find("image")
    if image is not None and not isfile(source := image.get("source", "(embedded)")):
        raise MapError(
            f"the picture {source} of {describe(owner)} is missing. "
            "Put it back, or choose its Image again in Tiled."
        )
    return image


def whole_picture(image: Element) -> Picture:
    source = image.attrib["source"]
    is_measured = {"width", "height"} <= image.attrib.keys()
    size = _pair(image, "width", "height") if is_measured else picture_size(source)
    if not all(size):
        raise MapError(f"the size of {source} is missing. Save it again in Tiled.")
    return Picture(source, size, clear_colour=image.get("trans"))


def _pair(element: Element, across: str, down: str) -> tuple[int, int]:
    return int(number(element, across)), int(number(element, down))


class Tileset:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._tiles = {whole_number(tile, "id"): tile for tile in element.findall("tile")}
        self._images = {tile: image_of(each) for tile, each in self._tiles.items()}
        self._sheet = None if (image := image_of(element)) is None else whole_picture(image)
        self.first_gid = whole_number(element, "firstgid")
        self.seamless = bool(self._sheet) and plain_properties(element).get("seamless") == "true"
        offset = element.find("tileoffset")
        self.offset = (0, 0) if offset is None else _pair(offset, "x", "y")
        self.picture = cache(self._picture)
        tiles = [tile for tile, image in self._images.items() if image is not None]
        if self._sheet:
            self._columns, self._rows = map(self._starts, self._sheet.size, ("width", "height"))
            count = len(self._columns) * len(self._rows)
            if not 0 < count <= _MAX_TILES:
                raise MapError(f"{describe(element)} makes {count:,} tiles. Check its Tile Width.")
            tiles = list(range(count))
        self.gids = [self.first_gid + tile for tile in tiles]
        """Those that have pictures."""

    def properties(self, tile: int) -> dict[str, str]:
        return plain_properties(self._tiles[tile]) if tile in self._tiles else {}

    def _starts(self, length: int, side: str) -> range:
        """Where each tile begins along one side of the sheet."""
        keys = ("margin", "spacing", f"tile{side}")
        margin, gap, tile = (whole_number(self._element, key) for key in keys)
        return range(margin, length - tile + 1, tile + gap) if tile else range(0)

    def _picture(self, tile: int) -> Picture:
        if self._sheet and 0 <= tile < len(self.gids):
            row, column = divmod(tile, len(self._columns))
            size = _pair(self._element, "tilewidth", "tileheight")
            return replace(self._sheet, size=size, corner=(self._columns[column], self._rows[row]))
        if (image := self._images.get(tile)) is None:
            raise MapError(f"{describe(self._element)} has no tile {tile}.")
        # From Tiled 1.9, a tile of a collection may show only a part of its picture.
        whole, element = whole_picture(image), self._tiles[tile]
        part = _pair(element, "width", "height")
        return replace(whole, size=part, corner=_pair(element, "x", "y")) if all(part) else whole
