"""The picture and properties of each tile. pytmx miscuts some sheets, and ignores parts."""

from dataclasses import dataclass, replace
from functools import cache
from os.path import basename, isfile
from xml.etree.ElementTree import Element

from lnoe_gui.tiled.document import (
    MapError,
    Pixel,
    describe,
    number,
    plain_properties,
    whole_number,
)
from lnoe_gui.tiled.flatten import tile_scale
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
    """As in Tiled, its size is the file's, which may have changed since the map was saved."""
    source = image.attrib["source"]
    return Picture(source, picture_size(source), clear_colour=image.get("trans"))


def tile_picture(tile: Element) -> Picture:
    """Of a tile in a collection. From Tiled 1.9, it may be only a part of its file."""
    if (image := image_of(tile)) is None:
        raise MapError(f"{describe(tile)} has no picture.")
    whole, size, corner = (
        whole_picture(image),
        _pair(tile, "width", "height"),
        _pair(tile, "x", "y"),
    )
    if not all(size):
        return whole
    if not all(0 <= corner[n] < corner[n] + size[n] <= whole.size[n] for n in (0, 1)):
        raise MapError(
            f"{describe(tile)} reaches beyond the edge of {basename(whole.path)}. "
            "Set its Image Rect again in Tiled."
        )
    return replace(whole, size=size, corner=corner)


def _pair(element: Element, across: str, down: str) -> tuple[int, int]:
    return int(number(element, across)), int(number(element, down))


class Tileset:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._tiles = {whole_number(tile, "id"): tile for tile in element.findall("tile")}
        self._sheet = None if (image := image_of(element)) is None else whole_picture(image)
        self.first_gid = whole_number(element, "firstgid")
        self.seamless = bool(self._sheet) and plain_properties(element).get("seamless") == "true"
        self.fills_cell = element.get("tilerendersize") == "grid"
        offset = element.find("tileoffset")
        self.offset = (0, 0) if offset is None else _pair(offset, "x", "y")
        self.picture = cache(self._picture)
        tiles = [tile for tile, each in self._tiles.items() if image_of(each) is not None]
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

    def scale(self, tile: int, box: Pixel) -> Pixel:
        return tile_scale(self._element, self.picture(tile).size, box)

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
        if tile not in self._tiles:
            raise MapError(f"{describe(self._element)} has no tile {tile}.")
        return tile_picture(self._tiles[tile])
