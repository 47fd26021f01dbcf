"""The tiles of a tile layer, however Tiled stored them."""

import struct
import zlib
from base64 import b64decode
from xml.etree.ElementTree import Element

from backports import zstd

from lnoe_gui.tiled.document import MapError, describe, number, whole_number

MAX_TILES = 4096
"""In one layer or chunk."""

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def tile_rows(layer: Element, width: int, height: int) -> list[list[int]]:
    """The gids that lie on a map of this size. An infinite map's chunks are cropped to it."""
    if width * height > MAX_TILES:
        raise MapError(f"the map has over {MAX_TILES:,} tiles. Use Map > Resize Map.")
    rows = [[0] * width for _ in range(height)]
    data = layer.find("data")
    if data is None:
        return rows
    for block in data.findall("chunk") or [data]:
        box = layer if block is data else block
        left, top = int(number(box, "x")), int(number(box, "y"))
        across, down = whole_number(box, "width", width), whole_number(box, "height", height)
        gids = _decode(block, data, layer)
        if gids and len(gids) != across * down:
            raise _damaged(layer)
        for index, gid in enumerate(gids):
            x, y = left + index % across, top + index // across
            if 0 <= x < width and 0 <= y < height:
                rows[y][x] = gid
    return rows


def _decode(block: Element, data: Element, layer: Element) -> list[int]:
    encoding, compression = data.get("encoding"), data.get("compression")
    text = (block.text or "").strip()
    if not encoding:
        return [whole_number(tile, "gid") for tile in block.findall("tile")]
    if encoding not in ("csv", "base64") or compression not in (None, "", "zlib", "gzip", "zstd"):
        raise MapError(
            f"{describe(layer)} is stored as {(compression or encoding)[:40]}, which cannot be "
            "drawn. In Map > Map Properties, set Tile Layer Format to CSV."
        )
    try:
        if encoding == "csv":
            raw = b"".join(struct.pack("<L", int(gid)) for gid in text.replace(",", " ").split())
        else:
            raw = b64decode(text)
        if compression and raw:
            is_zstd = compression == "zstd"
            stream = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(_ZLIB_OR_GZIP)
            raw = stream.decompress(raw, 4 * MAX_TILES + 1)
            # A Zstandard block that is cut short gives no bytes, which would pass for no tiles.
            if is_zstd and not stream.eof:
                raise _damaged(layer)
        if len(raw) > 4 * MAX_TILES:
            raise _damaged(layer)
        return [gid for (gid,) in struct.iter_unpack("<L", raw)]
    except (ValueError, zlib.error, zstd.ZstdError, struct.error) as error:
        raise _damaged(layer) from error


def _damaged(layer: Element) -> MapError:
    return MapError(f"the tiles of {describe(layer)} are damaged. Delete it and paint it again.")
